import { writeFile } from 'node:fs/promises';
import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../browser/support.mjs';
import { Fish } from '../../src/fish/layout.ts';
import { fishModel } from './models.mjs';

/* global app, camera, openAquarium, pc, picture, play, sand, school -- from aquarium.mjs, in the page */

const FOLDER = '.cache/aquarium';

describeBrowser('fish in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    const page = await buildPage('test/fish/aquarium.mjs', FOLDER);
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
    await writeFile(`${FOLDER}/strict.html`, policy + page);
    await writeFile(`${FOLDER}/static.glb`, await fishModel(false));
    await writeFile(`${FOLDER}/skinned.glb`, await fishModel(true));
    await writeFile(`${FOLDER}/morphed.glb`, await fishModel(false, true));
    await writeFile(`${FOLDER}/both.glb`, await fishModel(true, true));
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  const open = (name = '') => openPage(browser, site.url + name, { viewport: { width: 240, height: 240 } });

  const kinds = [
    ['a built-in'],
    ['a static', 'static.glb'],
    ['a skinned', 'skinned.glb'],
    ['a morphed', 'morphed.glb'],
    ['a skinned and morphed', 'both.glb'],
  ];
  test.each(
    ['webgl2', 'webgpu'].flatMap((type) => kinds.map(([kind, model]) => [kind, type, model ?? null])),
  )('%s fish beats its tail, casts a shadow and fades into fog on %s', async (_, type, model) => {
    const { page, problems, close } = await open();
    expect(
      await page.evaluate(
        ([type, model]) => openAquarium(type, { count: 1, lod: false }, model),
        [type, model],
      ),
    ).toBe(type);
    const seen = await page.evaluate(() => {
      const differing = (a, b) =>
        [...Array(a.length / 4).keys()].filter((at) => Math.abs(a[at * 4] - b[at * 4]) > 12);
      /** The pixels that the school changes. */
      const outline = () => {
        const parts = app.scene.layers
          .getLayerByName('World')
          .meshInstances.filter((it) => it.instancingData);
        const shown = picture().data;
        for (const part of parts) part.visible = false;
        const pixels = differing(shown, picture().data);
        for (const part of parts) part.visible = true;
        return pixels;
      };
      // The camera rides above the fish with its nose at the top, so only the stroke can move the outline.
      const ride = () => {
        play(2 / 60);
        const before = school.getPosition(0);
        play(1 / 60);
        const position = school.getPosition(0);
        camera.setPosition(position.x, position.y + 0.55, position.z);
        camera.lookAt(position, position.clone().sub(before).normalize());
      };
      const middle = (pixels) => pixels.reduce((sum, at) => sum + (at % 240), 0) / pixels.length;
      const swing = (values) => Math.max(...values) - Math.min(...values);
      sand.enabled = false;
      play(1);
      const outlines = Array.from({ length: 8 }, () => (ride(), outline()));
      const head = swing(outlines.map((it) => middle(it.filter((at) => at < 100 * 240))));
      const tail = swing(outlines.map((it) => middle(it.filter((at) => at > 165 * 240))));
      app.scene.fog.density = 8;
      const fogged = outline().length;

      app.scene.fog.density = 0;
      sand.enabled = true;
      school.count = 300;
      school.look.castShadows = true;
      play(0.1);
      camera.setPosition(school.getPosition(0).add(new pc.Vec3(0.1, 14, 0)));
      camera.lookAt(school.getPosition(0));
      const shadowed = picture().data;
      school.look.castShadows = false;
      app.update(0);
      return {
        area: outlines[0].length,
        head,
        tail,
        fogged,
        shadow: differing(shadowed, picture().data).length,
      };
    });
    await close();
    expect(problems).toEqual([]);
    expect(seen.area).toBeGreaterThan(500);
    expect(seen.tail).toBeGreaterThan(Math.max(10, 2 * seen.head));
    expect(seen.fogged).toBe(0);
    expect(seen.shadow).toBeGreaterThan(200);
  });

  test.each(['webgl2', 'webgpu'])(
    'a gull banks into its turn, and flaps or holds its wings on %s',
    async (type) => {
      const { page, problems, close } = await open();
      await page.evaluate((type) => openAquarium(type, { species: 'gull', count: 1, lod: false }), type);
      const seen = await page.evaluate((Fish) => {
        const { boids } = school.runtime;
        const until = (test) => {
          for (let step = 0; step < 20_000 && !test(); step++) play(1 / 60);
        };
        /** From behind: how far the left and right wing tips are above the middle of the picture. */
        const tips = () => {
          const position = school.getPosition(0);
          camera.setPosition(boids.read(0, Fish.HeadingX, new pc.Vec3()).mulScalar(-2.2).add(position));
          camera.lookAt(position);
          const { data } = picture();
          const bird = [...Array(240 * 240).keys()].filter((at) => Math.abs(data[at * 4 + 2] - data[2]) > 30);
          bird.sort((a, b) => (a % 240) - (b % 240));
          return [bird[0], bird.at(-1)].map((at) => 120 - at / 240);
        };
        const travel = () => {
          const heights = Array.from({ length: 4 }, () => (play(5 / 60), tips())).map(
            ([a, b]) => (a + b) / 2,
          );
          return Math.max(...heights) - Math.min(...heights);
        };
        const [effort, yawRate] = [Fish.Effort, Fish.YawRate].map((slot) => () => boids.get(0, slot));
        sand.enabled = false;
        school.entity.collision.halfExtents = new pc.Vec3(40, 10, 40);
        const banks = [1, -1].map((side) => {
          until(() => yawRate() * side > 0.6 && effort() < 0.01);
          const [left, right] = tips();
          return right - left;
        });
        until(() => effort() > 0.38);
        const flapping = travel();
        until(() => effort() < 0.01 && boids.get(0, Fish.HeadingY) < -0.15);
        return { banks, flapping, gliding: travel() };
      }, Fish);
      await close();
      expect(problems).toEqual([]);
      expect(seen.banks[0]).toBeGreaterThan(40);
      expect(seen.banks[1]).toBeLessThan(-40);
      expect(seen.flapping).toBeGreaterThan(50);
      expect(seen.gliding).toBeLessThan(10);
    },
  );

  test('skinned fish are drawn as before once a lost context is back', async () => {
    const { page, problems, close } = await open();
    await page.evaluate(() => openAquarium('webgl2', { count: 40 }, 'skinned.glb'));
    const [before, after] = await page.evaluate(async () => {
      const device = app.graphicsDevice;
      const orange = () => {
        app.update(0);
        return picture().data.filter((red, at, all) => at % 4 === 0 && red > all[at + 2] + 60).length;
      };
      play(0.5);
      camera.setPosition(school.getPosition(0).add(new pc.Vec3(0, 1, 2.5)));
      camera.lookAt(school.getPosition(0));
      const first = orange();
      const switcher = device.gl.getExtension('WEBGL_lose_context');
      await new Promise((resolve) => (device.once('devicelost', resolve), switcher.loseContext()));
      await new Promise((resolve) => setTimeout(resolve));
      app.update(0);
      await new Promise((resolve) => (device.once('devicerestored', resolve), switcher.restoreContext()));
      return [first, orange()];
    });
    await close();
    expect(problems.filter((it) => !/context.?lost/i.test(it))).toEqual([]);
    expect(before).toBeGreaterThan(300);
    expect(after).toBe(before);
  });

  test('a model that is not on the server gets one warning, and the built-in fish', async () => {
    const { page, problems, close } = await open();
    const drawn = await page.evaluate(async () => {
      await openAquarium('webgl2', { count: 7, lod: false });
      const asset = new pc.Asset('gone', 'container', { url: 'gone.glb' });
      app.assets.add((school.model = asset));
      await new Promise((resolve) => (asset.once('error', resolve), play(0.1)));
      play(0.5);
      return app.scene.layers
        .getLayerByName('World')
        .meshInstances.filter((it) => it.visible && it.instancingCount === 7).length;
    });
    await close();
    expect(problems.filter((it) => it.includes('Fathom'))).toEqual([
      expect.stringMatching(/model is missing or did not load/),
    ]);
    expect(drawn).toBe(1);
  });

  test('a page that forbids WebAssembly gets one warning and runs on', async () => {
    const { page, problems, close } = await open('strict.html');
    await page.evaluate(() => openAquarium('webgl2', {}).then(() => play(0.5)));
    await close();
    expect(problems).toEqual([expect.stringMatching(/^warning: .*WebAssembly cannot run here/)]);
  });
});
