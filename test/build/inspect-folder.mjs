// Prints, as JSON, what the Editor's parser and the engine's loader make of a folder of scripts.
// It is a program of its own because both need real ES modules, which Jest's sandbox does not give.
import { readdir, readFile } from 'node:fs/promises';
import { Application, Asset, Entity, NullGraphicsDevice } from 'playcanvas';
import ts from 'typescript';
import { parseEditorFolder } from '../../tools/schemas.mjs';

const folder = process.argv[2];
const canvas = { id: 'inspect' };
const app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });

async function inspectFile(name) {
  const url = `${folder}/${name}`;
  const { importedFiles } = ts.preProcessFile(await readFile(url, 'utf8'), true, true);
  const asset = new Asset(name, 'script', { url });
  const loadError = await new Promise((resolve) => {
    asset.once('load', () => resolve(null));
    asset.once('error', (error) => resolve(String(error)));
    app.assets.add(asset);
    app.assets.load(asset);
  });
  return { name, imports: importedFiles.map(({ fileName }) => fileName), loadError };
}

function inspectClass(Class) {
  const instance = new Class({ app, entity: new Entity('fresh', app), enabled: false });
  const rules = Class.definition.attributes.fields;
  const { attributes = {} } = parsed.find(({ name }) => name === Class.scriptName) ?? {};
  const fresh = Object.fromEntries(Object.keys(attributes).map((name) => [name, instance[name]]));
  // Read plainly, an automatic attribute gives the value that it stands for.
  if (instance.writtenAttribute) for (const name in rules) fresh[name] = instance.writtenAttribute(name);
  return { className: Class.name, fresh, rules };
}

const files = [];
for (const name of await readdir(folder)) files.push(await inspectFile(name));
const parsed = await parseEditorFolder(folder);
const registered = Object.fromEntries(app.scripts.list().map((it) => [it.scriptName, inspectClass(it)]));
app.destroy();

/** Vectors and colours become lists, as in the parser's output. JSON has no Infinity, so it becomes text. */
function plain(_, value) {
  return value === Infinity || value === -Infinity ? String(value) : (value?.toArray?.() ?? value);
}
process.stdout.write(JSON.stringify({ files, registered, parsed }, plain));
