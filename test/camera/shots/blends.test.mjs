import { Vec3 } from 'playcanvas';
import { createStage, moves, turns } from '../support.mjs';
import { box } from '../../judge/course.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { addSolid } from '../../judge/play.mjs';
import { PHYSICS } from '../../support/game.mjs';
import { largest, wrap } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addShot, behind, film, isClear, jolt } from './support.mjs';

const sum = (values) => values.reduce((a, b) => a + b, 0);

async function settled(options = {}) {
  const stage = await createStage({ ...options, rig: { autoFollow: false, ...options.rig } });
  stage.geometry = new Geometry(options.solids ?? []);
  for (const solid of options.solids ?? []) addSolid(stage.game, solid);
  stage.stand(0.5);
  return stage;
}

/** A step in velocity would be the same size at any rate; an acceleration halves. */
async function expectSmooth(scene) {
  const [slow, fast] = [await scene(120), await scene(240)];
  expect(jolt(fast) / jolt(slow)).toBeLessThan(0.6);
  expect(jolt(fast, 'forward') / jolt(slow, 'forward')).toBeLessThan(0.6);
}

function expectClear({ geometry }, frames) {
  expect(frames.filter((it) => !isClear(geometry, it.view))).toEqual([]);
  expect(frames.slice(1).filter((it, i) => geometry.crossed(frames[i].view.eye, it.view.eye))).toEqual([]);
}

test('a blend goes round the subject, level, and ends exactly on the shot', async () => {
  const stage = await settled();
  const shot = addShot(stage, [3, 4, -6], { fov: 30, blendIn: 2 });
  shot.play();
  const frames = film(stage, 2);
  expect(Math.min(...frames.map((it) => it.distance))).toBeGreaterThan(4.99);
  expect(largest(frames.map((it) => it.view.roll))).toBeLessThan(0.01);
  expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(0.15);
  expect(frames[60].fov).toBeCloseTo(45, 3);
  expect(stage.eye.distance(shot.entity.getPosition())).toBeLessThan(1e-5);
  expect(stage.camera.forward.distance(shot.entity.forward)).toBeLessThan(1e-5);
  expect(stage.cuts).toEqual([]);
});

test('it goes round the subject even to a shot that looks away', async () => {
  const stage = await settled();
  addShot(stage, [0, 1.5, -5], { rotation: [0, 0, 0] }).play();
  const frames = film(stage, 1);
  expect(Math.min(...frames.map((it) => it.distance))).toBeGreaterThan(4.5);
  expect(largest(turns(frames))).toBeLessThan(1e-3);
});

test('it keeps to one side while its goal wavers about 180°', async () => {
  const stage = await settled();
  const shot = addShot(stage, behind(178), { blendIn: 2, watchSubject: true });
  shot.play();
  const before = (time) => shot.entity.setPosition(...behind(180 - 8 * Math.cos(time * 9)));
  const frames = film(stage, 2, { before }).slice(5, 95);
  expect(frames.every((it) => it.eye.x > 0)).toBe(true);
  expect(Math.min(...frames.map((it) => it.distance))).toBeGreaterThan(4.5);
});

test.each([0, 10])('179° to -179° travels 2°, after %i whole turns', async (spins) => {
  const stage = await settled({ rotation: [0, 179, 0] });
  stage.stand(spins / 3, { before: () => stage.rig.rotate(18) });
  stage.stand(1);
  addShot(stage, behind(-179)).play();
  expect(sum(turns(film(stage, 1.2)).map(Math.abs))).toBeCloseTo(2, 1);
});

test('a shot straight above its target, and then on it, stays finite and keeps its heading', async () => {
  const stage = await settled({ rotation: [0, 40, 0] });
  const shot = addShot(stage, [0, 8, 0], { rotation: [0, 40, 0], watchSubject: true });
  shot.play();
  const frames = film(stage, 1.5);
  expect(stage.camera.forward.y).toBeCloseTo(-1, 5);
  const sink = (time) => shot.entity.setPosition(0, Math.max(1.5, 8 - 6.5 * time), 0);
  frames.push(...film(stage, 3, { before: sink, script: { 1.5: () => shot.stop() } }));
  expect(frames.every((it) => it.view.finite)).toBe(true);
  expect(largest(frames.map((it) => wrap(it.yaw - 40)))).toBeLessThan(0.1);
  expect(stage.cuts).toEqual([]);
});

