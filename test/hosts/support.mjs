import { openPage, screenshot } from '../browser/support.mjs';

/** Opens a page whose app runs only the frames that `play` asks for, and waits for its entity `name` to have a script. */
export async function openGame(browser, url, name) {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.requestAnimationFrame = () => 0;
      window.findApp ??= () => document.querySelector('pc-app')?.app;
    });
  const opened = await openPage(browser, url, { prepare });
  const { page } = opened;
  await page.waitForFunction(
    (name) => window.findApp()?.root.findByName(name)?.script?.scripts.length,
    name,
    { polling: 50 },
  );
  const play = (seconds) =>
    page.evaluate(async (seconds) => {
      // React's effects and the elements' observers run in tasks of their own.
      await new Promise((resolve) => setTimeout(resolve, 50));
      for (let frame = 0; frame < seconds * 60; frame++) window.findApp().update(1 / 60);
    }, seconds);
  return { ...opened, play };
}

/** Where the examples' player and camera are, and how far the camera is from the pivot that they ask for. */
export const viewIn = (page) =>
  page.evaluate(() => {
    const [player, camera] = ['Player', 'Camera'].map((it) => window.findApp().root.findByName(it));
    const { x, y, z } = player.getPosition();
    const eye = camera.getPosition().toArray();
    const lag = camera.script?.fathomOrbitCamera?.runningSettings.follow.lag;
    return { y, z, eye, lag, distance: Math.hypot(eye[0] - x, eye[1] - y - 1.5, eye[2] - z) };
  });

/** Plays what both examples have: the box for a wide view, and a walk by keyboard into the passage that holds the camera close. */
export async function playExample({ page, play }, picture) {
  const at = (distance) => ({ y: expect.closeTo(0, 1), lag: 0.15, distance: expect.closeTo(distance, 1) });
  await play(0.5);
  expect(await viewIn(page)).toMatchObject(at(5));
  await page.getByLabel('Wide').click();
  await play(1.5);
  expect(await viewIn(page)).toMatchObject(at(9));
  await page.evaluate(() => {
    const app = window.findApp();
    app.graphicsDevice.frameStart();
    app.render();
    app.graphicsDevice.frameEnd();
  });
  await screenshot(page, picture);

  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.down('KeyW');
  for (let i = 0; i < 20 && (await viewIn(page)).z > -9; i++) await play(0.3);
  await page.keyboard.up('KeyW');
  await play(2.5);
  expect(await viewIn(page)).toMatchObject(at(2.5));
}
