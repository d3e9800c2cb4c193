import { LAYERID_WORLD, Vec3 } from 'playcanvas';
import { PlantPatch } from 'playcanvas-fathom';
import { SLOTS } from '../../../src/water/plants/sowing.ts';
import { createGame } from '../../support/game.mjs';

/** A game with a wide floor whose top is at 0. */
export async function createGarden(options) {
  const game = await createGame(options);
  return Object.assign(game, { floor: game.box('Floor', [0, -1, 0], [100, 1, 100]) });
}

/** By default, a box 10 m square that reaches from the floor to 6 m up. */
export function addPatch(game, properties, place = {}) {
  const collision = { halfExtents: new Vec3(5, 3, 5) };
  return game.attach(game.add('Patch', { position: [0, 3, 0], collision, ...place }), PlantPatch, properties);
}

export const instancesOf = ({ app, entity }) =>
  app.scene.layers
    .getLayerById(LAYERID_WORLD)
    .meshInstances.filter((it) => it.instancingData && it.node.name === entity.name);

/** The plants that the GPU is given to draw. */
export function drawnPlants(patch) {
  const [instance] = instancesOf(patch);
  if (!instance?.visible) return [];
  const data = new Float32Array(instance.instancingData.vertexBuffer.lock());
  return Array.from({ length: instance.instancingCount }, (_, index) => {
    const plant = data.subarray(SLOTS * index);
    const root = instance.node.getWorldTransform().transformPoint(new Vec3(plant[0], plant[1], plant[2]));
    return { x: root.x, y: root.y, z: root.z, height: plant[5], form: plant[6], colors: plant[11] };
  }).filter((it) => it.height > 0);
}

export function grown(game, patch) {
  do game.step();
  while (patch.growing);
  return drawnPlants(patch);
}

export const most = (plants, read) => Math.max(...plants.map(read));
export const countOf = (plants, test) => plants.filter(test).length;
