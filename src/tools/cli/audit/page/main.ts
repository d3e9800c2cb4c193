// The script of the page that `fathom audit --out` writes.
import { PACKS, type PageData } from '../page-data.ts';
import { duration, standIns, sufferedShare } from '../wording.ts';
import { COLOURS, css, RAMP_CSS, WORST_SHARE } from './colours.ts';
import { byId, make, markCurrent } from './dom.ts';
import { makeItem } from './finding-list.ts';
import { LevelMap } from './map.ts';
import { ReplayPanel } from './replay.ts';

function unpack(id: string): Response {
  const text = atob(byId(id).textContent ?? '');
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

function showTotals(data: PageData): void {
  const { level, findings, played, seed, madeUp } = data;
  const fresh = findings.filter(({ known }) => !known).length;
  document.title = `${level}: camera audit`;
  byId('level').textContent = level;
  const totals = [
    [findings.length, findings.length === 1 ? 'finding' : 'findings'],
    ...(fresh < findings.length ? [[fresh, 'new']] : []),
    [findings.filter(({ fix }) => fix).length, 'with a proven fix'],
    [duration(played), `played, seed ${seed}`],
    [sufferedShare(data), 'of it with a bad camera'],
  ];
  byId('totals').append(
    ...totals.map(([value, label]) =>
      make('div', '', make('dt', '', String(label)), make('dd', '', String(value))),
    ),
  );
  const notes = [
    findings.length === 0 && 'The bot found nothing wrong.',
    madeUp.length > 0 && standIns(data),
  ].filter(Boolean);
  Object.assign(byId('note'), { textContent: notes.join(' '), hidden: notes.length === 0 });
}

function showLegend(): void {
  byId('ramp').style.background = RAMP_CSS;
  const marks = ['0%', `${(100 * WORST_SHARE) / 4}%`, `${100 * WORST_SHARE}%+`];
  byId('ramp-marks').append(...marks.map((it) => make('span', '', it)));
  for (const key of ['wall', 'unplayed', 'ground'] as const)
    byId(`key-${key}`).style.background = css(COLOURS[key]);
}

const data = (await unpack(PACKS.report).json()) as PageData;
const geometry = {
  positions: new Float32Array(await unpack(PACKS.positions).arrayBuffer()),
  indices: new Uint32Array(await unpack(PACKS.indices).arrayBuffer()),
};
showTotals(data);
showLegend();
const map = new LevelMap(data, geometry, choose);
const replay = new ReplayPanel(data, geometry, (run, frame) => map.follow(run, frame));
const items = data.findings.map((it, index) => makeItem(it, index + 1, () => choose(index)));
byId('findings').append(...items);

function show(index: number, plays: boolean): void {
  markCurrent(items, index);
  map.choose(index);
  replay.show(data.findings[index], plays);
}

function choose(index: number): void {
  show(index, !matchMedia('(prefers-reduced-motion: reduce)').matches);
  items[index].scrollIntoView({ block: 'nearest' });
  history.replaceState(null, '', `#${index + 1}`);
}

// An address that ends in a finding's number opens at it.
const linked = Number(location.hash.slice(1)) - 1;
const first = items[linked]
  ? linked
  : Math.max(
      0,
      data.findings.findIndex(({ known }) => !known),
    );
if (items.length > 0) show(first, false);
if (first > 0) items[first].scrollIntoView({ block: 'nearest' });
