import { Button, Progress } from '@playcanvas/pcui';
import { api, type EditorEntity } from '../api.ts';
import { calls } from '../calls.ts';
import { loadKit, type Kit } from '../kit.ts';
import { addStyle, note, plural, type Section } from '../panel.ts';
import type { Part } from '../part.ts';
import { haveAssetsLoaded } from '../project.ts';
import { waitFor } from '../wait.ts';
import { debounced, watchAssets } from '../watch.ts';
import { Failure, reasonOf } from './failure.ts';
import { install } from './installation.ts';
import { MIGRATION_STEP, migrationChanges } from './migration.ts';
import { areScriptsCurrent, hasAnyFile, replacedFiles, retiredFiles } from './scripts.ts';

const STYLE = `
.fathom-install > .pcui-panel-content { flex-flow: row wrap; align-items: center; }
.fathom-install .fathom-note { flex: 1 1 120px; }
.fathom-install .pcui-progress, .fathom-install .fathom-outcome { flex: 1 0 90%; margin: 0 6px 6px; width: auto; }
.fathom-install .fathom-due.pcui-button { background-color: #f60; color: #fff; }
`;

const MOST_NAMES = 3;

class InstallView {
  private readonly status = note('Waiting for the assets to load.');
  private readonly button = new Button({ text: 'Install', hidden: true });
  private readonly progress = new Progress({ hidden: true });
  private readonly outcome = note();
  private readonly selectRetired = new Button({ hidden: true });
  private state: 'idle' | 'running' | 'failed' = 'idle';

  constructor(
    private readonly kit: Kit,
    section: Section,
  ) {
    section.class.add('fathom-install');
    this.outcome.class.add('fathom-outcome');
    for (const it of [this.status, this.button, this.progress, this.outcome, this.selectRetired])
      section.append(it);
    this.tell('');
    this.button.on('click', () => void this.run());
    this.selectRetired.on('click', () => api().selection.set(retiredFiles(kit)));
  }

  refresh(): void {
    if (this.state === 'running' || !haveAssetsLoaded()) return;
    const [status, action] = this.survey();
    this.status.text = status;
    this.button.text = this.state === 'failed' ? 'Try again' : (action ?? 'Repair');
    this.button.class.toggle('fathom-due', this.state === 'failed' || !!action);
    this.button.hidden = false;
    const retired = action ? 0 : retiredFiles(this.kit).length;
    this.selectRetired.hidden = retired === 0;
    this.selectRetired.text = `Select ${plural(retired, 'old file')} to delete`;
  }

  /** How the project stands, and the button's word if something is due. */
  private survey(): [status: string, action?: string] {
    const name = `Fathom ${this.kit.version}`;
    if (!hasAnyFile(this.kit)) return [`${name} is not in this project.`, 'Install'];
    const replaced = replacedFiles(this.kit).map((it) => it.name);
    if (replaced.length > 0) {
      const files = replaced.length > MOST_NAMES ? plural(replaced.length, 'script') : replaced.join(', ');
      return [`Update replaces ${files} with ${name}'s. Any edits there are lost, with no undo.`, 'Update'];
    }
    if (!areScriptsCurrent(this.kit)) return [`The project's scripts differ from ${name}.`, 'Update'];
    if (migrationChanges().length > 0) return ['Some values are in an earlier format.', 'Update'];
    return [`${name} is installed.`];
  }

  private tell(text: string): void {
    this.outcome.text = text;
    this.outcome.hidden = text === '';
    this.outcome.class.toggle('fathom-warning', this.state === 'failed');
  }

  private async run(): Promise<void> {
    this.state = 'running';
    this.tell('');
    this.button.hidden = this.selectRetired.hidden = true;
    this.progress.hidden = false;
    try {
      const migrated = await install(this.kit, (title, share) => {
        this.status.text = `${title}…`;
        this.progress.value = 100 * share;
      });
      this.state = 'idle';
      if (migrated > 0) this.tell(`Migrated ${plural(migrated, 'value')}.`);
    } catch (error) {
      this.state = 'failed';
      this.tell(
        error instanceof Failure
          ? `${error.message}.`
          : `It stopped (${reasonOf(error)}). Reload the Editor.`,
      );
    }
    this.progress.hidden = true;
    this.refresh();
  }
}

export const installPart: Part = {
  name: 'Install',
  needs: [calls.parse, calls.assetsPanel, calls.canWrite],
  async start(section) {
    addStyle(STYLE);
    const view = new InstallView(await loadKit(), section);
    await waitFor(haveAssetsLoaded);
    view.refresh();
    const refresh = debounced(300, () => view.refresh());
    // A survey reads every asset, which in a large project is too slow to follow each edit.
    watchAssets((asset, path) => (path === '' || asset.get('type') === 'script') && refresh());
    const { entities, history } = api();
    entities.on('add', (entity: EditorEntity) => entity === entities.root && refresh());
    for (const event of ['undo', 'redo'])
      history.on(event, (step: string) => step === MIGRATION_STEP && refresh());
  },
};
