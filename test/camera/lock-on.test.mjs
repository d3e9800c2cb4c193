import { Vec3 } from 'playcanvas';
import { LockOnTarget } from 'playcanvas-fathom';
import { createStage, moves, turns } from './support.mjs';
import { largest, range } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { drawnLens } from '../judge/view.mjs';

async function arena(places, options) {
  const stage = await createStage({ rotation: [-15, 0, 0], ...options });
  const { game, rig } = stage;
  stage.foes = places.map((position, i) => game.attach(game.add(`Foe${i}`, { position }), LockOnTarget));
  stage.events = [];
  rig.on('lock', (entity) => stage.events.push(`lock ${entity.name}`));
  rig.on('unlock', (entity, reason) => stage.events.push(`${reason} ${entity.name}`));
  stage.lock = (entity) => (rig.lockOn(entity), game.step(), rig.lockTarget?.name);
  /** The furthest out on screen of the first foe, and the subject's feet and head. */
  stage.extent = () =>
    largest(
      [stage.foes[0].getPoint(), stage.player.getPosition(), stage.pivot].map(
        (it) => stage.screen(it).extent,
      ),
    );
  stage.stand(0.3);
  return stage;
}

test('it picks the most central target that is in range, on screen and not behind a wall', async () => {
  const stage = await arena([
    [0, 1, -25],
    [0, 1, 12],
    [-2, 1, -9],
    [7, 1, -9],
    [3, 1, -9],
  ]);
  stage.game.box('Wall', [-2, 2, -7], [1, 2, 0.2]);
  // Its own collider does not hide it.
  stage.game.solid('Body', { type: 'sphere', radius: 1 }, { parent: stage.foes[4].entity });
  stage.game.step();
  expect(stage.lock()).toBe('Foe4');
  stage.foes[3].priority = 1;
  expect(stage.lock()).toBe('Foe3');
  expect(stage.rig.strafing).toBe(true);
  stage.rig.unlock();
  stage.game.step();
  expect(stage.events).toEqual(['lock Foe4', 'switched Foe4', 'lock Foe3', 'released Foe3']);
  expect(stage.rig.strafing).toBe(false);
});

test('with no target it swings behind the subject, and strafes', async () => {
  const stage = await arena([]);
  stage.player.setEulerAngles(0, 60, 0);
  expect(stage.lock()).toBe(undefined);
  stage.stand(1.5);
  expect(stage.yaw).toBeCloseTo(60, 0);
  expect(range(stage.move([2, 0, -3], 3).map((it) => it.yaw))).toBeLessThan(0.1);
  expect(stage.rig.strafing).toBe(true);
  stage.rig.unlock();
  expect(range(stage.move([2, 0, -3], 3).map((it) => it.yaw))).toBeGreaterThan(10);
});

describe.each([
  ['16:9', {}],
  ['a narrow lens', { lens: { fov: 40 } }],
  ['portrait', { width: 1080, height: 1920 }],
])('both stay framed at %s', (_, options) => {
  test.each([
    ['far', [10, 1, -16]],
    ['very near', [0.3, 1, -0.3]],
    ['on the subject', [0, 1.5, 0]],
    ['overhead', [0, 8, 0]],
    ['high overhead', [0.5, 16, 1]],
    ['high and far', [0, 14, -12]],
    ['behind', [2, 1, 9]],
  ])('with the target %s', async (_, place) => {
    const stage = await arena([place], options);
    stage.lock(stage.foes[0].entity);
    stage.stand(4);
    expect(stage.extent()).toBeLessThan(0.95);
    expect(largest(moves(stage.stand(3).slice(120)))).toBeLessThan(1e-3);
    expect(stage.cuts).toEqual([]);
  });

  test.each([
    [
      'the subject circles it',
      [0, 1, -4],
      (time) => [6 * Math.cos(1.5 * time), 0, -6 * Math.sin(1.5 * time)],
    ],
    ['the subject runs under it', [0.2, 6, -9], () => [0, 0, -4]],
    ['the subject runs through it', [0, 1, -9], () => [0, 0, -4]],
  ])('as %s', async (_, place, velocity) => {
    const stage = await arena([place], options);
    stage.lock(stage.foes[0].entity);
    stage.stand(2);
    const extents = [];
    const frames = stage.move(velocity, 5, { before: () => extents.push(stage.extent()) });
    expect(largest(extents)).toBeLessThan(1);
    expect(largest(turns(frames)) * 60).toBeLessThan(181);
  });
});

