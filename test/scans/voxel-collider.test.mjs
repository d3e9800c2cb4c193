import { Asset, Ray, Vec3, VoxelOccupancy } from 'playcanvas';
import { FishSchool, OrbitCamera, raycast, VoxelCollider, WalkerController } from 'playcanvas-fathom';
import { Dice } from '../judge/dice.mjs';
import { positionsOf } from '../fish/support.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addVoxelAssets, encodeScan, encodeVoxels, inRooms } from './voxels.mjs';

const scan = encodeScan();
/** The engine's own reading of the files is the judge. */
const truth = new VoxelOccupancy(scan.json, scan.bin);
const slab = encodeVoxels([0, 0, 0], [4, 2, 4], 0.1, (x, y) => y < (x < 2 ? 0.5 : 1));

async function openScan(files = scan, options = {}, entity = {}) {
  const game = await createGame(options);
  const collider = game.attach(game.add('Scan', entity), VoxelCollider, {
    voxels: addVoxelAssets(game, files),
  });
  game.step();
  return { game, collider };
}

const heightAt = ({ app }, x, z) => raycast(app, new Vec3(x, 9, z), new Vec3(x, -9, z))?.point.y;

/** Walks to each place in turn, and calls `after` in each frame. Returns whether it reached them all. */
function walk(game, walker, places, after, hz = 60) {
  return places.every((place) => {
    const [x, , z] = inRooms(...place);
    for (let frame = 0; frame < 5 * hz; frame++) {
      const at = walker.entity.getPosition();
      const gap = Math.hypot(x - at.x, z - at.z);
      if (gap < 0.25) return true;
      walker.setInput({ x: (x - at.x) / gap, y: (at.z - z) / gap });
      game.step(1 / hz);
      after?.();
    }
    return false;
  });
}

const addWalker = (game, place) =>
  game.attach(game.add('Walker', { position: inRooms(...place) }), WalkerController, {
    motion: { worldAxes: true },
  });

test('rays meet the voxels where the engine says that they do', async () => {
  const { game } = await openScan();
  const dice = new Dice('rays');
  for (let i = 0; i < 300; i++) {
    const from = new Vec3(inRooms(dice.range(-4.5, -0.5), dice.range(0.2, 3), dice.about(2)));
    const way = new Vec3(dice.about(1), dice.about(1), dice.about(1)).normalize();
    const [point, normal] = [new Vec3(), new Vec3()];
    expect(truth.raycast(new Ray(from, way), 20, point, normal)).toBe(true);
    const hit = raycast(game.app, from, from.clone().addScaled(way, 20));
    expect(hit.point.distance(point)).toBeLessThan(0.002);
  }
});

test.each([
  [false, 30],
  [true, 60],
])('a walker and its camera cross a scanned room and never enter it (Ammo %s, %i Hz)', async (ammo, hz) => {
  const { game } = await openScan(scan, { ammo });
  const walker = addWalker(game, [-4, 0.1, 1.5]);
  const camera = game.add('Camera', { camera: { fov: 55, nearClip: 0.1 } });
  const rig = game.attach(camera, OrbitCamera);
  const faults = [];
  const judge = () => {
    rig.rotate(40 / hz);
    const [feet, eye] = [walker.entity.getPosition(), camera.getPosition()];
    const corners = camera.camera.camera.getFrustumCorners().slice(0, 4);
    const body = [0.3, 0.9, 1.4].flatMap((y) =>
      [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].map(([x, z]) => new Vec3(0.25 * x, y, 0.25 * z).add(feet)),
    );
    if (body.some((it) => truth.isSolid(it))) faults.push(`body at ${feet}`);
    if (
      [eye, ...corners.map((it) => camera.getWorldTransform().transformPoint(it))].some((it) =>
        truth.isSolid(it),
      )
    )
      faults.push(`eye at ${eye}`);
  };
  game.run(0.3);
  const route = [
    [-4.5, 0, -2],
    [-1, 0, 0],
    [1, 0, 0],
    [4.4, 0, 1.9],
  ];
  expect(walk(game, walker, route, judge, hz)).toBe(true);
  expect(walker.entity.getPosition().y).toBeCloseTo(1, 1);
  // Into a lumpy wall, which it slides along and does not climb.
  expect(walk(game, walker, [[1, 0, 3.5]], judge, hz)).toBe(false);
  expect(walker.entity.getPosition().y).toBeLessThan(0.1);
  expect(
    walk(
      game,
      walker,
      [
        [1, 0, 0],
        [-4, 0, 0],
      ],
      judge,
      hz,
    ),
  ).toBe(true);
  expect(faults.slice(0, 3)).toEqual([]);
  expect(rig.cuts).toBeLessThanOrEqual(1);
});

test('a lumpy floor and a ramp do not slow a walker', async () => {
  const { game } = await openScan();
  const walker = addWalker(game, [-4.4, 0.1, 0]);
  game.run(0.3);
  let frames = 0;
  let airborne = 0;
  walk(game, walker, [[4.4, 0, 0]], () => (frames++, (airborne += !walker.grounded)));
  expect(frames / 60).toBeLessThan((1.2 * 8.8) / walker.runSpeed);
  expect(airborne).toBe(0);
});

test('one who starts deep in the solid is put outside it', async () => {
  const { game } = await openScan(slab);
  const walker = game.attach(game.add('Walker', { position: [3, 0.3, 2] }), WalkerController);
  game.run(1);
  expect(walker.entity.getPosition().y).toBeCloseTo(1, 1);
  expect(takeWarnings()).toEqual([expect.stringMatching(/is inside a solid/)]);
});

