import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { JSDocParser } from '@playcanvas/attribute-parser';
import { sliderRangeOf } from './editor-attributes.mjs';

/**
 * Parses a folder as the Editor does.
 * @returns `{ file, name, attributes }` for each script.
 */
export async function parseEditorFolder(folder) {
  const files = (await readdir(folder)).sort();
  const sources = await Promise.all(
    files.map(async (file) => [`/${file}`, await readFile(path.join(folder, file), 'utf8')]),
  );
  const typings = await readFile('node_modules/playcanvas/build/playcanvas.d.ts', 'utf8');
  const parser = await new JSDocParser().init();
  parser.updateProgram([['/playcanvas.d.ts', typings], ...sources]);

  return files.flatMap((file) => {
    const [scripts, fileErrors] = parser.parseAttributes(`/${file}`);
    const errors = [...fileErrors, ...Object.values(scripts).flatMap((script) => script.errors)];
    if (errors.length > 0) {
      throw new Error(`The Editor would refuse ${file}: ${errors.map((it) => it.message).join('; ')}`);
    }
    return Object.entries(scripts).map(([name, { attributes }]) => ({ file, name, attributes }));
  });
}

/** Writes the tooltips and sliders for the overlay's panel. Whatever bundles the panel gets lil-gui's licence with them. */
export async function writeTooltips(declarations, file) {
  const rowsOf = ({ fields = {} }, read, prefix = '') =>
    Object.entries(fields).flatMap(([name, it]) => [
      [prefix + name, read(it) || undefined],
      ...rowsOf(it, read, `${name}.`),
    ]);
  const tableOf = (read) =>
    JSON.stringify(
      Object.fromEntries(
        declarations.map(({ name, attributes }) => [name, Object.fromEntries(rowsOf(attributes, read))]),
      ),
    );
  const licence = await readFile('node_modules/lil-gui/LICENSE.md', 'utf8');
  const tables = `export const tooltips = ${tableOf((it) => it.tooltip)};\nexport const sliderRanges = ${tableOf(sliderRangeOf)};`;
  await writeFile(file, `/*! lil-gui\n\n${licence}\n*/\n${tables}\n`);
}

/** The parser lists a dropdown's options; the Editor stores them as an order and a table. */
function storedAttribute({ enum: options, schema, ...rest }) {
  const dropdown = options && { order: options.flatMap(Object.keys), options: Object.assign({}, ...options) };
  return { ...rest, enum: dropdown, schema: schema?.map(storedAttribute) };
}

/** A script's parsed attributes, in the form that the Editor stores on its asset. */
export function storedSchema(attributes) {
  const entries = Object.entries(attributes).map(([name, attribute]) => [name, storedAttribute(attribute)]);
  return { attributesOrder: Object.keys(attributes), attributes: Object.fromEntries(entries) };
}
