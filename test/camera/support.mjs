import { StandardMaterial, Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { changes, RADIANS, wrap } from '../support/numbers.mjs';
import { drawnLens } from '../judge/view.mjs';

/** A player standing at its feet, and a camera 5 m behind a pivot 1.5 m up, with a 60° field of view. */
export async function createStage({
  rig = {},
  lens = {},
  rotation = [0, 0, 0],
  at = [0, 0, 0],
  ...rest
} = {}) {
  const { floor = true, ...options } = rest;
  const game = await createGame(options);
  if (floor) game.box('Floor', [0, -0.5, 0], [600, 0.5, 600]);
  const player = game.add('Player', { position: at });
  const camera = game.add('Camera', { rotation, camera: { fov: 60, nearClip: 0.1, ...lens } });
  const properties = { target: player, pivotOffset: new Vec3(0, 1.5, 0), ...rig };
  return new Stage(game, player, camera, game.attach(camera, OrbitCamera, properties));
}

class Stage {
  cuts = [];

  constructor(game, player, camera, rig) {
    Object.assign(this, { game, player, camera, rig });
    rig.on('cut', (reason) => this.cuts.push(reason));
  }

  get eye() {
    return this.camera.getPosition().clone();
  }

  get pivot() {
    return this.player.getPosition().clone().add(this.rig.pivotOffset);
  }

  get distance() {
    return this.eye.distance(this.pivot);
  }

  /** Of the entity, as the player sees them. */
  get yaw() {
    const { x, z } = this.camera.forward;
    return Math.atan2(-x, -z) / RADIANS;
  }

  get pitch() {
    return Math.asin(this.camera.forward.y) / RADIANS;
  }

  /** Where a point is on the screen, whose edges are at -1 and 1. Infinite behind the camera. */
  screen(point = this.pivot) {
    const local = this.camera.getRotation().clone().invert().transformVector(point.clone().sub(this.eye));
    const half = -local.z * Math.tan((drawnLens(this.camera.camera).fov * RADIANS) / 2);
    if (half <= 0) return { x: Infinity, y: Infinity, extent: Infinity };
    const [x, y] = [local.x / half / this.camera.camera.aspectRatio, local.y / half];
    return { x, y, extent: Math.max(Math.abs(x), Math.abs(y)) };
  }

  /** Plays with the player moving at a velocity, or at one that a function of time gives. Returns each frame. */
  move(velocity, seconds, { hz = 60, before } = {}) {
    const frames = [];
    this.game.run(seconds, {
      hz,
      before: (time, dt) => {
        const [x, y, z] = typeof velocity === 'function' ? velocity(time - dt / 2) : velocity;
        this.player.translate(x * dt, y * dt, z * dt);
        before?.(time, dt);
      },
      after: (time) => {
        const { eye, yaw, pitch, distance } = this;
        frames.push({
          time,
          eye,
          yaw,
          pitch,
          distance,
          fov: drawnLens(this.camera.camera).fov,
          screen: this.screen(),
        });
      },
    });
    return frames;
  }

  stand(seconds, options) {
    return this.move([0, 0, 0], seconds, options);
  }

  /** Adds a box-shaped volume. */
  volume(Script, properties, { position = [0, 0, 0], size = [5, 5, 5], name = 'Volume', ...rest } = {}) {
    const collision = { type: 'box', halfExtents: new Vec3(size) };
    return this.game.attach(this.game.add(name, { position, collision, ...rest }), Script, properties);
  }
}

export const turns = (frames) => changes(frames, (a, b) => wrap(a.yaw - b.yaw));
export const moves = (frames) => changes(frames, (a, b) => a.eye.distance(b.eye));

/** Adds a solid box that is drawn. */
export function addBlock(game, position, half, { material = new StandardMaterial(), ...rest } = {}) {
  const scale = half.map((it) => it * 2);
  return game.box('Block', position, half, { scale, render: { type: 'box', material }, ...rest });
}

export const opacityOf = (entity) => entity.render.meshInstances[0].material.opacity;
