// Writes each script's attributes, members and events into its page. With --check it only lists what is out of date.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { readMembers } from './script-members.mjs';

const [OPEN, CLOSE] = ['<!-- attributes -->', '<!-- /attributes -->'];
const TABLE = new RegExp(`${OPEN}.*?${CLOSE}`, 's');

const code = (text) => `\`${text}\``;
const inline = (text) => text.replace(/\s+/g, ' ').replace(/[|<*]/g, '\\$&');

function showDefault({ default: value, array }) {
  if (value === undefined || value === null || value === '' || (array && value.length === 0)) return 'none';
  return code(Array.isArray(value) ? value.join(', ') : value);
}

function table(attributes, prefix = '') {
  const rows = attributes.map((attribute) => {
    const options = attribute.enum?.flatMap(Object.values).map(code).join(', ');
    const meaning = inline(attribute.description ?? '') + (options ? ` One of ${options}.` : '');
    return `| ${code(prefix + attribute.name)} | ${showDefault(attribute)} | ${meaning} |`;
  });
  return ['| Attribute | Default | Meaning |', '| - | - | - |', ...rows].join('\n');
}

function codeSections({ members, events }) {
  const rows = members.map(({ signature, meaning }) => `| ${code(signature)} | ${inline(meaning)} |`);
  return [
    ...(rows.length > 0 ? ['## Members', ['| Member | Meaning |', '| - | - |', ...rows].join('\n')] : []),
    ...(events ? ['## Events', inline(events)] : []),
  ];
}

function tables({ attributes, ...script }) {
  const all = Object.entries(attributes).map(([name, attribute]) => ({ ...attribute, name }));
  const groups = all
    .filter(({ schema }) => schema)
    .flatMap((it) => [`### ${code(it.name)}`, inline(it.description ?? ''), table(it.schema, `${it.name}.`)]);
  return [OPEN, table(all.filter(({ schema }) => !schema)), ...groups, ...codeSections(script), CLOSE].join(
    '\n\n',
  );
}

/** Brings a script's page up to date, unless `check` is set. Returns what is still wrong with it, if anything. */
async function updatePage(page, script, check) {
  if (!existsSync(page)) return `is missing. Write it, with the lines ${OPEN} and ${CLOSE}.`;
  const text = await readFile(page, 'utf8');
  if (!TABLE.test(text)) return `has no place for its table. Add the lines ${OPEN} and ${CLOSE}.`;
  const options = { ...(await resolveConfig('README.md')), parser: 'markdown' };
  const generated = (await format(tables(script), options)).trim();
  const updated = text.replace(TABLE, () => generated);
  if (updated === text) return null;
  if (check) return 'is stale. Run "npm run docs".';
  await writeFile(page, updated);
  return null;
}

const { values } = parseArgs({
  options: { check: { type: 'boolean' }, pages: { type: 'string', default: 'docs/scripts' } },
});
for (const { file, attributes } of JSON.parse(await readFile('.cache/parsed-scripts.json', 'utf8'))) {
  const name = file.replace(/^fathom-(.*)\.mjs$/, '$1');
  const page = path.join(values.pages, `${name}.md`);
  const script = { attributes, ...(await readMembers(`scripts/${name}.ts`)) };
  const problem = await updatePage(page, script, values.check);
  if (problem) {
    console.error(`${page} ${problem}`);
    process.exitCode = 1;
  }
}
