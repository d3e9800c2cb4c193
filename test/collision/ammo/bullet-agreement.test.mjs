import { GraphNode, MeshInstance, Model, Quat, StandardMaterial, Vec3 } from 'playcanvas';
import { ammoSolidsFor } from '../../../src/collision/ammo/ammo-solids.ts';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Random } from '../../../src/math/random.ts';
import { addAsset } from '../../support/assets.mjs';
import { createGame } from '../../support/game.mjs';
import { anyAngles, inCube, overlap, sweep } from '../ask.mjs';
import { hostOn } from '../host.mjs';
import { makeMesh, meshCollider } from '../meshes.mjs';

/** A lopsided shell, so that a wrong mirror or turn shows. */
const WEDGE = {
  positions: [-0.5, -0.4, -0.3, 2, -0.5, -0.4, -0.3, 1.3, -0.5, -0.2, -0.3, 0.9],
  indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
};

function modelOf(game, random) {
  const model = Object.assign(new Model(), { graph: new GraphNode() });
  for (let i = 0; i < 2; i++) {
    const node = new GraphNode();
    node.setLocalPosition(inCube(random, 0.5));
    node.setLocalEulerAngles(...anyAngles(random));
    node.setLocalScale(0.7, 1.2, i ? -1 : 1);
    model.graph.addChild(node);
    model.meshInstances.push(new MeshInstance(makeMesh(game, WEDGE), new StandardMaterial(), node));
  }
  return model;
}

const primitive = (type) => (_, random) => ({
  type,
  halfExtents: inCube(random, 0.4).addScalar(0.8),
  radius: random.range(0.4, 1),
  height: random.range(0.6, 3),
  axis: Math.floor(random.range(0, 3)),
});

const COLLIDERS = {
  ...Object.fromEntries(['box', 'sphere', 'capsule', 'cylinder', 'cone'].map((it) => [it, primitive(it)])),
  render: (game) => meshCollider(game, WEDGE),
  hull: (game) => meshCollider(game, { ...WEDGE, indices: [0, 1, 2] }, { convexHull: true }),
  'render asset': (game) => ({
    type: 'mesh',
    renderAsset: addAsset(game, 'render', { meshes: [makeMesh(game, WEDGE)] }).id,
  }),
  model: (game, random) => ({ type: 'mesh', model: modelOf(game, random) }),
  'model asset': (game, random) => ({
    type: 'mesh',
    asset: addAsset(game, 'model', modelOf(game, random)).id,
  }),
};

const offsets = (random) => ({
  linearOffset: inCube(random, 0.4),
  angularOffset: new Quat().setFromEulerAngles(...anyAngles(random)),
});

const anyPlace = (random) => ({
  position: inCube(random, 0.4).toArray(),
  rotation: anyAngles(random),
  scale: [0, 0, 0].map(() => random.range(0.8, 1.4) * (random.next() < 0.25 ? -1 : 1)),
});

function build(game, kind, random) {
  const root = game.add('Parent', anyPlace(random));
  const settings = (name) => ({ ...COLLIDERS[name](game, random), ...offsets(random) });
  const compound = () => ({ type: 'compound', ...offsets(random) });
  const body = game.solid('Body', kind in COLLIDERS ? settings(kind) : compound(), {
    parent: root,
    ...anyPlace(random),
  });
  if (kind in COLLIDERS) return root;
  const parent = game.add('Between', { parent: body, ...anyPlace(random) });
  game.add('Part', { parent: body, collision: settings('capsule'), ...anyPlace(random) });
  for (const name of ['box', 'render'])
    game.add('Part', { parent, collision: settings(name), ...anyPlace(random) });
  // Bullet's compound is rebuilt, as on loading a scene, now that all its parts exist.
  game.app.systems.collision.recreatePhysicalShapes(body.collision);
  return root;
}

describe.each([
  ['ammojs-typed', true],
  ['sync-ammo', 'sync'],
])("rays agree with Bullet's on %s", (_, ammo) => {
  test.each([...Object.keys(COLLIDERS), 'compound'])('%s', async (kind) => {
    const game = await createGame({ ammo });
    const host = hostOn(game);
    const [world, bullet] = [solidsFor(host), ammoSolidsFor(host)];
    // Bullet rounds the edges of convex shapes and fattens cones, by a margin of 4 cm.
    const slack = /render|model/.test(kind) ? 1e-3 : 0.075;
    let hits = 0;
    for (let seed = 0; seed < (ammo === true ? 8 : 3); seed++) {
      const random = new Random(seed);
      const root = build(game, kind, random);
      game.step();
      for (let ray = 0; ray < 40; ray++) {
        const from = inCube(random, 1).normalize().mulScalar(9);
        const to = new Vec3().lerp(from, inCube(random, 1), 2);
        const theirs = game.app.systems.rigidbody.raycastFirst(from, to);
        const ours = sweep(world, from.toArray(), to.toArray());
        // Now and then Bullet's ray hits thin air, which its own contacts show.
        if (theirs && overlap(bullet, theirs.point.toArray(), { radius: 0.05 }).length > 0) {
          expect(overlap(world, theirs.point.toArray(), { radius: slack })).not.toEqual([]);
          expect(ours ?? slack > 0.01).toBeTruthy();
        }
        if (!ours) continue;
        hits++;
        expect(overlap(bullet, ours.point.toArray(), { radius: Math.max(slack, 0.01) })).not.toEqual([]);
        if (slack < 0.01) expect(theirs.point.distance(ours.point)).toBeLessThan(slack);
      }
      root.destroy();
    }
    host.end();
    expect(hits).toBeGreaterThan(15);
  });
});
