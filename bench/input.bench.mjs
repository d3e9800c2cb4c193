// Garbage from reading a camera's and a diver's controls, with Node's own EventTarget standing in for the page.
import { Application, NullGraphicsDevice } from 'playcanvas';
import { lookControls } from '../src/camera/look/look-controls.ts';
import { initialValue } from '../src/core/attributes/declare.ts';
import { swimControls } from '../src/character/diver/attributes.ts';
import { LookInput } from '../src/camera/look/look-input.ts';
import { SwimInput } from '../src/character/diver/input.ts';
import { LookDevices } from '../src/camera/look/dom-look.ts';
import { SwimDevices } from '../src/character/diver/devices.ts';
import { schedulerOf } from '../src/core/scheduler.ts';
import { GARBAGE, garbagePerCall, verdict } from './measure.mjs';

const pads = [];
const node = (members) => Object.assign(new EventTarget(), members);
const window = node({ document: node(), navigator: { getGamepads: () => pads } });
window.document.defaultView = window;
const canvas = node({ id: 'input', width: 640, height: 360, style: {}, ownerDocument: window.document });
const app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });

const attributes = { version: 0, settings: { controls: initialValue(swimControls) } };
const phases = [];
const each = (_, work) => phases.push(work);
const host = { app, entity: app.root, attributes, report: console.warn, onEnd() {}, each };
const look = { devices: new LookDevices(host), settings: initialValue(lookControls), input: new LookInput() };
const swim = { devices: new SwimDevices(host), settings: initialValue(swimControls), input: new SwimInput() };
const { clock } = schedulerOf(app);
Object.assign(clock, { dt: 1 / 60, realDt: 1 / 60, steps: 1 });

function frame() {
  clock.frame++;
  swim.devices.read(swim.settings, swim.input);
  look.devices.read(look.settings, clock, look.input);
  for (let i = 0; i < phases.length; i++) phases[i](clock);
}

function measure(label) {
  for (let i = 0; i < 50_000; i++) frame();
  verdict(`Garbage a frame, ${label}`, garbagePerCall(frame), GARBAGE);
}

measure('at rest');
const buttons = Array.from({ length: 17 }, (_, i) => ({ value: i === 7 ? 0.7 : 0, pressed: i === 7 }));
pads.push({ connected: true, mapping: 'standard', axes: [0.5, -0.6, 0.7, 0.2], buttons });
measure('with both sticks and a trigger held');
if (!(look.input.yaw < 0 && swim.input.swim > 0)) throw new Error('The gamepad was not read.');
pads[0] = { connected: true, mapping: '', axes: [0.5, -0.6, -1, 0.7, 0.2, 0.4, 0, 0], buttons };
measure('with a pad that the browser does not know');