test('a shot does not spin as its target walks straight under it', async () => {
  const stage = await settled({ at: [0, 0, 6] });
  addShot(stage, [0, 8, 0], { watchSubject: true, blendIn: 0 }).play();
  stage.stand(0.1);
  const frames = film(stage, 5, { velocity: [0, 0, -3] });
  expect(largest(turns(frames))).toBeLessThan(8);
  expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(0.5);
  expect(frames.at(-1).screen.extent).toBeLessThan(0.01);
});

test('A to B, to C at 0.6 s, and C destroyed at 0.9 s make no step in velocity', () =>
  expectSmooth(async (hz) => {
    const stage = await settled();
    const [a, b, c] = [60, 170, -70].map((yaw, i) =>
      addShot(stage, behind(yaw, 4 + 2 * i), { fov: 40 + i * 15 }),
    );
    a.play();
    stage.stand(1.2);
    const script = { 0.1: () => b.play(), 0.7: () => c.play(), 1: () => c.entity.destroy() };
    const frames = film(stage, 2.5, { hz, script });
    expect(stage.eye.distance(b.entity.getPosition())).toBeLessThan(1e-4);
    expect(stage.cuts).toEqual([]);
    return frames;
  }));

test('100 toggles behind a running subject make no step in velocity', () =>
  expectSmooth(async (hz) => {
    const stage = await settled();
    const shot = addShot(stage, [8, 4, -20], { watchSubject: true });
    stage.move([0, 0, -4], 2, { hz });
    const toggle = () => (shot.playing ? shot.stop() : shot.play());
    const script = Object.fromEntries(
      Array.from({ length: 100 }, (_, i) => [0.1 + i * 0.1 + (i % 2) * 0.05, toggle]),
    );
    const frames = film(stage, 12, { hz, script, velocity: [0, 0, -4] });
    expect(stage.cuts).toEqual([]);
    expect(stage.distance).toBeLessThan(6);
    return frames;
  }));

test('a moving shot that is destroyed while it holds the view leaves no step in velocity', () =>
  expectSmooth(async (hz) => {
    const stage = await settled();
    const shot = addShot(stage, [-6, 3, 6], { blendIn: 0, watchSubject: true });
    const slide = () => shot.playing && shot.entity.translate(5 / hz, 0, 0);
    shot.play();
    film(stage, 0.5, { hz, before: slide });
    return film(stage, 2, { hz, before: slide, script: { 0.5: () => shot.entity.destroy() } });
  }));

test('a shot that is moved away in mid-blend is blended to where it now is', async () => {
  const stage = await settled();
  const shot = addShot(stage, behind(90));
  shot.play();
  const frames = film(stage, 1.5, { script: { 0.5: () => shot.entity.setPosition(...behind(20, 9)) } });
  expect(largest(moves(frames))).toBeLessThan(0.4);
  expect(stage.eye.distance(shot.entity.getPosition())).toBeLessThan(1e-4);
  expect(stage.cuts).toEqual([]);
});

test('a blend is the same at any frame rate', async () => {
  const places = [];
  for (const hz of [30, 240]) {
    const stage = await settled();
    addShot(stage, [6, 4, -3]).play();
    places.push(film(stage, 0.6, { hz }).at(-1).eye);
  }
  expect(places[0].distance(places[1])).toBeLessThan(0.02);
});

test.each([0, -1])('a blend time of %i is a cut, both ways', async (time) => {
  const stage = await settled();
  const shot = addShot(stage, [6, 4, -3], { blendIn: time, blendOut: time });
  shot.play();
  stage.game.step();
  expect(stage.eye.distance(shot.entity.getPosition())).toBeLessThan(1e-5);
  stage.stand(0.2);
  shot.stop();
  stage.game.step();
  expect(stage.distance).toBeCloseTo(5, 2);
  expect(stage.cuts).toEqual(['shot', 'shot']);
});

