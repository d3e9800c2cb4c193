import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../../browser/support.mjs';

/* global add, app, attach, camera, DiverController, drawn, openGarden, pc, picture, PlantPatch, play, sun -- from garden.mjs, in the page */

const FOLDER = '.cache/garden';

describeBrowser('plants in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/water/plants/garden.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each(['webgl2', 'webgpu'])(
    'on %s they are drawn, sway, part, dissolve, cast shadows and leave no trace',
    async (type) => {
      const { page, problems, close } = await openPage(browser, site.url, {
        viewport: { width: 96, height: 96 },
      });
      expect(await page.evaluate((type) => openGarden(type), type)).toBe(type);
      const seen = await page.evaluate(() => {
        const shoot = (seconds = 0.05) => {
          play(seconds);
          return picture().data;
        };
        /** The share of the pixels, or of those within `radius` of the middle, that pass a test. */
        const share = (data, test, radius = Infinity) => {
          let [all, passed] = [0, 0];
          for (let i = 0; i < data.length; i += 4) {
            if (Math.hypot(((i / 4) % 96) - 48, i / 4 / 96 - 48) > radius) continue;
            all++;
            if (test(data[i], data[i + 1], data[i + 2], i)) passed++;
          }
          return passed / all;
        };
        const isGreen = (r, g, b) => g > r + 15 && g > b - 10 && r < 200;
        const isMagenta = (r, g, b) => r > g + 50 && b > g + 50;
        const changed = (a, b) => share(a, (_, g, __, i) => Math.abs(g - b[i + 1]) > 8);
        const seen = {};

        camera.setPosition(0, 7, 0);
        camera.setEulerAngles(-90, 0, 0);
        const bare = shoot();
        const patch = attach(PlantPatch, [0, 0, 0], { count: 1000, clumping: 0, height: 2, parting: 2.5 });
        const first = shoot();
        seen.green = share(first, isGreen);
        seen.swayed = changed(first, shoot(0.5));
        patch.sway = 0;
        const still = shoot(5);
        seen.held = changed(still, shoot(0.5));
        const marker = add([0, 0.5, 0], { render: drawn('sphere', [1, 0, 1]) });
        const hidden = shoot();
        const diver = attach(DiverController, [0, 0.8, 0], {});
        diver.entity.findComponents('render').forEach((it) => (it.enabled = false));
        seen.parted = [hidden, shoot()].map((it) => share(it, isMagenta, 6));
        marker.destroy();
        diver.entity.destroy();

        camera.setPosition(0, 0.6, 0);
        seen.close = share(shoot(), isGreen);
        camera.setPosition(0, 7, 0);

        const instantiateRenderEntity = () => add([0, 0, 0], { render: drawn('cone', [1, 0, 1]) });
        const resource = { instantiateRenderEntity };
        patch.model = Object.assign(new pc.Asset('cone', 'container'), { resource, loaded: true });
        Object.assign(patch, { count: 60, height: 0.7 });
        const model = shoot();
        seen.model = share(model, isMagenta);
        patch.castShadows = true;
        sun.setEulerAngles(65, 30, 0);
        const shadowed = shoot();
        patch.castShadows = false;
        seen.shadows = changed(shadowed, shoot());
        sun.setEulerAngles(35, 30, 0);
        patch.enabled = false;
        seen.left = changed(bare, shoot());

        // One camera draws through a depth prepass and post effects, and a second into the middle of that.
        Object.assign(patch, { model: null, count: 1000, height: 2, enabled: true });
        const frame = new pc.CameraFrame(app, camera.camera);
        frame.rendering.sceneDepthMap = true;
        frame.update();
        seen.framed = share(shoot(), isGreen);
        add([0, 1, 9], { camera: { priority: 1, rect: new pc.Vec4(0.3, 0.3, 0.4, 0.4) } });
        seen.second = share(shoot(), isGreen, 4);
        return seen;
      });
      expect(problems).toEqual([]);
      expect(seen).toMatchObject({ held: 0, close: 0, left: 0 });
      for (const name of ['green', 'swayed', 'framed', 'second'])
        expect([name, seen[name] > 0.25]).toEqual([name, true]);
      expect(seen.parted[1]).toBeGreaterThan(seen.parted[0] + 0.2);
      expect(Math.min(seen.model, seen.shadows)).toBeGreaterThan(0.02);
      await close();
    },
    90_000,
  );
});
