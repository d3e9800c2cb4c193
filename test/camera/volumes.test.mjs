import { Vec3 } from 'playcanvas';
import { CameraHint, CameraTunnel, DiverController, ZoomZone } from 'playcanvas-fathom';
import { PHYSICS } from '../support/game.mjs';
import { changes, largest, last, RADIANS, wrap } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { createStage, moves, turns } from './support.mjs';

const createRigid = (options) => createStage({ ...options, rig: { autoFollow: false, ...options?.rig } });
/** A hint that suggests looking along a yaw. */
const direction = (stage, yaw, properties, shape) =>
  stage.volume(CameraHint, { aim: 'direction', ...properties }, { rotation: [0, yaw, 0], ...shape });

describe.each(PHYSICS)('ZoomZone %s', (_, ammo) => {
  test.each([
    [{ maxDistance: 2 }, 2],
    [{ minDistance: 9, maxDistance: 12 }, 9],
  ])("%j holds the distance, and the player's own zoom returns on leaving", async (zone, inside) => {
    const stage = await createRigid({ ammo });
    stage.volume(ZoomZone, zone, { position: [20, 0, 0] });
    stage.rig.zoom(1.4);
    expect(last(stage.stand(1)).distance).toBeCloseTo(7, 2);
    stage.move([5, 0, 0], 4);
    expect(last(stage.stand(2)).distance).toBeCloseTo(inside, 2);
    stage.move([5, 0, 0], 4);
    expect(last(stage.stand(2)).distance).toBeCloseTo(7, 2);
  });

  test('acts at once when the subject spawns or teleports inside', async () => {
    const stage = await createRigid({ ammo });
    stage.volume(ZoomZone, { maxDistance: 2 });
    stage.volume(ZoomZone, { maxDistance: 3 }, { position: [200, 0, 0] });
    expect(stage.stand(0.1)[0].distance).toBeCloseTo(2, 3);
    stage.player.setPosition(200, 0, 0);
    expect(stage.stand(0.1)[0].distance).toBeCloseTo(3, 3);
  });
});

test('zoom does not pile up unseen in a zone, and answers at once inside its range', async () => {
  const stage = await createRigid();
  const zone = stage.volume(ZoomZone, { maxDistance: 3 });
  stage.game.step();
  stage.stand(1, { before: () => stage.rig.zoom(1.05) });
  zone.enabled = false;
  expect(last(stage.stand(3)).distance).toBeCloseTo(5, 2);
  zone.enabled = true;
  stage.stand(3);
  stage.rig.zoom(0.8);
  expect(last(stage.stand(1)).distance).toBeCloseTo(2.4, 2);
});

