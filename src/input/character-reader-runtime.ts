import type { Host } from '../core/host.ts';
import { enlist } from '../core/lease.ts';
import { cameraRecordsOf, isPaused, type CameraRecord } from '../core/records/cameras.ts';
import { ActionReader, hasKeyboard, type ControlSettings, type InputHost } from './action-reader.ts';
import type { Bindings, DeviceSetting } from './claim.ts';
import { characterBindingsOf, reportClashes, type CharacterBindings } from './clashes.ts';
import { TouchControls } from './dom/touch-controls.ts';

export type CharacterHost<Name extends string> = InputHost &
  Pick<Host<unknown>, 'each'> & {
    readonly attributes: { readonly settings: { readonly controls: ControlSettings<Name> } };
  };

/** A character's actions. They have controls on a touch screen, and share none with each other or with its camera's. */
export class CharacterReader<Name extends string> extends ActionReader<Name> {
  /** The sum of the revisions that were last compared. */
  private compared = 0;
  /** The last frame, if it ran no fixed step, so that its presses have yet to be acted on. */
  private unsteppedFrame = -2;
  private enabled = false;
  private devices: DeviceSetting = 'all';
  private cameraDevices: DeviceSetting = 'all';

  constructor(host: CharacterHost<Name>, names: readonly Name[]) {
    super(host, names);
    this.claim.touchControls = TouchControls;
    host.onEnd(enlist<CharacterBindings>(characterBindingsOf(host.app), this));
    const cameras = cameraRecordsOf(host.app);
    // Not in `read`, which a controller skips while another on its entity has the turn.
    host.each('afterCamera', () => this.compare(host.attributes.settings.controls, cameras));
  }

  override read(settings: ControlSettings<Name> & { devices?: DeviceSetting | 'auto' }): boolean {
    const { app, entity } = this.host;
    const { clock } = this.layer;
    const keep = this.unsteppedFrame === clock.frame - 1;
    this.unsteppedFrame = clock.steps === 0 ? clock.frame : -2;
    const { devices = 'auto' } = settings;
    this.take(devices === 'auto' ? this.devicesOfCamera() : devices);
    return super.read(settings, this.devices, clock.dt === 0 || isPaused(app, entity), keep);
  }

  plays(entity: object | null): boolean {
    return this.enabled && entity === this.host.entity;
  }

  /** When its camera turns to someone else, it stays that player's. */
  private devicesOfCamera(): DeviceSetting {
    const cameras = cameraRecordsOf(this.host.app);
    for (let i = 0; i < cameras.length; i++) {
      if (cameras[i].target !== this.host.entity) continue;
      return (this.cameraDevices = cameras[i].host.attributes.settings.controls.devices as DeviceSetting);
    }
    return this.cameraDevices;
  }

  private take(devices: DeviceSetting): void {
    if (devices === this.devices) return;
    this.devices = devices;
    this.claim.touchControls = hasKeyboard(devices) ? TouchControls : null;
    this.layer.serve();
  }

  private compare(settings: ControlSettings<Name>, cameras: readonly CameraRecord[]): void {
    this.enabled = settings.enabled;
    if (!settings.enabled) return;
    this.rebind(settings);
    let sum = this.revision;
    for (let i = 0; i < cameras.length; i++) sum += this.bindingsOf(cameras[i])?.revision ?? 0;
    if (sum === this.compared) return;
    this.compared = sum;
    reportClashes(this);
    for (const camera of cameras) {
      const bindings = this.bindingsOf(camera);
      if (!bindings) continue;
      reportClashes(this, bindings);
      reportClashes(bindings);
    }
  }

  /** Null unless the camera follows this character with its controls on. */
  private bindingsOf(camera: CameraRecord): Bindings | null {
    const bindings = this.layer.cameras.get(camera.entity);
    return bindings?.claim.active && camera.target === this.host.entity ? bindings : null;
  }
}
