// Follows the manual as a reader would: it builds a recipe's table, and runs a sample as it is written.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import * as playcanvas from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { PAGES, samplesIn } from './pages.mjs';

const numbers = (text) => text.split(', ').map(Number);

/** Returns the sample's exports. `given` holds the names that it takes for granted. */
export function runSample(sample, given, engine = playcanvas) {
  const { code } = transformSync(sample, { format: 'cjs' });
  const module = { exports: {} };
  const require = (name) => ({ playcanvas: engine, 'playcanvas-fathom': fathom })[name];
  new Function('module', 'require', ...Object.keys(given), code)(module, require, ...Object.values(given));
  return module.exports;
}

/** What the Editor would store for what the reader types. */
function storedValue({ root, assets }, { type, array }, text) {
  if (type === 'entity') {
    const ids = text.split(', ').map((name) => root.findByName(name).guid);
    return array ? ids : ids[0];
  }
  if (type === 'asset') return assets.find(text).id;
  if (type === 'boolean') return { on: true, off: false }[text];
  // A dropdown shows its values capitalised.
  if (type === 'string') return text[0].toLowerCase() + text.slice(1);
  return type === 'number' ? Number(text) : numbers(text);
}

function attributesOf(app, schema, cell) {
  const attributes = {};
  for (const [, name, field, text] of cell.matchAll(/`(\w+)\.?(\w*)` ([^;]+)/g)) {
    const rule = field ? schema[name].schema.find((it) => it.name === field) : schema[name];
    const value = storedValue(app, rule, text);
    attributes[name] = field ? { ...attributes[name], [field]: value } : value;
  }
  return attributes;
}

function shapeOf(cell) {
  const [, type, size] = cell.match(/(\w+) (.*)/) ?? [];
  if (!type) return {};
  const dimensions = type === 'Box' ? { halfExtents: numbers(size) } : { radius: Number(size) };
  return { collision: { type: type.toLowerCase(), ...dimensions } };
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
  const rows = [...text.matchAll(/^\|(.*)\|$/gm)]
    .slice(2)
    .map((it) => it[1].split('|').map((cell) => cell.trim()));

  function build(parent = app.root) {
    let entity;
    const owners = rows.map(([name, position, shape]) => {
      const lens = /camera$/i.test(name) ? { camera: {} } : {};
      if (name)
        entity = game.add(name, {
          parent,
          position: numbers(position),
          script: {},
          ...lens,
          ...shapeOf(shape),
        });
      return entity;
    });
    rows.forEach(([, , , script, cell], index) => {
      if (!script) return;
      const name = fathom[script]?.scriptName ?? script.toLowerCase();
      const { attributes: schema } = app.scripts.getSchema(name);
      owners[index].script.create(name, { attributes: attributesOf(app, schema, cell) });
    });
  }
  const run = (given) => runSample(samplesIn(text)[0].code, { app, ...given });
  return { game, app, build, run, find: (name) => app.root.findByName(name) };
}
