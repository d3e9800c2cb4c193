import { Quat, Vec3 } from 'playcanvas';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { meshCollider, terrain } from '../../collision/meshes.mjs';
import { PHYSICS } from '../../support/game.mjs';
import { addExplorer, createWalker, level } from './support.mjs';

const SEEDS = Number(process.env.SEEDS ?? 3);
const SIZE = 8;
const box = (position, halfExtents, rotation = [0, 0, 0]) => ({
  type: 'box',
  position,
  halfExtents,
  rotation,
});
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).flat();
/** Somewhere clear of the middle, where the walker starts. */
const spot = (dice, y) => {
  const [angle, distance] = [dice.range(0, 7), dice.range(4.5, SIZE)];
  return [distance * Math.cos(angle), y, distance * Math.sin(angle)];
};

const KINDS = {
  stairs: (dice) =>
    times(6, () => {
      const [rise, tread, yaw, [x, , z]] = [
        dice.range(0.1, 0.4),
        dice.range(0.22, 0.5),
        dice.range(0, 360),
        spot(dice),
      ];
      const thickness = dice.pick([0.03, rise / 2]);
      const along = new Quat().setFromEulerAngles(0, yaw, 0).transformVector(new Vec3(0, 0, tread));
      return times(7, (i) =>
        box(
          [x + i * along.x, (i + 1) * rise - thickness, z + i * along.z],
          [1.2, thickness, tread / 2 + 0.01],
          [0, yaw, 0],
        ),
      );
    }),
  ramps: (dice) =>
    times(12, () => box(spot(dice, 0), [2, 0.2, 2.5], [dice.about(70), dice.range(0, 360), 0])),
  wedges: (dice) => [
    ...times(14, () =>
      box(spot(dice, dice.range(0, 2.2)), [dice.range(0.05, 1.5), 0.1, 2.5], dice.three(0, 360)),
    ),
    ...times(6, () => ({
      type: 'sphere',
      position: spot(dice, dice.about(0.5)),
      radius: dice.range(0.2, 1),
      rotation: [0, 0, 0],
    })),
  ],
  terrain: (dice) => {
    const [a, b, rough] = [dice.range(0.5, 1.1), dice.range(0.5, 1.1), dice.range(0, 0.25)];
    const heightAt = (x, z) => 1.6 + 1.2 * Math.sin(a * x) * Math.sin(b * z) + dice.about(rough);
    return [{ type: 'mesh', position: [0, 0, 0], rotation: [0, 0, 0], ...terrain(24, 0.75, heightAt) }];
  },
};

const ROOM = [
  box([0, -0.5, 0], [SIZE + 1, 0.5, SIZE + 1]),
  ...[-1, 1].flatMap((side) => [
    box([side * SIZE, 9, 0], [0.05, 9, SIZE]),
    box([0, 9, side * SIZE], [SIZE, 9, 0.05]),
  ]),
];

async function createLevel(kind, dice, rigged, { more = [], ...options } = {}) {
  const stage = await createWalker({
    floor: false,
    position: [0, kind === 'terrain' ? 3 : 0, 0],
    ...options,
  });
  const specs = [...ROOM, ...more, ...KINDS[kind](dice)].map((spec) => {
    const { type, position, rotation, halfExtents, radius } = spec;
    const sizes = type === 'box' ? { halfExtents: new Vec3(halfExtents) } : { radius };
    const collision = type === 'mesh' ? meshCollider(stage.game, spec) : { type, ...sizes };
    stage.game.solid(type, collision, { position, rotation });
    return spec;
  });
  if (rigged) await addExplorer(stage);
  return { ...stage, geometry: new Geometry(specs) };
}

describe.each(Object.keys(KINDS))('among random %s, with hitches', (kind) => {
  test.each(times(SEEDS, (seed) => seed))(
    'the walker is never inside, through or stuck: seed %d',
    async (seed) => {
      const dice = new Dice(kind + seed);
      const stage = await createLevel(kind, dice, seed % 3 === 2);
      const { game, walker, geometry } = stage;
      let last = null;
      const frame = () => {
        game.step(dice.chance(0.03) ? dice.range(0.05, 0.25) : dice.pick([1 / 30, 1 / 60, 1 / 144]));
        const { x, y, z } = stage.at();
        const { position } = walker.runtime.walker.mover;
        const gap = Math.min(
          ...[-0.6, -0.3, 0, 0.3, 0.6].map((it) =>
            geometry.clearance([position.x, position.y + it, position.z], 1),
          ),
        );
        // As drawn, the walker cuts the corners of stairs, but its middle is always in the open.
        const inside = gap < 0.299 || geometry.holding([x, y + 0.9, z]);
        const through =
          y < -0.2 ||
          Math.max(Math.abs(x), Math.abs(z)) > SIZE ||
          (kind === 'terrain' && geometry.between([x, y + 0.9, z], [x, 20, z]).length > 0);
        if (inside || through)
          throw new Error(
            `At ${game.time} s the walker went from ${last} to ${[x, y, z]}, with a gap of ${gap}.`,
          );
        last = [x, y, z];
      };
      const play = (input, seconds) => {
        walker.setInput(input);
        for (const end = game.time + seconds; game.time < end;) frame();
        return stage.at();
      };
      const toward = (angle, rest) => ({ x: Math.cos(angle), y: Math.sin(angle), ...rest });

      for (let round = 0; round < 6; round++) {
        for (let i = 0; i < 8; i++)
          play(
            toward(dice.range(0, 7), { sprint: dice.chance(0.5), jump: dice.chance(0.25) }),
            dice.range(0.1, 1.2),
          );
        play({}, 1);
        for (let wait = 0; wait < 10 && !walker.grounded; wait++) play({}, 0.5);
        const rest = play({}, 0.7);
        expect(walker.grounded).toBe(true);
        expect(play({}, 1).distance(rest)).toBeLessThan(0.001);
        const escapes = (i) =>
          level(play(toward(i * 2.4, { jump: i > 7 && i % 2 === 0 }), 0.6).sub(rest)) > 0.3;
        expect(times(24, (i) => i).some(escapes)).toBe(true);
      }
    },
  );
});

