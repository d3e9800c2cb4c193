// Runs in Chromium: the real engine on the null graphics device, stepped by hand.
import { Application, ElementInput, Entity, NullGraphicsDevice } from 'playcanvas';
import { DiverController } from '../../scripts/diver-controller.ts';
import { OrbitCamera } from '../../scripts/orbit-camera.ts';
import { WalkerController } from '../../scripts/walker-controller.ts';
import { KeyBindings } from '../../src/api.ts';
import { lookControls } from '../../src/camera/look/look-controls.ts';
import { LookInput } from '../../src/camera/look/look-input.ts';
import { swimControls } from '../../src/character/diver/attributes.ts';
import { SwimInput } from '../../src/character/diver/input.ts';
import { group } from '../../src/core/attributes/declare.ts';
import { fathomScript } from '../../src/core/fathom-script.ts';
import { LookDevices } from '../../src/camera/look/dom-look.ts';
import { prefersReducedMotion } from '../../src/input/dom/reduced-motion.ts';
import { SwimDevices } from '../../src/character/diver/devices.ts';

class LookLogger {
  constructor(host) {
    const devices = new LookDevices(host);
    const input = new LookInput();
    host.each('camera', (clock) => {
      devices.read(host.attributes.refresh().controls, clock, input);
      for (const name in input) host.script.total[name] += input[name];
      host.script.total.holding = input.holding;
    });
  }
}

/** Adds up all that a camera would be told. */
class LookLog extends fathomScript('LookLog', group({ controls: lookControls }), LookLogger) {
  static scriptName = 'lookLog';
  total = new LookInput();

  take() {
    const { total } = this;
    this.total = new LookInput();
    const counts = Object.entries(total).map(([name, value]) => [name, Number(value)]);
    return { ...Object.fromEntries(counts), holding: total.holding };
  }
}

class SwimLogger {
  constructor(host) {
    const devices = new SwimDevices(host);
    const { script } = host;
    host.each('input', () => devices.read(host.attributes.refresh().controls, script.input));
    host.each('characterStep', () => (script.boostedSteps += script.input.boost));
  }
}

/** Keeps what a diver's last fixed step would have acted on. */
class SwimLog extends fathomScript('SwimLog', group({ controls: swimControls }), SwimLogger) {
  static scriptName = 'swimLog';
  input = new SwimInput();
  boostedSteps = 0;
}

const scripts = { LookLog, SwimLog, OrbitCamera, DiverController, WalkerController };
const apps = [];

/** Listeners that are attached now, to anything. */
const listeners = [];
const { addEventListener, removeEventListener } = EventTarget.prototype;
const isCapture = (options) => Boolean(options?.capture ?? options === true);
EventTarget.prototype.addEventListener = function (type, listener, options) {
  listeners.push([this, type, listener, isCapture(options)]);
  addEventListener.call(this, type, listener, options);
};
EventTarget.prototype.removeEventListener = function (type, listener, options) {
  const wanted = [this, type, listener, isCapture(options)];
  const index = listeners.findIndex((entry) => entry.every((part, i) => part === wanted[i]));
  if (index >= 0) listeners.splice(index, 1);
  removeEventListener.call(this, type, listener, options);
};

window.game = {
  prefersReducedMotion,
  KeyBindings,
  listenerCount: () => listeners.length,

  addApp(canvasId) {
    const canvas = document.getElementById(canvasId);
    const app = new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
    app.requestAnimationFrame = () => {};
    app.start();
    apps.push(app);
    return app;
  },

  attach(name, properties = {}, app = apps[0]) {
    const entity = new Entity(name, app);
    app.root.addChild(entity);
    if (name === 'OrbitCamera') entity.addComponent('camera');
    entity.addComponent('script');
    return entity.script.create(scripts[name], { properties });
  },

  /**
   * Gives the first canvas the engine's UI: a button at the top left, a picture that takes no input beside it, a button over
   * the touch controls' largest, and a sign in the world at the middle. `ui.clicks` lists what was clicked.
   */
  addUi(options) {
    const { app } = this;
    const { canvas } = app.graphicsDevice;
    app.graphicsDevice.setResolution(canvas.clientWidth, canvas.clientHeight);
    app.elementInput = new ElementInput(canvas, options);
    app.elementInput.app = app;
    const ui = (window.ui = { clicks: [] });
    const add = (name, parent, position, components) => {
      const entity = (ui[name] = new Entity(name, app));
      parent.addChild(entity);
      for (const type in components) entity.addComponent(type, components[type]);
      entity.setLocalPosition(...position);
      entity.element?.on('click', () => ui.clicks.push(name));
      return entity;
    };
    const element = (x, y, width, height, useInput = true) => ({
      element: { type: 'image', anchor: [x, y, x, y], pivot: [x, y], width, height, useInput },
    });
    add('eye', app.root, [0, 0, 10], { camera: {} });
    const screen = add('screen', app.root, [0, 0, 0], { screen: { screenSpace: true } });
    add('button', screen, [0, 0, 0], { ...element(0, 1, 100, 60), button: {} });
    add('picture', screen, [120, 0, 0], element(0, 1, 100, 60, false));
    add('corner', screen, [0, 0, 0], element(1, 0, 110, 120));
    add('sign', app.root, [0, 0, 0], element(0.5, 0.5, 2, 2));
    this.step();
  },

  step(frames = 1, dt = 1 / 60) {
    for (let frame = 0; frame < frames; frame++) for (const app of apps) app.update(dt);
  },

  /** Plugs in a gamepad for each argument: `{ axes, buttons: { index: value } }`, or null for an empty slot. */
  plug(...pads) {
    const padOf = ({ axes = [0, 0, 0, 0], buttons = {}, mapping = 'standard' }) => ({
      connected: true,
      mapping,
      axes,
      buttons: Array.from({ length: 17 }, (_, i) => ({ value: buttons[i] ?? 0, pressed: buttons[i] > 0.1 })),
    });
    const list = pads.map((it) => it && padOf(it));
    navigator.getGamepads = () => [null, ...list];
  },

  /** Starts afresh, with an app on the first canvas. */
  reset(html) {
    for (const app of apps.splice(0)) app.destroy();
    document.body.innerHTML = html;
    scrollTo(0, 0);
    this.plug();
    this.app = this.addApp('first');
  },
};
