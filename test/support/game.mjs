import { readFileSync } from 'node:fs';
import ammoFactory from 'ammojs-typed/wasm';
import { Application, Entity, NullGraphicsDevice, Vec3 } from 'playcanvas';

const games = new Set();
const ammoBuilds = {};

async function loadAmmo(build) {
  if (build === 'sync') {
    const { default: ammo } = await import('sync-ammo/dist/ammo.module.js');
    // Under Jest, which turns it into CommonJS, the default export is wrapped once more.
    return ammo.default ?? ammo;
  }
  const wasmBinary = readFileSync('node_modules/ammojs-typed/ammo/ammo.wasm.wasm');
  // The module is its own `then`, so resolving a promise with it bare would never end.
  return new Promise((resolve) => {
    ammoFactory.call({}, { wasmBinary }).then((ammo) => {
      delete ammo.then;
      resolve(ammo);
    });
  });
}

/** The real engine on the null graphics device, stepped by hand. */
class Game {
  constructor(width, height) {
    // Older engines measure the canvas even where there is no page.
    const canvas = { id: `game-${games.size}`, width, height, getBoundingClientRect: () => canvas };
    this.app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
    this.time = 0;
    this.ammo = globalThis.Ammo;
  }

  /** Adds an entity. Keys other than the ones named here are components. */
  add(name, { position, rotation, scale, tags = [], parent = this.app.root, ...components } = {}) {
    const entity = new Entity(name, this.app);
    if (position) entity.setLocalPosition(...position);
    if (rotation) entity.setLocalEulerAngles(...rotation);
    if (scale) entity.setLocalScale(...scale);
    entity.tags.add(tags);
    parent.addChild(entity);
    for (const [type, data] of Object.entries(components)) entity.addComponent(type, data);
    return entity;
  }

  /** Adds a collider with a rigidbody. */
  solid(name, collision, { type = 'static', ...rest } = {}) {
    return this.add(name, { collision, rigidbody: { type }, ...rest });
  }

  box(name, position, halfExtents, rest = {}) {
    return this.solid(name, { type: 'box', halfExtents: new Vec3(halfExtents) }, { position, ...rest });
  }

  attach(entity, Script, properties = {}) {
    if (!entity.script) entity.addComponent('script');
    return entity.script.create(Script, { properties });
  }

  step(dt = 1 / 60) {
    this.time += dt;
    this.app.update(dt);
  }

  /** Plays for `seconds`. `before` and `after` get the time since the call, at the frame's end, and `dt`. */
  run(seconds, { hz = 60, before, after } = {}) {
    for (let frame = 1; frame <= Math.round(seconds * hz); frame++) {
      before?.(frame / hz, 1 / hz);
      this.step(1 / hz);
      after?.(frame / hz, 1 / hz);
    }
  }

  destroy() {
    if (!games.delete(this)) return;
    // Older engines free their physics through whichever Ammo is the global one.
    const { Ammo } = globalThis;
    globalThis.Ammo = this.ammo;
    this.app.destroy();
    if (Ammo) globalThis.Ammo = Ammo;
    else delete globalThis.Ammo;
  }
}

/** @param options.ammo false, true for ammojs-typed, or 'sync' for sync-ammo */
export async function createGame({ ammo = false, width = 1920, height = 1080, start = true } = {}) {
  if (ammo) globalThis.Ammo = ammoBuilds[ammo] ??= await loadAmmo(ammo);
  else delete globalThis.Ammo;
  const game = new Game(width, height);
  games.add(game);
  if (start) game.app.start();
  return game;
}

export function destroyGames() {
  for (const game of games) game.destroy();
}

/** For `describe.each`: the physics set-ups that every script must work in. */
export const PHYSICS = [
  ['without Ammo', false],
  ['with Ammo', true],
];
