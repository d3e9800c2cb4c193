import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BoundingBox, Vec3 } from 'playcanvas';
// The built package, as an engine-only project gets it.
import { registerFathom } from '../../dist/index.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { Recorder, describeFault } from '../judge/recorder.mjs';
import { specOf } from '../judge/scene.mjs';
import { View } from '../judge/view.mjs';
import { createGame } from '../support/game.mjs';
import { loadLevel } from '../support/level.mjs';
import { drawnLook } from '../support/picture.mjs';
import { Player } from './dive-player.mjs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const stored = Object.values(readJson('demo/scenes/dive.json').entities).flatMap((entity) =>
  Object.entries(entity.components.script?.scripts ?? {}).map(([name, { attributes }]) => ({
    entity,
    name,
    attributes,
  })),
);
const RIG = { distance: 5, pivot: 0.75, chest: 0, sights: [0] };
const FAULTS = ['notClear', 'crossings', 'nonFinite', 'cuts', 'hiddenByWallTooLong', 'offScreen', 'rolled'];

/** To save time, the great schools swim only at the stations where the diver is near them. The benchmark has them all. */
const NEAR = {
  Sardines: ['Canyon', 'Sardines'],
  'High sardines': ['Sardines'],
  'Bait ball': ['Bait ball', 'Ray'],
};

const geometryOf = ({ root }) => new Geometry(root.find((it) => it.rigidbody).map(specOf));

async function openDive({ ammo = true, without = [] } = {}) {
  const game = await createGame({ ammo, start: false });
  registerFathom(game.app);
  await loadLevel(game.app, 'Dive');
  const player = new Player(game.app);
  for (const name of without) player.find(name).enabled = false;
  function play(frames, after) {
    while (!frames.next().done) {
      game.step();
      after?.();
    }
  }
  return { game, player, play, ...player };
}

test('the site runs the very files of dist/editor, and the scene sets only attributes that exist', () => {
  const assets = Object.values(readJson('dist/demo/config.json').assets);
  for (const file of readdirSync('dist/editor')) {
    const { url } = assets.find(({ name }) => name === file).file;
    expect(readFileSync(`dist/demo/${url}`).equals(readFileSync(`dist/editor/${file}`))).toBe(true);
  }
  const schemas = Object.assign({}, ...assets.map(({ data }) => data.scripts));
  for (const { name, attributes } of stored) {
    for (const [key, value] of Object.entries(attributes)) {
      expect(schemas[name].attributesOrder).toContain(key);
      const fields = schemas[name].attributes[key].schema?.map((field) => field.name);
      if (fields) expect(fields).toEqual(expect.arrayContaining(Object.keys(value)));
    }
  }
  const { schema } = schemas.fathomOrbitCamera.attributes.controls;
  expect(schema.find(({ name }) => name === 'mouseLook').enum).toMatchObject({
    order: expect.arrayContaining(['Drag']),
    options: { Drag: 'drag' },
  });
});

test("registerFathom lets the engine load the Editor's scene with its attribute values", async () => {
  const { game, find, body, camera } = await openDive();
  game.run(0.5);
  expect(camera.script.fathomOrbitCamera.target).toBe(body);
  expect(find('Gate hint').script.fathomCameraHint.focus).toBe(find('Ring'));
  expect(find('Tunnel camera').script.fathomCameraTunnel.waypoints[4]).toBe(find('Waypoint 5'));
  let fish = 0;
  for (const { entity, attributes } of stored.filter(({ name }) => name === 'fathomFishSchool')) {
    const school = find(entity.name).script.fathomFishSchool;
    const last = new Vec3(Infinity, 0, 0);
    school.getPosition(attributes.count - 1, last);
    expect(last.distance(find(entity.name).getPosition())).toBeLessThan(35);
    fish += school.count;
  }
  expect(fish).toBeGreaterThanOrEqual(20_000);
});

test('the level downloads in at most 5 MB, gzipped', () => {
  const files = Object.values(readJson('dist/demo/config.json').assets)
    .filter(({ preload, file }) => preload && file)
    .map(({ file }) => file.url);
  const page = readdirSync('dist/demo').filter((file) => /\.(mjs|html|css|json)$/.test(file));
  const libraries = readdirSync('dist/demo/lib').map((file) => `lib/${file}`);
  const sizes = [...files, ...page, ...libraries, 'scenes/dive.json'].map(
    (file) => gzipSync(readFileSync(`dist/demo/${file}`)).length,
  );
  expect(files).toContain('models/dive.glb');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5e6);
});

