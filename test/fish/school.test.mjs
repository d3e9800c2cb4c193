import { Vec3 } from 'playcanvas';
import { DiverController, FishSchool } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../support/game.mjs';
import { mean } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box, centreOf, nearestDistances, positionsOf } from './support.mjs';

/** Plays one more frame, and returns each fish's velocity in it. */
function velocitiesOf(game, school) {
  const before = positionsOf(school);
  game.step();
  return positionsOf(school).map((position, index) => position.sub(before[index]).mulScalar(60));
}

const polarisation = (velocities) => centreOf(velocities.map((it) => it.clone().normalize())).length();
const spread = (points, centre = centreOf(points)) => mean(points.map((it) => it.distance(centre)));
const degreesBetween = (a, b) => (Math.acos(Math.min(1, a.dot(b) / a.length() / b.length())) * 180) / Math.PI;

async function settled(properties, seconds = 15, collision = box(20, 8, 20)) {
  const game = await createGame();
  const school = addSchool(game, { count: 200, ...properties }, { collision });
  game.run(seconds);
  return { game, school };
}

describe('a school', () => {
  test.each(PHYSICS)('swims from the first update, with no entity for a fish, %s', async (_, ammo) => {
    const game = await createGame({ ammo });
    const school = addSchool(game);
    expect(Math.min(...velocitiesOf(game, school).map((it) => it.length()))).toBeGreaterThan(0.5);
    expect(game.app.root.find(() => true)).toHaveLength(2);
    expect(school.entity.collision.enabled).toBe(false);
    school.keepCollider = true;
    game.step();
    expect(school.entity.collision.enabled).toBe(true);
  });

  test.each([1, 2, 3])('keeps together, in line and apart as it roams, with seed %d', async (seed) => {
    const { game, school } = await settled({ seed, flocking: { swirl: 0 } }, 5);
    const [centres, alignments] = [[], []];
    for (let sample = 0; sample < 12; sample++) {
      game.run(5);
      const positions = positionsOf(school);
      centres.push(centreOf(positions));
      alignments.push(polarisation(velocitiesOf(game, school)));
      expect(spread(positions)).toBeLessThan(2.5);
      expect(Math.min(...nearestDistances(positions))).toBeGreaterThan(0.3 * school.fishLength);
    }
    expect(mean(alignments)).toBeGreaterThan(0.9);
    expect(spread(centres)).toBeGreaterThan(4);
  });

  test('circles on the spot when asked to swirl', async () => {
    const { game, school } = await settled({ count: 1000, flocking: { swirl: 1 } }, 25);
    const positions = positionsOf(school);
    const centre = centreOf(positions);
    const turning = velocitiesOf(game, school).map(
      (velocity, index) => new Vec3().cross(positions[index].sub(centre), velocity).normalize().y,
    );
    expect(Math.abs(mean(turning))).toBeGreaterThan(0.6);
  });

  test('loses what each rule gives when that rule is turned off', async () => {
    const measure = async (flocking) => {
      const [gaps, orders] = [[], []];
      for (const seed of [1, 2, 3]) {
        const { game, school } = await settled({ seed, flocking: { roaming: 0, ...flocking } }, 10);
        gaps.push(mean(nearestDistances(positionsOf(school))));
        orders.push(polarisation(velocitiesOf(game, school)));
      }
      return { gap: mean(gaps), disorder: 1 - mean(orders) };
    };
    const usual = await measure({});
    expect((await measure({ separation: 0 })).gap).toBeLessThan(usual.gap / 2);
    expect((await measure({ cohesion: 0 })).gap).toBeGreaterThan(usual.gap * 1.15);
    expect((await measure({ alignment: 0 })).disorder).toBeGreaterThan(usual.disorder * 10);
  });

  test('of 24 at a flock size of 6 makes four flocks that go their own ways', async () => {
    const { school } = await settled({ count: 24, maxFlockSize: 6 }, 30);
    const flocks = [0, 1, 2, 3].map((flock) =>
      positionsOf(school).filter((_, i) => school.getFlock(i) === flock),
    );
    expect(flocks.map((it) => it.length)).toEqual([6, 6, 6, 6]);
    expect(Math.max(...flocks.map((it) => spread(it)))).toBeLessThan(1);
    expect(spread(flocks.map(centreOf))).toBeGreaterThan(4);
  });

  test('keeps clear of another school in the same water', async () => {
    const water = box(2, 1, 2);
    const game = await createGame();
    const [a, b] = [1, 2].map((seed) => addSchool(game, { count: 150, seed }, { collision: water }));
    const touching = (one, other) => mean(nearestDistances(one, other).map((it) => Number(it < 0.15)));
    const [met, passedThrough] = [[], []];
    // The same two schools, each in an app of its own, show how often they would touch.
    const alone = await Promise.all([1, 2].map((seed) => settled({ count: 150, seed }, 0, water)));
    for (let sample = 0; sample < 40; sample++) {
      for (const each of [game, ...alone.map((it) => it.game)]) each.run(0.5);
      met.push(touching(positionsOf(a), positionsOf(b)));
      passedThrough.push(touching(...alone.map((it) => positionsOf(it.school))));
    }
    expect(mean(passedThrough)).toBeGreaterThan(0.02);
    expect(mean(met)).toBeLessThan(mean(passedThrough) / 3);
  });

  test('does not hide inside a duplicate of itself', async () => {
    const game = await createGame();
    const schools = [0, 1, 2].map(() => addSchool(game, { count: 50 }));
    game.run(3);
    expect(mean(nearestDistances(schools.flatMap(positionsOf)))).toBeGreaterThan(0.25);
  });

  test('obeys its turn rate, pitch and speed, and does not twitch', async () => {
    const { game, school } = await settled(
      { speed: 2, motion: { turnRate: 90, maxPitch: 15 } },
      2,
      box(30, 9, 30),
    );
    const [turns, pitches, speeds, twitches] = [[], [], [], []];
    for (let sample = 0; sample < 30; sample++) {
      game.run(1);
      const [a, b, c] = [0, 1, 2].map(() => velocitiesOf(game, school));
      a.forEach((velocity, index) => {
        turns.push(degreesBetween(velocity, b[index]) * 60);
        twitches.push(Math.abs(degreesBetween(b[index], c[index]) - degreesBetween(velocity, b[index])));
        pitches.push(Math.abs(90 - degreesBetween(velocity, Vec3.UP)));
        speeds.push(velocity.length());
      });
    }
    // Pitching adds up to half the turn rate, at right angles to it.
    expect(Math.max(...turns)).toBeLessThan(90 * Math.hypot(1, 0.5) + 1);
    expect(Math.max(...pitches)).toBeLessThan(15.1);
    expect(Math.abs(mean(speeds) - 2)).toBeLessThan(0.2);
    expect(mean(twitches)).toBeLessThan(0.03);
  });

  test('parts round a diver who swims through it', async () => {
    const closest = async (shyDistance) => {
      const { game, school } = await settled({ count: 600, motion: { shyDistance } }, 10, box(4, 3, 4));
      const diver = game.add('diver', {
        position: centreOf(positionsOf(school))
          .add(new Vec3(0, 0, 9))
          .toArray(),
      });
      game.attach(diver, DiverController).setInput({ swim: 1 });
      let nearest = Infinity;
      const after = () => {
        nearest = Math.min(nearest, nearestDistances([diver.getPosition()], positionsOf(school))[0]);
      };
      game.run(7, { after });
      return nearest;
    };
    expect(await closest(0)).toBeLessThan(0.3);
    expect(await closest(2)).toBeGreaterThan(0.6);
  });
});

