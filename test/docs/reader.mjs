// Follows the manual as a reader would: it builds a recipe's table, and runs a sample as it is written.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as playcanvas from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { buildTable } from '../../demo/manual/recipe.mjs';
import { createGame } from '../support/game.mjs';
import { PAGES, samplesIn } from './pages.mjs';

/** Returns the sample's exports. `given` holds the names that it takes for granted. */
export function runSample(sample, given, engine = playcanvas) {
  const { code } = transformSync(sample, { format: 'cjs' });
  const module = { exports: {} };
  const require = (name) => ({ playcanvas: engine, 'playcanvas-fathom': fathom })[name];
  new Function('module', 'require', ...Object.keys(given), code)(module, require, ...Object.values(given));
  return module.exports;
}

/** Opens a recipe in a game that has these templates. Call `build` once the scene has all else that it needs. */
export async function openRecipe(title, templates, { ammo } = {}) {
  const text = PAGES['docs/recipes.md'].split('\n## ').find((it) => it.startsWith(`${title}\n`));
  const game = await createGame({ ammo });
  const { app } = game;
  fathom.registerFathom(app);
  for (const name of templates) {
    const stored = JSON.parse(readFileSync(`templates/${name}.json`));
    app.root.addChild(new playcanvas.Template(app, stored).instantiate());
  }
  const build = (parent) => buildTable(app, text, parent);
  const run = (given) => runSample(samplesIn(text)[0].code, { app, ...given });
  return { game, app, build, run, find: (name) => app.root.findByName(name) };
}
