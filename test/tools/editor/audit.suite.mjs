import { Entity, Vec3 } from 'playcanvas';
import { describeBrowser } from '../../browser/support.mjs';
import { box, Level, script } from './levels.mjs';
import { projectWith, select, setValue } from './projects.mjs';
import { open } from './tabs.mjs';

/* global double, pc -- in the page */

const MARKUP = '<img src=x onerror=alert(1)>';
const FLOOR = 9000;

/** A floor that is a mesh, with a low crawl on it, under a root that is moved and turned. */
function crawlLevel() {
  const level = new Level();
  Object.assign(level.entities.Root, { position: [20, 3, -10], rotation: [0, 130, 0] });
  const collision = { enabled: true, type: 'mesh', renderAsset: FLOOR };
  level.add('Floor', { collision, rigidbody: { enabled: true, type: 'static' } });
  for (const side of [-1, 1]) level.wall(`Wall ${side}`, [side * 1.1, 1.5, 0], [0.5, 1.5, 3]).name = MARKUP;
  level.wall('Roof', [0, 2.5, 0], [0.6, 0.5, 3]).name = MARKUP;
  level.add('Start', { position: [0, 0.2, 4] });
  return level;
}

/** A model of 4 m by 10 m, which as in the Editor is not loaded until something asks for it. */
function addFloorAsset(tab) {
  const corners = new Float32Array([-2, 0, -5, -2, 0, 5, 2, 0, 5, -2, 0, -5, 2, 0, 5, 2, 0, -5]);
  const { byteLength } = corners;
  const uri = `data:application/octet-stream;base64,${Buffer.from(corners.buffer).toString('base64')}`;
  const gltf = JSON.stringify({
    asset: { version: '2.0' },
    buffers: [{ byteLength, uri }],
    bufferViews: [{ buffer: 0, byteLength }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 6, type: 'VEC3', min: [-2, 0, -5], max: [2, 0, 5] },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0 }],
    scenes: [{ nodes: [0] }],
  });
  return tab.page.evaluate(
    ([id, text]) => {
      const file = { url: URL.createObjectURL(new Blob([text])), filename: 'floor.gltf' };
      const model = Object.assign(new pc.Asset('floor.gltf', 'container', file), { id: id + 1 });
      const render = new pc.Asset('Floor', 'render', null, { containerAsset: model.id, renderIndex: 0 });
      for (const it of [model, Object.assign(render, { id })]) double.viewport.app.assets.add(it);
    },
    [FLOOR, gltf],
  );
}

/** Has the next audit give these findings, which a real one would need a large level for. */
const fakeFindings = (tab, findings) =>
  tab.page.evaluate((text) => {
    const result = { findings: JSON.parse(text), played: 60, suffered: 6, madeUp: [], start: [0, 0, 0] };
    window.Worker = class {
      postMessage = () => this.onmessage({ data: { result } });
      terminate() {}
    };
  }, JSON.stringify(findings));

function worldOf(entities, id) {
  const { position, rotation, scale, parent } = entities[id];
  const entity = new Entity();
  if (parent) worldOf(entities, parent).addChild(entity);
  entity.setLocalPosition(...position);
  entity.setLocalEulerAngles(...rotation);
  entity.setLocalScale(...scale);
  return entity;
}

const addedTo = (before, after) => Object.keys(after).filter((id) => !before[id]);

