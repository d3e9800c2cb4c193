import type { Vec3 } from 'playcanvas';
import { Host } from '../core/host.ts';
import { ActionReader } from '../input/action-reader.ts';
import { ZoneView } from './zone-view.ts';
import { BoomView } from './boom-view.ts';
import { LevelView } from './level-view.ts';
import type { Overlay } from './panel/overlay.ts';
import type { Panel } from './panel/panel.ts';
import { Replays } from './replay/replays-runtime.ts';
import { Roster, type Listed } from './roster.ts';
import type { OverlaySettings } from './attributes.ts';
import { Sliders } from './sliders.ts';
import { changedKnobs, findKnob, knobsToSend } from './knobs.ts';
import { tweakOf, type Tweak } from './messages.ts';
import { placesOf, takeView } from './places.ts';
import { listChanges, type Changes } from './tuning.ts';
import { causeLogFor, type CameraExplanation, type CauseLog } from './cause-log.ts';

const ACTIONS = ['toggle', 'freeze', 'previous', 'next', 'less', 'more'] as const;
/** Frames between searches of the scene, and between refreshes of the panel. */
const SEARCH_FRAMES = 30;
const PANEL_FRAMES = 6;

/** The working part of `DebugOverlay`. */
export class OverlayRuntime implements Overlay {
  readonly roster: Roster;
  readonly replays: Replays;
  readonly sliders = new Sliders();
  readonly boom = new BoomView();
  private readonly zones = new ZoneView();
  readonly findKnob = findKnob;
  readonly placesOf = placesOf;
  private readonly level: LevelView;
  private readonly reader: ActionReader<(typeof ACTIONS)[number]>;
  private bindings!: Parameters<OverlayRuntime['reader']['read']>[0];
  /** The camera is traced only while something shows the result, for which this lasts. */
  private watching: { scope: Host<unknown>; log: CauseLog } | null = null;
  /** What was explained as the overlay froze. */
  private held: { explanation: CameraExplanation | null } | null = null;
  private panel: Panel | null = null;
  private panelAsked = false;
  private running = true;
  private frames = 0;
  private version = -1;

  constructor(readonly host: Host<OverlaySettings>) {
    this.roster = new Roster(host.app);
    this.replays = new Replays(host, this.roster, () => this.prepare());
    this.level = new LevelView(host.app);
    this.reader = new ActionReader(host, ACTIONS);
    host.each('input', () => this.prepare());
    // After the log, whenever that joins.
    host.each('ambience', () => this.show());
    host.onEnd(() => {
      this.running = false;
      this.watching?.scope.end();
      this.panel?.destroy();
    });
  }

  /** The camera that is traced. */
  get camera() {
    return this.watching?.log.trace?.camera ?? null;
  }

  explain(): CameraExplanation | null {
    return this.held ? this.held.explanation : (this.watching?.log.explain() ?? null);
  }

  changes(): Changes {
    this.roster.search();
    return listChanges(this.host.app, this.roster.all);
  }

  tweaks(): Tweak[] {
    return knobsToSend(this.host.app).map(tweakOf);
  }

  setFromView(listed: Listed): void {
    if (this.camera) takeView(this.camera, listed);
  }

  undo(): void {
    for (const knob of changedKnobs(this.host.app)) knob.undo();
  }

  private prepare(): void {
    const { attributes, report } = this.host;
    this.takeInput();
    const { visible, panel, draw, sliders } = attributes.refresh();
    // The first search is made even if hidden, so that a mistake in the sliders is reported.
    if (this.frames++ === 0 || (visible && (this.frames % SEARCH_FRAMES === 0 || this.isEdited()))) {
      this.roster.search();
      this.sliders.update(sliders, this.roster.all, report);
    }
    this.watch(visible && (panel === 'full' || draw.boom));
    if (visible && panel !== 'none' && !this.panelAsked) void this.loadPanel();
  }

  private isEdited(): boolean {
    return this.version !== this.host.attributes.version;
  }

  private takeInput(): void {
    const { attributes } = this.host;
    const { controls, visible, frozen } = attributes.refresh();
    const script = this.host.script as unknown as OverlaySettings;
    if (this.isEdited()) this.bindings = { ...controls, enabled: true, deadZone: 0, responseCurve: 1 };
    this.reader.read(this.bindings);
    if (this.isPressed('toggle')) script.visible = !visible;
    if (!visible) return;
    if (this.isPressed('freeze')) script.frozen = !frozen;
    if (this.isPressed('previous')) this.sliders.select(-1);
    if (this.isPressed('next')) this.sliders.select(1);
    if (this.isPressed('less')) this.sliders.nudge(-1);
    if (this.isPressed('more')) this.sliders.nudge(1);
  }

  private isPressed(name: (typeof ACTIONS)[number]): boolean {
    return this.reader.actions[name].presses > 0;
  }

  private watch(wanted: boolean): void {
    if (wanted === (this.watching !== null)) return;
    const { script, attributes, report } = this.host;
    this.watching?.scope.end();
    const scope = wanted ? new Host<unknown>(script, attributes, report) : null;
    this.watching = scope && { scope, log: causeLogFor(scope) };
  }

  private async loadPanel(): Promise<void> {
    const { app, report } = this.host;
    this.panelAsked = true;
    if (!(app.graphicsDevice.canvas as Partial<HTMLCanvasElement>).ownerDocument?.body) return;
    try {
      const { Panel } = await import('./panel/panel.ts');
      if (!this.running) return;
      this.panel = new Panel(this);
      this.panel.refresh();
    } catch (error) {
      report('panel', `could not be loaded (${String(error)})`, "Check that all of Fathom's files are there");
    }
  }

  private show(): void {
    const { app, attributes } = this.host;
    const { visible, frozen, draw } = attributes.settings;
    if (!frozen) this.held = null;
    if (!this.held) {
      this.boom.take(this.watching?.log.trace ?? null);
      if (frozen && this.watching) this.held = { explanation: this.explain() };
    }
    if (visible) {
      const eye = this.findViewer();
      this.level.draw(draw, this.roster.all, eye);
      this.replays.draw(eye);
      if (draw.boom) this.boom.draw(app, eye);
      if (draw.boom) this.zones.draw(app, this.watching?.log.trace ?? null);
    }
    if (this.frames % PANEL_FRAMES === 0 || this.isEdited()) this.panel?.refresh();
    this.version = attributes.version;
  }

  private findViewer(): Readonly<Vec3> | null {
    const entity = this.camera?.entity ?? this.host.app.systems.camera?.cameras.at(-1)?.entity;
    return entity?.getPosition() ?? null;
  }
}
