import { Vec3 } from 'playcanvas';
import { WalkerController } from 'playcanvas-fathom';
import { createStage, moves, turns } from './support.mjs';
import { addShot, film, flush, isClear, jolt, watch } from './shots/support.mjs';
import { box } from '../judge/course.mjs';
import { Dice } from '../judge/dice.mjs';
import { KINDS } from '../judge/levels.mjs';
import { orbitCamera } from '../judge/orbit-driver.mjs';
import { randomScenario } from '../judge/random-scenario.mjs';
import { describeFault } from '../judge/recorder.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { addSolid, play } from '../judge/play.mjs';
import { gap } from '../judge/vectors.mjs';
import { largest } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';

async function stageWith({ other = [12, 0, -4], solids = [], ...options } = {}) {
  const stage = await createStage({ rotation: [-15, 0, 0], ...options });
  stage.other = stage.game.add('Other', { position: other });
  stage.geometry = new Geometry(solids);
  for (const solid of solids) addSolid(stage.game, solid);
  stage.stand(0.5);
  return stage;
}

const headOf = (entity) =>
  entity
    .getPosition()
    .clone()
    .add(new Vec3(0, 1.5, 0));

function expectArrived(stage, entity) {
  expect(stage.rig.target).toBe(entity);
  expect(stage.screen(headOf(entity)).extent).toBeLessThan(0.01);
  expect(stage.eye.distance(headOf(entity))).toBeCloseTo(5, 1);
  expect(stage.cuts).toEqual([]);
}

/** A step in velocity would be the same size at any rate; an acceleration halves. */
async function expectSmooth(scene) {
  const [slow, fast] = [await scene(120), await scene(240)];
  expect(jolt(fast) / jolt(slow)).toBeLessThan(0.6);
  expect(jolt(fast, 'forward')).toBeLessThan(0.6 * jolt(slow, 'forward') + 1e-3);
}

test('it pans straight to a near target in the time given, and resolves on arriving', async () => {
  const stage = await stageWith({ other: [8, 0, -4] });
  const outcome = watch(stage.rig.switchTarget(stage.other, 2));
  expect(stage.rig.target).toBe(stage.other);
  const frames = film(stage, 1.9);
  await flush();
  expect(outcome.value).toBe('pending');
  expect(frames[60].eye.distance(frames[0].eye.clone().add(new Vec3(4, 0, -2)))).toBeLessThan(0.01);
  expect(largest(turns(frames))).toBeLessThan(1e-3);
  film(stage, 0.11);
  await flush();
  expect(outcome.value).toBe(true);
  expectArrived(stage, stage.other);
});

test.each([
  ['far to one side', [40, 0, 0], -15],
  ['aside and behind', [-25, 0, 20], -15],
  ['high above', [4, 25, 0], -15],
  ['far behind', [0, 0, 50], -15],
  ['across a map that is seen from above', [30, 0, -30], -70],
])('for a target %s, one of the two is on screen all the way', async (_, other, pitch) => {
  const stage = await stageWith({ other, rotation: [pitch, 0, 0] });
  stage.rig.switchTarget(stage.other, 2);
  const nearest = [];
  const extents = () => [stage.player, stage.other].map((it) => stage.screen(headOf(it)).extent);
  stage.game.run(2.1, { after: () => nearest.push(Math.min(...extents())) });
  expect(largest(nearest)).toBeLessThan(1);
  expectArrived(stage, stage.other);
});

test('it does not back out of the level for a target that is a kilometre aside', async () => {
  const stage = await stageWith({ other: [1000, 0, 0], floor: false });
  stage.rig.switchTarget(stage.other, 2);
  expect(largest(film(stage, 2.1).map(({ eye }) => eye.z))).toBeLessThan(60);
});

test('a switch in the middle of a flick of the view does not fling the eye away', async () => {
  const stage = await stageWith({ other: [3, 0, 0] });
  stage.stand(0.2, { before: () => stage.rig.rotate(3) });
  stage.rig.switchTarget(stage.other, 2);
  const frames = film(stage, 2.1);
  expect(largest(frames.map(({ eye }) => eye.distance(headOf(stage.player))))).toBeLessThan(8.5);
  expectArrived(stage, stage.other);
});

test('it squeezes through a hatch rather than cut', async () => {
  const wall = (position, half) => box('Wall', position, half);
  const solids = [
    wall([6, 0, 45.35], [0.1, 90, 45]),
    wall([6, 0, -45.35], [0.1, 90, 45]),
    wall([6, 47.2, 0], [0.1, 45, 1]),
  ];
  const stage = await stageWith({ solids, other: [12, 0, -9] });
  stage.rig.switchTarget(stage.other, 2);
  const frames = film(stage, 2.1);
  expect(frames.filter((it) => !isClear(stage.geometry, it.view))).toEqual([]);
  expectArrived(stage, stage.other);
});