describeBrowser('Audit', () => {
  test('says what stops it, can be cancelled, and pins a crawl whose fix is one step of the history', async () => {
    const project = projectWith(crawlLevel().entities);
    const tab = await open({ project });
    const section = tab.section('Audit');
    const press = (text) => section.getByText(text, { exact: true }).click();
    await press('Audit the scene');
    await section.getByText('The mesh of "Floor" is missing. Choose another asset').waitFor();

    await addFloorAsset(tab);
    // The viewport looks at the world's origin, far from the floor.
    await press('Audit the scene');
    await section.getByText(/has no floor under it.*select an empty entity on the floor\.$/).waitFor();

    await select(tab, 'Start');
    await press('Audit the scene');
    await section.getByText('Finding where the player can go').waitFor();
    await press('Cancel');
    await press('Audit the scene');
    await section.getByText('Played with a default character and camera').waitFor({ timeout: 90_000 });
    const rows = section.locator('.fathom-finding');
    const pins = tab.page.locator('.fathom-flag');
    expect(await pins.count()).toBe(await rows.count());

    await rows.first().click();
    expect(await rows.first().innerText()).toContain(MARKUP);
    expect(await section.locator('img').count()).toBe(0);
    await tab.page.evaluate(() => double.viewport.draw());
    const pin = await pins.getByText('1', { exact: true }).boundingBox();
    expect(Math.abs(pin.x + pin.width / 2 - 240)).toBeLessThan(5);
    const missed = await tab.page.evaluate(() => {
      const { camera } = double.viewport;
      const toCrawl = new pc.Vec3(20, 3, -10).sub(camera.getPosition());
      return toCrawl.cross(toCrawl, camera.forward).length();
    });
    expect(missed).toBeLessThan(3);

    await rows.first().getByText('Apply').click();
    await section.getByText('The scene has changed since').waitFor();
    expect(JSON.stringify((await tab.save()).entities)).toMatch(/fathom(-fade|Zoom|Camera)/);
    await tab.undo();
    expect((await tab.save()).entities).toEqual(project.entities);
    await press('Clear');
    expect(await pins.count()).toBe(0);
    // Cancelled or done, an audit leaves only the worker of Problems, and this scene has not started that.
    while (tab.page.workers().length > 1) await new Promise((resolve) => setTimeout(resolve, 50));
  }, 120_000);

  test('applies each kind of change in one step, under a root that is moved, tilted and scaled', async () => {
    const level = new Level().addPlayer();
    Object.assign(level.entities.Root, { position: [5, 1, -2], rotation: [10, 130, 0], scale: [2, 2, 2] });
    level.add('Hint', { collision: box(2, 2, 2), script: script('fathomCameraHint', { priority: 0 }) });
    level.entities.Floor.tags = ['ground'];
    const project = projectWith(level.entities);
    const tab = await open({ project });
    const named = (id) => ({ id, path: id });
    const volume = { name: 'Tunnel', position: [3, 2, 1], yaw: 120, halfExtents: [1, 2, 4] };
    const waypoints = [
      [0, 1, 3],
      [6, 1, -1],
    ];
    const changes = [
      { volume: { ...volume, script: 'fathomCameraTunnel', attributes: { lock: true }, waypoints } },
      { tag: { name: 'fathom-fade', entities: ['Floor', 'Player'].map(named) } },
      { setting: { entity: named('Hint'), script: 'fathomCameraHint', attribute: 'priority', value: 2 } },
    ];
    const finding = { kind: 'crushed', position: [0, 0, 0], severity: 0.5, radius: 2, message: 'Here.' };
    const fixOf = (change) => ({ description: 'Do this.', before: 4, after: 1, ...change });
    await fakeFindings(
      tab,
      changes.map((it) => ({ ...finding, fix: fixOf(it) })),
    );
    const section = tab.section('Audit');
    const rows = section.locator('.fathom-finding');
    await section.getByText('Audit the scene').click();
    for (const index of changes.keys()) {
      await rows.nth(index).click();
      await rows.nth(index).getByText('Apply').click();
    }

    const { entities } = await tab.save();
    const [id, ...points] = addedTo(project.entities, entities);
    const made = worldOf(entities, id);
    const { collision, script: scripts } = entities[id].components;
    expect(made.getPosition().distance(new Vec3(volume.position))).toBeLessThan(1e-3);
    expect(made.forward.distance(new Vec3(-Math.sqrt(0.75), 0, 0.5))).toBeLessThan(1e-3);
    expect(made.getScale().distance(Vec3.ONE)).toBeLessThan(1e-3);
    expect(collision.halfExtents).toEqual(volume.halfExtents);
    expect(scripts.scripts.fathomCameraTunnel.attributes).toMatchObject({
      lock: true,
      waypoints: points,
      priority: 0,
    });
    points.forEach((it, i) =>
      expect(worldOf(entities, it).getPosition().distance(new Vec3(waypoints[i]))).toBeLessThan(1e-3),
    );
    expect([entities.Floor.tags, entities.Player.tags]).toEqual([['ground', 'fathom-fade'], ['fathom-fade']]);
    expect(entities.Hint.components.script.scripts.fathomCameraHint.attributes.priority).toBe(2);

    for (let step = 0; step < 3; step++) await tab.undo();
    expect((await tab.save()).entities).toEqual(project.entities);
    await rows.last().getByText('Apply', { exact: true }).waitFor();
    for (let step = 0; step < 3; step++) await tab.redo();
    expect((await tab.save()).entities).toEqual(entities);

    await section.getByText('Audit again').click();
    await section.getByText('3 findings').waitFor();
    expect(await tab.page.locator('.fathom-stale').count()).toBe(0);
    await setValue(tab, 'Floor', 'position', [0, -1, 0]);
    await tab.page.locator('.fathom-flags.fathom-stale').waitFor({ state: 'attached' });
    await tab.page.evaluate(
      (it) => double.openScene('2', JSON.parse(it)),
      JSON.stringify(new Level().entities),
    );
    expect(await tab.page.locator('.fathom-finding, .fathom-flag').count()).toBe(0);
  });
});
