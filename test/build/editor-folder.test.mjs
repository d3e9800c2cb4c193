import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { SCRIPTS } from './exports.mjs';
import { CHECKS } from './editor-checks.mjs';

async function inspect(folder) {
  const { stdout } = await promisify(execFile)(process.execPath, ['test/build/inspect-folder.mjs', folder]);
  return JSON.parse(stdout);
}

/** The folder is inside the checkout, so that its files can import the engine. */
function inspectFiles(name, files) {
  const folder = `test-output/${name}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  return inspect(folder);
}

describe('dist/editor', () => {
  let found;
  beforeAll(async () => (found = await inspect('dist/editor')));

  test('holds exactly the scripts that the package exports', () => {
    const exported = SCRIPTS.map(([name]) => `fathom${name}`);
    expect(exported.length).toBeGreaterThan(0);
    expect(found.parsed.map(({ name }) => name).sort()).toEqual(exported.sort());
    expect(Object.keys(found.registered).sort()).toEqual(exported);
  });

  test('has a few files besides the scripts', () => {
    expect(found.files.length - found.parsed.length).toBeLessThanOrEqual(12);
  });

  test('carries the conditions into the inspector', () => {
    const { attributes } = found.parsed.find(({ name }) => name === 'fathomCameraShot');
    expect(attributes.rail.visibleif).toBe('waypoints.length > 1');
    expect(attributes.rail.schema.find(({ name }) => name === 'lead').visibleif).toBe('drive === "nearest"');
  });

  test('is flat', () => {
    expect(readdirSync('dist/editor', { withFileTypes: true }).filter((it) => !it.isFile())).toEqual([]);
  });

  test.each(Object.keys(CHECKS))('%s', (check) => expect(CHECKS[check](found)).toEqual([]));
});

const FAULTY = `
import { Entity, Script } from 'playcanvas';
/** @enum {string} */
export const Mode = { A: 'a', B: 'b' };
/** @interface */
export class Group {
  silent = 1;
  /**
   * Tip.
   * @visibleif {high > 0}
   */
  sum = 1 + Math.PI;
  /**
   * Tip.
   * @type {Entity}
   */
  friend = null;
}
export class Faulty extends Script {
  static scriptName = 'faulty';
  /**
   * Tip.
   * @attribute
   * @range [0, 5]
   * @visibleif {mode === 'b' && group.silent}
   */
  high = 9;
  /**
   * Tip.
   * @attribute
   * @visibleif {mode === 'c'}
   */
  endless = Infinity;
  /**
   * Tip.
   * @attribute
   * @type {Mode}
   */
  mode = 'a';
  /**
   * Tip.
   * @attribute
   * @type {Group}
   */
  group = new Group();
  static get definition() {
    const number = { type: 'number', min: 1, max: Infinity };
    const group = { type: 'json', fields: { silent: number, sum: number, friend: { type: 'entity' }, extra: number } };
    return { attributes: { fields: { high: number, mode: { type: 'string', options: ['a', 'c'] }, group } } };
  }
}`;
const BUNDLED = `
import { Script } from 'playcanvas';
var Bundled = class extends Script {
  static scriptName = 'fathomBundled';
  static definition = { attributes: { fields: {} } };
};
export { Bundled };`;

describe('a folder with faults', () => {
  test('fails every check, each for its own fault', async () => {
    const found = await inspectFiles('faulty-scripts', {
      'fathom-faulty.mjs': FAULTY,
      'fathom-bundled.mjs': BUNDLED,
      'fathom-nothing.mjs': 'export const nothing = null;',
      'stray.mjs': "import 'node:path';",
    });
    expect(Object.values(CHECKS).map((check) => check(found))).toEqual([
      ['fathomBundled'],
      ['faulty'],
      ['faulty.group.silent'],
      ['faulty.endless', 'faulty.group.sum'],
      ['faulty.high'],
      ['faulty.group.friend'],
      ['faulty.endless', 'faulty.mode'],
      ['faulty.group.extra'],
      ['faulty.high'],
      ['faulty.endless', 'faulty.group.sum'],
      ['fathom-nothing.mjs'],
      ['stray.mjs'],
      ['stray.mjs'],
    ]);
  });

  test("stops at the parser's own errors", async () => {
    const files = {
      'fathom-refused.mjs': FAULTY.replaceAll('Entity', 'Texture').replace('Group}', 'Texture}'),
    };
    await expect(inspectFiles('refused-scripts', files)).rejects.toThrow('would refuse fathom-refused.mjs');
  });
});