describe('every volume', () => {
  test.each([
    ['sphere', { type: 'sphere', radius: 3 }, [0, 0, 2.5], [2.5, 0, 2.5]],
    [
      'turned box',
      { type: 'box', halfExtents: new Vec3(8, 1, 1), angularOffset: [0, 45, 0] },
      [4, 0, -4],
      [4, 0, 4],
    ],
    ['capsule', { type: 'capsule', radius: 1, height: 12, axis: 0 }, [5, 0, 0], [0, 0, 2]],
    ['cylinder', { type: 'cylinder', radius: 3, height: 2 }, [2, 0.9, 2], [2.5, 0, 2.5]],
    ['cone', { type: 'cone', radius: 3, height: 4 }, [2, -1.5, 0], [2, 1.5, 0]],
  ])('can be a %s', async (_, collision, inside, outside) => {
    const distanceAt = async (at) => {
      const stage = await createRigid({ at, floor: false });
      stage.volume(ZoomZone, { blendDistance: 0 }, { collision });
      return last(stage.stand(0.1)).distance;
    };
    expect([await distanceAt(inside), await distanceAt(outside)]).toEqual([
      expect.closeTo(3),
      expect.closeTo(5),
    ]);
  });

  test('can be a compound, and can move', async () => {
    const stage = await createRigid();
    const { entity } = stage.volume(ZoomZone, {}, { collision: { type: 'compound' }, position: [50, 0, 0] });
    stage.game.add('Part', {
      parent: entity,
      position: [-20, 0, 0],
      collision: { type: 'sphere', radius: 2 },
    });
    expect(last(stage.stand(1)).distance).toBeCloseTo(5, 3);
    entity.setPosition(20, 0, 0);
    expect(last(stage.stand(3)).distance).toBeCloseTo(3, 2);
  });

  test('fades over its blend distance, and acts by its strength', async () => {
    const distanceAt = async (x, zone) => {
      const stage = await createRigid({ at: [x, 0, 0] });
      stage.volume(ZoomZone, { maxDistance: 1, blendDistance: 4, ...zone });
      return last(stage.stand(0.1)).distance;
    };
    expect(await distanceAt(7)).toBeCloseTo(3, 3);
    expect(await distanceAt(9)).toBeCloseTo(5, 3);
    expect(await distanceAt(0, { strength: 0.25 })).toBeCloseTo(4, 3);
  });

  test.each([
    [0, 4, 40],
    [1, 2, 80],
    [-1, 6, 0],
  ])('overlaps blend by priority (%i), whatever the order of creation', async (priority, distance, yaw) => {
    for (const reversed of [false, true]) {
      const stage = await createRigid();
      const makers = [
        () => stage.volume(ZoomZone, { minDistance: 6, maxDistance: 6 }),
        () => direction(stage, 0),
        () => stage.volume(ZoomZone, { minDistance: 2, maxDistance: 2, priority }, { size: [1, 1, 1] }),
        () => direction(stage, 80, { priority }, { size: [1, 1, 1] }),
      ];
      for (const make of reversed ? makers.toReversed() : makers) make();
      expect(last(stage.stand(1))).toMatchObject({
        distance: expect.closeTo(distance, 2),
        yaw: expect.closeTo(yaw, 2),
      });
    }
  });

  test('fires enter and leave: on walking, spawning, teleporting and being destroyed', async () => {
    const stage = await createRigid();
    const zone = stage.volume(ZoomZone, {});
    const events = [];
    for (const name of ['enter', 'leave'])
      zone.on(name, (who, camera) => events.push([name, who.name, camera.name]));
    stage.game.step();
    stage.move([5, 0, 0], 1);
    stage.move((time) => [Math.cos(time * 40), 0, 0], 1);
    expect(events).toHaveLength(1);
    stage.player.setPosition(100, 0, 0);
    stage.game.step();
    stage.player.setPosition(0, 0, 0);
    stage.game.step();
    zone.entity.destroy();
    stage.game.step();
    expect(events).toEqual(['enter', 'leave', 'enter', 'leave'].map((name) => [name, 'Player', 'Camera']));
  });

  test.each([1.5, 0])(
    'crossing an edge with a blend of %s m makes no step in velocity',
    async (blendDistance) => {
      const sharpest = async (hz) => {
        const stage = await createRigid({ rotation: [-20, 0, 0] });
        const place = { position: [0, 0, -12], size: [3, 3, 3] };
        direction(stage, 90, { blendDistance, overridePitch: true, pitch: -40, fov: 70 }, place);
        stage.volume(ZoomZone, { blendDistance, maxDistance: 2 }, place);
        const frames = stage.move([0, 0, -4], 6, { hz }).slice(hz);
        const velocities = changes(frames, (a, b) => a.eye.clone().sub(b.eye).mulScalar(hz));
        return largest(changes(velocities, (a, b) => a.distance(b)));
      };
      expect((await sharpest(120)) / (await sharpest(60))).toBeLessThan(0.6);
    },
  );
});

