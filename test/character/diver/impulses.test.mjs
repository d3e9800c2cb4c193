import { Vec3 } from 'playcanvas';
import { Dice } from '../../judge/dice.mjs';
import { PHYSICS } from '../../support/game.mjs';
import { addWater, createDiver, distanceTo, listen, swim } from './support.mjs';

test('an impulse dies away as a glide does', async () => {
  const stage = await createDiver({ properties: { stroke: { glideTime: 1 } } });
  stage.diver.addImpulse(new Vec3(10, 0, 0));
  swim(stage, {}, 1);
  expect(stage.diver.velocity.x).toBeCloseTo(1, 1);
});

test('an impulse throws a floating diver out of the water, and it splashes back', async () => {
  const stage = await createDiver();
  addWater(stage.game);
  swim(stage, {}, 2);
  expect(stage.diver.mode).toBe('floating');
  const heard = listen(stage.diver);
  let top = 0;
  stage.diver.addImpulse(new Vec3(0, 10, 0));
  swim(stage, {}, 3, { after: () => (top = Math.max(top, stage.entity.getPosition().y)) });
  expect(top).toBeGreaterThan(3);
  expect(heard.slice(0, 2)).toEqual(['breach', 'splash']);
});

test('an impulse knocks a diver off its feet', async () => {
  const stage = await createDiver({ position: [0, 1.2, 0] });
  stage.game.box('Floor', [0, -0.5, 0], [50, 0.5, 50]);
  swim(stage, {}, 0.2);
  swim(stage, { grab: true }, 1);
  expect(stage.diver.mode).toBe('walking');
  stage.diver.addImpulse(new Vec3(6, 3, 0));
  swim(stage, {}, 1);
  expect(stage.diver.mode).toBe('swimming');
  expect(stage.entity.getPosition().x).toBeGreaterThan(2);
});

test('a wall stops an impulse with one hit, and a move with a report', async () => {
  const stage = await createDiver();
  const { game, diver, entity } = stage;
  const wall = game.box('Wall', [3, 0, 0], [0.01, 20, 20]);
  const hits = [];
  diver.on('hit', (other, normal, speed) => hits.push([other === wall, normal.x, speed > 80]));
  diver.addImpulse(new Vec3(100, 0, 0));
  swim(stage, {}, 1);
  expect(hits).toEqual([[true, expect.closeTo(-1), true]]);
  expect(diver.move(new Vec3(-2, 1, 0))).toBeNull();
  expect(entity.getPosition().y).toBeCloseTo(1, 2);
  expect(diver.move(new Vec3(9, 0, 0)).entity.name).toBe('Wall');
});

describe.each(PHYSICS)('%s', (_, ammo) => {
  test.each([0, 1, 2])(
    'impulses of 100 m/s never take the diver into a solid or out of a tank: seed %i',
    async (seed) => {
      const dice = new Dice(`impulses ${seed}`);
      const { game, diver, entity } = await createDiver({ ammo });
      const walls = [0, 1, 2].flatMap((axis) =>
        [-6, 6].map((side) => game.box('Wall', [0, 0, 0].with(axis, side), [6, 6, 6].with(axis, 0.02))),
      );
      for (let i = 0; i < 12; i++) {
        const place = new Vec3(dice.three(-1, 1)).normalize().mulScalar(dice.range(3.5, 6));
        walls.push(
          game.box('Rock', place.toArray(), dice.three(0.02, 1.5), { rotation: dice.three(0, 360) }),
        );
      }
      let nearest = Infinity;
      let furthest = 0;
      for (let frame = 0; frame < 900; frame++) {
        if (frame % 15 === 0)
          diver.addImpulse(new Vec3(dice.three(-1, 1)).normalize().mulScalar(dice.range(5, 100)));
        game.step(dice.pick([1 / 30, 1 / 60, 1 / 144]));
        const { position } = diver.runtime.diver.mover;
        nearest = Math.min(nearest, ...walls.map((it) => distanceTo(it, position)));
        furthest = Math.max(furthest, ...entity.getPosition().toArray().map(Math.abs));
      }
      expect(nearest).toBeCloseTo(diver.radius + 0.005, 1);
      expect(furthest).toBeLessThan(6);
    },
  );
});
