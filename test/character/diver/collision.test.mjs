import { Vec3 } from 'playcanvas';
import { Random } from '../../../src/math/random.ts';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { addDiver, distanceTo } from './support.mjs';

/** Holds the diver's nose where it starts. */
const STRAIGHT = { corrections: { swimLevelTime: 0, avoidRate: 0 } };

describe.each(PHYSICS)('%s', (_, ammo) => {
  let game;
  beforeEach(async () => {
    game = await createGame({ ammo });
  });

  test('the diver slides along a wall with all the speed that it does not block', () => {
    game.box('Wall', [0, 0, -3], [100, 10, 1]);
    const { entity, diver } = addDiver(game, { rotation: [0, -45, 0], properties: STRAIGHT });
    diver.setInput({ swim: 1 });
    game.run(4);
    expect(entity.getPosition().z).toBeCloseTo(-1.49, 2);
    expect(diver.velocity.z).toBeCloseTo(0, 5);
    expect(diver.velocity.x).toBeCloseTo(diver.speed * Math.SQRT1_2, 1);
  });

  test('a sheet of a centimetre stops the diver at 200 m/s', () => {
    game.box('Sheet', [0, 0, -20], [5, 5, 0.005]);
    const { entity, diver } = addDiver(game, { properties: { ...STRAIGHT, boostSpeed: 200, radius: 0.1 } });
    diver.setInput({ boost: true });
    game.run(2, { hz: 4 });
    expect(entity.getPosition().z).toBeCloseTo(-19.885, 2);
  });

  test('the seams between floor tiles neither slow nor lift the diver', () => {
    for (let z = 0; z < 30; z++) for (const x of [-0.5, 0.5]) game.box('Tile', [x, -1, -z], [0.5, 0.5, 0.5]);
    const { entity, diver } = addDiver(game, { rotation: [-30, 0, 0], properties: STRAIGHT });
    diver.setInput({ swim: 1 });
    game.run(2.5);
    game.run(4, {
      after() {
        expect(entity.getPosition().y).toBeCloseTo(0.01, 4);
        expect(diver.velocity.z).toBeCloseTo(-diver.speed * Math.cos(Math.PI / 6), 1);
      },
    });
  });

  test.each([3, 20, 45, 70])(
    'in a wedge of twice %i° the diver rests still, and slides along its crease',
    (half) => {
      for (const side of [-1, 1]) {
        const wall = game.box('Wall', [0, 0, -20], [1, 200, 30], {
          rotation: [0, side * half, 0],
          type: 'kinematic',
        });
        wall.translateLocal(side, 0, 0);
      }
      const { entity, diver } = addDiver(game, { properties: STRAIGHT });
      diver.setInput({ boost: true });
      game.run(4);
      const wedged = entity.getPosition().clone();
      expect(wedged.z).toBeCloseTo(-20 + 0.51 / Math.sin((half * Math.PI) / 180), 1);
      game.run(0.5, { after: () => expect(entity.getPosition().distance(wedged)).toBeLessThan(1e-4) });
      entity.setEulerAngles(30, 0, 0);
      game.run(2);
      expect(diver.velocity.y).toBeCloseTo(diver.boostSpeed / 2, 1);
    },
  );

  test('the diver fits a passage barely wider than it is', () => {
    for (const side of [-1, 1]) game.box('Wall', [side * 1.503, 0, 0], [1, 5, 10]);
    const { entity, diver } = addDiver(game);
    diver.setInput({ swim: 1 });
    game.run(4);
    expect(entity.getPosition().z).toBeLessThan(-14);
  });

  test("the diver's own colliders do not stop it", () => {
    const own = { collision: { type: 'sphere' }, rigidbody: { type: 'kinematic' } };
    const { entity, diver } = addDiver(game, own);
    game.box('Torch', [0, 0, -0.6], [0.2, 0.2, 0.2], { parent: entity, type: 'kinematic' });
    diver.setInput({ swim: 1 });
    game.run(2);
    expect(diver.velocity.distance(new Vec3(0, 0, -diver.speed))).toBeLessThan(0.05);
  });

  test.each([144, 60, 4])('a thin moving wall pushes the diver ahead of it at %i Hz', (hz) => {
    const wall = game.box('Wall', [-4, 0, 0], [0.1, 5, 5], { type: 'kinematic' });
    const { entity } = addDiver(game);
    game.step();
    game.run(2, {
      hz,
      before: (time) => wall.setPosition(6 * time - 4, 0, 0),
      after: () => expect(entity.getPosition().x - wall.getPosition().x).toBeGreaterThan(0.58),
    });
    expect(entity.getPosition().x).toBeLessThan(10);
  });

  test('a press does not push the diver through the floor', () => {
    game.box('Floor', [0, -0.6, 0], [20, 0.05, 20]);
    const press = game.box('Press', [0, 3, 0], [2, 0.3, 2], { type: 'kinematic' });
    const { entity } = addDiver(game);
    game.run(4, {
      before: (time) => press.setPosition(0, 0.3 + 2.7 * Math.abs(1 - time / 2), 0),
      after: () => expect(entity.getPosition().y).toBeGreaterThan(-0.051),
    });
  });

  test.each([1, 2, 3])(
    'at full boost among rocks, with hitches, the diver is never inside or stuck: seed %i',
    (seed) => {
      const random = new Random(seed + (ammo ? 100 : 0));
      const three = (min, max) => [0, 0, 0].map(() => random.range(min, max));
      const solids = [0, 1, 2].flatMap((axis) =>
        [-10, 10].map((at) => game.box('Wall', [0, 0, 0].with(axis, at), [11, 11, 11].with(axis, 0.05))),
      );
      while (solids.length < 70) {
        const radius = random.range(0.1, 2);
        const shape = [
          { type: 'box', halfExtents: new Vec3(three(0.05, 2.5)) },
          { type: 'sphere', radius },
          { type: 'capsule', radius: radius / 2, height: radius + random.range(1, 8) },
        ][solids.length % 3];
        const rock = game.solid('Rock', shape, { position: three(-10, 10), rotation: three(-180, 180) });
        if (distanceTo(rock, Vec3.ZERO) > 1.5) solids.push(rock);
        else rock.destroy();
      }
      const { entity, diver, target } = addDiver(game);
      const gapAt = (point) => Math.min(...solids.map((it) => distanceTo(it, point))) - diver.radius;
      let [least, touches, stuck] = [Infinity, 0, 0];
      for (let burst = 0; burst < 80; burst++) {
        diver.setInput({ steer: random.range(-1, 1), pitch: random.range(-1, 1), swim: 1, boost: true });
        for (let frame = 0; frame < 12; frame++) {
          const before = entity.getPosition().clone();
          const wayIsOpen = [0.02, 0.1, 0.3].every(
            (it) => gapAt(before.clone().addScaled(entity.forward, it)) > 0.015,
          );
          game.step(random.next() < 0.1 ? 0.25 : random.range(0.02, 0.06));
          const gap = gapAt(entity.getPosition());
          least = Math.min(least, gap);
          if (gap < 0.02) touches++;
          if (wayIsOpen && before.distance(entity.getPosition()) < 1e-3) stuck++;
          expect(Math.max(...entity.getPosition().toArray().map(Math.abs))).toBeLessThan(9.5);
        }
      }
      expect(least).toBeGreaterThan(-1e-3);
      expect(touches).toBeGreaterThan(100);
      expect(stuck).toBe(0);
      expect(target().teleports).toBe(0);
    },
  );
});