describe('CameraHint', () => {
  test.each([
    ['beside', [20, 1, 0]],
    ['behind', [1, 1, 15]],
    ['high up', [-14, 14, -6]],
    ['far below', [10, -25, 0]],
  ])('keeps the subject and a focus %s both in view', async (_, position) => {
    const stage = await createStage({ floor: false, rotation: [-20, 0, 0] });
    const focus = stage.game.add('Focus', { position });
    stage.stand(0.1);
    expect(stage.screen(focus.getPosition()).extent).toBeGreaterThan(1);
    stage.volume(CameraHint, { focus });
    expect(last(stage.stand(3)).screen.extent).toBeLessThan(0.7);
    expect(stage.screen(focus.getPosition()).extent).toBeLessThan(0.7);
  });

  test('keeps a boss in view while the subject circles it', async () => {
    const stage = await createStage({ at: [0, 0, 6], rotation: [-15, 0, 0] });
    const focus = stage.game.add('Boss', { position: [0, 2, 0] });
    stage.volume(CameraHint, { focus }, { size: [10, 10, 10] });
    const before = () => expect(stage.screen(focus.getPosition()).extent).toBeLessThan(0.6);
    stage.game.step();
    stage.move((time) => [6 * Math.cos(time), 0, -6 * Math.sin(time)], 13, { before });
  });

  test('a focus straight overhead does not spin the view', async () => {
    const stage = await createRigid();
    stage.volume(CameraHint, { focus: stage.game.add('Lamp', { position: [0, 6, 0] }) });
    expect(
      largest(stage.move((time) => [Math.cos(time * 9), 0, Math.sin(time * 9)], 2).map((it) => it.yaw)),
    ).toBeLessThan(1);
  });

  test('sets pitch, distance and field of view, which go back on leaving; the yaw stays', async () => {
    const stage = await createRigid({ rotation: [-20, 0, 0] });
    direction(
      stage,
      -70,
      { overridePitch: true, pitch: -50, distance: 9, fov: 40 },
      { position: [20, 0, 0] },
    );
    const viewAfter = () => {
      stage.move([5, 0, 0], 4);
      const { yaw, pitch, distance, fov } = last(stage.stand(3));
      return [yaw, pitch, distance, fov];
    };
    expect(viewAfter()).toEqual([-70, -50, 9, 40].map((it) => expect.closeTo(it, 2)));
    expect(viewAfter()).toEqual([-70, -20, 5, 60].map((it) => expect.closeTo(it, 2)));
  });

  test('at half strength it turns half-way, and rests there', async () => {
    const stage = await createRigid();
    stage.game.step();
    direction(stage, 80, { strength: 0.5 });
    expect(last(stage.stand(6)).yaw).toBeCloseTo(40, 2);
  });

  test('a half turn stays within 180°/s and 600°/s², does not overshoot, and is at rest in 3 s', async () => {
    const stage = await createStage({ floor: false, rotation: [20, 0, 0] });
    const start = stage.stand(0.1);
    direction(stage, 179, { overridePitch: true, pitch: -70 });
    const frames = [...start, ...stage.stand(3.5)];
    const rates = changes(frames, (a, b) => new Vec3(wrap(a.yaw - b.yaw) * 60, (a.pitch - b.pitch) * 60, 0));
    expect(largest(rates.map((it) => it.length()))).toBeLessThan(180);
    expect(largest(changes(rates, (a, b) => a.distance(b) * 60))).toBeLessThan(600);
    expect(Math.min(...turns(frames))).toBeGreaterThan(-1e-3);
    expect(largest(turns(frames.slice(-30)))).toBeLessThan(1e-3);
    expect(largest(moves(frames.slice(-30)))).toBeLessThan(1e-4);
  });
});

describe.each([
  ['a hint', (stage, properties) => direction(stage, 0, properties, { size: [50, 5, 50] })],
  ['a tunnel', (stage, properties) => stage.volume(CameraTunnel, properties, { size: [50, 5, 50] })],
])('the player and %s', (_, add) => {
  test('the player wins, until the subject has run for a while', async () => {
    const stage = await createRigid();
    add(stage, {});
    expect(last(stage.stand(1, { before: () => stage.rig.rotate(1, -0.5) }))).toMatchObject({
      yaw: expect.closeTo(60, 3),
      pitch: expect.closeTo(-30, 3),
    });
    expect(last(stage.stand(5)).yaw).toBeCloseTo(60, 3);
    expect(last(stage.move([0, 0, -4], 1.4)).yaw).toBeCloseTo(60, 3);
    expect(last(stage.move([0, 0, -4], 2.5)).yaw).toBeCloseTo(0, 1);
  });

  test('unless it is locked', async () => {
    const stage = await createRigid();
    const volume = add(stage, { lock: true, enabled: false });
    stage.rig.rotate(50, 0);
    stage.game.step();
    volume.enabled = true;
    expect(last(stage.stand(3, { before: () => stage.rig.rotate(1, 0) })).yaw).toBeCloseTo(0, 2);
  });
});

