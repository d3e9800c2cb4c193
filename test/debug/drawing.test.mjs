import { Quat, Vec3 } from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { signedDistance } from '../../src/collision/entity-region.ts';
import { Pen } from '../../src/core/pen.ts';
import { DRAWINGS } from '../../src/debug/drawings.ts';
import { createStage } from '../camera/support.mjs';
import { createGame } from '../support/game.mjs';
import { addOverlay, drawnIn, nearest, only } from './support.mjs';

const { CameraShot, CameraTunnel, DiverController, FishSchool, ZoomZone } = fathom;
const box = (...half) => ({ type: 'box', halfExtents: new Vec3(half) });

test.each([
  box(1, 2, 3),
  { type: 'sphere', radius: 2 },
  { type: 'capsule', radius: 1, height: 5, axis: 0 },
  { type: 'cylinder', radius: 1, height: 5, axis: 2 },
  { type: 'cone', radius: 2, height: 3 },
])('a $type is drawn on its surface, and its soft edge where its weight reaches 0', async (collision) => {
  const game = await createGame();
  const entity = game.add('Zone', { position: [4, 5, 6], rotation: [20, 30, 40], collision });
  const { region } = game.attach(entity, ZoomZone, { blendDistance: 2 }).runtime;
  addOverlay(game, { draw: only('volumes') });
  const ends = drawnIn(game);
  const [hard, soft] = [ends.filter((it) => it.opacity === 1), ends.filter((it) => it.opacity < 1)];
  for (const { at } of hard) expect(signedDistance(region, at)).toBeCloseTo(0, 4);
  for (const { at } of soft) expect(signedDistance(region, at)).toBeCloseTo(2, 4);
  // All round it, and not just one side.
  for (const axis of [entity.right, entity.up, entity.forward]) {
    const along = soft.map(({ at }) => at.clone().sub(entity.getPosition()).dot(axis));
    expect(Math.min(Math.max(...along), -Math.min(...along))).toBeGreaterThan(2.95);
  }
});

test('each part of a compound is drawn, where it is now, while it is enabled and in range', async () => {
  const { game } = await createStage();
  const zone = game.add('Zone', { collision: { type: 'compound' } });
  for (const x of [-5, 5]) game.add('Part', { parent: zone, position: [x, 0, 0], collision: box(1, 1, 1) });
  game.attach(zone, ZoomZone);
  addOverlay(game, { draw: only('volumes') });
  game.step();
  zone.setPosition(0, 10, 0);
  const ends = drawnIn(game);
  expect(Math.max(nearest(ends, [-6, 11, 1]), nearest(ends, [6, 9, -1]))).toBeLessThan(1e-5);
  zone.setPosition(0, 100, 0);
  expect(drawnIn(game)).toEqual([]);
  zone.setPosition(0, 0, 0);
  zone.enabled = false;
  expect(drawnIn(game)).toEqual([]);
});

test('every kind of volume and trigger is drawn, each in a colour of its own', async () => {
  const { game } = await createStage();
  const hasVolume = (Script) =>
    'keepCollider' in new Script({ app: game.app, entity: game.app.root, enabled: false });
  const kinds = Object.values(fathom).filter((it) => it.scriptName && hasVolume(it));
  kinds.forEach((Script, index) => {
    const entity = game.add('Volume', { position: [index * 4, 2, -20], collision: box(1, 1, 1) });
    game.attach(Script.name.match(/Shot|Shake/) ? game.add('Triggered') : entity, Script, {
      trigger: entity,
      aim: 'none',
    });
  });
  addOverlay(game, { draw: only('volumes') });
  const ends = drawnIn(game);
  const colors = kinds.map(
    (_, i) => ends.find(({ at }) => at.distance(new Vec3(i * 4 + 1, 3, -19)) < 1e-5).color,
  );
  expect(kinds.length).toBeGreaterThanOrEqual(8);
  expect(new Set(colors).size).toBe(kinds.length);
});

