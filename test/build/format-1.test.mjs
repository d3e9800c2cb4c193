// Scenes and templates saved with 0.1.0 must open whole for ever. The files in format-1/ are a record: never edit them.
import { readFileSync } from 'node:fs';
import { Template } from 'playcanvas';
import { registerFathom } from '../../dist/index.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
/** By script, `[path, type, default, options]` for each attribute, as the Editor's parser gave them. */
const ATTRIBUTES = readJson('test/build/format-1/attributes.json');
const TEMPLATES = 'test/build/format-1/templates.json';

/** Defaults that have changed since. A stored scene holds the old ones, so only a new attachment gets these. */
const NEW_DEFAULTS = {
  fathomOrbitCamera: { 'controls.firstPerson': 'None', 'controls.freeCamera': 'None' },
  fathomAmbienceZone: { tint: [0, 0, 0, 0], exposure: -1, volume: -1 },
  fathomWaterVolume: {
    'surface.opacity': -1,
    'surface.facetSize': -1,
    'underwater.deepAt': -1,
    'underwater.muffle': -1,
  },
  fathomFishSchool: Object.fromEntries([
    ...['back', 'belly', 'fin', 'mark'].map((it) => [`look.${it}Color`, [0, 0, 0, 0]]),
    ...`count maxFlockSize fishLength speed neighborRadius look.sizeVariety flocking.alignment flocking.spacing
      flocking.swirl motion.turnRate motion.maxPitch motion.shyDistance motion.idleness wildlife.strikeDistance`
      .split(/\s+/)
      .map((path) => [path, -1]),
  ]),
};

function rowsOf(attributes, prefix = '') {
  return attributes.flatMap(({ name, type, array, default: initial = null, enum: options, schema = [] }) => [
    [
      prefix + name,
      array ? `${type}[]` : type,
      type === 'json' && !array ? null : initial,
      options?.flatMap(Object.values),
    ],
    ...rowsOf(schema, `${prefix}${name}.`),
  ]);
}

test.each(Object.keys(ATTRIBUTES))('%s has every attribute, with its type, default and options', (script) => {
  const { attributes } = readJson('.cache/parsed-scripts.json').find(({ name }) => name === script);
  const today = rowsOf(Object.values(attributes));
  for (const [path, type, initial, options] of ATTRIBUTES[script]) {
    const row = today.find(([it]) => it === path);
    const expected = NEW_DEFAULTS[script]?.[path] ?? initial;
    expect(row).toEqual([path, type, expected, options && expect.arrayContaining(options)]);
  }
});

/** The Editor stores a value for every attribute, not only for those that were changed. */
function storeDefaults(script, attributes) {
  for (const [path, type, initial] of ATTRIBUTES[script]) {
    const [name, field] = path.split('.');
    const value = type === 'json' ? {} : type.endsWith('[]') ? [] : initial;
    if (!field) attributes[name] ??= value;
    else if (!Array.isArray(attributes[name])) attributes[name][field] ??= value;
  }
}

/** Each stored number, text and tick, beside what the running script has. */
function pairsOf(script, stored, running) {
  const plain = ATTRIBUTES[script].filter(([, type]) => ['number', 'string', 'boolean'].includes(type));
  const valuesIn = (values) =>
    plain.map(([path]) => [path, path.split('.').reduce((node, key) => node[key], values)]);
  return [valuesIn(running), valuesIn(stored)];
}

test.each(Object.keys(readJson(TEMPLATES)))(
  'the template %s opens with its values and runs with no warning',
  async (name) => {
    const data = readJson(TEMPLATES)[name];
    const scripts = Object.values(data.entities).flatMap(({ components }) =>
      Object.entries(components.script?.scripts ?? {}),
    );
    for (const [script, { attributes }] of scripts) storeDefaults(script, attributes);
    const game = await createGame({ ammo: false });
    registerFathom(game.app);
    const entity = new Template(game.app, JSON.parse(JSON.stringify(data))).instantiate();
    game.app.root.addChild(entity);
    game.run(2);

    expect(takeWarnings()).toEqual([]);
    expect(scripts).not.toEqual([]);
    for (const [script, { attributes }] of scripts) {
      const running = entity.findScript(script);
      expect(running.runtime).not.toBeNull();
      // A species replaces the defaults that it is given.
      const [has, given] = pairsOf(script, attributes, running);
      if ((attributes.species ?? 'sardine') === 'sardine') expect(has).toEqual(given);
      else expect(running.species).toBe(attributes.species);
    }
  },
);
