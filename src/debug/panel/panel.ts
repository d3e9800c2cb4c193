// This folder is downloaded only when a panel is first shown, so it takes nothing but types from the rest.
import { GUI } from 'lil-gui';
import type { Overlay } from './overlay.ts';
import type { OverlaySettings } from '../attributes.ts';
import type { Slider } from '../sliders.ts';
import { Control } from './controls.ts';
import { Diagram } from './diagram.ts';
import { element } from './dom.ts';
import { giveKeysBack } from './dom-focus.ts';
import { EditorLink } from './editor-link.ts';
import { ReplayView } from './replay.ts';
import { STYLE } from './style.ts';
import { Tuner } from './tuner.ts';
import { Why } from './why.ts';

/** What starts a gesture or a key press. Their ends go on to the page, which may have seen them start elsewhere. */
const KEPT_FROM_THE_GAME = ['keydown', 'pointerdown', 'mousedown', 'touchstart', 'wheel', 'contextmenu'];
/** A panel that would cover more of the canvas than this share starts folded. */
const MOST_COVERED = 0.4;

/** lil-gui adds its stylesheet to the page once and for good. We take it from there, to come and go with us. */
let libraryStyle = '';

function createGui(container: HTMLElement): GUI {
  const before = new Set(document.head.children);
  const gui = new GUI({ container });
  for (const added of [...document.head.children].filter((it) => !before.has(it))) {
    libraryStyle += added.textContent;
    added.remove();
  }
  container.append(element('style', '', libraryStyle + STYLE));
  return gui;
}

/** The overlay's part of the page. */
export class Panel {
  private readonly root = element('div', 'fathom-debug');
  private readonly gui = createGui(this.root);
  private sliders: readonly Slider[] | null = null;
  private controls: Control[] = [];
  private mode: OverlaySettings['panel'] | null = null;
  private full: {
    camera: GUI;
    why: Why;
    diagram: Diagram;
    switches: Control[];
    tuner: Tuner;
    replay: ReplayView;
  } | null = null;
  private readonly link = EditorLink.open();
  private selected = -1;
  private placed = false;
  private flown: Overlay['camera'] = null;

  constructor(private readonly overlay: Overlay) {
    const { root } = this;
    for (const type of KEPT_FROM_THE_GAME) {
      root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    giveKeysBack(root);
    document.body.append(root);
  }

  get flying(): boolean {
    return this.overlay.camera?.views.freeCamera ?? false;
  }

  set flying(on: boolean) {
    const { camera } = this.overlay;
    if (camera) camera.views.freeCamera = on;
    this.flown = on ? camera : null;
  }

  destroy(): void {
    // The game may have no key of its own to end the flight with.
    if (this.flown) this.flown.views.freeCamera = false;
    this.link?.close();
    this.gui.destroy();
    this.root.remove();
  }

  refresh(): void {
    const { overlay, root, gui } = this;
    const { visible, panel, corner, title } = overlay.host.attributes.settings;
    const { list, selected } = overlay.sliders;
    root.hidden = !visible || panel === 'none';
    if (root.hidden) return;
    Object.assign(root.dataset, { corner, panel });
    if (gui._title !== title) gui.title(title);
    if (panel !== this.mode || list !== this.sliders || this.controls.some((it) => it.stale))
      this.build(panel);
    this.place();
    if (selected !== this.selected && selected >= 0) gui.open();
    this.selected = selected;
    if (gui._closed) return;
    this.controls.forEach((control, index) => control.refresh(index === selected));
    if (!this.full) return;
    const { camera, why, diagram, switches, tuner, replay } = this.full;
    replay.refresh();
    tuner.refresh();
    for (const control of switches) control.refresh(false);
    if (camera._closed) return;
    why.show(overlay.explain());
    diagram.draw(overlay.boom);
    for (const controller of camera.controllers) controller.updateDisplay();
  }

  private build(mode: OverlaySettings['panel']): void {
    const { gui, overlay } = this;
    for (const controller of [...gui.controllers]) controller.destroy();
    this.sliders = overlay.sliders.list;
    this.controls = this.sliders.map((slider) => new Control(gui, overlay.host.app, slider));
    gui.$children.prepend(...gui.controllers.map((it) => it.domElement));
    if (mode === this.mode) return;
    this.mode = mode;
    for (const folder of [...gui.folders]) folder.destroy();
    this.full = null;
    if (mode === 'full') this.buildFull();
  }

  private buildFull(): void {
    const { gui, overlay } = this;
    const camera = gui.addFolder('Why did the camera do that?');
    const replay = new ReplayView(gui.addFolder('Replay').close(), overlay.replays);
    const draw = gui.addFolder('Draw').close();
    const tuner = new Tuner(gui.addFolder('Tune'), overlay, this.link);
    const why = new Why((entities) => tuner.pick(entities));
    const diagram = new Diagram();
    camera.$children.append(why.root, diagram.canvas);
    const script = overlay.host.script as unknown as OverlaySettings;
    camera.add(script, 'frozen').name('Freeze').domElement.title =
      'Holds the boom, its probes and this list.';
    camera.add(this as Pick<Panel, 'flying'>, 'flying').name('Free camera').domElement.title =
      'Flies away, to see the boom from outside.';
    const self = overlay.roster.all.find((it) => it.script === overlay.host.script);
    const switches = Object.keys(overlay.host.attributes.settings.draw).flatMap((label) => {
      const knob = self && overlay.findKnob(self, `draw.${label}`);
      return knob ? new Control(draw, overlay.host.app, { label, knobs: [knob], range: null }) : [];
    });
    this.full = { camera, why, diagram, switches, tuner, replay };
  }

  /** Lies over the part of the canvas that is in the window. */
  private place(): void {
    const box = this.overlay.host.app.graphicsDevice.canvas.getBoundingClientRect();
    const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    const pixels = Object.entries({ left, top, width, height }).map(([name, it]) => [name, `${it}px`]);
    Object.assign(this.root.style, Object.fromEntries(pixels));
    const { offsetWidth, offsetHeight } = this.gui.domElement;
    if (!this.placed && offsetWidth * offsetHeight > MOST_COVERED * width * height) this.gui.close();
    this.placed = true;
  }
}
