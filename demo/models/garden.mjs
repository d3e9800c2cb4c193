// The reef's old coral is grown over the level's rocks, as one mesh.
import { Mat4, Quat, Vec3 } from 'playcanvas';
import { pick, seeded } from './noise.mjs';
import { dome, fan, grass, plates, sponge, staghorn } from './plants.mjs';
import { rockiness } from './seabed.mjs';
import { Shape, TURN, around, paint, transform } from './shape.mjs';

const colors = (foot, tip) => [paint(foot), paint(tip)];
const ROSE = colors('#e83f6f', '#ffb3b8');
const FLAME = colors('#f2572b', '#ffc15e');
const SUN = colors('#f0a01e', '#fff08a');
const ORCHID = colors('#8d45c9', '#f2a6f5');
const MINT = colors('#16a596', '#b4ffe0');
export const MEADOW = colors('#1c8a6a', '#b6e35c');
const CRIMSON = colors('#b81f52', '#ff7a5c');
export const KELP = colors('#12705f', '#d8d648');

export const CORALS = [
  [staghorn, [ROSE, FLAME, ORCHID]],
  [plates, [FLAME, ROSE, MINT, SUN]],
  [sponge, [ORCHID, SUN]],
  [dome, [SUN, ROSE, MINT]],
];
export const WEEDS = [
  [fan, [CRIMSON, ORCHID, FLAME]],
  [grass, [MEADOW, MEADOW, CRIMSON]],
];
const REACH = 46;

/** Plants colonies of one kind and colour each, wherever `suits` the ground. */
function colonies({ ground, random, kinds, count, members, suits }) {
  const shape = new Shape();
  for (let placed = 0, tries = 0; placed < count && tries < 100 * count; tries++) {
    const centre = around(random(0, TURN), REACH * Math.sqrt(random()), 0);
    if (!suits(centre)) continue;
    placed++;
    const [plant, palettes] = pick(random, kinds);
    const [palette, size] = [pick(random, palettes), random(0.9, 1.6)];
    for (let member = 0; member < members; member++) {
      const { x, z } = around(member * 2.4, 0.75 * size * Math.sqrt(member), 0).add(centre);
      const { y, level } = ground(x, z);
      const place = transform(new Vec3(x, y, z), [0, random(0, 360), 0], size * random(0.6, 1.1));
      if (level > 0.7) shape.add(plant(random, palette), place);
    }
  }
  return shape;
}

function besideRock(ground) {
  return ({ x, z }) => (ground(x, z).rock ? ground(x, z).level > 0.75 : rockiness(ground, x, z, 2.5) > 0.1);
}

export function coral(ground) {
  const suits = besideRock(ground);
  return colonies({ ground, random: seeded(11), kinds: CORALS, count: 240, members: 4, suits });
}

/** Small sponges on the faces of a tunnel that look in at its Z axis. */
export function lanterns(tunnel) {
  const random = seeded(13);
  const shape = new Shape();
  for (const { corners, normal } of tunnel.faces()) {
    const [foot] = corners;
    if (normal.x * foot.x + normal.y * foot.y > -1.5 || random() > 0.3) continue;
    const size = new Vec3().addScalar(random(0.35, 0.65));
    const place = new Mat4().setTRS(foot, new Quat().setFromDirections(Vec3.UP, normal), size);
    shape.add(sponge(random, pick(random, [MINT, MINT, ORCHID])), place);
  }
  return shape;
}