test.each([CameraTunnel, CameraShot])(
  'the path of a %p runs through its waypoints, unused',
  async (Script) => {
    const game = await createGame();
    const waypoints = [0, 1, 2].map((i) => game.add('Point', { position: [i * 6, i % 2 ? 4 : 0, -30] }));
    game.attach(game.add('Way', { collision: box(1, 1, 1) }), Script, { waypoints });
    addOverlay(game, { draw: only('paths') });
    game.step();
    waypoints[1].setPosition(6, 7, -30);
    const ends = drawnIn(game);
    for (const point of waypoints) expect(nearest(ends, point.getPosition().toArray())).toBeLessThan(0.15);
  },
);

test("a turning diver's arrow points where its turn will end", async () => {
  const game = await createGame();
  const diver = game.attach(game.add('Diver'), DiverController);
  addOverlay(game, { draw: only('heading') });
  diver.setInput({ steer: 1, swim: 1 });
  game.run(1);
  const ways = drawnIn(game).map(({ at }) => at.sub(diver.entity.getPosition()));
  const tip = ways.reduce((a, b) => (b.length() > a.length() ? b : a));
  const yawOf = ({ x, z }) => (Math.atan2(-x, -z) * 180) / Math.PI;
  expect(yawOf(tip)).toBeCloseTo(diver.predictedYaw, 3);
  expect(Math.abs(yawOf(diver.entity.forward) - diver.predictedYaw)).toBeGreaterThan(5);
});

test('fish forces are drawn on request, and only once if the school shows its own', async () => {
  const game = await createGame();
  const school = game.attach(game.add('Fish', { collision: box(30, 30, 30) }), FishSchool, { count: 10 });
  const overlay = addOverlay(game, { draw: only() });
  expect(drawnIn(game)).toEqual([]);
  overlay.draw.fishForces = true;
  const { length } = drawnIn(game);
  school.showForces = true;
  expect(length).toBeGreaterThan(40);
  expect(drawnIn(game)).toHaveLength(length);
});

test('the boom is drawn from outside: in the free camera, or frozen and left behind', async () => {
  const stage = await createStage();
  const { game, rig } = stage;
  game.box('Wall', [0, 2, 3.5], [3, 2, 0.5]);
  const overlay = addOverlay(game, { draw: only('boom') });
  stage.stand(0.5);
  const eye = stage.eye.toArray();
  const expectBoom = () => {
    const ends = drawnIn(game);
    for (const point of [[0, 1.5, 0], eye, [0, 1.5, 5]]) expect(nearest(ends, point)).toBeLessThan(0.01);
  };
  const ends = drawnIn(game);
  expect(nearest(ends, [0, 1.5, 3])).toBeLessThan(0.05);
  expect(nearest(ends, eye)).toBeGreaterThan(0.05);

  const away = {
    pointOfView: (pose) => pose.position.set(9, 3, 0),
    blendIn: 0,
    blendOut: 0,
    handOver: false,
  };
  rig.runtime.cues.play(away);
  expectBoom();
  rig.runtime.cues.stop(away);
  overlay.frozen = true;
  game.step();
  stage.move([0, 0, -5], 2);
  expectBoom();
  expect(overlay.explain().causes.map((it) => [it.stage, it.age])).toContainEqual(['boom', 0]);
  overlay.frozen = false;
  expect(nearest(drawnIn(game), eye)).toBeGreaterThan(5);
});

