// Turns the README and docs/ into the demo site's manual, with its search and the recipes' live examples.
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path/posix';
import { decodeHTML } from 'entities';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { clownfish } from '../demo/models/clownfish.mjs';
import { toGlb } from './glb.mjs';

const RECIPES = 'docs/recipes.md';
const HEADING = /<h([1-3]) id="([^"]*)">(.*?)<\/h\1>/g;

const toPage = (link) => link.replace(/README\.md(?=#|$)/, 'index.html').replace(/\.md(?=#|$)/, '.html');
const plainText = (html) =>
  decodeHTML(html.replace(/<[^>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();

const marked = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' && !/^\w+:/.test(token.href)) token.href = toPage(token.href);
  },
});

async function readPage(file) {
  const text = await readFile(file, 'utf8');
  const html = marked.parse(text);
  const headings = [...html.matchAll(HEADING)];
  const title = plainText(headings[0][3]);
  const sections = headings.map(({ 0: whole, 2: id, 3: heading, index }, i) => ({
    url: `${toPage(file)}#${id}`,
    page: title,
    heading: plainText(heading),
    text: plainText(html.slice(index + whole.length, headings[i + 1]?.index)),
  }));
  return { file, url: toPage(file), text, html, title, sections };
}

async function write(file, contents) {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
}

async function writeRecipes(folder, page) {
  const recipes = [];
  for (const text of page.text.split(/^## /m).slice(1)) {
    const title = text.slice(0, text.indexOf('\n')).trim();
    const name = page.sections.find(({ heading }) => heading === title).url.split('#')[1];
    const sample = /^```js\r?\n(.*?)^```/ms.exec(text)?.[1];
    if (sample) await write(`${folder}/samples/${name}.mjs`, sample);
    recipes.push({ name, title, text, hasSample: !!sample });
  }
  await write(`${folder}/recipes.json`, JSON.stringify(recipes));
  page.html = page.html.replace(
    /<h2 id="([^"]*)">.*?<\/h2>/g,
    '$&<p><a class="play" href="../live.html#$1">Play this example</a></p>',
  );
}

export async function buildManual(folder, dist) {
  const docs = (await readdir('docs', { recursive: true })).map((it) => `docs/${it.replaceAll('\\', '/')}`);
  const files = ['README.md', ...docs.filter((it) => it.endsWith('.md')), 'CHANGELOG.md'];
  const pages = [];
  for (const file of files) pages.push(await readPage(file));
  // The README's table of pages has them in reading order.
  const place = ({ file }) => (file === 'CHANGELOG.md' ? Infinity : pages[0].text.lastIndexOf(`(${file})`));
  const listed = pages.toSorted((a, b) => place(a) - place(b));

  await cp('demo/manual', folder, { recursive: true, filter: (it) => !it.endsWith('page.html') });
  for (const it of ['docs/images', 'examples', 'templates', 'LICENSE'])
    await cp(it, `${folder}/${it}`, { recursive: true });
  for (const it of ['index.mjs', 'lib'])
    await cp(`${dist}/${it}`, `${folder}/fathom/${it}`, {
      recursive: true,
      filter: (file) => !file.endsWith('.map'),
    });
  await cp('node_modules/minisearch/dist/es/index.js', `${folder}/minisearch.mjs`);
  await cp('node_modules/minisearch/LICENSE.txt', `${folder}/minisearch.LICENSE.txt`);
  await write(`${folder}/clownfish.glb`, await toGlb([clownfish()], { matte: true }));
  await write(`${folder}/sections.json`, JSON.stringify(pages.slice(0, -1).flatMap((it) => it.sections)));
  await writeRecipes(
    folder,
    pages.find(({ file }) => file === RECIPES),
  );

  const frame = await readFile('demo/manual/page.html', 'utf8');
  for (const page of pages) {
    const root = '../'.repeat(page.url.split('/').length - 1);
    const link = (it) =>
      `<a href="${root}${it.url}"${it === page ? ' aria-current="page"' : ''}>${it.title}</a>`;
    const parts = { root, title: page.title, body: page.html, pages: listed.map(link).join('') };
    await write(
      `${folder}/${page.url}`,
      frame.replace(/{{(\w+)}}/g, (_, name) => parts[name]),
    );
  }
}