describe('the volume', () => {
  const radial = ({ x, z }) => Math.hypot(x, z);
  test.each([
    [box(6, 1, 2), (p) => Math.abs(p.x) <= 6 && Math.abs(p.y) <= 1 && Math.abs(p.z) <= 2],
    [{ type: 'sphere', radius: 3 }, (p) => p.length() <= 3],
    [
      { type: 'capsule', radius: 2, height: 12, axis: 0 },
      (p) => Math.hypot(Math.max(Math.abs(p.x) - 4, 0), p.y, p.z) <= 2,
    ],
    [
      { type: 'cylinder', radius: 3, height: 4, axis: 2 },
      (p) => Math.hypot(p.x, p.y) <= 3 && Math.abs(p.z) <= 2,
    ],
    [{ type: 'cone', radius: 4, height: 8 }, (p) => p.y >= -4 && radial(p) <= (4 - p.y) / 2],
    [{ type: 'cone', radius: 9, height: 3 }, (p) => p.y >= -1.5 && radial(p) <= (1.5 - p.y) * 3],
  ])('%j holds every fish, tilted, moving and through hitches', async (collision, holds) => {
    const game = await createGame();
    const place = { collision, position: [40, -10, 7], rotation: [20, 50, 10] };
    const school = addSchool(game, { count: 120, maxFlockSize: 25 }, place);
    const { entity } = school;
    let escapes = 0;
    for (let frame = 0; frame < 900; frame++) {
      const toLocal = entity.getWorldTransform().clone().invert();
      escapes += positionsOf(school).filter((it) => !holds(toLocal.transformPoint(it))).length;
      if (frame > 600) {
        entity.translate(0.1, 0.02, 0);
        entity.rotate(0, 0.3, 0.1);
      }
      if (frame === 600) {
        const stalled = velocitiesOf(game, school).filter((it) => it.length() < 0.3);
        expect(stalled.length).toBeLessThan(3);
      }
      game.step(frame % 100 === 0 ? 0.25 : 1 / 50);
    }
    expect(escapes).toBe(0);
  });

  test('takes its school along, in formation, when it is put somewhere else', async () => {
    const { game, school } = await settled({}, 3);
    const before = positionsOf(school);
    school.entity.setPosition(500, 0, 0);
    game.step();
    const slips = positionsOf(school).map((it, index) => it.distance(before[index].add(new Vec3(500, 0, 0))));
    expect(Math.max(...slips)).toBeLessThan(0.05);
  });

  test('can be shrunk while the game runs', async () => {
    const { game, school } = await settled({}, 3);
    school.entity.collision.halfExtents = new Vec3(3, 3, 3);
    game.run(10);
    const positions = positionsOf(school);
    expect(Math.max(...positions.flatMap((it) => it.toArray().map(Math.abs)))).toBeLessThan(3);
    expect(mean(nearestDistances(positions))).toBeGreaterThan(0.25);
  });

  test('may be missing: the fish warn once and swim round the entity', async () => {
    const game = await createGame();
    const school = game.attach(game.add('lost', { position: [100, 5, 0] }), FishSchool);
    game.run(10);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/FishSchool on "lost": collision is missing.*Add/),
    ]);
    expect(Math.max(...positionsOf(school).map((it) => it.distance(new Vec3(100, 5, 0))))).toBeLessThan(12);
    expect(mean(velocitiesOf(game, school).map((it) => it.length()))).toBeGreaterThan(1);
  });
});

