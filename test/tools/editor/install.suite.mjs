import { readdirSync, readFileSync } from 'node:fs';
import { Asset, Vec3 } from 'playcanvas';
import * as exported from '../../../src/scripts.ts';
import { MIGRATIONS } from '../../../src/tools/editor/install/migration.ts';
import { describeBrowser } from '../../browser/support.mjs';
import { Level, playLevel } from './levels.mjs';
import {
  addTemplate,
  md5,
  pressInstall,
  projectWith,
  releasedAssets,
  releasedTemplate,
  SCRIPT_ASSETS,
  selectedNames,
} from './projects.mjs';
import { emptyProject } from './support.mjs';
import { open } from './tabs.mjs';

const scripts = Object.values(exported).filter((it) => it.scriptName);
const serverOf = (tab) =>
  tab.page.evaluate(() => ({
    uploads: window.double.server.uploads.splice(0),
    parses: window.double.server.parses.splice(0),
  }));
const spoil = (tab, faults) =>
  tab.page.evaluate((it) => void Object.assign(window.double.server, it), faults);
const named = ({ assets }, name) => assets.find((it) => it.name === name);
const filesOf = ({ assets }) =>
  assets
    .filter((it) => it.type === 'script' && !it.exclude)
    .map((it) => [it.name, it.file.hash, it.preload])
    .sort();
const CURRENT = filesOf({ assets: SCRIPT_ASSETS });
const attributesOf = (entities, name, script) =>
  Object.values(entities).find((it) => it.name === name).components.script.scripts[script].attributes;

test('every script that migrates its values is migrated by the companion', () => {
  const migrating = scripts.filter((it) => it.prototype.migrate);
  expect(Object.keys(MIGRATIONS).sort()).toEqual(migrating.map((it) => it.scriptName).sort());
});

/** A level of 0.1.0's templates, with a template and a file of the designer's own. */
function releasedProject() {
  const { entities } = new Level();
  const places = {
    'walker-with-camera': [0, 0, 0],
    groupers: [0, 40, 0],
    sardines: [80, 40, 0],
    'ambience-zone': [0, 0, -6],
  };
  for (const [name, position] of Object.entries(places)) {
    const added = releasedTemplate(name);
    const root = Object.assign(
      Object.values(added).find((it) => !it.parent),
      { parent: 'Root', position },
    );
    entities.Root.children.push(root.resource_id);
    Object.assign(entities, added);
  }
  attributesOf(entities, 'Sardines', 'fathomFishSchool').count = 77;
  attributesOf(entities, 'Camera', 'fathomOrbitCamera').pivotOffset = [0, 0.3, 0];
  const shoal = releasedTemplate('barbs');
  attributesOf(shoal, 'Barbs', 'fathomFishSchool').count = 60_000;
  const own = [
    { id: 100, name: 'My shoal', type: 'template', data: { entities: shoal } },
    {
      id: 101,
      name: 'fathom-helpers.mjs',
      type: 'script',
      path: [1],
      preload: true,
      data: { scripts: {} },
      file: { hash: '1' },
    },
    { id: 102, name: 'Zoom zone', type: 'template', data: { entities: {} } },
  ];
  return { entities, assets: [...releasedAssets(), ...own] };
}

/** What a player sees after walking for a while. */
async function walkThrough(entities) {
  const game = await playLevel(entities);
  const { root } = game.app;
  root.findByName('Walker').script.fathomWalkerController.setInput({ y: 0.6 });
  game.run(2);
  const settings = (name, script) => JSON.stringify(root.findByName(name).script[script].runningSettings);
  return {
    eye: root.findByName('Camera').getPosition().toString(),
    schools: ['Groupers', 'Sardines'].map((name) => settings(name, 'fathomFishSchool')),
    zone: settings('Ambience zone', 'fathomAmbienceZone'),
  };
}

