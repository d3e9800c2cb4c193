import type { Controller, GUI } from 'lil-gui';
import type { ReplayFigures } from '../replay/figures.ts';
import type { Replays } from '../replay/replays-runtime.ts';
import { element } from './dom.ts';

const FILENAME = 'fathom-replay.json';

const metres = (value: number | null): string => (value === null ? '-' : `${value.toFixed(2)} m`);
const ROWS: [string, (figures: ReplayFigures) => string][] = [
  ['Nearest', (it) => metres(it.nearest)],
  ['Crushed', (it) => `${it.crushed.toFixed(1)} s`],
  ['Hidden', (it) => `${it.hidden.toFixed(1)} s`],
  ['Cuts', (it) => String(it.cuts)],
  ['Largest jolt', (it) => metres(it.jolt)],
];

const row = (cells: string[]): HTMLElement =>
  element('div', '', ...cells.map((it) => element('span', '', it)));

/** The buttons that save and replay, and the figures for then and now. */
export class ReplayView {
  private readonly words = element('div', 'fathom-why');
  private readonly table = element('div', 'fathom-figures');
  private readonly again: Controller;
  private readonly stop: Controller;

  constructor(
    folder: GUI,
    private readonly replays: Replays,
  ) {
    const picker = Object.assign(element('input', ''), { type: 'file', accept: '.json', hidden: true });
    picker.addEventListener('change', async () => {
      const text = await picker.files?.[0]?.text().catch(() => '');
      // Or the same file could not be picked again.
      picker.value = '';
      if (text !== undefined && picker.isConnected) void replays.play(text);
    });
    const button = (name: string, press: () => unknown): Controller =>
      folder.add({ press }, 'press').name(name);
    button('Save the last 30 s', () => replays.save(FILENAME));
    button('Replay a file', () => picker.click());
    this.again = button('Replay it', () => replays.play(replays.latest));
    this.stop = button('Stop', () => (replays.playing ? replays.stop() : (replays.comparison = null)));
    folder.$children.append(picker, this.table, this.words);
  }

  refresh(): void {
    const { latest, comparison, playing, refusal } = this.replays;
    const result = comparison?.result;
    const ending = playing ? 'Stop' : 'Clear';
    this.again.show(latest !== null && !playing);
    this.stop.show(playing || !!result);
    if (this.stop._name !== ending) this.stop.name(ending);
    const summary =
      result &&
      `${playing ? 'Replaying' : 'Replayed'} ${result.seconds.toFixed(1)} s. The two are up to ${metres(result.apart)} apart.`;
    this.words.textContent = refusal || (summary ?? '');
    this.words.hidden = !this.words.textContent;
    const rows = result ? ROWS.map(([name, of]) => [name, of(result.recorded), of(result.replayed)]) : [];
    this.table.replaceChildren(...(result ? [['', 'Then', 'Now'], ...rows] : []).map(row));
  }
}
