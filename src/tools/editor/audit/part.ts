import { Button, Container, Progress as Bar } from '@playcanvas/pcui';
import { Refusal } from '../../audit/level.ts';
import type { Finding, Progress } from '../../audit/report.ts';
import { calls, events } from '../calls.ts';
import { loadKit, type Kit } from '../kit.ts';
import { addStyle, note, plural, type Section } from '../panel.ts';
import type { Part } from '../part.ts';
import { haveAssetsLoaded, idOf } from '../project.ts';
import { waitFor } from '../wait.ts';
import { debounced, watchAssets, watchEntities } from '../watch.ts';
import { findMeshUsers, readMeshes } from './meshes.ts';
import { chooseStart, hasPlayer, inEditorTerms, readScene } from './open-level.ts';
import { bringViewportTo, Pins } from './pins.ts';
import { Row } from './row.ts';
import { runAudit, type Outcome } from './run.ts';

const MOST_ROWS = 100;
const PAUSE_MS = 100;
/** The words for each stage, and the part of the bar that it fills. */
const STAGES = {
  surveying: ['Finding where the player can go', 0, 10],
  playing: ['Playing the level', 10, 60],
  proving: ['Trying fixes', 60, 100],
} as const;

const STYLE = `
.fathom-audit > .pcui-button { flex: 1 1 auto; }
.fathom-section > .pcui-panel-content > .pcui-progress { flex-shrink: 0; width: auto; margin: 0 6px; }
.fathom-findings { flex-shrink: 0; }
.fathom-finding { border-bottom: 1px solid #2c393c; border-left: 3px solid; }
.fathom-finding > .pcui-label { display: block; margin: 0; padding: 4px 6px; white-space: normal; color: #fff; font-size: 12px; cursor: pointer; }
.fathom-finding > .pcui-label:hover { background-color: #2c393c; }
.fathom-finding .fathom-note { margin: 0 6px 4px; }
.fathom-finding .fathom-offer { color: #8fe3ad; }
.fathom-finding .pcui-button { height: 22px; line-height: 20px; margin: 2px 6px 6px; }
.fathom-applied > .pcui-label { text-decoration: line-through; }
.fathom-stale .fathom-finding > .pcui-label { color: #8d9799; }
.fathom-flags { position: absolute; left: 0; top: 0; }
.fathom-flags.fathom-stale { opacity: 0.5; }
.fathom-flag { position: absolute; left: -11px; top: -22px; width: 22px; height: 22px; box-sizing: border-box; border: 2px solid #fff;
  border-radius: 50%; color: #000; font: bold 11px/18px sans-serif; text-align: center; cursor: pointer; box-shadow: 0 0 4px rgba(0, 0, 0, 0.6); }
.fathom-flag.fathom-chosen { z-index: 1; box-shadow: 0 0 0 2px #000, 0 0 0 4px #fff; }
`;

function summarise({ findings, played, suffered, madeUp, start }: Outcome): string {
  const count = findings.length > 0 ? plural(findings.length, 'finding') : 'No findings';
  const shown = findings.length > MOST_ROWS ? `, of which the worst ${MOST_ROWS} are shown` : '';
  const share = ((100 * suffered) / (played || 1)).toFixed(1);
  const from = madeUp.includes('character') ? `, from ${start.join(', ')}` : '';
  const standIns = madeUp.length > 0 ? ` Played with a default ${madeUp.join(' and ')}${from}.` : '';
  return `${count}${shown}. The camera suffered for ${share}% of ${plural(Math.ceil(played / 60), 'minute')} of play.${standIns}`;
}

class AuditView {
  private readonly start = new Button();
  private readonly clear = new Button({ text: 'Clear', hidden: true });
  private readonly bar = new Bar({ hidden: true });
  private readonly status = note();
  private readonly staleNote = note('The scene has changed since. Audit it again.');
  private readonly list = new Container({ class: 'fathom-findings' });
  private readonly pins = new Pins((index) => this.choose(index));
  private findings: Finding[] = [];
  private rows: Row[] = [];
  private running: AbortController | null = null;
  /** The ids of the assets that the audit read. Null with no audit, running or done. */
  private assets: Set<number> | null = null;
  private isStale = false;
  private lastStart: number[] | undefined;

