// Each behaviour is played twice, as it comes and switched off, so that no test can pass without it.
import { Curve, Vec3 } from 'playcanvas';
import { DiverController } from 'playcanvas-fathom';
import { changes, largest, last, RADIANS, range, wrap } from '../support/numbers.mjs';
import { createStage, moves, turns } from './support.mjs';

const DOWN = [-20, 0, 0];

/** The results of one scene with default settings (plus `on`) and with `off`. */
async function compare(off, scene, on = {}) {
  const play = async (rig) => {
    const stage = await createStage({ rig, rotation: DOWN });
    stage.game.step();
    return scene(stage);
  };
  return [await play(on), await play(off)];
}

/** Short steps to and fro along `direction`. */
const pulses =
  ([x, y, z]) =>
  (time) =>
    time % 0.6 < 0.25 ? [x, y, z] : [0, 0, 0];

/** A jump of 1.27 m, as a velocity over time. */
const jump = (time) => [0, time < 1 ? 5 - 10 * time : 0, 0];

describe('the leash', () => {
  const corner = (angle) => (stage) =>
    last(stage.move([4 * Math.sin(angle * RADIANS), 0, -4 * Math.cos(angle * RADIANS)], 2));

  test('turns the view round a corner, harder for a harder turn', async () => {
    const [gentle] = await compare({}, corner(30));
    const [hard, off] = await compare({ follow: { leashLength: 0 } }, corner(80));
    expect(gentle.yaw).toBeLessThan(-12);
    expect(hard.yaw).toBeLessThan(gentle.yaw * 2);
    expect(off.yaw).toBeCloseTo(0, 3);
  });

  test('comes round faster when a corner has caught it', async () => {
    const scene = (walled) => (stage) => {
      if (walled) stage.game.box('Corner', [20, 2, 2], [25, 2, 1]);
      return last(stage.move([4, 0, 0], 1.6)).yaw;
    };
    const [[caught], [open]] = [await compare({}, scene(true)), await compare({}, scene(false))];
    expect(caught).toBeLessThan(open * 1.5);
  });

  test('feels the same at any distance', async () => {
    const [near, far] = await compare({ distance: 15 }, corner(80), { distance: 2 });
    expect(near.yaw).toBeCloseTo(far.yaw, 2);
  });

  test.each([180, 165, 145])(
    'does not turn round for a subject that runs at the camera (%i°)',
    async (angle) => {
      const stage = await createStage();
      const frames = stage.move([6 * Math.sin(angle * RADIANS), 0, -6 * Math.cos(angle * RADIANS)], 6);
      expect(largest(frames.map((it) => it.yaw))).toBeLessThan(0.01);
    },
  );

  test('leaves the elevation that the player set', async () => {
    const stage = await createStage({ rotation: DOWN });
    stage.rig.rotate(0, -22);
    expect(
      last(stage.move((time) => [5 * Math.sin(time / 2), 0, -5 * Math.cos(time / 2)], 12)).pitch,
    ).toBeCloseTo(-42, 2);
  });
});

test('autoFollow off means no turning, zoom or look-ahead', async () => {
  const stage = await createStage({ rig: { autoFollow: false, follow: { lag: 0 } }, rotation: DOWN });
  for (const frame of stage.move([7, 0, -7], 4)) {
    expect([frame.yaw, frame.pitch, frame.distance, frame.fov]).toEqual(
      [0, -20, 5, 60].map((it) => expect.closeTo(it, 3)),
    );
    expect(frame.screen.extent).toBeLessThan(1e-3);
  }
});

test('look-ahead lowers the subject on screen with speed, and returns at rest', async () => {
  const still = { approachZoom: 0, lag: 0 };
  const scene = (stage) => [2, 6, 0].map((speed) => last(stage.move([0, 0, -speed], 4)).screen.y);
  const [[walk, run, rest], off] = await compare({ follow: { ...still, lookAhead: 0 } }, scene, {
    follow: still,
  });
  expect(walk).toBeLessThan(-0.04);
  expect(run).toBeLessThan(walk * 2);
  expect(Math.abs(rest)).toBeLessThan(1e-3);
  expect(largest(off)).toBeLessThan(1e-3);
});

