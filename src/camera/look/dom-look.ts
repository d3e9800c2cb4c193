import type { LookControlSettings } from './look-controls.ts';
import type { LookInput } from './look-input.ts';
import type { Clock } from '../../core/scheduler.ts';
import { ActionReader, hasKeyboard, type InputHost } from '../../input/action-reader.ts';

const ACTIONS = [
  'lookLeft',
  'lookRight',
  'lookUp',
  'lookDown',
  'zoomIn',
  'zoomOut',
  'stepLeft',
  'stepRight',
  'stepIn',
  'stepOut',
  'reset',
  'swapShoulder',
  'lockOn',
  'firstPerson',
  'freeCamera',
] as const;

/** Seconds of a long frame for which a held stick turns, so that a hitch cannot fling the view. */
const LONGEST_TURN = 0.1;

type PointerSettings = Pick<LookControlSettings, 'mouseLook' | 'touchLook' | 'wheelZoom'>;
const NO_POINTERS: PointerSettings = { mouseLook: 'off', touchLook: false, wheelZoom: 0 };

/** Reads what the player asks of a camera. */
export class LookDevices {
  private readonly reader: ActionReader<(typeof ACTIONS)[number]>;

  constructor(host: InputHost) {
    this.reader = new ActionReader(host, ACTIONS);
    this.reader.layer.cameras.set(host.entity, this.reader);
  }

  /** Overwrites `out`. Call once a frame. */
  read(settings: LookControlSettings, clock: Readonly<Clock>, out: LookInput): void {
    out.clear();
    const pointing = hasKeyboard(settings.devices);
    this.claimPointers(pointing ? settings : NO_POINTERS);
    if (!this.reader.read(settings, settings.devices)) return;
    const { actions } = this.reader;
    // Real seconds: slow motion does not slow a mouse, so it must not slow a stick.
    const seconds = Math.min(LONGEST_TURN, clock.realDt);
    out.yaw = (actions.lookLeft.level - actions.lookRight.level) * settings.turnSpeed * seconds;
    out.pitch = (actions.lookUp.level - actions.lookDown.level) * settings.pitchSpeed * seconds;
    out.zoom = (actions.zoomOut.level - actions.zoomIn.level) * settings.zoomSpeed * Math.LN2 * seconds;
    out.yawSteps = actions.stepLeft.presses - actions.stepRight.presses;
    out.zoomSteps = actions.stepOut.presses - actions.stepIn.presses;
    out.reset = actions.reset.presses > 0;
    out.swapShoulder = actions.swapShoulder.presses > 0;
    out.lockOn = actions.lockOn.presses > 0;
    out.lockHeld = actions.lockOn.level > 0;
    out.firstPerson = actions.firstPerson.presses > 0;
    out.freeCamera = actions.freeCamera.presses > 0;
    if (pointing) this.addPointers(settings, out);
    // Subtracting gives 0 where negating would give -0.
    if (settings.invertY) out.pitch = 0 - out.pitch;
    if (settings.invertX) {
      out.yaw = 0 - out.yaw;
      out.yawSteps = 0 - out.yawSteps;
    }
  }

  private claimPointers({ mouseLook, touchLook, wheelZoom }: PointerSettings): void {
    const { claim, layer } = this.reader;
    claim.wheel = wheelZoom > 0;
    if (claim.mouseLook === mouseLook && claim.touchLook === touchLook) return;
    claim.mouseLook = mouseLook;
    claim.touchLook = touchLook;
    layer.serve();
  }

  /** Pointers give distances, not speeds, so the frame's length plays no part. */
  private addPointers(settings: LookControlSettings, out: LookInput): void {
    const { devices } = this.reader.layer;
    if (!devices) return;
    const { mouse, touch } = devices;
    const moved = mouse.looks[settings.mouseLook];
    out.yaw -= moved.x * settings.mouseSensitivity;
    out.pitch -= moved.y * settings.mouseSensitivity;
    out.zoom += mouse.wheel.y * Math.log1p(settings.wheelZoom / 100);
    out.holding = mouse.isDragging(settings.mouseLook);
    if (!settings.touchLook) return;
    out.yaw -= touch.drag.x * settings.touchSensitivity;
    out.pitch -= touch.drag.y * settings.touchSensitivity;
    out.zoom += touch.pinch.y;
    out.holding ||= touch.lookers.length > 0;
  }
}
