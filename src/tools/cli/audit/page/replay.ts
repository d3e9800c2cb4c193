// Plays a finding's runs, without and with its fix. They share a clock, so switching compares one moment.
import type { Triangles } from '../../../audit/level.ts';
import { REPLAY_RATE, type Finding, type Replay } from '../../../audit/report.ts';
import type { PageData } from '../page-data.ts';
import { byId, make, markCurrent } from './dom.ts';
import { countFrames, findSpells, frameAt, Slot } from './frames.ts';
import { PlayerView } from './player-view.ts';

interface Track {
  readonly label: string;
  readonly replay: Replay;
  readonly button: HTMLElement;
  readonly slider: HTMLInputElement;
}

/** A track's colour: red where the camera suffers, and dark past the run's end. */
function stripes(replay: Replay, length: number): string {
  const at = (frame: number): string => `${(100 * frame) / length}%`;
  const spells = findSpells(replay).map(([from, to]) => `#24968e 0 ${at(from)}, var(--bad) 0 ${at(to)}, `);
  return `linear-gradient(90deg, ${spells.join('')}#24968e 0 ${at(countFrames(replay))}, var(--line) 0)`;
}

export class ReplayPanel {
  private readonly canvas = byId<HTMLCanvasElement>('view');
  private view: PlayerView | null | undefined;
  private tracks: Track[] = [];
  /** The run in which solids fade, if there is one. */
  private fading: Replay | null = null;
  private current = 0;
  private length = 0;
  /** In frames. */
  private place = 0;
  private request = 0;

  constructor(
    private readonly data: PageData,
    private readonly geometry: Triangles,
    private readonly onFrame: (replay: Replay | null, frame: number[] | null) => void,
  ) {
    byId('play').onclick = this.canvas.onclick = () => this.setPlaying(!this.request);
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    this.canvas.addEventListener('webglcontextrestored', () => {
      this.view = undefined;
      this.draw();
    });
  }

  /** Unless it plays, it waits in the middle of the longest bad spell. */
  show({ replay, replayFixed, fix }: Finding, plays: boolean): void {
    this.fading = fix?.tag?.name === 'fathom-fade' ? replayFixed : null;
    const runs = Object.entries({ Before: replay, 'With the fix': replayFixed }).filter(
      (it): it is [string, Replay] => !!it[1]?.length,
    );
    this.length = Math.max(0, ...runs.map(([, it]) => countFrames(it)));
    this.tracks = runs.map(([label, run], index) =>
      this.makeTrack(runs.length > 1 ? label : 'Replay', run, index),
    );
    byId('tracks').replaceChildren(...this.tracks.flatMap(({ button, slider }) => [button, slider]));
    byId('replay').hidden = runs.length === 0;
    const [[from, to] = [0, 0]] = findSpells(replay ?? []).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
    this.current = 0;
    this.place = plays ? 0 : Math.floor((from + to) / 2);
    this.setPlaying(plays && runs.length > 0);
    this.draw();
  }

  private makeTrack(label: string, replay: Replay, index: number): Track {
    const button = make('button', '', label);
    const slider = Object.assign(make('input'), {
      type: 'range',
      max: String(this.length - 1),
      ariaLabel: label,
    });
    slider.style.background = stripes(replay, this.length);
    button.onclick = () => {
      this.current = index;
      this.draw();
    };
    slider.oninput = () => {
      this.place = slider.valueAsNumber;
      this.setPlaying(false);
      button.click();
    };
    return { label, replay, button, slider };
  }

  private setPlaying(plays: boolean): void {
    byId('play').setAttribute('aria-label', plays ? 'Pause' : 'Play');
    cancelAnimationFrame(this.request);
    let last: number | undefined;
    const advance = (now: number): void => {
      this.place = (this.place + (Math.min(250, now - (last ?? now)) / 1000) * REPLAY_RATE) % this.length;
      last = now;
      this.request = requestAnimationFrame(advance);
      this.draw();
    };
    this.request = plays ? requestAnimationFrame(advance) : 0;
  }

  private draw(): void {
    if (this.tracks.length === 0) return this.onFrame(null, null);
    if (this.view === undefined) {
      const gl = this.canvas.getContext('webgl2');
      this.view = gl && new PlayerView(gl, this.geometry, this.data.character);
    }
    const { label, replay } = this.tracks[this.current];
    const frame = frameAt(replay, this.place);
    this.view?.draw(frame, replay === this.fading);
    for (const { slider } of this.tracks) slider.valueAsNumber = Math.floor(this.place);
    markCurrent(
      this.tracks.map(({ button }) => button),
      this.current,
    );
    byId('screen').classList.toggle('suffers', frame[Slot.suffers] > 0);
    byId('caption').textContent = this.view
      ? `${label} · ${(this.place / REPLAY_RATE).toFixed(1)} s`
      : "The player's view needs WebGL 2. The map still follows the run.";
    this.onFrame(replay, frame);
  }
}