test.each([[[0, 0, -4]], [[4, 0, 0]]])(
  'short pulsed steps along %j do not rock the view',
  async (direction) => {
    const stage = await createStage({
      rig: { follow: { lag: 0 }, gaits: { runDistance: 1.5 } },
      rotation: DOWN,
    });
    const frames = stage.move(pulses(direction), 6);
    expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(1e-3);
    expect(range(frames.map((it) => it.yaw))).toBeLessThan(0.01);
    expect(range(frames.map((it) => it.distance))).toBeLessThan(0.01);
  },
);

test('nor does dodging left and right without a pause', async () => {
  const stage = await createStage({ rotation: DOWN });
  const frames = stage.move((time) => [time % 0.6 < 0.3 ? 4 : -4, 0, 0], 6);
  expect(range(frames.slice(120).map((it) => it.yaw))).toBeLessThan(0.5);
});

test('the camera closes in as the subject approaches, and lets out as it leaves', async () => {
  const plain = { lag: 0, lookAhead: 0 };
  const scene = (stage) => [4, -4].map((speed) => last(stage.move([0, 0, speed], 3)).distance);
  const [[coming, going], off] = await compare({ follow: { ...plain, approachZoom: 0 } }, scene, {
    follow: plain,
  });
  expect(coming).toBeLessThan(4.7);
  expect(going).toBeGreaterThan(5.3);
  expect(off).toEqual([expect.closeTo(5, 3), expect.closeTo(5, 3)]);
});

describe('gaits', () => {
  const follow = { lag: 0, lookAhead: 0, approachZoom: 0 };

  test('each has its own distance, framing and field of view', async () => {
    const gaits = {
      runDistance: 1.2,
      runSide: 0.5,
      runFov: 4,
      sprintDistance: 1.6,
      sprintHeight: 1,
      sprintFov: 12,
    };
    const stage = await createStage({ rig: { follow, gaits } });
    const view = (speed) => {
      const { eye, fov } = last(stage.move([0, 0, -speed], 3));
      return [...eye.sub(stage.pivot).toArray(), fov];
    };
    const near = (values) => values.map((it) => expect.closeTo(it, 2));
    expect(view(3)).toEqual(near([0.5, 0, 6, 64]));
    expect(view(9)).toEqual(near([0, 1, 8, 72]));
    expect(view(0)).toEqual(near([0, 0, 5, 60]));
  });

  test('the change follows the curve, and a flat curve means ease in and out', async () => {
    const halfWay = async (gaitCurve) => {
      const stage = await createStage({ rig: { follow, gaitCurve, gaits: { easeTime: 2 } } });
      return last(stage.move([0, 0, -9], 1.4)).fov - 60;
    };
    expect(await halfWay(undefined)).toBeCloseTo(3, 0);
    expect(await halfWay(new Curve([0, 0]))).toBeCloseTo(3, 0);
    expect(await halfWay(new Curve([0, 0, 0.2, 1, 1, 1]))).toBeGreaterThan(5.9);
  });
});

describe('free and follow', () => {
  /** Seconds from the last look input until the view has turned by itself. */
  async function secondsToResume(follow, speed, standFirst = 0) {
    const stage = await createStage({ rig: { follow } });
    stage.move([0, 0, -speed], 1, { before: () => stage.rig.rotate(1, 0) });
    stage.stand(standFirst);
    const { yaw } = stage;
    return stage.move([0, 0, -speed], 6).find((it) => Math.abs(it.yaw - yaw) > 0.05)?.time ?? Infinity;
  }

  test('the timer runs faster at a sprint, and not while the subject stands', async () => {
    expect(await secondsToResume({}, 4)).toBeCloseTo(1.7, 0);
    expect(await secondsToResume({}, 4, 10)).toBeCloseTo(1.7, 0);
    expect(await secondsToResume({}, 9)).toBeLessThan(1);
  });

  test('following can resume on movement, or only on reset', async () => {
    expect(await secondsToResume({ resume: 'movement' }, 4)).toBeLessThan(0.3);
    expect(await secondsToResume({ resume: 'reset' }, 4)).toBe(Infinity);
  });

  test('reset swings behind the target, the short way, and following resumes', async () => {
    const stage = await createStage({ rig: { follow: { resume: 'reset' } } });
    stage.player.setEulerAngles(0, -160, 0);
    stage.rig.rotate(120, 0);
    stage.stand(0.5);
    expect(stage.rig.following).toBe(false);
    stage.rig.resetView();
    const frames = stage.stand(1.5);
    expect(Math.min(...turns(frames))).toBeGreaterThan(-1e-3);
    expect(wrap(frames[40].yaw + 160)).toBeCloseTo(0, 0);
    expect(stage.rig.following).toBe(true);
  });

  test('in mid-turn, the view does exactly what the player asks, from the first frame', async () => {
    const stage = await createStage({ rotation: DOWN });
    const turning = stage.move([6, 0, 0], 1.2);
    expect(last(turns(turning))).toBeLessThan(-0.3);
    const frames = [
      last(turning),
      ...stage.move([6, 0, 0], 1, { before: () => stage.rig.rotate(0.1, 0.05) }),
    ];
    for (const turn of turns(frames)) expect(turn).toBeCloseTo(0.1, 3);
    for (const tilt of changes(frames.map((it) => it.pitch))) expect(tilt).toBeCloseTo(0.05, 3);
  });
});

