import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from '../../browser/support.mjs';
import { md5, pressInstall } from '../editor/projects.mjs';
import { emptyProject, useDouble } from '../editor/support.mjs';
import { startService, zipOf } from './service.mjs';
import { makeFolder, VERSION } from './support.mjs';

/** Starts as a published build's page does. */
const PAGE = `<link rel="icon" href="data:,"><body style="margin: 0"><canvas></canvas>
<script type="importmap">{ "imports": { "playcanvas": "./playcanvas.mjs" } }</script>
<script type="module">
  import { Application, Keyboard, Mouse } from 'playcanvas';
  const canvas = document.querySelector('canvas');
  const app = new Application(canvas, { keyboard: new Keyboard(window), mouse: new Mouse(canvas) });
  const call = (start) => new Promise((done, fail) => start((error) => (error ? fail(error) : done())));
  try {
    await call((done) => app.configure('config.json', done));
    await call((done) => app.preload(done));
    await call((done) => app.scenes.loadScene(app.scenes.list()[0].url, done));
    app.resizeCanvas();
    app.start();
  } finally {
    document.body.className = 'loaded';
  }
</script>`;

const transform = { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };

/** A new project's scene, with its camera and light, into which templates have been dragged. */
function sceneWith(templates) {
  const own = (name, components, rest) => ({
    name,
    resource_id: name,
    parent: null,
    children: [],
    ...transform,
    components,
    ...rest,
  });
  const entities = [
    own('Old camera', { camera: { clearColor: [1, 0, 0, 1] } }),
    own('Light', { light: { type: 'directional' } }, { rotation: [45, 135, 0] }),
    ...templates.flatMap(({ data }) => Object.values(structuredClone(data.entities))),
  ];
  const tops = entities.filter(({ parent }) => !parent).map((it) => Object.assign(it, { parent: 'Root' }));
  tops.find(({ name }) => name === 'Sardines').position = [0, 2, -18];
  entities.push(own('Root', {}, { children: tops.map((it) => it.resource_id) }));
  const render = {
    global_ambient: [0.3, 0.3, 0.3],
    fog: 'none',
    fog_color: [0, 0, 0],
    exposure: 1,
    ambientLuminance: 0,
  };
  return {
    settings: { physics: { gravity: [0, -9.8, 0] }, render },
    entities: Object.fromEntries(entities.map((it) => [it.resource_id, it])),
  };
}

/** Does as publishing does: bundles, shakes and minifies the preloaded scripts into one file, and zips the site. */
function buildSite(service, assets, scene) {
  const uploaded = service.assets.filter(({ type }) => type === 'script');
  const preloaded = assets.filter(({ type, preload }) => type === 'script' && preload);
  const contents = preloaded.map(({ name }) => `export * from './${name}';`).join('\n');
  const resolveDir = makeFolder(Object.fromEntries(uploaded.map(({ name, content }) => [name, content])));
  const options = { bundle: true, minify: true, format: 'esm', external: ['playcanvas'], write: false };
  const [bundle] = buildSync({ stdin: { contents, resolveDir }, ...options }).outputFiles;

  const scripts = Object.assign({}, ...preloaded.map(({ data }) => data.scripts));
  const file = { filename: 'index.mjs', url: 'js/index.mjs' };
  const config = {
    application_properties: { fillMode: 'FILL_WINDOW', resolutionMode: 'AUTO', libraries: [], scripts: [1] },
    scenes: [{ name: 'Reef', url: '11.json' }],
    assets: {
      1: {
        id: 1,
        name: 'index.mjs',
        type: 'script',
        preload: true,
        tags: [],
        file,
        data: { scripts, loadingType: 0 },
      },
    },
  };
  const files = {
    'index.html': PAGE,
    'playcanvas.mjs': readFileSync('dist/demo/lib/playcanvas.min.mjs'),
    'config.json': JSON.stringify(config),
    '11.json': JSON.stringify(scene),
    [file.url]: bundle.text,
  };
  return zipOf(files, { level: 1 });
}

describeBrowser("a designer's path", () => {
  const open = useDouble();
  let browser, site;
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('goes from an empty project to a diver who swims in a published build', async () => {
    const service = await startService();
    const cwd = makeFolder({ 'pcconfig.json': JSON.stringify(service.settings) });
    const env = Object.fromEntries(Object.keys(service.settings).map((name) => [name, '']));
    const fathom = async (...args) => {
      const result = await service.fathom(args, { cwd, env });
      expect(result).toMatchObject({ status: 0, stderr: '' });
      return result.stdout;
    };

    await fathom('sync');
    const synced = service.assets
      .filter(({ file }) => file)
      .map(({ id, name, content }) => ({
        id,
        name,
        type: 'script',
        preload: true,
        data: { scripts: {} },
        file: { hash: md5(content) },
      }));
    const tab = await open({ project: { ...emptyProject(), assets: synced }, start: false });
    await tab.load();
    await tab.page.evaluate(await fathom('templates'));
    await pressInstall(tab, 'Update');
    const { assets } = await tab.save();
    const dragged = assets.filter(({ name }) => ['Diver with camera', 'Sea', 'Sardines'].includes(name));
    service.build = () => buildSite(service, assets, sceneWith(dragged));
    await fathom('publish', '--out', 'site', '--zip');
    expect(JSON.parse(await fathom('check', 'site.zip', '--json'))).toMatchObject({
      versions: [VERSION],
      findings: [],
    });

    [browser, site] = await Promise.all([launchBrowser(), serveFolder(path.join(cwd, 'site'))]);
    const prepare = (page) => page.addInitScript(() => (window.requestAnimationFrame = () => 0));
    const { page, problems } = await openPage(browser, site.url, { prepare });
    await page.waitForSelector('.loaded', { state: 'attached' });
    expect(problems).toEqual([]);
    await page.keyboard.down('KeyW');
    const seen = await page.evaluate(
      ({ AppBase }) => {
        const app = AppBase.getApplication();
        for (let frame = 0; frame < 180; frame++) app.update(1 / 60);
        app.render();
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(app.graphicsDevice.canvas, 0, 0, 1, 1);
        const [red, , blue] = copy.getImageData(0, 0, 1, 1).data;
        const [diver, camera] = ['Diver', 'Camera'].map((name) => app.root.findByName(name).getPosition());
        const fish = app.root.findScript('fathomFishSchool').getPosition(0, diver.clone()).z;
        return { fish, swum: -diver.z, gap: diver.distance(camera), blueOverRed: blue - red };
      },
      // As text, because Jest would rewrite the import.
      await page.evaluateHandle("import('playcanvas')"),
    );
    await screenshot(page, 'published');
    expect(seen.swum).toBeGreaterThan(4);
    expect(Math.abs(seen.fish + 18)).toBeLessThan(8);
    expect(seen.gap).toBeLessThan(8);
    expect(seen.blueOverRed).toBeGreaterThan(30);
    expect(problems).toEqual([]);
  }, 120_000);
});
