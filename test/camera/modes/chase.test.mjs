import { Vec3 } from 'playcanvas';
import { Dice } from '../../judge/dice.mjs';
import { changes, largest, last, RADIANS, range, wrap } from '../../support/numbers.mjs';
import { createStage, turns } from '../support.mjs';
import { addMode, apart } from './support.mjs';

async function garage(properties, options) {
  const stage = await createStage({ floor: false, ...options });
  stage.game.box('Road', [0, -0.5, 0], [3000, 0.5, 3000]);
  stage.mode = addMode(stage, { preset: 'chase', playOnStart: true, ...properties });
  stage.stand(0.1);
  return stage;
}

/** Each of `speed`, `course` and `nose` is a function of time. */
function drive(stage, seconds, { speed, course = () => 0, nose = course, hz }) {
  const velocity = (time) =>
    [-Math.sin(course(time) * RADIANS), 0, -Math.cos(course(time) * RADIANS)].map((it) => it * speed(time));
  return stage.move(velocity, seconds, {
    hz,
    before: (time) => stage.player.setEulerAngles(0, nose(time), 0),
  });
}

test.each([10, 20, 30, 144])(
  'at 100 m/s from a standing start and %i Hz, it stays close behind and never cuts',
  async (hz) => {
    const stage = await garage();
    const frames = drive(stage, 5, { speed: () => 100, course: (time) => 20 * time, hz });
    expect(stage.cuts).toEqual([]);
    expect(largest(frames.map((it) => it.distance))).toBeLessThan(10);
    expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(0.4);
    expect(Math.abs(stage.yaw - 100)).toBeLessThan(6);
  },
);

test('a vehicle with steps of its own makes no cut in uneven frames, but a respawn does', async () => {
  const stage = await garage();
  const dice = new Dice('frames');
  let time = 0;
  for (let i = 0; i < 600; i++) {
    const dt = dice.pick([0.004, 0.007, 0.016, 0.1]);
    time += dt;
    stage.player.setPosition(0, 0, -2 * Math.floor(time * 50));
    stage.game.step(dt);
  }
  expect(stage.cuts).toEqual([]);
  stage.player.setPosition(0, 0, 0);
  stage.player.setEulerAngles(0, 90, 0);
  stage.game.step();
  expect([stage.cuts, Math.round(stage.yaw)]).toEqual([['teleport'], 90]);
});

test('an Ammo body at 100 m/s holds still on a 144 Hz screen', async () => {
  const stage = await garage({}, { ammo: true, at: [0, 1, 0] });
  stage.player.addComponent('collision', { type: 'box', halfExtents: new Vec3(1, 0.5, 2) });
  stage.player.addComponent('rigidbody', { type: 'dynamic', linearFactor: new Vec3(1, 0, 1) });
  stage.player.rigidbody.linearVelocity = new Vec3(0, 0, -100);
  const heights = [];
  stage.game.run(6, { hz: 144, after: () => heights.push(stage.screen().y * 540) });
  expect(stage.player.getPosition().z).toBeLessThan(-590);
  expect(stage.cuts).toEqual([]);
  expect(range(heights.slice(-144))).toBeLessThan(1);
});

test('in a drift it looks between the nose and the way that the vehicle goes', async () => {
  const stage = await garage();
  drive(stage, 3, { speed: () => 30, nose: (time) => Math.min(40, 80 * time) });
  expect(stage.yaw).toBeCloseTo(40 * 0.35, 0);
});

test('it stays behind in reverse and at rest, unless it is to look back', async () => {
  const speed = (time) => (time < 5 ? 8 * Math.cos((time * Math.PI) / 4) : 0);
  expect(largest(drive(await garage(), 7, { speed }).map((it) => it.yaw))).toBeLessThan(0.01);
  const stage = await garage({ chase: { lookBack: 'on' } });
  drive(stage, 4, { speed: () => -5 });
  expect(Math.abs(stage.yaw)).toBeGreaterThan(179);
  drive(stage, 3, { speed: () => 5 });
  expect(Math.abs(stage.yaw)).toBeLessThan(1);
});

test('the lens widens with speed, and by less with reduced motion', async () => {
  const fovs = async (rig) => {
    const stage = await garage({}, { rig });
    return [0, 10, 30, 100].map((speed) => last(drive(stage, 3, { speed: () => speed })).fov - 60);
  };
  const [full, calm] = [await fovs(), await fovs({ reducedMotion: 'on' })];
  expect(full[0]).toBe(0);
  expect(Math.min(...changes(full))).toBeGreaterThan(5);
  expect(last(calm)).toBeLessThan(last(full) / 3);
});

test('a look round lasts at rest, and ends soon on the move', async () => {
  const stage = await garage();
  stage.rig.rotate(150, -20);
  stage.stand(3);
  expect([stage.yaw, stage.pitch].map(Math.round)).toEqual([150, -32]);
  const frames = drive(stage, 4, { speed: () => 20 });
  expect(Math.max(...turns(frames))).toBeLessThan(1e-6);
  expect([stage.yaw, stage.pitch].map(Math.round)).toEqual([0, -12]);
});

test('getting out gives back the view that the player had of the vehicle', async () => {
  const stage = await garage({ playOnStart: false }, { rotation: [-30, 40, 0] });
  stage.mode.play();
  stage.stand(1.5);
  drive(stage, 3, { speed: () => 20, course: (time) => 100 * time });
  stage.stand(2);
  stage.mode.stop();
  stage.stand(2);
  expect([wrap(stage.yaw - 300), stage.pitch, stage.distance].map(Math.round)).toEqual([40, -30, 5]);
});

test('30 and 144 Hz agree through a slalom', async () => {
  const course = (time) => 30 * (1 - Math.cos(time * 1.5));
  const nose = (time) => course(time) + 20 * Math.sin(time) ** 2;
  const speed = (time) => 20 * (1 - Math.cos(Math.min(time, Math.PI)));
  // The path is the same at both rates, so that only the camera can differ.
  const path = [new Vec3()];
  for (let i = 0.5; i < 720 * 6; i++) {
    const [angle, step] = [course(i / 720) * RADIANS, speed(i / 720) / 720];
    path.push(new Vec3(-Math.sin(angle) * step, 0, -Math.cos(angle) * step).add(last(path)));
  }
  const run = async (hz) => {
    const stage = await garage();
    const before = (time) => {
      stage.player.setPosition(path[Math.round(time * 720)]);
      stage.player.setEulerAngles(0, nose(time), 0);
    };
    return stage.stand(6, { hz, before });
  };
  expect(apart(await run(30), await run(144))).toBeLessThan(0.02);
});