describe('a steered subject', () => {
  async function dive(rig, input, seconds) {
    const stage = await createStage({ rig, floor: false });
    const diver = stage.game.attach(stage.player, DiverController);
    diver.setInput({ swim: 1, ...input });
    return { stage, diver, frames: stage.stand(seconds) };
  }

  test("is led through a turn, and the view rests on the diver's heading without overshooting", async () => {
    const { stage, diver } = await dive({}, { steer: 1 }, 0.8);
    diver.setInput({});
    const goal = diver.predictedYaw;
    const frames = stage.stand(3);
    expect(Math.abs(wrap(last(frames).yaw - goal))).toBeLessThan(0.5);
    expect(Math.min(...frames.map((it) => wrap(it.yaw - goal)))).toBeGreaterThan(-0.5);
    const off = await dive({ follow: { followHeading: false, leashLength: 0 } }, { steer: 1 }, 0.8);
    expect(off.stage.yaw).toBeCloseTo(0, 3);
  });

  test('three loops neither roll nor turn the view', async () => {
    const { stage, frames } = await dive({}, { pitch: 1 }, 11);
    expect(range(frames.map((it) => it.yaw))).toBeLessThan(10);
    expect(Math.abs(stage.camera.right.y)).toBeLessThan(1e-4);
  });
});

test('pitch follows a climbing subject only outside the dead zone', async () => {
  const climb = (angle) => async (rig) => {
    const stage = await createStage({ rig, floor: false });
    return last(stage.move([0, 8 * Math.sin(angle * RADIANS), -8 * Math.cos(angle * RADIANS)], 4)).pitch;
  };
  expect(await climb(12)({})).toBeCloseTo(0, 3);
  expect(await climb(55)({})).toBeCloseTo(26, 0);
  expect(await climb(55)({ pitching: { subjectShare: 0 } })).toBeCloseTo(0, 3);
});

describe('slopes', () => {
  const RISE = Math.tan(25 * RADIANS);
  const ramp = (game) =>
    game.box('Ramp', [0, -0.5 / Math.cos(25 * RADIANS), 0], [30, 0.5, 60], { rotation: [25, 0, 0] });
  const stairs = (game) => {
    for (let i = -60; i < 60; i++)
      game.box('Step', [0, i * 0.36 * RISE - 0.5, -0.36 * (i + 0.5)], [30, 0.5, 0.18]);
  };

  async function pitchOn(build, yaw, speed, rig = {}) {
    const stage = await createStage({ rig: { ...rig, distance: 2 }, floor: false, rotation: [-20, yaw, 0] });
    build(stage.game);
    stage.rig.follow.leashLength = 0;
    return stage
      .move([0, speed * RISE, -speed], 4)
      .slice(120)
      .map((it) => it.pitch + 20);
  }

  test.each([
    ['a ramp', ramp],
    ['stairs', stairs],
  ])('on %s, pitch follows where the camera faces', async (_, build) => {
    for (const speed of [3, -3]) {
      const uphill = await pitchOn(build, 0, speed);
      expect(Math.abs(last(uphill) - 15)).toBeLessThan(2);
      expect(range(uphill)).toBeLessThan(0.5);
    }
    expect(Math.abs(last(await pitchOn(build, 180, 3)) + 15)).toBeLessThan(2);
    expect(Math.abs(last(await pitchOn(build, 90, 3)))).toBeLessThan(1);
    expect(largest(await pitchOn(build, 0, 3, { pitching: { slopeShare: 0 } }))).toBeLessThan(1e-3);
  });

  test('a crate beside the path is not a slope', async () => {
    const stage = await createStage({ rotation: DOWN });
    stage.game.box('Crate', [0, 0.4, -1.3], [0.5, 0.4, 0.5]);
    expect(last(stage.stand(2)).pitch).toBeCloseTo(-20, 3);
  });
});