test('fish start in the open and stay there', async () => {
  const { game } = await openScan();
  const tank = { position: [0, 1.6, 0], collision: { halfExtents: new Vec3(6, 2, 4) } };
  const school = game.attach(game.add('Fish', tank), FishSchool, { count: 300 });
  game.run(0.5);
  const before = positionsOf(school);
  let inside = 0;
  game.run(4, { after: () => (inside += positionsOf(school).filter((it) => truth.isSolid(it)).length) });
  expect(inside).toBe(0);
  expect(positionsOf(school).filter((it, i) => it.distance(before[i]) > 0.5).length).toBeGreaterThan(200);
});

test('on a splat it lines up with the splat, wherever that goes', async () => {
  const { game, collider } = await openScan(slab, {}, { rotation: [0, 0, 180], gsplat: {} });
  expect([heightAt(game, 1, 1), heightAt(game, 3, 1)]).toEqual([expect.closeTo(0.5), expect.closeTo(1)]);
  collider.entity.setLocalScale(2, 2, 2);
  collider.entity.setPosition(10, 1, 0);
  game.run(0.1);
  expect([heightAt(game, 1, 1), heightAt(game, 17, 7)]).toEqual([undefined, expect.closeTo(3)]);
});

test('a splat that comes after its voxels is lined up with too', async () => {
  const { game, collider } = await openScan(slab, {}, { rotation: [0, 0, 180] });
  collider.entity.addComponent('gsplat');
  game.step();
  expect(heightAt(game, 3, 1)).toBeCloseTo(1);
});

test('it can be switched, cloned and given other voxels', async () => {
  const { game, collider } = await openScan(slab);
  const copy = collider.entity.clone();
  copy.setPosition(10, 0, 0);
  game.app.root.addChild(copy);
  collider.enabled = false;
  game.step();
  expect([heightAt(game, 1, 1), heightAt(game, 11, 1), copy.children.length]).toEqual([
    undefined,
    expect.closeTo(0.5),
    1,
  ]);
  copy.script.fathomVoxelCollider.voxels = addVoxelAssets(
    game,
    encodeVoxels([0, 0, 0], [2, 2, 2], 0.5, () => true),
    'cube',
  );
  game.step();
  expect(heightAt(game, 11, 1)).toBeCloseTo(2);
});

describe('given the .voxel.json alone', () => {
  async function download() {
    const game = await createGame();
    const requests = [];
    game.app.loader.getHandler('binary').load = (url, done) => requests.push({ url: url.load, done });
    const voxels = new Asset('Room', 'json', { url: 'scans/room.voxel.json?v=2' });
    game.app.assets.add(Object.assign(voxels, { resource: slab.json, loaded: true }));
    const collider = game.attach(game.add('Scan'), VoxelCollider, { voxels });
    return { game, collider, requests };
  }

  test('it fetches the .voxel.bin beside it, and nobody falls meanwhile', async () => {
    const { game, collider, requests } = await download();
    game.box('Porch', [20, 0, 0], [9, 0.5, 9]);
    const [inside, outside] = [
      [1, 0.6, 1],
      [20, 0.6, 0],
    ].map((position) =>
      game.attach(game.add('Walker', { position }), WalkerController, { motion: { worldAxes: true } }),
    );
    const heard = [];
    collider.on('ready', () => heard.push(collider.ready));
    outside.setInput({ x: 0.5 });
    game.run(3, { hz: 20 });
    expect(inside.entity.getPosition().y).toBeCloseTo(0.6);
    expect(requests.map((it) => it.url)).toEqual(['scans/room.voxel.bin?v=2']);
    expect(outside.entity.getPosition().x).toBeGreaterThan(21);
    requests[0].done(null, slab.bin);
    game.run(0.5);
    expect([heard, inside.grounded]).toEqual([[true], true]);
    expect(inside.entity.getPosition().y).toBeCloseTo(0.5, 1);
    collider.entity.destroy();
    expect(game.app.assets.list()).toHaveLength(1);
  });

  test('a .voxel.bin that is missing gets one message', async () => {
    const { game, requests } = await download();
    const walker = addWalker(game, [0, 0, 0]);
    game.step();
    requests[0].done('404');
    game.run(0.5);
    expect(walker.entity.getPosition().y).toBeLessThan(-1);
    expect(takeWarnings().filter((it) => it.includes('[Fathom]'))).toEqual([
      expect.stringMatching(/"Scan": voxels needs ".*room.voxel.bin.*did not load/),
    ]);
  });
});

test.each([
  ['another kind of JSON', { ...slab, json: [1, 2] }, /is not a .voxel.json/],
  ['the first format', { ...slab, json: { ...slab.json, version: '1.0' } }, /format 1.1/],
  ['a file cut short', { ...slab, bin: slab.bin.slice(0, 10) }, /does not match "room.voxel.bin"/],
])('%s gets one message, and no solid', async (_, files, message) => {
  const { game, collider } = await openScan(files);
  game.run(0.2);
  expect([collider.ready, heightAt(game, 1, 1)]).toEqual([false, undefined]);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
});

test("a file's name in place of an asset gets one message", async () => {
  const { game, collider } = await openScan(slab);
  collider.voxels = 'room.voxel.json';
  game.run(0.2);
  expect(takeWarnings()).toEqual([expect.stringMatching(/voxels is not an asset/)]);
});