test('a player goes from the opening shot to the grotto, meets all on the way, and has a clear view', async () => {
  const { game, player, play, find, camera, diver } = await openDive();
  const met = {};
  const note = (what) => (met[player.station] ??= new Set()).add(what);
  const listen = (script, events, label = '') =>
    events.forEach((it) => script.on(it, () => note(label + it)));
  listen(diver, ['boost', 'breach', 'splash', 'release', 'land', 'stroke']);
  diver.on('step', (_, ground) => note(`step on ${ground.name}`));
  listen(find('Opening shot').script.fathomCameraShot, ['stop'], 'shot ');
  listen(find('Closing shot').script.fathomCameraShot, ['arrive'], 'shot ');
  for (const zone of find('Ambience').children)
    listen(zone.script.fathomAmbienceZone, ['enter'], `${zone.name} `);
  listen(find('Sea').script.fathomWaterVolume, ['cameraenter', 'cameraleave']);
  listen(find('Tunnel camera').script.fathomCameraTunnel, ['enter', 'leave'], 'tunnel ');
  listen(find('Cave camera').script.fathomCameraTunnel, ['enter'], 'tunnel ');
  diver.on('grab', (mount) => note(`grab ${mount.name}`));
  find('Grouper').script.fathomFishSchool.on('bite', ({ preySchool, position }) => {
    const onScreen = new View(camera).project(position.toArray()).every((it) => Math.abs(it) < 0.8);
    if (onScreen && position.distance(camera.getPosition()) < 20)
      note(`bite of a ${preySchool.species} in view`);
  });

  const recorder = new Recorder(geometryOf(game.app), camera, RIG);
  const parting = { Sardines: [], 'Bait ball': [] };
  const grass = new BoundingBox(
    find('Grass').getPosition(),
    find('Grass')
      .collision.halfExtents.clone()
      .add(new Vec3(-1, 2, -1)),
  );
  const schools = find('Fish').children;
  const booms = [];
  game.step();
  let { cuts } = camera.script.fathomOrbitCamera;
  recorder.begin(player.position.toArray());
  play(player.journey(), () => {
    const { station, position } = player;
    for (const school of schools) school.enabled = NEAR[school.name]?.includes(station) ?? true;
    const cut = cuts !== (cuts = camera.script.fathomOrbitCamera.cuts);
    const { frame, distance } = recorder.record({ dt: 1 / 60, position: position.toArray(), cut });
    if (station in parting && frame % 10 === 0) {
      const school = find(station).script.fathomFishSchool;
      parting[station].push([0.75, 4].map((radius) => school.findNear(position, radius, []).length));
    }
    const inGrass = station === 'Grass' && grass.containsPoint(position);
    if (inGrass && diver.mode === 'walking') booms.push(distance);
  });

  expect(recorder.faults.filter(({ kind }) => FAULTS.includes(kind)).map(describeFault)).toEqual([]);
  const expected = {
    Opening: ['cameraenter', 'shot stop', 'Open water ambience enter'],
    Shallows: ['boost', 'stroke'],
    Leap: ['breach', 'cameraleave', 'splash', 'Air ambience enter'],
    Sardines: ['Reef ambience enter'],
    Grouper: ['bite of a snapper in view'],
    Tunnel: ['tunnel enter', 'tunnel leave'],
    Ray: ['grab Eagle rays', 'release'],
    Grass: ['land', 'step on Sand', 'Meadow ambience enter'],
    Stone: ['step on Stone floor', 'tunnel enter'],
    Cave: ['Cave ambience enter'],
    Grotto: ['shot arrive'],
  };
  for (const [station, events] of Object.entries(expected)) {
    expect([station, ...met[station]]).toEqual(expect.arrayContaining([station, ...events]));
  }
  for (const counts of Object.values(parting)) {
    const [close, around] = counts.reduce((most, it) => (it[1] > most[1] ? it : most));
    expect(around).toBeGreaterThan(300);
    expect(close / 0.75 ** 3).toBeLessThan((0.5 * around) / 4 ** 3);
  }
  expect(booms.length).toBeGreaterThan(300);
  expect(Math.min(...booms)).toBeGreaterThan(3.5);
  expect(drawnLook(game.app).fog.color.b).toBeLessThan(0.1);
}, 180_000);

test('the hint turns the view to the ring, and beyond it the camera draws back', async () => {
  const { player, play, find, body, camera } = await openDive({ ammo: false, without: ['Fish', 'Opening'] });
  const ring = find('Ring').getPosition();
  body.setPosition(-8, 10, 7);
  play(player.goTo([[0, 10, -1]]));
  play(player.hold(5));
  expect(ring.clone().sub(camera.getPosition()).normalize().dot(camera.forward)).toBeGreaterThan(0.95);

  play(player.goTo(['Ring', 'Wide view']));
  play(player.hold(5));
  const { minDistance } = find('Wide view').script.fathomZoomZone;
  expect(camera.getPosition().distance(body.getPosition())).toBeGreaterThan(minDistance - 0.5);
});

test('the diver cannot leave the world', async () => {
  const { game, player, play, find, body } = await openDive({ ammo: false, without: ['Fish', 'Opening'] });
  const geometry = geometryOf(game.app);
  const area = find('Play area');
  for (const [
    start,
    way,
  ] of [
    [[0, 21, 136], [0, 0.3, 1]],
    [[0, 21, 136], [1, 1, 1]],
    [[0, 12, 0], [0, -1, -0.1]],
    [[0, 22, 0], [-1, 0, 0.2]],
    [[20, 20, -85], [0.6, 0.6, -1]],
    [[-20, 4, -90], [-0.3, -0.3, -1]],
    [[-6, -2, -156], [0.2, 0.3, -1]],
  ] /* prettier-ignore */) {
    body.setPosition(...start);
    const goal = new Vec3(way).mulScalar(999).add(new Vec3(start));
    const flee = () => ({ ...player.stickFor(goal), boost: true });
    let [beyond, through, last] = [-Infinity, null, start];
    play(
      player.until((frame) => frame > 900, flee),
      () => {
        const { x, y, z } = player.position.clone().sub(area.getPosition());
        const half = area.collision.halfExtents;
        beyond = Math.max(beyond, Math.abs(x) - half.x, Math.abs(z) - half.z, -y - half.y);
        through ??= geometry.crossed(last, (last = player.position.toArray()))?.name;
      },
    );
    expect({ start, outside: beyond > 0, through }).toEqual({ start, outside: false, through: undefined });
  }
});
