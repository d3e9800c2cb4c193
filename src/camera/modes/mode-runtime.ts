import type { Entity } from 'playcanvas';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import type { BehaviourClass } from '../behaviour.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import { addBehaviour } from '../entity/added-behaviours.ts';
import { camerasOf } from '../entity/cameras.ts';
import { Projection } from '../flat/entity-projection.ts';
import type { Waiter } from '../shots/shot-runtime.ts';
import type { ModeSettings } from './attributes.ts';
import * as behaviours from './behaviours.ts';
import { ModeStarts } from './entity-starts.ts';
import type { Layer } from './layer.ts';
import { Modes } from './modes.ts';
import { resolveMode } from './presets.ts';
import type { ModeValues } from './values.ts';

/** The working part of `CameraMode`. It keeps a layer on its camera for as long as it plays. */
export class ModeRuntime {
  playing = false;
  private values!: ModeValues;
  private version = -1;
  private readonly cameras: readonly CameraRuntime[];
  private readonly starts: ModeStarts;
  private camera: CameraRuntime | null = null;
  private modes: Modes | null = null;
  private layer: Layer | null = null;
  private byPlayer = false;
  /** Calls to `play` that wait for a camera to be running. */
  private readonly waiting: Waiter[];
  private announced: 'stop' | 'start' | 'arrive' = 'stop';

  constructor(private readonly host: Host<ModeSettings>) {
    this.waiting = (host.script as unknown as { earlyPlays: Waiter[] }).earlyPlays.splice(0);
    this.playing = this.waiting.length > 0;
    this.cameras = camerasOf(host.app);
    // A camera that the game has made orthographic needs it whether or not a mode plays.
    addBehaviour(host.app, Projection);
    this.starts = new ModeStarts(host, this);
    host.each('targets', () => this.frame());
    host.onEnd(() => {
      this.stop();
      this.announce();
    });
  }

  play(byPlayer = false): Promise<boolean> {
    this.playing = this.starts.called = true;
    this.byPlayer = byPlayer;
    this.refresh();
    const layer = this.show(this.findCamera());
    return layer?.arrival.promise ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): Promise<void> {
    const { layer } = this;
    this.playing = false;
    this.starts.called = true;
    for (const resolve of this.waiting.splice(0)) resolve(false);
    if (layer) this.modes?.stop(layer);
    return layer?.departure.promise ?? Promise.resolve();
  }

  private show(camera: CameraRuntime | null): Layer | null {
    if (camera !== this.camera) {
      if (this.layer) this.modes?.stop(this.layer);
      this.camera = camera;
      this.layer = null;
      for (const Class of Object.values<BehaviourClass>(behaviours)) camera?.pipeline.use(Class);
      this.modes = camera && camera.pipeline.use(Modes);
    }
    const layer = (this.layer = this.modes?.play(this.values, this.host.entity, this.layer) ?? null);
    if (!layer) return null;
    layer.realTime = this.byPlayer;
    for (const resolve of this.waiting.splice(0)) resolve(layer.arrival.promise);
    return layer;
  }

  private refresh(): void {
    const { attributes } = this.host;
    const settings = attributes.refresh();
    if (attributes.version === this.version) return;
    this.version = attributes.version;
    const { layer, modes, values: old } = this;
    const values = (this.values = resolveMode(settings));
    if (!layer || !modes) return;
    // Another kind of camera, or another place among the others, is blended to.
    if (values.preset !== old.preset || values.priority !== old.priority) {
      if (!this.playing) return;
      modes.stop(layer);
      this.layer = null;
    } else layer.values = values;
    modes.version++;
  }

  private findCamera(): CameraRuntime | null {
    const { cameras } = this;
    const { entity, attributes } = this.host;
    const chosen: Entity | null = attributes.settings.camera;
    let found: CameraRuntime | null = null;
    for (let i = cameras.length - 1; i >= 0; i--) {
      const camera = cameras[i];
      if (chosen ? camera.entity === chosen : isWithin(entity, camera.entity)) return camera;
      if (cameras.length > 1 && isWithin(entity, camera.target)) found = camera;
    }
    return chosen ? null : (found ?? cameras[0] ?? null);
  }

  private frame(): void {
    this.refresh();
    const camera = this.findCamera();
    this.starts.update(this.cameras, camera);
    if (this.playing && (camera !== this.camera || !this.layer)) this.show(camera);
    if (this.playing && !camera && this.waiting.length > 0) {
      const fix = 'Add one, or pick its entity';
      this.host.report('camera', 'has no running OrbitCamera to play on', fix, 'surroundings');
      for (const resolve of this.waiting.splice(0)) resolve(false);
    }
    this.announce();
  }

  private announce(): void {
    const { host } = this;
    if (this.announced === 'stop' && this.playing) host.fire((this.announced = 'start'));
    if (this.announced === 'start' && this.playing && this.layer?.weight.value === 1)
      host.fire((this.announced = 'arrive'));
    if (this.announced !== 'stop' && !this.playing) host.fire((this.announced = 'stop'));
  }
}
