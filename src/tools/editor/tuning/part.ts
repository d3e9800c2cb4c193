import { BooleanInput, Button, Container, Label, Panel } from '@playcanvas/pcui';
import { calls, events } from '../calls.ts';
import { edit } from '../edit.ts';
import { addStyle, note, plural, type Section } from '../panel.ts';
import type { Part } from '../part.ts';
import { hearLaunches, refusalOf, type Tuning } from './launch-link.ts';
import { entryFor, type Entry } from './tweaks.ts';

const STYLE = `
.fathom-tweak-owner.pcui-label { margin: 6px 6px 0; color: #fff; font-weight: bold; }
.fathom-tweak { align-items: flex-start; }
.fathom-tweak > .pcui-boolean-input { flex: none; margin: 4px 0 0 8px; }
.fathom-tweak > .fathom-note.pcui-label { flex: 1; margin: 3px 6px; }
.fathom-tuning-buttons { padding: 6px 4px; }
.fathom-tuning-buttons > .pcui-button { flex: 1; margin: 0 2px; }
`;

function showList(section: Section, tuning: Tuning): void {
  const entries = tuning.tweaks.flatMap(entryFor);
  const ticks = new Map<Entry, BooleanInput>();
  const ticked = () => entries.flatMap((it) => (it.change && ticks.get(it)?.value ? it.change : []));
  const [apply, discard] = [new Button(), new Button({ text: 'Discard' })];
  const count = (): void => {
    apply.text = `Apply ${plural(ticked().length, 'change')}`;
    apply.enabled = ticked().length > 0;
  };
  section.clear();
  if (entries.length === 0) section.append(note('The scene has all of this tuning already.'));
  for (const owner of new Set(entries.map((it) => it.owner))) {
    section.append(new Label({ text: owner, class: 'fathom-tweak-owner' }));
    for (const entry of entries.filter((it) => it.owner === owner)) {
      const tick = new BooleanInput({ value: !!entry.change, enabled: !!entry.change });
      const row = new Container({ flex: true, flexDirection: 'row', class: 'fathom-tweak' });
      ticks.set(entry, tick);
      tick.on('change', count);
      row.append(tick);
      row.append(note(`${entry.label}: ${entry.outcome}`));
      section.append(row);
    }
  }
  const buttons = new Container({ flex: true, flexDirection: 'row', class: 'fathom-tuning-buttons' });
  const warning = Object.assign(note(), { hidden: true });
  warning.class.add('fathom-warning');
  // A button cannot be destroyed while it is telling of its click.
  const close = (): void => queueMicrotask(() => section.clear());
  apply.on('click', () => {
    const refusal = refusalOf(tuning);
    if (refusal)
      return void Object.assign(warning, { text: `${refusal}, so nothing was applied.`, hidden: false });
    edit('Fathom: keep my tuning', ticked());
    close();
  });
  discard.on('click', close);
  for (const button of [apply, discard]) buttons.append(button);
  section.append(warning);
  section.append(buttons);
  count();
  for (const panel of [section, section.parent]) if (panel instanceof Panel) panel.collapsed = false;
  section.dom.scrollIntoView({ block: 'nearest' });
}

export const tuningPart: Part = {
  name: 'Keep my tuning',
  needs: [calls.launched, calls.canWrite],
  start(section) {
    addStyle(STYLE);
    hearLaunches((tuning) => showList(section, tuning));
    // A copy of a scene has the same GUIDs.
    events.sceneClosed(() => section.clear());
  },
};