test('a switch to a target far to the side turns the view, and does not lurch back to show it early', async () => {
  const stage = await arena([
    [0, 1, -5],
    [9, 1, -1],
  ]);
  stage.lock(stage.foes[0].entity);
  stage.stand(2);
  stage.lock(stage.foes[1].entity);
  const [distances, fovs] = [[], []];
  const before = () => {
    distances.push(stage.camera.getPosition().distance(stage.pivot));
    fovs.push(drawnLens(stage.camera.camera).fov);
  };
  stage.stand(2, { before });
  expect(range(distances)).toBeLessThan(1);
  expect(range(fovs)).toBeLessThan(5);
  expect(stage.screen(stage.foes[1].getPoint()).extent).toBeLessThan(0.5);
});

test('both stay framed with a wall at the back and the target overhead', async () => {
  const stage = await arena([[0, 5, -2]]);
  stage.game.box('Wall', [0, 5, 3], [9, 5, 0.2]);
  stage.lock(stage.foes[0].entity);
  stage.stand(3);
  expect(stage.extent()).toBeLessThan(1);
});

test.each([30, 144])(
  'one flick moves the lock by one target, and a slow drift by none, at %i Hz',
  async (hz) => {
    const stage = await arena([
      [0, 1, -9],
      [4, 1, -9],
      [8, 1, -9],
      [-4, 1, -9],
    ]);
    const turn = (speed, seconds) => {
      stage.stand(0.5, { hz });
      stage.stand(seconds, { hz, before: (_, dt) => stage.rig.rotate(speed * dt) });
      return stage.rig.lockTarget.name;
    };
    stage.lock();
    expect([turn(-20, 2), turn(-160, 1), turn(-160, 0.2), turn(-160, 0.2), turn(160, 0.2)]).toEqual([
      'Foe0',
      'Foe1',
      'Foe2',
      'Foe2',
      'Foe1',
    ]);
    stage.rig.switchLock(-1);
    stage.game.step();
    expect(stage.rig.lockTarget.name).toBe('Foe0');
  },
);

test.each([
  ['distance', (stage) => stage.move([0, 0, 5], 4)],
  ['removed', (stage) => stage.foes[0].entity.destroy()],
  ['removed', (stage) => (stage.foes[0].enabled = false)],
  ['hidden', (stage) => stage.game.box('Wall', [0, 3, -5], [9, 3, 0.2])],
])('the lock breaks, smoothly, with the reason "%s"', async (reason, cause) => {
  const stage = await arena([[0, 1, -9]]);
  const heard = jest.fn();
  stage.foes[0].on('unlock', heard);
  stage.lock();
  stage.stand(1);
  cause(stage);
  expect(largest(moves(stage.stand(2)))).toBeLessThan(0.1);
  expect(stage.events).toEqual(['lock Foe0', `${reason} Foe0`]);
  if (reason !== 'removed') expect(heard.mock.calls[0].slice(0, 2)).toEqual([stage.camera, reason]);
});

test('a stick held sideways circles the target', async () => {
  const stage = await arena([[0, 1, -3]]);
  stage.lock();
  const places = [];
  const sideways = () => (
    places.push(stage.player.getPosition().clone()),
    stage.rig.getMoveDirection(2, 0).toArray()
  );
  stage.move(sideways, 5);
  expect(range(places.map((it) => it.distance(new Vec3(0, 0, -3))))).toBeLessThan(0.1);
  expect(places.at(-1).z).toBeLessThan(-5.5);
});

test('a moment behind a wall does not break it', async () => {
  const stage = await arena([[0, 1, -9]]);
  stage.lock();
  const wall = stage.game.box('Wall', [0, 3, -5], [9, 3, 0.2]);
  for (const enabled of [true, false, true, false]) {
    wall.enabled = enabled;
    stage.stand(1);
  }
  expect(stage.events).toEqual(['lock Foe0']);
});

test('in first person it aims straight at the target', async () => {
  const stage = await arena([[4, 5, -9]]);
  stage.rig.firstPerson = true;
  stage.lock(stage.foes[0].entity);
  stage.stand(3);
  expect(stage.screen(new Vec3(4, 5, -9)).extent).toBeLessThan(0.01);
});

test('an entity that is no target is reported', async () => {
  const stage = await arena([]);
  expect(stage.lock(stage.game.add('Rock'))).toBe(undefined);
  expect(takeWarnings()).toEqual([expect.stringMatching(/no entity with a LockOnTarget/)]);
});

test.each([
  ['inside', 0, true],
  ['behind', -3, false],
])(
  'a target %s the static body that it hangs from is seen only if the body holds it',
  async (_, z, picked) => {
    const { game, rig } = await createStage();
    const turret = game.box('Turret', [0, 1.5, -6], [1, 1.5, 1]);
    const spot = game.add('Spot', { parent: turret, position: [0, 0, z] });
    game.attach(spot, LockOnTarget);
    game.step();
    rig.lockOn();
    game.run(2);
    expect(rig.lockTarget === spot).toBe(picked);
  },
);
