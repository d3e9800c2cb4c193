import type { AppBase } from 'playcanvas';
import { Lease } from '../../core/lease.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { Claim, DEVICES, type DeviceSetting } from '../claim.ts';
import { hasKeyboard } from '../action-reader.ts';
import { CONTROL_NAMES, isOnPad, KEYS, MOUSE_BUTTONS } from '../control-names.ts';
import { inputLayerOf } from '../input-runtime.ts';

/** By `MouseEvent.button`. */
const MOUSE = ['MouseLeft', 'MouseMiddle', 'MouseRight'];
/** What a press goes on to do as it is let go. */
const AFTERMATH = ['keyup', 'click', 'auxclick', 'contextmenu'];

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps the press that was taken from also working the menu, up to the next one. */
function swallowAftermath(app: AppBase, window: Window): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  const destroyed = app.once('destroy', () => over.abort());
  over.signal.addEventListener('abort', () => destroyed.off());
  for (const type of AFTERMATH)
    window.addEventListener(type, (it) => (type === 'keyup' ? it.preventDefault() : swallow(it)), options);
  window.addEventListener('pointerdown', () => over.abort(), options);
  window.addEventListener('keydown', (it) => (it.repeat ? swallow(it) : over.abort()), options);
}

/** Takes keys and clicks before the page does, since a menu's own buttons have the focus and lie under the pointer. */
function listenToPage(
  lease: Lease,
  window: Window,
  isWanted: (control: string) => boolean,
  take: (control: string) => void,
): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  lease.onEnd(() => over.abort());
  const press = (event: Event, control: string): void => {
    if (!isWanted(control)) return;
    swallow(event);
    swallowAftermath(lease.app, window);
    take(control);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat) swallow(event);
    else if (CONTROL_NAMES.includes(event.code, KEYS)) press(event, event.code);
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch' && MOUSE[event.button]) press(event, MOUSE[event.button]);
  };
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('pointerdown', onPointer, options);
}

/** The name of the next control that goes down on these devices, or null for Escape, the signal or the app's end. */
export function nextControl(
  app: AppBase,
  devices: DeviceSetting,
  signal?: AbortSignal,
): Promise<string | null> {
  if (signal?.aborted) return Promise.resolve(null);
  return new Promise((resolve) => {
    const lease = new Lease(app);
    const take = (control: string | null): void => {
      lease.end();
      resolve(control === 'Escape' ? null : control);
    };
    const cancel = (): void => take(null);
    const destroyed = app.once('destroy', cancel);
    signal?.addEventListener('abort', cancel);
    lease.onEnd(() => {
      destroyed.off();
      signal?.removeEventListener('abort', cancel);
    });
    // The pads are polled only while something has joined, and in a menu no script may be running.
    const [layer, claim] = [inputLayerOf(app), new Claim()];
    layer.join(claim);
    lease.onEnd(() => layer.leave(claim));
    const isWanted = (control: string): boolean => hasKeyboard(devices) || control === 'Escape';
    if (layer.devices) listenToPage(lease, layer.devices.window, isWanted, take);

    const pad = layer.padStates[DEVICES.indexOf(devices)];
    // The first frame may still hold the press that opened the menu.
    const first = layer.clock.frame + 1;
    const poll = (): void => {
      if (layer.clock.frame <= first) return;
      for (let control = 0; control < MOUSE_BUTTONS; control++)
        if (isOnPad(control) && pad.presses[control] > 0) return take(CONTROL_NAMES[control]);
    };
    lease.onEnd(schedulerOf(app).add('targets', app.root, poll));
  });
}
