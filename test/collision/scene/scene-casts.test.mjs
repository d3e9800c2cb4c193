import { Vec3 } from 'playcanvas';
import { OrbitCamera, raycast, sweepSphere } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { near } from '../ask.mjs';

const [FROM, TO] = [new Vec3(0, 0, 0), new Vec3(0, 0, -20)];

describe.each(PHYSICS)('%s', (_, ammo) => {
  test('a ray and a sphere meet a wall, with no script and before any frame', async () => {
    const game = await createGame({ ammo });
    const { app } = game;
    const found = {
      entity: game.box('Wall', [0, 0, -10], [3, 3, 1]),
      point: near(0, 0, -9),
      normal: near(0, 0, 1),
    };
    const [ray, sphere] = [raycast(app, FROM, TO), sweepSphere(app, FROM, TO, 0.5)];
    expect(ray).toEqual({ ...found, distance: expect.closeTo(9, 4) });
    expect(sphere).toEqual({ ...found, distance: expect.closeTo(8.5, 4) });
    expect(sphere.point).not.toBe(ray.point);
    expect(raycast(app, FROM, new Vec3(0, 0, -8))).toBeNull();
    expect(raycast(app, new Vec3(3.3, 0, 0), new Vec3(3.3, 0, -20))).toBeNull();
    expect(sweepSphere(app, new Vec3(3.3, 0, 0), new Vec3(3.3, 0, -20), 0.5).point).toEqual(near(3, 0, -9));
  });

  test('they pass through triggers, camera blockers and what is ignored, but not glass', async () => {
    const game = await createGame({ ammo });
    const shooter = game.solid('Shooter', { type: 'capsule' }, { type: 'kinematic', position: [0, 0, -1] });
    game.box('Shield', [0, 0, -1], [1, 1, 0.1], { parent: shooter, type: 'kinematic' });
    game.add('Trigger', { position: [0, 0, -4], collision: {} });
    game.add('Blocker', { position: [0, 0, -6], collision: {}, tags: ['fathom-camera-blocker'] });
    const glass = game.box('Glass', [0, 0, -8], [1, 1, 0.1], { tags: ['fathom-camera-ignore'] });
    game.box('Wall', [0, 0, -10], [3, 3, 1]);
    game.step();
    const names = [null, shooter, [shooter, glass]].map(
      (ignore) => raycast(game.app, FROM, TO, { ignore }).entity.name,
    );
    expect(names).toEqual(['Shooter', 'Glass', 'Wall']);
  });

  test('they keep up with the scene, whatever scripts come and go', async () => {
    const game = await createGame({ ammo });
    const camera = game.add('Camera', { camera: {} });
    game.attach(camera, OrbitCamera, { target: game.add('Player') });
    expect(raycast(game.app, FROM, TO)).toBeNull();
    camera.destroy();
    const door = game.box('Door', [0, 0, -10], [1, 1, 1], { type: 'kinematic' });
    expect(raycast(game.app, FROM, TO).distance).toBeCloseTo(9, 4);
    game.run(1, { before: (_, dt) => door.translate(0, 0, 4 * dt) });
    expect(raycast(game.app, FROM, TO).distance).toBeCloseTo(5, 3);
    door.destroy();
    expect(raycast(game.app, FROM, TO)).toBeNull();
  });
});

test.each([
  [(app) => raycast(app, [0, 0, 0], TO), /raycast\(\).*: from is not a point/],
  [(app) => raycast(app, FROM, new Vec3(NaN, 0, 0)), /: to is not a point/],
  [(app) => sweepSphere(app, FROM, TO), /sweepSphere\(\).*: radius/],
  [(app) => raycast(app, FROM, TO, { ignore: 'Player' }), /: ignore is not an entity/],
])('nonsense hits nothing, and warns once (%#)', async (ask, message) => {
  const game = await createGame();
  game.box('Wall', [0, 0, -10], [3, 3, 1]);
  expect([ask(game.app), ask(game.app)]).toEqual([null, null]);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
  expect(() => raycast(FROM, TO)).toThrow(/needs a running app/);
});