describe('time', () => {
  async function after(hz, properties, camera) {
    const game = await createGame();
    if (camera) game.add('camera', { position: camera, camera: {} });
    const school = addSchool(game, { count: 150, maxFlockSize: 40, ...properties });
    game.run(4, { hz });
    return positionsOf(school);
  }

  test('gives the same school at 30, 60 and 144 Hz, and another for another seed', async () => {
    const usual = await after(60);
    const furthest = (positions) => Math.max(...positions.map((it, index) => it.distance(usual[index])));
    expect(furthest(await after(30))).toBeLessThan(1e-5);
    expect(furthest(await after(144))).toBeLessThan(1e-5);
    expect(furthest(await after(60, { seed: 2 }))).toBeGreaterThan(1);
  });

  test('with lod off, the camera makes no difference; with it on, far and unseen fish think less', async () => {
    const usual = await after(60, { lod: false });
    expect(await after(60, { lod: false }, [0, 0, 200])).toEqual(usual);
    expect(await after(60, { lod: true }, [0, 0, 200])).not.toEqual(usual);
    const large = { fishLength: 5 };
    expect(await after(60, large, [0, 0, 35])).toEqual(await after(60, large));
    expect(await after(60, large, [0, 0, -25])).not.toEqual(await after(60, large));
  });

  test.each([false, true])('moves fish evenly in every frame at 144 Hz, with lod %s', async (lod) => {
    const { game, school } = await settled({ lod }, 0);
    game.add('camera', { position: [0, 0, 200], camera: {} });
    game.run(10);
    const frames = [];
    game.run(0.5, { hz: 144, after: () => frames.push(positionsOf(school)) });
    const lurches = frames
      .slice(2)
      .flatMap((positions, frame) =>
        positions.map((it, index) =>
          it.distance(frames[frame + 1][index].clone().mulScalar(2).sub(frames[frame][index])),
        ),
      );
    expect(Math.max(...lurches)).toBeLessThan((0.06 * school.speed) / 144);
    expect(mean(nearestDistances(positionsOf(school)))).toBeGreaterThan(school.fishLength);
  });

  test.each([100, 30_000])('%d fish keep their speed through a long frame', async (count) => {
    const { game, school } = await settled({ count }, 0, box(50, 20, 50));
    const start = positionsOf(school);
    game.step(0.25);
    const travelled = positionsOf(school).map((it, index) => it.distance(start[index]));
    expect(mean(travelled) / school.speed).toBeCloseTo(0.25, 1);
  });

  test('under load fish think less often, and still swim as a school at their speed', async () => {
    const swim = async (hz) => {
      const game = await createGame();
      // The crowd is the load, and the small school is what is measured.
      addSchool(game, { count: 3000, seed: 2 }, { position: [100, 0, 0] });
      const school = addSchool(game, { count: 200, flocking: { swirl: 0 } }, { collision: box(20, 8, 20) });
      game.run(10, { hz });
      const positions = positionsOf(school);
      const velocities = velocitiesOf(game, school);
      const speed = mean(velocities.map((it) => it.length()));
      return { positions, speed, order: polarisation(velocities), gap: mean(nearestDistances(positions)) };
    };
    const [usual, loaded] = [await swim(30), await swim(4)];
    expect(loaded.positions[0].distance(usual.positions[0])).toBeGreaterThan(1e-3);
    for (const measure of ['speed', 'order', 'gap'])
      expect(Math.abs(loaded[measure] / usual[measure] - 1)).toBeLessThan(0.1);
  });
});