  constructor(
    private readonly section: Section,
    private readonly kit: Kit,
  ) {
    const buttons = new Container({ flex: true, flexDirection: 'row', class: 'fathom-audit' });
    for (const it of [this.start, this.clear]) buttons.append(it);
    for (const it of [buttons, this.bar, this.status, this.staleNote, this.list]) section.append(it);
    this.staleNote.class.add('fathom-warning');
    this.start.on('click', () => (this.running ? this.reset() : void this.run()));
    const forget = (): void => {
      this.lastStart = undefined;
      this.reset();
    };
    this.clear.on('click', forget);
    events.sceneClosed(forget);
    const refreshSoon = debounced(PAUSE_MS, () => this.refresh());
    const changed = (matters: boolean): void => {
      this.isStale ||= matters;
      if (this.assets) refreshSoon();
    };
    watchEntities(() => changed(true));
    watchAssets((asset, path) => changed(/^(file|data|$)/.test(path) && !!this.assets?.has(idOf(asset))));
    events.postRender(() => this.pins.place());
    this.reset();
  }

  private reset(): void {
    this.running?.abort();
    this.running = this.assets = null;
    this.show([], '');
  }

  private async run(): Promise<void> {
    this.reset();
    const { signal } = (this.running = new AbortController());
    this.bar.value = 0;
    this.show([], 'Reading the scene');
    try {
      await waitFor(haveAssetsLoaded);
      signal.throwIfAborted();
      const scene = readScene();
      const starts = hasPlayer(scene) ? [] : [chooseStart(this.lastStart)];
      const users = findMeshUsers(scene.entities);
      this.assets = new Set(users.map((it) => it.asset));
      this.isStale = false;
      const level = { ...scene, starts, ...(await readMeshes(users, signal)) };
      const outcome = await runAudit(level, (it) => this.showProgress(it), signal);
      this.running = null;
      [this.lastStart] = starts;
      this.show(outcome.findings.slice(0, MOST_ROWS), summarise(outcome));
    } catch (error) {
      if (signal.aborted) return;
      const fault = `The audit failed (${(error as Error).message}). Try "fathom audit" on a build.`;
      this.reset();
      this.show([], error instanceof Refusal ? inEditorTerms(error) : fault);
      this.status.class.add('fathom-warning');
    }
  }

  private showProgress({ stage, done, total }: Progress): void {
    const [words, from, to] = STAGES[stage];
    this.status.text = total > 1 ? `${words}: ${done} of ${total}` : words;
    this.bar.value = from + ((to - from) * done) / (total || 1);
  }

  private show(findings: Finding[], words: string): void {
    const { list, status } = this;
    this.findings = findings;
    this.rows = findings.map((it, index) => new Row(this.kit, it, index + 1, () => this.choose(index)));
    list.clear();
    for (const { element } of this.rows) list.append(element);
    this.pins.show(findings);
    this.section.headerText = findings.length > 0 ? `AUDIT (${findings.length})` : 'AUDIT';
    status.text = words;
    status.hidden = !words;
    status.class.remove('fathom-warning');
    this.refresh();
  }

  private refresh(): void {
    const isDone = !this.running && !!this.assets;
    const isStale = (this.pins.stale = isDone && this.isStale);
    this.start.text = this.running ? 'Cancel' : isDone ? 'Audit again' : 'Audit the scene';
    this.bar.hidden = !this.running;
    this.clear.hidden = !isDone;
    this.staleNote.hidden = !isStale;
    this.list.class.toggle('fathom-stale', isStale);
    for (const row of this.rows) row.refresh();
  }

  private choose(chosen: number): void {
    this.section.collapsed = false;
    this.rows.forEach((row, index) => (row.chosen = index === chosen));
    this.pins.choose(chosen);
    bringViewportTo(this.findings[chosen]);
  }
}

export const auditPart: Part = {
  name: 'Audit',
  needs: [
    calls.viewportApp,
    calls.viewportCamera,
    calls.redraw,
    calls.gizmoLayer,
    calls.assetsPanel,
    calls.canWrite,
  ],
  async start(section) {
    addStyle(STYLE);
    new AuditView(section, await loadKit());
  },
};
