import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../browser/support.mjs';

/* global add, app, camera, diver, drawn, openLagoon, pc, picture, play, rig, water -- from lagoon.mjs, in the page */

const FOLDER = '.cache/lagoon';

describeBrowser('water in Chromium', () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/water/lagoon.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each(['webgl2', 'webgpu'])(
    'on %s the surface is drawn where it says, ends at its edge, and fog hides the sky',
    async (type) => {
      const { page, problems, close } = await openPage(browser, site.url, {
        viewport: { width: 48, height: 48 },
      });
      expect(await page.evaluate((type) => openLagoon(type), type)).toBe(type);
      const seen = await page.evaluate(() => {
        const middle = () => [
          ...picture()
            .data.slice(4 * (24 * 48 + 24))
            .slice(0, 3),
        ];
        const render = drawn('box', [0, 0, 0]);
        render.material.emissive.set(1, 0, 0);
        render.material.useFog = false;
        render.material.update();
        const chip = add([0, 0, 0], { render });
        chip.setLocalScale(0.004, 0.0005, 0.004);
        rig.enabled = false;
        camera.camera.fov = 0.5;
        water.waves.height = 1.5;
        diver.setInput({});
        play(1.3);

        // A red chip, 3 mm to the camera's side of the surface and then to the other. Only behind it is it veiled.
        const showsPure = (x, z, side, offset) => {
          const y = water.heightAt(new pc.Vec3(x, 0, z));
          chip.setPosition(x, y + side * offset, z);
          camera.setPosition(x, y + side * 2, z);
          camera.setEulerAngles(-90 * side, 0, 0);
          app.update(0);
          const [red, green] = middle();
          return red > 240 && green < 30;
        };
        const spots = [
          [3.3, 7.9, 1],
          [-40.45, 21.2, 1],
          [105.8, -66.6, -1],
          [6.1, 12.35, -1],
        ];
        const near = spots.map((it) => showsPure(...it, 0.003));
        const far = spots.map((it) => showsPure(...it, -0.003));

        camera.setPosition(50, -4, 50);
        camera.setEulerAngles(0, 180, 0);
        play(0.02);
        let fog;
        app.scene.once('prerender', () => (fog = app.scene.fog.color.toArray().map((it) => it * 255)));
        water.drawSurface = false;
        play(0.02);
        const horizon = middle().map((it, i) => Math.abs(it - fog[i]));

        water.drawSurface = true;
        water.entity.addComponent('collision', { halfExtents: new pc.Vec3(20, 1, 2) });
        water.entity.setEulerAngles(0, 30, 0);
        play(0.02);
        const veiled = ([x, z]) => {
          chip.setPosition(x, -1, z);
          camera.setPosition(x, 2, z);
          camera.setEulerAngles(-90, 0, 0);
          app.update(0);
          return [middle()[1] > 30, water.heightAt(new pc.Vec3(x, 0, z)) > -Infinity];
        };
        return {
          near,
          far,
          horizon,
          edge: [
            [15, -8.6],
            [15, 8.6],
          ].map(veiled),
        };
      });
      expect(seen.near).toEqual([true, true, true, true]);
      expect(seen.far).toEqual([false, false, false, false]);
      expect(Math.max(...seen.horizon)).toBeLessThan(6);
      expect(seen.edge).toEqual([
        [true, true],
        [false, false],
      ]);
      expect(problems).toEqual([]);
      await close();
    },
    60_000,
  );
});
