import { KINDS, type Fix } from '../../../audit/report.ts';
import { point, recipe, sentence, tenths, type Judged } from '../wording.ts';
import { severityColour } from './colours.ts';
import { make } from './dom.ts';

function makeFix(fix: Fix): HTMLElement {
  const { description, before, after } = fix;
  const figure = (label: string, seconds: number): HTMLElement[] => {
    const bar = make('i');
    bar.style.width = `${(100 * seconds) / (Math.max(before, after) || 1)}%`;
    return [make('span', '', label), bar, make('span', '', `${tenths(seconds)} s`)];
  };
  const values = recipe(fix).flatMap(([name, value]) => [make('dt', '', name), make('dd', '', value)]);
  return make(
    'div',
    'fix',
    make('p', '', make('b', '', 'Fix '), sentence(description)),
    make('div', 'figures', ...figure('Suffers before', before), ...figure('With the fix', after)),
    values.length > 0 &&
      make('details', '', make('summary', '', 'Values to enter'), make('dl', '', ...values)),
  );
}

export function makeItem(finding: Judged, number: number, choose: () => void): HTMLElement {
  const { kind, position, severity, message, entities, fix, known } = finding;
  const facts = [
    `At ${point(position)}`,
    `severity ${severity.toFixed(2)}`,
    ...(known ? ['in the baseline'] : []),
  ];
  const head = make(
    'button',
    '',
    make('span', 'number', String(number)),
    make('span', 'title', KINDS[kind], make('small', '', facts.join(' · '))),
    fix && make('span', 'badge', `${tenths(fix.before)} → ${tenths(fix.after)} s`),
  );
  head.onclick = choose;
  const detail = make(
    'div',
    'detail',
    sentence(message) !== sentence(KINDS[kind]) && make('p', '', sentence(message)),
    entities.length > 0 && make('p', 'entities', entities.map(({ path }) => path).join(' · ')),
    fix && makeFix(fix),
  );
  const item = make('li', known ? 'known' : '', head, detail);
  item.style.setProperty('--tint', severityColour(severity));
  return item;
}
