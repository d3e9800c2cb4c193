import { Quat, Vec3 } from 'playcanvas';
import { CameraHint, CameraShot, ZoomZone } from 'playcanvas-fathom';
import { signedDistance } from '../../src/collision/entity-region.ts';
import { Pivot } from '../../src/camera/target/pivot.ts';
import { changedKnobs, findKnob, placeKnob } from '../../src/debug/knobs.ts';
import { tweakOf } from '../../src/debug/messages.ts';
import { eulerAnglesOf, hintFromView, shotFromView } from '../../src/debug/placing.ts';
import { Listed } from '../../src/debug/roster.ts';
import { Random } from '../../src/math/random.ts';
import { createStage } from '../camera/support.mjs';
import { addOverlay } from './support.mjs';

const box = (...half) => ({ type: 'box', halfExtents: new Vec3(half) });
const degreesBetween = (a, b) => (360 / Math.PI) * Math.acos(Math.min(1, Math.abs(a.dot(b))));

function apply(script, settings) {
  for (const { entity, part, name, value } of settings)
    (part ? placeKnob(script.app, entity, part, name) : findKnob(new Listed(script), name)).value = value;
}

test('angles come back as they were typed, with any heading', () => {
  const random = new Random(1);
  for (let i = 0; i < 200; i++) {
    const angles = new Vec3(random.range(-89, 89), random.range(-179, 179), random.range(-89, 89));
    expect(eulerAnglesOf(new Quat().setFromEulerAngles(angles)).distance(angles)).toBeLessThan(0.01);
  }
});

test('a volume is moved and resized as the game runs, listed, and put back', async () => {
  const { game, rig } = await createStage();
  const zone = game.add('Zone', { position: [6, 0, 0], collision: box(1, 1, 1) });
  game.attach(zone, ZoomZone, { maxDistance: 2 });
  const overlay = addOverlay(game);
  const boom = () => (game.run(3), rig.runtime.state.view.boom.length());
  placeKnob(game.app, zone, 'entity', 'position').value = new Vec3(4, 0, 0);
  expect(boom()).toBeCloseTo(5, 1);
  placeKnob(game.app, zone, 'collision', 'halfExtents').value = new Vec3(5, 3, 1);
  expect(boom()).toBeCloseTo(2, 1);
  expect(overlay.changes()).toEqual({
    Zone: { entity: { position: [4, 0, 0] }, collision: { halfExtents: [5, 3, 1] } },
  });
  overlay.runtime.undo();
  expect(boom()).toBeCloseTo(5, 1);
  expect(overlay.changes()).toEqual({});
});

test('a shot set from a view shows it, under a turned and scaled parent, and its trigger stays put', async () => {
  const { game, rig } = await createStage();
  const parent = game.add('Room', { position: [3, 1, 2], rotation: [10, 130, 0], scale: [2, 2, 2] });
  const entity = game.add('Shot', { parent, position: [1, 2, 3], rotation: [0, 20, 0] });
  const trigger = game.add('Trigger', {
    parent: entity,
    position: [0, -1, 9],
    scale: [0.5, 0.5, 0.5],
    collision: box(1, 1, 1),
  });
  const shot = game.attach(entity, CameraShot, { trigger, playOnStart: true });
  const before = [trigger.getPosition().clone(), trigger.getRotation().clone()];
  const view = {
    position: new Vec3(-9, 7, 4),
    rotation: new Quat().setFromEulerAngles(-30, 160, 0),
    fov: 33,
  };
  apply(shot, shotFromView(entity, view, 45));
  game.run(1);
  expect(rig.entity.getPosition().distance(view.position)).toBeLessThan(0.005);
  expect(degreesBetween(rig.entity.getRotation(), view.rotation)).toBeLessThan(0.1);
  expect(rig.fov).toBe(33);
  expect(trigger.getPosition().distance(before[0])).toBeLessThan(0.005);
  expect(degreesBetween(trigger.getRotation(), before[1])).toBeLessThan(0.1);
});

test('a hint set from a view of the subject shows it, and its shape stays put', async () => {
  const { game, rig } = await createStage();
  const collision = { ...box(6, 3, 2), linearOffset: new Vec3(1, 0, 0) };
  const entity = game.add('Hint', { rotation: [0, 25, 0], collision });
  const hint = game.attach(entity, CameraHint, { aim: 'none' });
  game.step();
  const corners = [new Vec3(9, 4, 5), new Vec3(-9, 1, 3)];
  const distances = () => corners.map((it) => signedDistance(hint.runtime.region, it).toFixed(2));
  const before = distances();
  const pivot = rig.runtime.pipeline.use(Pivot).position;
  const rotation = new Quat().setFromEulerAngles(-40, -120, 0);
  const view = { position: rotation.transformVector(new Vec3(0, 0, 8)).add(pivot), rotation, fov: 60 };
  apply(hint, hintFromView(entity, view, 45, pivot));
  game.run(8);
  expect(rig.entity.getPosition().distance(view.position)).toBeLessThan(0.05);
  expect(degreesBetween(rig.entity.getRotation(), rotation)).toBeLessThan(0.5);
  expect(distances()).toEqual(before);
});

test('changes are sent as scenes store them, with the switch that a pivot clears', async () => {
  const { game, rig } = await createStage();
  const [twin, other] = [game.add('Twin'), game.add('Twin')];
  const hint = game.attach(game.add('Hint', { collision: box(1, 1, 1) }), CameraHint, { focus: twin });
  rig.autoPivotHeight = true;
  game.step();
  findKnob(new Listed(rig), 'pivotOffset').value = new Vec3(0, 2.25, 0);
  findKnob(new Listed(hint), 'focus').value = other;
  const sent = () =>
    changedKnobs(game.app)
      .map(tweakOf)
      .map(({ path, value }) => [path.join(), value]);
  expect(sent()).toEqual([
    ['pivotOffset', [0, 2.25, 0]],
    ['autoPivotHeight', false],
    ['focus', other.guid],
  ]);
  hint.entity.destroy();
  expect(sent()).toHaveLength(2);
});
