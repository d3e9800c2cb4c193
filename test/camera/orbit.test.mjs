import { Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { Random } from '../../src/math/random.ts';
import { createGame, PHYSICS } from '../support/game.mjs';
import { largest, range, wrap } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { createStage, moves, turns } from './support.mjs';

const PIXELS = 540;

describe.each(PHYSICS)('%s', (_, ammo) => {
  test('the first frame is in place, with the rotation that the entity was given', async () => {
    const stage = await createStage({ ammo, rotation: [-30, 120, 0] });
    stage.game.step();
    expect([stage.yaw, stage.rig.yaw]).toEqual([expect.closeTo(120, 3), expect.closeTo(120, 3)]);
    expect([stage.pitch, stage.rig.pitch]).toEqual([expect.closeTo(-30, 3), expect.closeTo(-30, 3)]);
    expect(stage.distance).toBeCloseTo(5, 4);
    expect(stage.screen().extent).toBeLessThan(1e-4);
    expect(stage.cuts).toEqual([]);
  });

  test('a teleport is one cut, settled and clear on the next frame', async () => {
    const stage = await createStage({ ammo });
    stage.game.box('Wall', [500, 2, 3], [5, 3, 0.5]);
    stage.move([0, 0, -4], 2);
    stage.player.setPosition(500, 0, 0);
    const frames = stage.stand(1);
    expect(frames[0].eye.z).toBeGreaterThan(2);
    expect(frames[0].eye.z).toBeLessThan(2.4);
    expect(largest(moves(frames))).toBeLessThan(1e-3);
    expect(stage.cuts).toEqual(['teleport']);
    expect(stage.rig.cuts).toBe(1);
  });
});

test('it follows without overshooting, and comes to rest', async () => {
  const stage = await createStage({ rig: { autoFollow: false } });
  const running = stage.move([4, 0, 0], 1);
  expect(stage.player.getPosition().x - running.at(-1).eye.x).toBeCloseTo(4 * stage.rig.follow.lag, 3);
  const stopping = stage.stand(1);
  expect(Math.max(...stopping.map((it) => it.eye.x))).toBeLessThan(4 + 1e-5);
  expect(stage.eye.x).toBeCloseTo(4, 4);
});

test('rotate is relative and rotateTo absolute; both show in the very next frame', async () => {
  const stage = await createStage();
  stage.rig.rotate(30, -10);
  stage.rig.rotate(15, -5);
  expect([stage.rig.yaw, stage.rig.pitch]).toEqual([45, -15]);
  stage.game.step();
  expect([stage.yaw, stage.pitch]).toEqual([expect.closeTo(45, 3), expect.closeTo(-15, 3)]);
  stage.rig.rotateTo(-100, -40);
  stage.game.step();
  expect([stage.yaw, stage.pitch]).toEqual([expect.closeTo(-100, 3), expect.closeTo(-40, 3)]);
  expect(stage.camera.right.y).toBeCloseTo(0, 6);
});

test('179° to -179° is a turn of 2°, also after ten turns', async () => {
  const stage = await createStage();
  stage.stand(10, { before: (_, dt) => stage.rig.rotate((3600 + 179) * (dt / 10), 0) });
  const frames = [...stage.stand(0.1), ...stage.stand(1, { before: () => stage.rig.rotateTo(-179, 0) })];
  expect(turns(frames).reduce((sum, it) => sum + Math.abs(it), 0)).toBeCloseTo(2, 2);
  expect(largest(moves(frames))).toBeLessThan(0.2);
});

test('a camera that starts straight above its target keeps its heading', async () => {
  const stage = await createStage({ rotation: [-90, 70, 0] });
  stage.game.step();
  expect(stage.yaw).toBeCloseTo(70, 1);
});

test('uneven frames do not make a steady target wobble', async () => {
  const stage = await createStage({ rig: { autoFollow: false } });
  const random = new Random(1);
  const places = [];
  for (let frame = 0; frame < 300; frame++) {
    const dt = random.range(0.008, 0.033);
    stage.player.translate(10 * dt, 0, 0);
    stage.game.step(dt);
    if (frame > 100) places.push(stage.screen().x * PIXELS * (16 / 9));
  }
  expect(range(places)).toBeLessThan(0.05);
});

describe.each([true, 'sync'])('Ammo build %s', (ammo) => {
  test.each(['before', 'after'])(
    'a body made %s the camera is followed without jitter at 144 Hz',
    async (order) => {
      const game = await createGame({ ammo });
      const addBall = () => game.solid('Ball', { type: 'sphere' }, { type: 'dynamic', tags: ['player'] });
      const early = order === 'before' && addBall();
      const camera = game.add('Camera', { camera: { fov: 60 } });
      game.attach(camera, OrbitCamera, { autoFollow: false });
      const ball = early || addBall();
      game.app.systems.rigidbody.gravity.set(0, 0, 0);
      ball.rigidbody.linearVelocity = new Vec3(10, 0, 0);
      game.run(2, { hz: 144 });
      const offsets = [];
      game.run(2, { hz: 144, after: () => offsets.push(ball.getPosition().x - camera.getPosition().x) });
      expect(ball.getPosition().x).toBeGreaterThan(39);
      expect((range(offsets) / 5 / Math.tan(Math.PI / 6)) * PIXELS).toBeLessThan(0.5);
    },
  );
});

test.each([0.1, 5, 60])('one frame of %s s in mid-turn leaves the yaw between start and goal', async (dt) => {
  const stage = await createStage();
  const start = stage.move([4, 0, 0], 1.2).at(-1).yaw;
  stage.player.translate(4 * Math.min(dt, 5), 0, 0);
  stage.game.step(dt);
  expect(start).toBeLessThan(-5);
  expect(stage.yaw).toBeLessThanOrEqual(start);
  expect(stage.yaw).toBeGreaterThanOrEqual(-90);
  expect(stage.screen().extent).toBeLessThan(0.8);
});

test('the same timed play ends the same at 30, 60, 144 and 240 Hz', async () => {
  const play = async (hz) => {
    const stage = await createStage({ rotation: [-20, 0, 0] });
    stage.stand(0.5, { hz });
    const looking = { hz, before: (_, dt) => stage.rig.rotate(70 * dt, -10 * dt) };
    return [
      stage.move([4, 0, -1], 2, { hz }),
      stage.move([-2, 0, -4], 1, looking),
      stage.move([-5, 0, 0], 3, { hz }),
      stage.move((time) => [8 * Math.cos(time), 0, -8 * Math.sin(time)], 2, { hz }),
      stage.stand(1, { hz }),
    ].map((frames) => frames.at(-1));
  };
  const reference = await play(240);
  for (const hz of [30, 60, 144]) {
    (await play(hz)).forEach((frame, i) => {
      expect(frame.eye.distance(reference[i].eye)).toBeLessThan(0.02);
      expect(Math.abs(wrap(frame.yaw - reference[i].yaw))).toBeLessThan(0.5);
    });
  }
});

test('a target that leaps to 400 m/s is cut to once, and then followed', async () => {
  const stage = await createStage({ floor: false });
  stage.game.step();
  expect(largest(stage.move([400, 0, 0], 1).map((it) => it.screen.extent))).toBeLessThan(0.8);
  expect(stage.cuts).toEqual(['teleport']);
});

test('a paused game holds the camera still, yet code can turn it', async () => {
  const stage = await createStage();
  stage.move([4, 0, 0], 1.5);
  const { eye, yaw } = stage;
  for (let i = 0; i < 10; i++) stage.game.step(0);
  expect(stage.eye.distance(eye)).toBeLessThan(1e-5);
  stage.rig.rotate(20, 0);
  stage.game.step(0);
  expect(stage.yaw).toBeCloseTo(yaw + 20, 3);
  expect(stage.cuts).toEqual([]);
});

test('edits apply while it runs, and snap skips the easing', async () => {
  const stage = await createStage();
  stage.stand(0.1);
  stage.rig.distance = 8;
  stage.rig.pivotOffset.y = 2;
  stage.rig.framing.shoulder = 1;
  stage.rig.snap();
  stage.game.step();
  expect(stage.eye.toArray()).toEqual([1, 2, 8].map((it) => expect.closeTo(it, 3)));
  expect(stage.cuts).toEqual(['snap']);
});

test('a crouch or a new distance is eased', async () => {
  const stage = await createStage();
  const before = stage.stand(0.1);
  stage.rig.pivotOffset.y = 0.7;
  stage.rig.distance = 4;
  const frames = [...before, ...stage.stand(1.5)];
  expect(largest(moves(frames))).toBeLessThan(0.2);
  expect(stage.distance).toBeCloseTo(4, 3);
});

test('the game may set the field of view, and has its own back afterwards', async () => {
  const stage = await createStage();
  expect(stage.move([0, 0, -9], 3).at(-1).fov).toBeCloseTo(66, 2);
  stage.camera.camera.fov = 40;
  expect(stage.move([0, 0, -9], 0.1).at(-1).fov).toBeCloseTo(46, 2);
  stage.rig.enabled = false;
  expect(stage.camera.camera.fov).toBe(40);
});

test('a camera under its target, or under a turned and scaled parent, sees the same', async () => {
  const eyes = [];
  for (const parentOf of [
    (it) => it.game.app.root,
    (it) => it.player,
    (it) => it.game.add('Rig', { scale: [2, 2, 2], rotation: [0, 50, 0] }),
  ]) {
    const stage = await createStage();
    stage.camera.reparent(parentOf(stage));
    stage.rig.rotateTo(0, -10);
    eyes.push(stage.move([3, 0, -2], 2).at(-1).eye);
  }
  expect(eyes[1].distance(eyes[0])).toBeLessThan(1e-3);
  expect(eyes[2].distance(eyes[0])).toBeLessThan(1e-3);
});

describe('mistakes', () => {
  test('with no target it warns once and waits, then finds the entity tagged player', async () => {
    const stage = await createStage({ rig: { target: null } });
    stage.stand(1);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/OrbitCamera on "Camera": target is empty.*Pick a target/),
    ]);
    stage.player.tags.add('player');
    stage.stand(0.5);
    expect(stage.distance).toBeCloseTo(5, 3);
  });

  test('a destroyed target leaves the camera where it was', async () => {
    const stage = await createStage();
    const { eye } = stage.stand(0.2).at(-1);
    stage.player.destroy();
    stage.game.run(1);
    expect(stage.eye).toEqual(eye);
    expect(takeWarnings()).toEqual([]);
  });

  test('a target at NaN is waited for', async () => {
    const stage = await createStage();
    const { eye } = stage.stand(0.2).at(-1);
    stage.player.setLocalPosition(NaN, 0, 0);
    stage.game.run(0.5);
    expect(stage.eye).toEqual(eye);
    stage.player.setLocalPosition(1, 0, 0);
    expect(stage.stand(3).at(-1).distance).toBeCloseTo(5, 2);
    expect(takeWarnings()).toEqual([expect.stringMatching(/target has a position that is not a number/)]);
  });

  test.each([
    [{ distance: NaN }, /distance is NaN, so 5 is used\. Set it to a number/],
    [{ distance: -2 }, /distance is -2/],
    [{ pivotOffset: [0, 1] }, /pivotOffset is a list.*Vec3/],
    [{ collisionSource: 'bullet' }, /collisionSource is "bullet".*Choose one of "scene", "ammo"/],
    [{ collisionSource: 'ammo' }, /collisionSource is "ammo", but Ammo is not loaded/],
    [{ limits: { minPitch: 40, maxPitch: -40 } }, /limits\.minPitch is 40, above maxPitch/],
    [{ follow: { lagg: 1 } }, /follow\.lagg is not a setting.*Use one of lag, /],
    [{ follow: null }, /follow is null/],
    [{ target: 'Player' }, /target is "Player", not an entity/],
  ])('%j warns once, and the camera stays finite', async (rig, message) => {
    const stage = await createStage({ rig });
    stage.game.run(1);
    expect(Number.isFinite(stage.eye.length())).toBe(true);
    expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
  });

  test('senseless arguments are ignored', async () => {
    const stage = await createStage();
    stage.rig.rotate(NaN, 0);
    stage.rig.rotateTo(0, Infinity);
    stage.rig.zoom(-1);
    stage.game.step();
    expect([stage.yaw, stage.distance]).toEqual([expect.closeTo(0), expect.closeTo(5)]);
    expect(takeWarnings()).toHaveLength(3);
  });

  test('a listener that throws, or destroys the camera, does no harm', async () => {
    const stage = await createStage();
    stage.game.step();
    stage.rig.on('cut', () => {
      stage.camera.destroy();
      throw new Error('oops');
    });
    stage.rig.snap();
    stage.game.run(0.1);
    expect(takeWarnings()).toEqual([expect.stringMatching(/listener for "cut".*oops/)]);
  });
});

test.each([30, 144])(
  'a shorter distance does not throw in a camera that is still letting out (%i Hz)',
  async (hz) => {
    const stage = await createStage({ rig: { autoFollow: false } });
    const wall = stage.game.box('Wall', [0, 2, 1.5], [9, 2, 0.5]);
    stage.stand(1, { hz });
    wall.destroy();
    while (stage.distance < 1.2) stage.stand(1 / hz, { hz });
    const before = stage.distance;
    stage.rig.distance = 2;
    const distances = stage.stand(2, { hz }).map((it) => it.distance);
    expect(Math.min(...distances)).toBeGreaterThan(before - 0.01);
    expect(distances.at(-1)).toBeCloseTo(2, 2);
  },
);
