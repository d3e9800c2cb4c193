import { Button, Container, Label } from '@playcanvas/pcui';
import { api } from '../api.ts';
import { calls } from '../calls.ts';
import { edit } from '../edit.ts';
import { loadKit } from '../kit.ts';
import { addStyle, note, type Section } from '../panel.ts';
import type { Part } from '../part.ts';
import { haveAssetsLoaded } from '../project.ts';
import { debounced } from '../watch.ts';
import { Checker } from './checker.ts';
import { assetEntries, entryOf, scriptsUsedIn, type Entry } from './entries.ts';
import { Snapshot } from './snapshot.ts';

/** A drag is checked once, when it pauses. */
const PAUSE_MS = 400;
const MOST_ROWS = 50;

const STYLE = `
.fathom-problem { flex-shrink: 0; padding: 4px 0 2px 2px; cursor: pointer; border-bottom: 1px solid #2c393c; border-left: 2px solid #f1c40f; }
.fathom-problem:hover { background-color: #2c393c; }
.fathom-problem > .pcui-label { margin: 0 6px 2px; }
.fathom-problem > .pcui-label:first-child { display: block; color: #fff; font-size: 12px; }
.fathom-problem > .pcui-button { height: 22px; line-height: 20px; margin: 2px 6px 4px; }
`;

function rowOf({ title, text, target, remedy }: Entry): Container {
  const row = new Container({ class: 'fathom-problem' });
  row.append(new Label({ text: title }));
  row.append(note(text));
  row.on('click', () => {
    const item = target?.();
    if (item) api().selection.set([item]);
  });
  const offered = calls.canWrite() && remedy?.();
  if (!offered) return row;
  const button = new Button({ text: offered.text });
  button.on('click', (event: Event) => {
    // Selecting would be a second step of the history.
    event.stopPropagation();
    button.enabled = false;
    edit(offered.text.toLowerCase(), remedy?.()?.changes ?? []);
  });
  row.append(button);
  return row;
}

function show(section: Section, entries: Entry[], otherwise = ''): void {
  section.clear();
  section.headerText = entries.length > 0 ? `PROBLEMS (${entries.length})` : 'PROBLEMS';
  for (const entry of entries.slice(0, MOST_ROWS)) section.append(rowOf(entry));
  if (entries.length > MOST_ROWS) section.append(note(`And ${entries.length - MOST_ROWS} more.`));
  if (entries.length === 0 && otherwise) section.append(note(otherwise));
}

export const problemsPart: Part = {
  name: 'Problems',
  needs: [calls.assetsPanel, calls.canWrite],
  async start(section) {
    addStyle(STYLE);
    const checker = new Checker((await loadKit()).checker);
    let [isBusy, isStale] = [false, false];

    async function check(): Promise<void> {
      if (isBusy || !haveAssetsLoaded()) return checkSoon();
      isStale = false;
      const scene = snapshot.scene();
      const used = scriptsUsedIn(scene);
      if (used.length === 0) return show(section, []);
      isBusy = true;
      try {
        const project = snapshot.project();
        const problems = await checker.ask(scene, project);
        if (!isStale)
          show(
            section,
            [...assetEntries(project.config.assets, used), ...problems.map(entryOf)],
            'None in this scene.',
          );
      } catch (error) {
        show(
          section,
          [],
          `The scene could not be checked (${(error as Error).message}). Launch it, and read the console.`,
        );
      }
      isBusy = false;
    }

    const checkSoon = debounced(PAUSE_MS, () => void check());
    const snapshot = new Snapshot(() => {
      isStale = true;
      checkSoon();
    });
    await check();
  },
};