describe.each(PHYSICS)('%s', (_, ammo) => {
  const corridor = (half) => [
    box('inside', [5 + half, 2, 5 + half], [5, 2, 5]),
    box('outside', [4, 2, -half - 0.25], [6, 2, 0.25]),
    box('outside', [-half - 0.25, 2, 4], [0.25, 2, 6]),
    box('roof', [4, 2.9, 4], [6, 0.25, 6]),
  ];

  test.each([
    [1, [0, 0, 0]],
    [0.75, [0, 0, 0]],
    [1, [0.4, 0, 8]],
  ])(
    'a blend down an L corridor %f m to each side, with the subject at %j, finds its way',
    async (half, at) => {
      const stage = await settled({ ammo, at, solids: corridor(half) });
      const [a, b] = [
        addShot(stage, [0, 1.6, 6], { blendIn: 0 }),
        addShot(stage, [6, 1.6, 0], { blendIn: 2 }),
      ];
      a.play();
      stage.stand(0.2);
      b.play();
      const frames = film(stage, 2.1);
      expectClear(stage, frames);
      expect(stage.cuts).toEqual(['shot']);
      expect(largest(moves(frames))).toBeLessThan(0.2);
      expect(Math.min(...frames.map((it) => it.distance))).toBeGreaterThan(0.55);
    },
  );

  test('a shot in a sealed room gets one declared cut, at once', async () => {
    const stage = await settled({ ammo, solids: [box('wall', [4, 50, 0], [0.1, 50, 100])] });
    const shot = addShot(stage, [8, 2, 0]);
    shot.play();
    stage.game.step();
    expect(stage.eye.distance(shot.entity.getPosition())).toBeLessThan(1e-5);
    stage.stand(1);
    expect(stage.cuts).toEqual(['blocked']);
  });
});

test('a detour has no step in velocity', () =>
  expectSmooth(async (hz) => {
    const stage = await settled({ solids: [box('tower', [3.5, 10, 3.5], [1.2, 10, 1.2])] });
    addShot(stage, behind(90)).play();
    const frames = film(stage, 1.2, { hz });
    expectClear(stage, frames);
    expect(stage.cuts).toEqual([]);
    return frames;
  }));

test('a door that shuts across the route is gone round', async () => {
  const stage = await settled();
  const door = stage.game.box('Door', [2, 30, -4.5], [0.1, 3, 1.5], { type: 'kinematic' });
  addShot(stage, behind(175), { blendIn: 3 }).play();
  const frames = film(stage, 3.5, { script: { 0.5: () => door.setPosition(2, 3, -4.5) } });
  expectClear({ geometry: new Geometry([box('door', [2, 3, -4.5], [0.1, 3, 1.5])]) }, frames);
  expect(stage.cuts).toEqual([]);
});

test('a shot inside a wall is shown as it is, by a cut', async () => {
  const stage = await settled({ solids: [box('rock', [8, 2, 0], [2, 2, 2])] });
  addShot(stage, [8, 2, 0]).play();
  stage.stand(0.1);
  expect(stage.eye.distance(new Vec3(8, 2, 0))).toBeLessThan(1e-5);
  expect(stage.cuts).toEqual(['blocked']);
});

test('a teleport in mid-blend settles on the next frame, and one during a fixed shot is not a cut', async () => {
  const stage = await settled();
  const shot = addShot(stage, behind(90));
  shot.play();
  stage.stand(1.5);
  stage.player.setPosition(0, 0, 20);
  stage.stand(0.1);
  expect(stage.cuts).toEqual([]);
  shot.stop();
  stage.stand(0.4);
  stage.player.setPosition(250, 0, -250);
  stage.game.step();
  expect(stage.distance).toBeCloseTo(5, 2);
  expect(largest(moves(stage.stand(1)))).toBeLessThan(1e-3);
  expect(stage.cuts).toEqual(['teleport']);
});