describe.each(Object.keys(KINDS))('thrown about among random %s', (kind) => {
  const LID = box([0, 8, 0], [SIZE, 0.05, SIZE]);
  const properties = { jumping: { airJumps: 1 }, dash: { distance: 8, time: 0.15, cooldown: 0.1 } };

  /** Something for the player to do, and perhaps a blow of up to 100 m/s from any side. */
  function act(dice, walker) {
    const angle = dice.range(0, 7);
    const [jump, dash, crouch] = [0.25, 0.3, 0.4].map((it) => dice.chance(it));
    walker.setInput({ x: Math.cos(angle), y: Math.sin(angle), jump, dash, crouch });
    const blow = new Vec3(dice.three(-1, 1)).normalize().mulScalar(dice.pick([3, 10, 30, 100]));
    if (dice.chance(0.6)) walker.addImpulse(blow);
  }

  test.each(PHYSICS.flatMap((it) => times(SEEDS, (seed) => [[...it, seed]])))(
    'and moving platforms, %s (%s), the walker is never inside or through: seed %d',
    async (name, ammo, seed) => {
      const dice = new Dice(kind + name + seed);
      const stage = await createLevel(kind, dice, seed % 3 === 2, { ammo, properties, more: [LID] });
      const { game, walker, geometry } = stage;
      const platforms = times(6, () => ({
        entity: game.box('Platform', [0, -9, 0], [1.5, 0.15, 1.5], { type: 'kinematic' }),
        centre: new Vec3(spot(dice, dice.range(0.2, 2) + (kind === 'terrain' ? 2 : 0))),
        swing: new Vec3(dice.three(-3, 3)),
      }));
      let ridden = 0;
      for (let round = 0; round < 60; round++) {
        if (round % 3 === 0) {
          // Up, over and down onto a platform, as far as the level allows.
          const way = dice.pick(platforms).entity.getPosition().clone().sub(stage.at());
          for (const leg of [
            [0, 8, 0],
            [way.x, 0, way.z],
            [0, -8, 0],
          ])
            walker.move(new Vec3(leg));
        }
        act(dice, walker);
        for (const end = game.time + dice.range(0.05, 0.8); game.time < end;) {
          for (const { entity, centre, swing } of platforms)
            entity.setPosition(centre.clone().addScaled(swing, Math.sin(game.time)));
          game.step(dice.chance(0.03) ? dice.range(0.05, 0.25) : dice.pick([1 / 30, 1 / 60, 1 / 144]));
          const { position, halfAxis, contacts } = walker.runtime.walker.mover;
          const points = [-1, -0.5, 0, 0.5, 1].map((it) =>
            position.clone().addScaled(halfAxis, it).toArray(),
          );
          const gap = Math.min(...points.map((it) => geometry.clearance(it, 1)));
          const { x, y, z } = position;
          const under = kind === 'terrain' && geometry.between([x, y, z], [x, 7, z]).length > 0;
          if (!(gap > 0.299) || under || y < 0 || Math.max(Math.abs(x), Math.abs(z), y) > SIZE)
            throw new Error(`At ${game.time} s the walker is at ${position}, with a gap of ${gap}.`);
          ridden += contacts.hits.slice(0, contacts.count).some((it) => it.solid.moves);
        }
      }
      expect(ridden).toBeGreaterThan(10);
    },
  );

  test.each(times(SEEDS, (seed) => seed))('30 and 144 Hz agree: seed %d', async (seed) => {
    const paths = [];
    for (const hz of [30, 144]) {
      const dice = new Dice(kind + seed);
      const { game, walker, at } = await createLevel(kind, dice, false, {
        properties,
        more: [LID],
      });
      game.run(1);
      paths.push(
        times(20, () => {
          act(dice, walker);
          game.run(dice.pick([1, 2, 3]) / 6, { hz });
          return at();
        }),
      );
    }
    expect(Math.max(...paths[0].map((it, i) => it.distance(paths[1][i])))).toBeLessThan(0.02);
  });
});