describe('CameraTunnel', () => {
  const settle = async (yaw, properties = {}) => {
    const stage = await createRigid({ rotation: [0, yaw, 0] });
    stage.game.step();
    stage.volume(CameraTunnel, properties, { rotation: [0, 30, 0], size: [60, 5, 60] });
    stage.stand(3.5);
    return stage;
  };

  test('takes the nearer direction, or the only one', async () => {
    expect((await settle(110)).yaw).toBeCloseTo(30, 2);
    expect((await settle(130)).yaw).toBeCloseTo(-150, 2);
    expect((await settle(130, { oneWay: true })).yaw).toBeCloseTo(30, 2);
  });

  test('changes direction only once the view is well past square-on', async () => {
    const after = async (turn) => {
      const stage = await settle(30);
      stage.rig.rotate(turn, 0);
      return last(stage.move([3, 0, 0], 6)).yaw;
    };
    expect(await after(100)).toBeCloseTo(30, 1);
    expect(await after(120)).toBeCloseTo(-150, 1);
  });

  test('has the right pitch in the first frame when the subject spawns inside', async () => {
    const stage = await createRigid({ rotation: [-30, 0, 0] });
    stage.volume(CameraTunnel, {});
    expect(stage.stand(0.1)[0].pitch).toBeCloseTo(-30, 2);
  });

  test('turns round with a diver who does', async () => {
    const stage = await createStage({ floor: false });
    stage.volume(CameraTunnel, {}, { size: [60, 60, 60] });
    const diver = stage.game.attach(stage.player, DiverController);
    diver.setInput({ steer: 1 });
    while (Math.abs(diver.predictedYaw) < 160) stage.game.step();
    diver.setInput({ swim: 1 });
    expect(Math.abs(last(stage.stand(4)).yaw)).toBeCloseTo(180, 1);
  });

  test('follows a curve through its waypoints, smoothly, and its climb', async () => {
    const stage = await createRigid({ floor: false, rotation: [-10, 0, 0] });
    const along = (angle) => [10 - 10 * Math.cos(angle), 3 * angle, -10 * Math.sin(angle)];
    const waypoints = [0, 30, 60, 90, 120, 150, 180].map((it) =>
      stage.game.add('Point', { position: along(it * RADIANS) }),
    );
    stage.volume(CameraTunnel, { waypoints }, { size: [40, 40, 40] });
    const frames = stage
      .move((time) => [4 * Math.sin(time * 0.4), 1.2, -4 * Math.cos(time * 0.4)], 6)
      .slice(120);
    for (const { time, yaw } of frames) expect(Math.abs(wrap(yaw + (time * 0.4) / RADIANS))).toBeLessThan(12);
    expect(largest(changes(turns(frames))) * 3600).toBeLessThan(30);
    expect(last(frames).pitch).toBeCloseTo(-10 + Math.atan(0.3) / RADIANS, 0);
  });
});

describe('mistakes warn once and do no harm', () => {
  const point = (stage, z) => stage.game.add('Point', { position: [z, 0, -z] });
  const far = { position: [300, 0, 0] };

  test.each([
    [
      'a hint with no focus',
      (it) => it.volume(CameraHint, { distance: 3 }),
      /CameraHint on "Volume": focus is empty/,
      0,
      3,
    ],
    ['the same, far away', (it) => it.volume(CameraHint, {}, far), /focus is empty.*Pick the entity/, 0, 5],
    [
      'no shape',
      (it) => it.game.attach(it.game.add('Bare'), ZoomZone),
      /ZoomZone on "Bare": collision/,
      0,
      5,
    ],
    ['a rigidbody', (it) => it.volume(ZoomZone, {}, { rigidbody: {}, ...far }), /rigidbody/, 0, 5],
    [
      'minimum above maximum',
      (it) => it.volume(ZoomZone, { minDistance: 4, maxDistance: 2 }),
      /minDistance is 4/,
      0,
      4,
    ],
    [
      'a null waypoint',
      (it) => it.volume(CameraTunnel, { waypoints: [point(it, 0), null, point(it, 5)] }),
      /waypoints has an empty slot/,
      -45,
      5,
    ],
    [
      'coincident waypoints',
      (it) => it.volume(CameraTunnel, { waypoints: [0, 0, 5].map((z) => point(it, z)) }),
      /waypoints has two in the same place/,
      -45,
      5,
    ],
    [
      'only coincident waypoints',
      (it) => it.volume(CameraTunnel, { waypoints: [1, 1].map((z) => point(it, z)) }),
      /waypoints has two/,
      0,
      5,
    ],
    [
      'one waypoint',
      (it) => it.volume(CameraTunnel, { waypoints: [point(it, 1)] }),
      /waypoints has only one/,
      0,
      5,
    ],
  ])('%s', async (_, build, message, yaw, distance) => {
    const stage = await createRigid();
    build(stage);
    expect(last(stage.stand(2))).toMatchObject({
      yaw: expect.closeTo(yaw, 2),
      distance: expect.closeTo(distance, 2),
    });
    expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
  });

  test('a destroyed focus leaves the view where it is, and free', async () => {
    const stage = await createRigid();
    const focus = stage.game.add('Boss', { position: [-20, 1.5, 0] });
    stage.volume(CameraHint, { focus, lock: true });
    stage.stand(1);
    focus.destroy();
    expect(last(stage.stand(2)).yaw).toBeCloseTo(90, 2);
    stage.rig.rotate(10, 0);
    expect(last(stage.stand(0.1)).yaw).toBeCloseTo(100, 2);
    expect(takeWarnings()).toEqual([]);
  });

  test('a focus given after the script is made, before the first frame, is no mistake', async () => {
    const stage = await createRigid();
    stage.volume(CameraHint, {}).focus = stage.game.add('Boss', { position: [-20, 1.5, 0] });
    expect(last(stage.stand(0.1)).yaw).toBeCloseTo(90, 2);
  });
});