describe('at a cliff', () => {
  async function createCliff(rig) {
    const stage = await createStage({ rig, floor: false, rotation: DOWN });
    stage.game.box('Plateau', [0, -10, 19.5], [40, 10, 20]);
    stage.rig.follow.leashLength = 0;
    stage.game.step();
    return stage;
  }

  test('it looks down only while the subject stands still', async () => {
    const stage = await createCliff();
    expect(largest(stage.move([3, 0, 0], 3).map((it) => it.pitch + 20))).toBeLessThan(0.01);
    expect(last(stage.stand(3)).pitch).toBeCloseTo(-45, 1);
    expect(last(stage.move([-3, 0, 0], 2)).pitch).toBeCloseTo(-20, 1);
    expect(last((await createCliff({ pitching: { cliffAngle: 0 } })).stand(3)).pitch).toBeCloseTo(-20, 3);
  });

  test('a wall before the drop is no cliff', async () => {
    const stage = await createCliff();
    stage.game.box('Wall', [0, 2, -0.45], [40, 2, 0.05]);
    expect(last(stage.stand(3)).pitch).toBeCloseTo(-20, 3);
  });

  test('going over fires ledge once, and a long fall keeps the subject on screen', async () => {
    const stage = await createCliff();
    const ledge = jest.fn();
    stage.rig.on('ledge', ledge);
    stage.move(jump, 1.5);
    expect(ledge).not.toHaveBeenCalled();
    const frames = stage.move((time) => [0, -9.8 * Math.max(0, time - 0.2), -4], 5);
    expect(ledge).toHaveBeenCalledTimes(1);
    expect(largest(frames.map((it) => it.screen.extent))).toBeLessThan(0.8);
    expect(last(frames).pitch).toBeLessThan(-50);
  });
});

describe('jumps', () => {
  const bob = (stage) => range(stage.move(jump, 3).map((it) => it.eye.y));

  test('do not bob the view', async () => {
    const [on, off] = await compare({ follow: { jumpLag: 0 } }, bob);
    expect(on).toBeLessThan(0.45);
    expect(off).toBeGreaterThan(1.15);
  });

  test('do not bob it in a level with no floor collider either', async () => {
    const stage = await createStage({ floor: false, rotation: DOWN });
    stage.stand(0.5);
    expect(bob(stage)).toBeLessThan(0.45);
  });

  test('height catches up quickly after landing on a platform', async () => {
    const stage = await createStage({ rotation: DOWN });
    stage.game.box('Platform', [0, 0.6, -4], [3, 0.6, 2]);
    const start = last(stage.stand(0.2)).eye.y;
    const landing = last(stage.move((time) => [0, 5 - 10 * time, -4], 0.6)).eye.y;
    expect(landing - start).toBeLessThan(0.45);
    expect(last(stage.stand(0.6)).eye.y - start).toBeCloseTo(1.2, 1);
  });
});

test('the shoulder offset swaps sides smoothly', async () => {
  const stage = await createStage({ rig: { framing: { shoulder: 0.8 } } });
  expect(last(stage.stand(0.1)).eye.x).toBeCloseTo(0.8, 3);
  stage.rig.swapShoulder();
  const frames = stage.stand(2);
  expect(last(frames).eye.x).toBeCloseTo(-0.8, 3);
  expect(largest(moves(frames))).toBeLessThan(0.15);
});

