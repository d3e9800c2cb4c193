import { readFileSync } from 'node:fs';
import { AnimStateGraph, Vec3 } from 'playcanvas';
import { WalkerController } from 'playcanvas-fathom';
import { charactersOf } from '../../../src/core/records/characters.ts';
import { loadGlb } from '../../support/assets.mjs';
import { createGame } from '../../support/game.mjs';
import { RADIANS } from '../../support/numbers.mjs';

export function addWalker(game, { properties, ...placement } = {}) {
  const entity = game.add('Walker', placement);
  const walker = game.attach(entity, WalkerController, properties);
  const events = [];
  for (const name of ['jump', 'fall', 'land', 'step']) walker.on(name, (value) => events.push([name, value]));
  return {
    game,
    entity,
    walker,
    at: () => entity.getPosition().clone(),
    target: () => charactersOf(game.app).get(entity),
    fired: (name) => events.filter(([it]) => it === name).map(([, value]) => value),
    /** Plays with this input, and returns the walker's position after each frame. */
    play(input, seconds, options = {}) {
      const path = [];
      walker.setInput(input);
      game.run(seconds, {
        ...options,
        after(...times) {
          path.push(entity.getPosition().clone());
          options.after?.(...times);
        },
      });
      return path;
    },
  };
}

/** A walker on a floor whose top is at 0, seen by a still camera that looks along -Z. */
export async function createWalker({ ammo, floor = true, ...options } = {}) {
  const game = await createGame({ ammo });
  const camera = game.add('Camera', { position: [0, 3, 6], rotation: [-30, 0, 0], camera: {} });
  if (floor) game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
  return { ...addWalker(game, options), camera };
}

/** A slope that rises toward -Z from a line on the floor at `z`. */
export function addRamp(game, degrees, { z = -2, length = 12, width = 20 } = {}) {
  const [sin, cos] = [Math.sin(degrees * RADIANS), Math.cos(degrees * RADIANS)];
  const centre = [0, (length / 2) * sin - 0.5 * cos, z - (length / 2) * cos - 0.5 * sin];
  return game.box('Ramp', centre, [width / 2, 0.5, length / 2], { rotation: [degrees, 0, 0] });
}

/** Stairs that rise toward -Z from `z`, to a long landing. */
export function addStairs(game, { rise, tread, count, z = -2 }) {
  return Array.from({ length: count }, (_, i) => {
    const depth = i === count - 1 ? 60 : tread;
    const top = (i + 1) * rise;
    return game.box('Stair', [0, top / 2, z - i * tread - depth / 2], [40, top / 2, depth / 2]);
  });
}

/** Puts the shipped character under an entity, as the manual says to. */
export async function addExplorer({ game, entity }, resource) {
  resource ??= (await loadGlb(game.app, readFileSync('dist/character/explorer.glb'))).resource;
  const graph = JSON.parse(readFileSync('dist/character/explorer-graph.json', 'utf8'));
  const model = resource.instantiateRenderEntity();
  entity.addChild(model);
  model.addComponent('anim');
  model.anim.loadStateGraph(new AnimStateGraph(graph));
  for (const { resource: track } of resource.animations) model.anim.assignAnimation(track.name, track);
  return model;
}

export const level = ({ x, z }) => Math.hypot(x, z);
export const moves = (path) => path.slice(1).map((it, i) => new Vec3().sub2(it, path[i]));
export const highest = (path) => Math.max(...path.map((it) => it.y));
