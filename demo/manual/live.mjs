// Plays the recipe that the address names: its own table and its own sample, as the manual has them.
import {
  Application,
  Color,
  Entity,
  FILLMODE_FILL_WINDOW,
  Keyboard,
  RESOLUTION_AUTO,
  Template,
} from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { EXAMPLES } from './examples.mjs';
import { buildTable } from './recipe.mjs';
import { FilmSet } from './set.mjs';

const SKY = new Color(0.6, 0.8, 0.95);
const [heading, hint, bar] = ['h1 a', '#hint', '#buttons'].map((it) => document.querySelector(it));

async function fetchJson(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not load (${response.status}). Reload the page.`);
  return response.json();
}

function createApp() {
  const app = new Application(document.querySelector('canvas'), { keyboard: new Keyboard(window) });
  app.setCanvasFillMode(FILLMODE_FILL_WINDOW);
  app.setCanvasResolution(RESOLUTION_AUTO);
  addEventListener('resize', () => app.resizeCanvas());
  registerFathom(app);
  app.scene.ambientLight = new Color(0.5, 0.5, 0.55);
  const sun = new Entity('Sun');
  sun.addComponent('light', {
    castShadows: true,
    shadowBias: 0.2,
    normalOffsetBias: 0.1,
    shadowResolution: 2048,
  });
  sun.setEulerAngles(45, 25, 0);
  app.root.addChild(sun);
  return app;
}

async function play(name) {
  const recipe = (await fetchJson('recipes.json')).find((it) => it.name === name);
  if (!recipe) throw new Error('There is no such recipe. Choose one from the list of recipes.');
  const example = EXAMPLES[recipe.title];
  document.title = heading.textContent = recipe.title;
  heading.hash = name;
  const app = createApp();
  for (const it of example.templates ?? [])
    app.root.addChild(new Template(app, await fetchJson(`templates/${it}.json`)).instantiate());
  const set = new FilmSet(app, bar);
  const runSample = () => {
    Object.assign(globalThis, { app }, set.given);
    return recipe.hasSample && import(`./samples/${name}.mjs`);
  };

  set.floor(...(example.floor ?? []));
  example.before?.(set);
  for (const [title, attributes] of Object.entries(example.scripts ?? {})) {
    const script = (await runSample())[title];
    app.scripts.add(script);
    app.scripts.addSchema(script.scriptName, { attributes });
  }
  buildTable(app, recipe.text, example.parent && set.add(example.parent, [0, 0, 0]));
  example.after?.(set);
  for (const camera of app.root.findComponents('camera')) camera.clearColor = SKY;
  app.start();
  await runSample();
  hint.textContent = example.hint;
  document.body.classList.add('playing');
}

addEventListener('hashchange', () => location.reload());
play(location.hash.slice(1)).catch((error) => {
  hint.textContent = error.message;
  console.error(error);
});