test('a drawing needs only places and settings, and a faint pen fades all of it', () => {
  const at = (...position) => ({ getPosition: () => new Vec3(position), getRotation: () => Quat.IDENTITY });
  const [pen, { CameraHint: hint }] = [new Pen(), DRAWINGS];
  pen.begin(0.5);
  hint.draw(pen.use(hint.color), at(1, 2, 3), { aim: 'focus', focus: at(4, 5, 6) });
  pen.finish();
  expect(pen.positions.slice(-6)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(Math.max(...pen.colors.filter((_, index) => index % 4 === 3))).toBe(0.5);
});

/** The ends of the lines that the overlay draws for scripts, without their volumes. */
function figuresIn(game) {
  const overlay = addOverlay(game, { draw: only('paths') });
  game.step();
  const ends = drawnIn(game);
  overlay.entity.destroy();
  return ends;
}

test("a zoom zone's rings lie at its two distances from the middle of its shape", async () => {
  const game = await createGame();
  const collision = { ...box(1, 1, 1), linearOffset: new Vec3(0, 2, 0) };
  game.attach(game.add('Zone', { position: [3, 0, 0], collision }), ZoomZone, {
    minDistance: 2,
    maxDistance: 7,
  });
  const radii = figuresIn(game).map(({ at }) => at.distance(new Vec3(3, 2, 0)).toFixed(3));
  expect(new Set(radii)).toEqual(new Set(['2.000', '7.000']));
});

test.each([
  ['its own rotation', () => ({})],
  ['what it looks at', (game) => ({ lookAt: game.add('Statue', { position: [-9, 1, 4] }), fov: 70 })],
])("a shot's frustum has the corners of its picture, turned by %s", async (_, settingsFor) => {
  const { game, rig } = await createStage();
  const entity = game.add('Shot', { position: [5, 6, 7], rotation: [-20, 35, 0] });
  game.attach(entity, CameraShot, { ...settingsFor(game), playOnStart: true });
  const ends = figuresIn(game).filter(({ at }) => Math.abs(at.distance(entity.getPosition()) - 3) < 1e-4);
  const half = Math.tan((rig.fov * Math.PI) / 360);
  for (const [x, y] of [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]))) {
    const corner = new Vec3((x * half * 16) / 9, y * half, -1).normalize().mulScalar(3);
    expect(nearest(ends, rig.entity.getWorldTransform().transformPoint(corner).toArray())).toBeLessThan(1e-3);
  }
});

test("a walker's arc is the path of its running jump, and its capsule has its size", async () => {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [99, 0.5, 99]);
  const properties = { jumpHeight: 2, height: 2.4, radius: 0.5, motion: { worldAxes: true } };
  const walker = game.attach(game.add('Walker'), fathom.WalkerController, properties);
  walker.setInput({ y: 1 });
  game.run(1);
  const ends = figuresIn(game).filter((it) => it.opacity === 1);
  const start = walker.entity.getPosition().clone();
  for (const [x, y] of [
    [0, 2.4],
    [0.5, 0.5],
    [-0.5, 1.9],
  ])
    expect(nearest(ends, [x, start.y + y, start.z])).toBeLessThan(1e-3);
  walker.setInput({ y: 1, jump: true });
  let frames = 0;
  for (game.step(); !walker.grounded; game.step(), frames++)
    expect(nearest(ends, walker.entity.getPosition().toArray())).toBeLessThan(0.25);
  expect(frames).toBeGreaterThan(40);
});

test.each([
  ['a pool', { collision: { type: 'cylinder', radius: 5, height: 4 } }, 3],
  ['a sea', {}, 1],
])('the net over %s lies on its waves, and arrows show its current', async (_, components, level) => {
  const game = await createGame();
  const entity = game.add('Water', { position: [9, 1, 0], rotation: [0, 90, 0], ...components });
  const water = game.attach(entity, fathom.WaterVolume, {
    waves: { height: 1, speed: 0 },
    drawSurface: false,
  });
  const net = figuresIn(game);
  const inside = net.filter(({ at }) => Math.hypot(at.x - 9, at.z) < 4.99);
  for (const { at } of inside) expect(at.y).toBeCloseTo(water.runtime.heightAt(at), 4);
  expect(Math.max(...inside.map(({ at }) => Math.abs(at.y - level)))).toBeGreaterThan(0.2);
  water.current = new Vec3(0, 0, -1.5);
  const [tail, tip] = figuresIn(game);
  expect(tip.at.sub(tail.at).distance(new Vec3(-3, 0, 0))).toBeLessThan(1e-4);
});

test("a school shows fish of its species' length, and a closed route", async () => {
  const game = await createGame();
  const school = game.attach(game.add('Fish', { collision: box(9, 9, 9) }), FishSchool, {
    species: 'grouper',
    count: 1,
  });
  const along = figuresIn(game).map(({ at }) => at.z);
  expect(Math.max(...along) - Math.min(...along)).toBeCloseTo(2, 0.8);
  school.waypoints = [
    [8, 0, 8],
    [-8, 0, 8],
    [8, 0, -8],
  ].map((position) => game.add('Point', { position }));
  const ends = figuresIn(game);
  for (const point of school.waypoints)
    expect(nearest(ends, point.getPosition().toArray())).toBeLessThan(0.15);
  expect(ends.some(({ at }) => at.x > 7 && Math.abs(at.z) < 0.2)).toBe(true);
});