test('lead room leaves more of the screen where the subject runs, and is off by default', async () => {
  const follow = { leashLength: 0 };
  const scene = (stage) => (stage.move([4, 0, 0], 2), last(stage.stand(3)).screen.x);
  const [on, off] = await compare({ follow }, scene, { follow, framing: { leadRoom: 1.5 } });
  expect(on).toBeLessThan(-0.25);
  expect(Math.abs(off)).toBeLessThan(1e-3);
});

test('wall swing moves the camera off a wall, and is off by default', async () => {
  const scene = (stage) => {
    stage.game.box('Wall', [1.5, 5, 0], [0.5, 5, 100]);
    return last(stage.move([0, 0, -4], 4)).eye.x;
  };
  const [on, off] = await compare({}, scene, { follow: { wallSwing: 40 } });
  expect(on).toBeLessThan(-0.8);
  expect(off).toBeCloseTo(0, 3);
});

describe('under a low ceiling', () => {
  const enter = (stage) => {
    stage.game.box('Ceiling', [0, 2.3, -25], [3, 0.25, 20]);
    stage.rig.rotate(0, -25);
    return stage.move([0, 0, -4], 5);
  };

  test('the view levels out to keep its distance, and returns afterwards', async () => {
    const [[inside, after], [off]] = await compare({ pitching: { duckDistance: 0 } }, (stage) => [
      last(enter(stage)),
      last(stage.move([0, 0, -4], 10)),
    ]);
    expect(inside.distance).toBeGreaterThan(1.3);
    expect(off.distance).toBeLessThan(0.7);
    expect(after.pitch).toBeCloseTo(-45, 2);
  });

  test('a player who looks down anyway is obeyed', async () => {
    const stage = await createStage({ rotation: DOWN });
    enter(stage);
    const { pitch } = last(stage.move([0, 0, -4], 0.5, { before: () => stage.rig.rotate(0, -1) }));
    expect(pitch).toBeLessThan(-40);
    expect(Math.max(...stage.move([0, 0, -4], 4).map((it) => it.pitch))).toBeLessThan(pitch + 1e-3);
  });
});

describe('limits', () => {
  test('hold pitch, yaw and zoom', async () => {
    const limits = { minPitch: -50, maxPitch: 5, minYaw: 150, maxYaw: 230, minDistance: 3, maxDistance: 7 };
    const stage = await createStage({ rig: { limits }, rotation: [0, 170, 0] });
    const push = (sign) => {
      const before = () => (stage.rig.rotate(5 * sign, 5 * sign), stage.rig.zoom(1.1 ** sign));
      const { yaw, pitch, distance } = last(stage.stand(2, { before }));
      return [yaw, pitch, distance];
    };
    expect(push(1)).toEqual([-130, 5, 7].map((it) => expect.closeTo(it, 2)));
    expect(push(-1)).toEqual([150, -50, 3].map((it) => expect.closeTo(it, 2)));
    expect(last(stage.move([-5, 0, 0], 8)).yaw).toBeCloseTo(150, 2);
  });

  test("never overrule the designer's own distance", async () => {
    expect(last((await createStage({ rig: { distance: 40 } })).stand(0.1)).distance).toBeCloseTo(40, 3);
  });
});

test('reduced motion calms turning and the field of view', async () => {
  const scene = (stage) => stage.move([9, 0, 0], 4);
  const [calm, usual] = await compare({}, scene, { reducedMotion: 'on' });
  expect(largest(turns(calm))).toBeLessThan(largest(turns(usual)) * 0.65);
  expect(last(calm).fov - 60).toBeLessThan((last(usual).fov - 60) / 2);
});

test('everything is at rest 3 s after the subject stops', async () => {
  const stage = await createStage({ rig: { framing: { leadRoom: 1 } }, rotation: DOWN });
  stage.game.box('Wall', [20, 3, 3], [3, 3, 0.5]);
  stage.move([9, 0, 0], 2.2);
  stage.stand(3);
  const frames = stage.stand(0.5);
  expect(largest(moves(frames))).toBeLessThan(1e-4);
  expect(largest(turns(frames))).toBeLessThan(1e-3);
  expect(stage.pivot.distance(new Vec3(19.8, 1.5, 0))).toBeLessThan(1e-3);
});