test('it goes round a wall between the two', async () => {
  const stage = await stageWith({ solids: [box('Wall', [6, 3, 1], [0.5, 3, 6])] });
  stage.rig.switchTarget(stage.other, 2);
  const frames = film(stage, 2.1);
  expect(frames.filter((it) => !isClear(stage.geometry, it.view))).toEqual([]);
  expect(frames.slice(1).filter((it, i) => stage.geometry.crossed(frames[i].eye, it.eye))).toEqual([]);
  expect(largest(moves(frames))).toBeLessThan(0.4);
  expectArrived(stage, stage.other);
});

test('with no way at all it cuts, says so, and still resolves', async () => {
  const stage = await stageWith({ solids: [box('Wall', [6, 0, 0], [0.5, 90, 90])] });
  const outcome = watch(stage.rig.switchTarget(stage.other, 1));
  film(stage, 0.1);
  await flush();
  expect([outcome.value, stage.cuts]).toEqual([true, ['blocked']]);
});

test.each([
  ['ahead of the old one', [0, 0, -12]],
  ['behind the camera', [0, 0, 12]],
])('a level view passes through neither, for a target %s', async (_, other) => {
  const stage = await stageWith({ other, rotation: [0, 0, 0] });
  stage.rig.switchTarget(stage.other, 2);
  const frames = film(stage, 2.1);
  for (const it of [stage.player, stage.other])
    expect(Math.min(...frames.map(({ eye }) => eye.distance(headOf(it))))).toBeGreaterThan(0.55);
  expectArrived(stage, stage.other);
});

describe('with both targets moving', () => {
  async function chase(
    hz,
    script = () => ({}),
    speeds = [
      [0, 0, -6],
      [3, 0, -2],
    ],
  ) {
    const stage = await stageWith();
    const before = () => stage.other.translate(...speeds[1].map((it) => it / hz));
    film(stage, 4, { hz, velocity: speeds[0], before });
    const actions = { 0.5: () => stage.rig.switchTarget(stage.other, 1.5), ...script(stage) };
    const frames = film(stage, 3, { hz, velocity: speeds[0], before, script: actions });
    expect(stage.cuts).toEqual([]);
    return Object.assign(frames, { stage });
  }

  test('it starts and ends with no step in velocity', () => expectSmooth((hz) => chase(hz)));

  test('30 and 144 Hz agree', async () => {
    const [slow, fast] = [await chase(30), await chase(144)];
    for (let sixth = 0; sixth <= 18; sixth++)
      expect(slow[sixth * 5].eye.distance(fast[sixth * 24].eye)).toBeLessThan(0.02);
  });

  test('two cars at 30 m/s are not left behind', async () => {
    const frames = await chase(60, undefined, [
      [0, 0, -30],
      [0, 0, -30],
    ]);
    const back = frames.map((it) => it.eye.z + 30 * it.time);
    expect(Math.max(...back) - back[0]).toBeLessThan(2);
  });

  test.each([
    ['a switch back', ({ rig, player }) => rig.switchTarget(player, 1)],
    ['a shot', (stage) => addShot(stage, [20, 6, -25]).play()],
    ["the old target's end", ({ player }) => player.destroy()],
  ])('%s interrupts it smoothly', (_, action) =>
    expectSmooth((hz) => chase(hz, (stage) => ({ 1.25: () => action(stage) }))),
  );
});

test('another switch, a shot or the end of the camera resolves it to false', async () => {
  const stage = await stageWith();
  const { rig, other, player } = stage;
  const first = watch(rig.switchTarget(other));
  film(stage, 0.3);
  const second = watch(rig.switchTarget(player));
  film(stage, 0.3);
  const shot = addShot(stage, [3, 4, 6]);
  shot.play();
  film(stage, 0.1);
  const third = watch(rig.switchTarget(other));
  rig.enabled = false;
  await flush();
  expect([first, second, third].map((it) => it.value)).toEqual([false, false, false]);
});

test('when the new target is destroyed on the way, it travels on to the character', async () => {
  const stage = await stageWith();
  stage.game.attach(stage.player, WalkerController);
  stage.stand(0.5);
  const outcome = watch(stage.rig.switchTarget(stage.other));
  const frames = film(stage, 2, { script: { 0.5: () => stage.other.destroy() } });
  await flush();
  expect([outcome.value, stage.cuts]).toEqual([false, []]);
  expect(largest(moves(frames))).toBeLessThan(0.35);
  expect(stage.screen().extent).toBeLessThan(0.01);
});