describeBrowser('Install', () => {
  test('fills an empty project, leaves its scene alone, and does nothing twice', async () => {
    const tab = await open({ slow: true });
    expect(await pressInstall(tab, 'Install')).toMatch(/Fathom [\d.]+ is installed/);
    const project = await tab.save();
    expect(filesOf(project)).toEqual(CURRENT);
    for (const { name, data } of SCRIPT_ASSETS)
      expect(named(project, name).data.scripts).toEqual(data.scripts);
    expect(project.assets.filter((it) => it.type === 'template')).toHaveLength(
      readdirSync('templates').length + 1,
    );
    expect(project.entities).toEqual(emptyProject().entities);
    const { entities } = named(project, 'Diver with camera').data;
    const { attributesOrder } = named(project, 'fathom-orbit-camera.mjs').data.scripts.fathomOrbitCamera;
    const stored = attributesOf(entities, 'Camera', 'fathomOrbitCamera');
    expect(Object.keys(stored).sort()).toEqual(attributesOrder.toSorted());
    expect(entities[stored.target].name).toBe('Diver');
    expect(named(project, 'Explorer graph').data).toEqual(
      JSON.parse(readFileSync('dist/character/explorer-graph.json')),
    );

    await serverOf(tab);
    await pressInstall(tab, 'Repair');
    expect(await serverOf(tab)).toEqual({ uploads: [], parses: [] });
    expect(await tab.save()).toEqual(project);
  });

  test("leaves the designer's edits of what it has made, and names a script before replacing it", async () => {
    const tab = await open({ project: projectWith(emptyProject().entities) });
    await pressInstall(tab, 'Repair');
    const made = await tab.save();
    const contents = made.assets.filter(({ type }) => !/script|folder/.test(type));
    expect(contents.map((it) => it.type)).toEqual(
      expect.arrayContaining(['template', 'container', 'animation', 'animstategraph', 'material']),
    );
    const change = (changes) =>
      tab.page.evaluate((all) => {
        for (const [id, ...args] of all) window.editor.api.globals.assets.get(id).set(...args);
      }, changes);
    await change(contents.map(({ id, file }) => [id, file ? 'file.hash' : 'data.mine', 'edited']));
    const edited = await tab.save();
    await serverOf(tab);
    await pressInstall(tab, 'Repair');
    expect(await tab.save()).toEqual(edited);

    await change([
      [named(made, 'fathom-zoom-zone.mjs').id, 'file.hash', 'edited'],
      [named(made, 'explorer.glb').id, 'file', null],
    ]);
    await tab
      .section('Install')
      .getByText(/replaces fathom-zoom-zone.mjs .* edits there are lost/)
      .waitFor();
    await pressInstall(tab, 'Update');
    expect((await serverOf(tab)).uploads).toEqual(['fathom-zoom-zone.mjs', 'explorer.glb']);
  });

  test('the rigged character that it makes runs on its clips', async () => {
    const tab = await open({ project: projectWith(emptyProject().entities) });
    await pressInstall(tab, 'Repair');
    await addTemplate(tab, 'Player', 'Explorer with camera');
    const { entities, assets } = await tab.save();
    const contentOf = ({ name, type, file }) => {
      const bytes = readFileSync(`dist/character/${type === 'animation' ? 'clips/' : ''}${name}`);
      expect(file.hash).toBe(md5(bytes));
      return { url: name, contents: new Uint8Array(bytes).buffer };
    };
    const game = await playLevel(entities, async (app) => {
      for (const it of assets.filter(({ type }) => !/script|folder|template/.test(type))) {
        const asset = Object.assign(new Asset(it.name, it.type, it.file && contentOf(it), it.data), {
          id: it.id,
        });
        app.assets.add(asset);
        await new Promise((resolve, reject) => {
          asset.once('error', reject);
          asset.once('load', resolve);
          app.assets.load(asset);
        });
      }
    });
    const [walker, model, body] = ['Walker', 'Explorer', 'Body'].map((it) => game.app.root.findByName(it));
    walker.script.fathomWalkerController.setInput({ y: 1 });
    game.run(2);
    expect(model.anim.baseLayer.activeState).toBe('Run');
    expect(walker.getLocalPosition().z).toBeLessThan(-4);
    expect(Math.abs(model.findByName('LeftLowerLeg').getLocalEulerAngles().x)).toBeGreaterThan(1);
    expect(body.render.meshInstances[0].skinInstance.bones).toContain(model.findByName('Hips'));
  });

  test('updates a project of 0.1.0, which plays as it did', async () => {
    const tab = await open({ project: releasedProject() });
    const before = await tab.save();
    expect(await pressInstall(tab, 'Update')).toMatch(/is installed[^]*Migrated \d+ values/);
    const after = await tab.save();
    const ours = after.assets.filter(({ id }) => id !== 101);
    expect(filesOf({ assets: ours })).toEqual(CURRENT);
    expect(new Set(ours.filter(({ type }) => type === 'script').map(({ path }) => String(path)))).toEqual(
      new Set(['1']),
    );
    const untouched = ({ assets }) => assets.filter(({ id }) => id === 101 || id === 102);
    expect(untouched(after)).toEqual(untouched(before));

    const valuesIn = (project) => [
      attributesOf(project.entities, 'Sardines', 'fathomFishSchool').count,
      attributesOf(project.entities, 'Groupers', 'fathomFishSchool').speed,
      attributesOf(project.entities, 'Ambience zone', 'fathomAmbienceZone').volume,
      attributesOf(project.entities, 'Camera', 'fathomOrbitCamera').autoPivotHeight,
      attributesOf(named(project, 'My shoal').data.entities, 'Barbs', 'fathomFishSchool').look.backColor[3],
    ];
    expect(valuesIn(after)).toEqual([77, -1, -1, false, 0]);
    const shoal = attributesOf(named(after, 'My shoal').data.entities, 'Barbs', 'fathomFishSchool');
    expect(shoal.simulation).toBe('cpu');
    expect(await walkThrough(after.entities)).toEqual(await walkThrough(before.entities));

    await tab.section('Install').getByText('Select 31 old files to delete').click();
    expect(await selectedNames(tab)).toEqual(after.assets.filter((it) => it.exclude).map((it) => it.name));
    await tab.undo();
    expect(valuesIn(await tab.save())).toEqual(valuesIn(before).with(3, true));
    await tab.section('Install').getByText('Some values are in an earlier format').waitFor();
  });

  test('says why it failed, and takes up where it stopped', async () => {
    const tab = await open();
    await spoil(tab, { refuses: 'fathom-core.mjs' });
    expect(await pressInstall(tab, 'Install')).toMatch(
      /fathom-core.mjs was not uploaded \(400: Disk allowance/,
    );
    await spoil(tab, { refuses: 'Pool', parseError: { fileName: '<b>mine</b>.mjs', message: 'Oops' } });
    expect(await pressInstall(tab, 'Try again')).toContain('(<b>mine</b>.mjs: Oops)');
    await spoil(tab, { parseError: null });
    expect(await pressInstall(tab, 'Try again')).toMatch(/Pool was not uploaded/);
    await spoil(tab, { refuses: null });
    expect(await pressInstall(tab, 'Try again')).not.toMatch(/Try again/);
    const { uploads, parses } = await serverOf(tab);
    expect(uploads).toEqual([...new Set(uploads)]);
    expect(parses).toHaveLength(scripts.length + 1);
    expect(filesOf(await tab.save())).toEqual(CURRENT);
  });

  test('after a sync, it parses and unticks the libraries, and leaves a script unticked', async () => {
    const project = projectWith(emptyProject().entities);
    for (const asset of project.assets) asset.preload = asset.name !== 'fathom-fish-school.mjs';
    named(project, 'fathom-fish-core.mjs').exclude = true;
    named(project, 'fathom-zoom-zone.mjs').data.scripts = {};
    const tab = await open({ project });
    await pressInstall(tab, 'Update');
    const { uploads, parses } = await serverOf(tab);
    expect([uploads.filter((it) => it.endsWith('.mjs')), parses]).toEqual([[], ['fathom-zoom-zone.mjs']]);
    expect(filesOf(await tab.save())).toEqual(
      CURRENT.map((it) => (it[0] === 'fathom-fish-school.mjs' ? it.with(2, false) : it)),
    );
  });

  test('refuses, and changes nothing, where it would do harm', async () => {
    const tab = await open({ project: projectWith(emptyProject().entities) });
    const refusal = async (button, change) => {
      await tab.page.evaluate(change);
      return pressInstall(tab, button);
    };
    const core = `editor.api.globals.assets.list().find((it) => it.get('name') === 'fathom-core.mjs')`;
    const newer = `{ hash: '2', url: URL.createObjectURL(new Blob(['playcanvas-fathom@99.0.0'])) }`;
    expect(await refusal('Repair', 'double.canWrite = false')).toMatch(/may not edit/);
    expect(await refusal('Try again', `double.canWrite = true; ${core}.set('file', ${newer})`)).toMatch(
      /has Fathom 99.0.0/,
    );
    expect(
      await refusal(
        'Try again',
        `editor.api.globals.assets.add({ id: 90, type: 'folder', name: 'a' }); ${core}.set('path', [90])`,
      ),
    ).toMatch(/one folder/);
    expect(
      await refusal('Try again', `void editor.api.globals.assets.add({ ...${core}.json(), id: 91 })`),
    ).toMatch(/fathom-core.mjs twice/);
    expect(await serverOf(tab)).toEqual({ uploads: [], parses: [] });
  });
});

describeBrowser('from an empty project to a game', () => {
  test('what the designer adds, sets from the viewport, undoes and redoes plays with no warning', async () => {
    const tab = await open();
    await pressInstall(tab, 'Install');
    const added = [
      ['Player', 'Diver with camera'],
      ['Camera', 'Camera hint'],
      ['Camera', 'Camera tunnel'],
      ['Fish', 'Sardines'],
      ['Camera', 'Camera shot'],
    ];
    for (const [menu, name] of added) {
      await addTemplate(tab, menu, name);
      expect(await selectedNames(tab)).toEqual([name]);
    }
    await tab.page.getByText('Set from viewport').click();
    const built = await tab.save();
    const steps = added.length + 1;
    for (let i = 0; i < steps; i++) await tab.undo();
    expect((await tab.save()).entities).toEqual(emptyProject().entities);
    for (let i = 0; i < steps; i++) await tab.redo();
    const { entities } = await tab.save();
    expect(entities).toEqual(built.entities);
    await tab.section('Problems').getByText('None in this scene').waitFor();

    const game = await playLevel(entities);
    const eye = await tab.page.evaluate(() => window.double.viewport.camera.getPosition().toArray());
    expect(
      game.app.root
        .findByName('Viewpoint')
        .getPosition()
        .distance(new Vec3(...eye)),
    ).toBeLessThan(0.01);
    const diver = game.app.root.findByName('Diver');
    const start = diver.getPosition().clone();
    diver.script.fathomDiverController.setInput({ swim: 1 });
    game.run(3);
    expect(diver.getPosition().distance(start)).toBeGreaterThan(4);
    expect(game.app.root.findByName('Camera').script.fathomOrbitCamera.target).toBe(diver);
    const school = game.app.root.findByName('Sardines');
    expect(
      school.script.fathomFishSchool.getPosition(0, new Vec3()).distance(school.getPosition()),
    ).toBeLessThan(school.collision.halfExtents.length());
  });
});
