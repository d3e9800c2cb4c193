// A double of the Editor's launch page. It draws nothing, and the test steps it.
import { Application, NullGraphicsDevice } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';

window.launch = (config, entities) => {
  const canvas = document.querySelector('canvas');
  canvas.style.cssText = 'width: 900px; height: 680px';
  const app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
  registerFathom(app);
  app.systems.script.preloading = true;
  app.root.addChild(app.loader.getHandler('hierarchy').open('', { entities }));
  app.systems.script.preloading = false;
  app.requestAnimationFrame = () => {};
  app.start();
  const play = (frames = 12) => {
    for (let frame = 0; frame < frames; frame++) app.update(1 / 60);
    app.scene.immediate.onPostRender();
  };
  Object.assign(window, { app, config, play });
  play();
};
