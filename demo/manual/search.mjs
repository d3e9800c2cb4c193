// The manual's search box. The text is fetched when it is first used.
import MiniSearch from './minisearch.mjs';

const MOST = 8;
const EXCERPT = 130;
const [box, list] = ['input[type=search]', '#results'].map((it) => document.querySelector(it));
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

let loading;
async function loadIndex() {
  const sections = await (await fetch(new URL('sections.json', import.meta.url))).json();
  const index = new MiniSearch({
    idField: 'url',
    fields: ['heading', 'text'],
    storeFields: ['page', 'heading', 'text'],
    // Keeps the words of a name such as `craneDistance`, and the name whole.
    processTerm: (term) =>
      [...new Set([term, ...term.split(/(?<=[a-z])(?=[A-Z])/)])].map((it) => it.toLowerCase()),
    searchOptions: {
      boost: { heading: 4 },
      prefix: true,
      fuzzy: 0.15,
      processTerm: (term) => term.toLowerCase(),
    },
  });
  index.addAll(sections);
  return index;
}

function itemFor({ id, page, heading, text, terms }) {
  const start = Math.max(0, text.toLowerCase().indexOf(terms[0]) - EXCERPT / 3);
  const link = Object.assign(element('a', ''), { href: new URL(id, import.meta.url) });
  link.append(
    element('strong', heading === page ? page : `${page}: ${heading}`),
    element('span', `${start > 0 ? '…' : ''}${text.slice(start, start + EXCERPT)}…`),
  );
  const item = element('li', '');
  item.append(link);
  return item;
}

box.addEventListener('input', async () => {
  const index = await (loading ??= loadIndex()).catch(() => (loading = null));
  const query = box.value.trim();
  const items = index?.search(query).slice(0, MOST).map(itemFor) ?? [];
  const excuse = index ? `Nothing has “${query}”.` : 'The search did not load. Type again to retry.';
  list.replaceChildren(...(items.length > 0 || !query ? items : [element('li', excuse)]));
});
box.addEventListener('keydown', ({ key }) => key === 'Enter' && list.querySelector('a')?.click());
list.addEventListener('click', () => list.replaceChildren());