test('the orbit adopts the rotation of a shot that holds, so coming back does not swing', async () => {
  const stage = await settled({ rig: { autoFollow: true } });
  const shot = addShot(stage, [9, 5, -4]);
  shot.play();
  stage.stand(1.5, { before: (time) => time > 1.1 && stage.rig.rotate(2, 1) });
  const { yaw, pitch } = stage;
  expect([stage.rig.yaw - yaw, stage.rig.pitch - pitch].map((it) => Math.abs(it) < 0.01)).toEqual([
    true,
    true,
  ]);
  shot.stop();
  const frames = stage.stand(2);
  expect(largest(frames.flatMap((it) => [wrap(it.yaw - yaw), it.pitch - pitch]))).toBeLessThan(0.1);
  expect(stage.distance).toBeLessThan(5.5);
});

test('without handOver it comes back to the view that the player had', async () => {
  const stage = await settled();
  const before = stage.eye;
  addShot(stage, [9, 5, -4], { handOver: false, hold: 0.5 }).play();
  stage.stand(3);
  expect(stage.eye.distance(before)).toBeLessThan(1e-3);
});

test('a held stick keeps its meaning across a cut, until it is let go', async () => {
  const stage = await settled();
  const { rig, game } = stage;
  const push = (x, y) => (
    game.step(),
    rig
      .getMoveDirection(x, y)
      .toArray()
      .map((it) => Math.round(it * 100) / 100 + 0)
  );
  expect(push(0, 1)).toEqual([0, 0, -1]);
  addShot(stage, behind(180), { blendIn: 0 }).play();
  expect([push(0, 1), push(0, 1), push(0.5, 0)]).toEqual([
    [0, 0, -1],
    [0, 0, -1],
    [0.5, 0, 0],
  ]);
  push(0, 0);
  expect(push(0, 1)).toEqual([0, 0, 1]);
  expect(Math.abs(rig.getMoveYaw(0, 1))).toBeCloseTo(180, 3);
});

test.each([
  ['throws', (pose) => pose.nothing.here, /TypeError/],
  ['gives NaN', (pose) => (pose.fov = NaN), /not a number/],
])('a custom camera that %s is reported once and dropped, with no jump', async (_, fault, message) => {
  const stage = await settled();
  let broken = false;
  const custom = { pointOfView: (pose) => (broken ? fault(pose) : pose.position.set(6, 3, 2)) };
  const arrival = stage.rig.play(custom);
  const script = { 0.5: () => (broken = true), 1: () => stage.rig.play(custom) };
  const frames = film(stage, 2, { script });
  expect(await arrival).toBe(false);
  expect(largest(moves(frames))).toBeLessThan(0.25);
  expect(stage.eye.distance(frames[0].eye)).toBeLessThan(1e-3);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
});

describe('after a teleport has left a shot behind', () => {
  test.each([0, 0.5])('the way back, %f s later, is one cut and no flight', async (wait) => {
    const stage = await settled();
    const shot = addShot(stage, behind(90));
    shot.play();
    stage.stand(1.5);
    stage.player.setPosition(500, 0, 0);
    stage.stand(wait);
    shot.stop();
    stage.game.step();
    expect(stage.distance).toBeCloseTo(5, 2);
    expect(largest(moves(stage.stand(1)))).toBeLessThan(1e-3);
    expect(stage.cuts).toEqual(['teleport']);
  });

  test('a shot close by is still blended to, and so is a subject that has come back', async () => {
    const stage = await settled();
    const [first, second] = [addShot(stage, behind(90)), addShot(stage, behind(140))];
    first.play();
    stage.stand(1.5);
    stage.player.setPosition(500, 0, 0);
    stage.stand(0.1);
    second.play();
    first.stop();
    const frames = stage.stand(1.5);
    stage.player.setPosition(0, 0, 0);
    frames.push(...stage.stand(0.1));
    second.stop();
    frames.push(...stage.stand(1.5));
    expect(largest(moves(frames))).toBeLessThan(0.3);
    expect(stage.cuts).toEqual([]);
  });
});
