import { Vec3 } from 'playcanvas';
import { DiverController, OrbitCamera, WaterVolume } from 'playcanvas-fathom';
import { charactersOf } from '../../../src/core/records/characters.ts';
import { createGame } from '../../support/game.mjs';
import { DEGREES } from '../../support/numbers.mjs';

export function addDiver(game, { properties, ...placement } = {}) {
  const entity = game.add('Diver', placement);
  const diver = game.attach(entity, DiverController, properties);
  return { game, entity, diver, target: () => charactersOf(game.app).get(entity) };
}

export async function createDiver({ ammo, ...options } = {}) {
  return addDiver(await createGame({ ammo }), options);
}

export const headingOf = ({ forward }) => Math.atan2(-forward.x, -forward.z) * DEGREES;
export const angleBetween = (a, b) => 2 * Math.acos(Math.min(1, Math.abs(a.dot(b)))) * DEGREES;

/** Metres from a point to a primitive collider, negative inside. It shares no code with the collision world. */
export function distanceTo(solid, point) {
  const { type, halfExtents, radius, height } = solid.collision;
  const { x, y, z } = solid
    .getRotation()
    .clone()
    .invert()
    .transformVector(new Vec3().sub2(point, solid.getPosition()));
  if (type === 'sphere') return Math.hypot(x, y, z) - radius;
  if (type === 'capsule') return Math.hypot(x, Math.max(0, Math.abs(y) - (height / 2 - radius)), z) - radius;
  const beyond = [Math.abs(x) - halfExtents.x, Math.abs(y) - halfExtents.y, Math.abs(z) - halfExtents.z];
  return Math.hypot(...beyond.map((it) => Math.max(0, it))) + Math.min(0, Math.max(...beyond));
}

const EVENTS = 'boost flip breach splash surface dive land pushoff grab release'.split(' ');

/** Returns a list to which each of a script's events is added by name. */
export function listen(script, names = EVENTS) {
  const heard = [];
  for (const name of names) script.on(name, () => heard.push(name));
  return heard;
}

/** Adds water: a sea at `position`, or with `size` a box of those half extents. */
export function addWater(game, properties, { size, ...placement } = {}) {
  const shape = size && { collision: { type: 'box', halfExtents: new Vec3(size) } };
  return game.attach(game.add('Water', { ...shape, ...placement }), WaterVolume, properties);
}

/** Adds an `OrbitCamera`, which finds the diver by itself. */
export function addCamera(game, { rotation = [-10, 0, 0], lens, ...properties } = {}) {
  const camera = game.add('Camera', { rotation, camera: { fov: 60, ...lens } });
  return { camera, rig: game.attach(camera, OrbitCamera, properties) };
}

/** Holds an input for some seconds. */
export function swim({ game, diver }, input, seconds, options) {
  diver.setInput(input);
  game.run(seconds, options);
}

/** Presses a button and lets it go, all between two frames. */
export function tap({ game, diver }, button, input = {}) {
  diver.setInput({ ...input, [button]: true });
  diver.setInput(input);
  game.step();
}
