import { Vec3 } from 'playcanvas';
import { CollisionWorld, nearestSolid, solidsIn } from '../../src/collision/collision-world.ts';
import { Filter, Hit, Probe, Trait } from '../../src/collision/queries.ts';
import { SolidGrid } from '../../src/collision/solid-grid.ts';
import { Solid } from '../../src/collision/solid.ts';
import { Random } from '../../src/math/random.ts';

const REACH = 2;
const filter = new Filter(Trait.PHYSICAL);

test.each([
  ['a few solids', 5, 0],
  ['many solids, some of which move', 150, 4],
  ['more movers than it keeps', 60, 30],
  ['a heap too deep for its lists', 1500, 0],
])("the grid gives the world's own answers among %s", (_, count, movers) => {
  const random = new Random(count);
  const roll = (limit) => new Vec3(...[0, 0, 0].map(() => random.range(-limit, limit)));
  const world = new CollisionWorld();
  const put = (solid) => {
    solid.shape.centre.copy(roll(8));
    solid.shape.place();
    world.put(solid);
  };
  const solids = Array.from({ length: count }, (_, index) => {
    const solid = Object.assign(new Solid({}), { moves: index < movers });
    const radius = random.range(0.1, 0.7);
    solid.shape.kind = ['box', 'capsule', 'cylinder', 'cone'][index % 4];
    solid.shape.halfExtents.set(radius, index === 4 ? 9 : radius * 1.5, radius);
    solid.shape.rotation.setFromEulerAngles(roll(180));
    put(solid);
    return solid;
  });
  const [grid, found, half] = [new SolidGrid(world, filter), [], new Vec3(6, 3, 5)];
  const [min, max] = [half.clone().mulScalar(-1), half];
  const survey = () =>
    solidsIn(world, min.clone().subScalar(REACH), max.clone().addScalar(REACH), filter, found);
  grid.build(found, survey(), min, max, REACH);
  solids.slice(0, movers).forEach(put);
  grid.followMovers(found, survey());

  const [probe, hit] = [new Probe(), new Hit()];
  const answer = (met) => (met ? hit.distance : 99);
  let [worst, hits] = [0, 0];
  for (let query = 0; query < 3000; query++) {
    probe.origin.copy(roll(1.2).mul(half));
    probe.direction.copy(roll(1).normalize());
    probe.length = random.range(0, 1.2 * REACH);
    probe.radius = 0;
    const nearest = answer(nearestSolid(world, probe, filter, hit));
    worst = Math.max(worst, Math.abs(answer(grid.nearest(probe, hit)) - nearest));
    probe.radius = query % 2 ? 0 : 0.2;
    const touch = answer(world.sweep(probe, filter, hit));
    worst = Math.max(worst, Math.abs(answer(grid.sweep(probe, hit)) - touch));
    hits += touch < 99;
  }
  expect(hits).toBeGreaterThan(10);
  expect(worst).toBeLessThan(1e-6);
});