test('it starts from rest when the old target is long gone', async () => {
  const stage = await stageWith();
  stage.move([20, 0, 0], 1);
  stage.player.destroy();
  stage.game.run(1);
  stage.rig.switchTarget(stage.other, 2);
  const frames = film(stage, 2.1);
  expect(moves(frames)[0]).toBeLessThan(0.01);
  expectArrived(stage, stage.other);
});

test('it rolls over to a target whose up is another', async () => {
  const stage = await stageWith({ other: [12, 20, -4] });
  stage.rig.target = stage.other;
  stage.rig.twistTo(Vec3.RIGHT, 0);
  stage.stand(0.1);
  stage.rig.target = stage.player;
  stage.stand(0.1);
  stage.cuts.length = 0;
  stage.rig.switchTarget(stage.other, 2);
  const ups = [stage.camera.up.clone()];
  stage.game.run(2.1, { after: () => ups.push(stage.camera.up.clone()) });
  expect(largest(ups.slice(1).map((it, i) => it.distance(ups[i])))).toBeLessThan(0.03);
  expect(ups.at(-1).x).toBeGreaterThan(0.9);
  expect(stage.cuts).toEqual([]);
});

test("in first person it goes from one's eyes to the other's", async () => {
  const stage = await stageWith();
  stage.game.solid('Body', { type: 'capsule' }, { parent: stage.player, position: [0, 1, 0] });
  stage.rig.firstPerson = true;
  stage.stand(1);
  stage.rig.switchTarget(stage.other, 1);
  expect(largest(moves(film(stage, 1.1)))).toBeLessThan(0.35);
  expect(stage.eye.distance(headOf(stage.other))).toBeLessThan(0.01);
  expect(stage.cuts).toEqual([]);
});

test('behind a shot it shows nothing, and the shot comes back to the new target', async () => {
  const stage = await stageWith();
  const shot = addShot(stage, [3, 4, 6], { handOver: false });
  shot.play();
  stage.stand(1.2);
  stage.rig.switchTarget(stage.other, 0.5);
  expect(largest(moves(film(stage, 1)))).toBeLessThan(1e-4);
  shot.stop();
  stage.stand(1.2);
  expectArrived(stage, stage.other);
});

test('no time cuts, and before the first frame there is nothing to travel from', async () => {
  const stage = await createStage();
  const other = stage.game.add('Other', { position: [30, 0, 0] });
  const early = watch(stage.rig.switchTarget(other, 5));
  stage.game.step();
  await flush();
  expect(early.value).toBe(true);
  expectArrived(stage, other);
  expect(await stage.rig.switchTarget(stage.player, 0)).toBe(true);
  stage.game.step();
  expect(stage.cuts).toEqual(['teleport']);
});

test('switched at random in the random levels, it is never in a solid and seldom cuts', async () => {
  let [switches, cuts] = [0, 0];
  for (const kind of KINDS)
    for (let seed = 0; seed < Number(process.env.SEEDS ?? 1); seed++) {
      const dice = new Dice(`switch ${kind} ${seed}`);
      const [targets, trail] = [[], []];
      let next = 0.5;
      const { faults } = await play(randomScenario(kind, seed, { seconds: 12 }), orbitCamera(), {
        watch({ time, position }, { game, driver: { script: rig } }) {
          if (targets.length === 0) targets.push(rig.on('cut', () => cuts++) && rig.target);
          trail.push([...position]);
          const passed = trail.findLast((it) => gap(it, position) > 2);
          if (time < next || !passed) return;
          next = time + dice.range(0.2, 1.8);
          targets.push(game.add('Bystander', { position: passed }));
          rig.switchTarget(dice.chance(0.5) ? targets[0] : dice.pick(targets.slice(-4)), dice.range(0.6, 2));
          switches++;
        },
      });
      const grave = faults.filter((it) => ['notClear', 'crossings', 'nonFinite'].includes(it.kind));
      expect([kind, seed, ...grave.slice(0, 3).map(describeFault)]).toEqual([kind, seed]);
    }
  // The player and the doors walk over the bystanders.
  expect(takeWarnings().filter((it) => !it.includes('is inside a solid'))).toEqual([]);
  expect(cuts / switches).toBeLessThan(0.05);
});

test('nonsense is refused with one warning', async () => {
  const { rig, player, other, camera } = await stageWith();
  for (const given of [[null], ['Other'], [camera], [other, NaN]])
    expect(await rig.switchTarget(...given)).toBe(false);
  expect(rig.target).toBe(player);
  expect(takeWarnings()).toEqual([expect.stringMatching(/"Camera": switchTarget\(\) was given/)]);
});
