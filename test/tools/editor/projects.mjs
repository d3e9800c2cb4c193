// Projects for the double to open, and what the companion is asked to do in them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
export const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');

/** The Editor's files as uploaded and parsed. The build's demo has what the real parser made of them. */
export const SCRIPT_ASSETS = Object.values(readJson('dist/demo/config.json').assets)
  .filter(({ type, name }) => type === 'script' && name.startsWith('fathom-'))
  .map(({ name, data: { scripts } }, index) => ({
    ...{ id: index + 1, name, type: 'script', path: [], exclude: false, data: { scripts } },
    preload: Object.keys(scripts).length > 0,
    file: { filename: name, hash: md5(readFileSync(`dist/editor/${name}`)) },
  }));

/** A project with Fathom's scripts, round a scene. */
export const projectWith = (entities) => JSON.parse(JSON.stringify({ entities, assets: SCRIPT_ASSETS }));

/** Presses the button under Install, and returns what the section says when it is done. */
export async function pressInstall(tab, text) {
  const section = tab.section('Install');
  await section.getByText(text, { exact: true }).click();
  await section.getByText(/^(Repair|Update|Try again)$/).waitFor();
  return section.innerText();
}

export async function addTemplate(tab, menu, name) {
  await tab.section('Add').getByText(menu).click();
  await tab.page.locator('.pcui-menu:not(.pcui-hidden)').getByText(name, { exact: true }).click();
}

export const select = (tab, ...ids) =>
  tab.page.evaluate((ids) => {
    const { selection, entities } = window.editor.api.globals;
    selection.set(ids.map(entities.get));
  }, ids);

export const selectedNames = (tab) =>
  tab.page.evaluate(() => window.editor.api.globals.selection.items.map((it) => it.get('name')));

export const setValue = (tab, id, path, value) =>
  tab.page.evaluate(
    ([id, ...args]) => void window.editor.api.globals.entities.get(id).set(...args),
    [id, path, value],
  );

const FORMAT_1 = readJson('test/build/format-1/attributes.json');

/** 0.1.0 stored a value for every attribute. */
function storeDefaults({ components }) {
  for (const [script, { attributes }] of Object.entries(components.script?.scripts ?? {})) {
    for (const [path, type, initial] of FORMAT_1[script]) {
      const [name, field] = path.split('.');
      const value = type === 'json' ? {} : type.endsWith('[]') ? [] : initial;
      if (!field) attributes[name] ??= value;
      else if (!Array.isArray(attributes[name])) attributes[name][field] ??= value;
    }
  }
}

/** One of the templates of 0.1.0, as its Editor stored it. */
export function releasedTemplate(name) {
  const { entities } = readJson('test/build/format-1/templates.json')[name];
  Object.values(entities).forEach(storeDefaults);
  return entities;
}

/** The files of 0.1.0, in a folder that the designer has named. */
export function releasedAssets() {
  const scriptIn = (file) =>
    Object.keys(FORMAT_1).find((it) => `${it.replace(/[A-Z]/g, '-$&').toLowerCase()}.mjs` === file);
  const files = readJson('test/build/format-1/files.json').map((name, index) => {
    const script = scriptIn(name);
    const rows = (FORMAT_1[script] ?? []).filter(([path]) => !path.includes('.'));
    const attributes = Object.fromEntries(rows.map(([name, type]) => [name, { name, type }]));
    const data = { scripts: script ? { [script]: { attributes } } : {} };
    return {
      id: index + 2,
      name,
      type: 'script',
      path: [1],
      preload: true,
      exclude: false,
      data,
      file: { filename: name, hash: md5(name) },
    };
  });
  return [{ id: 1, name: 'plugins', type: 'folder', source: true, path: [] }, ...files];
}
