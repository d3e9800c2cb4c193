import type { Controller, GUI } from 'lil-gui';
import type { Entity } from 'playcanvas';
import { fieldsOf, type Fields } from '../../core/attributes/declare.ts';
import type { Overlay } from './overlay.ts';
import type { Listed } from '../roster.ts';
import { Control, optionsOf } from './controls.ts';
import { element } from './dom.ts';
import type { EditorLink } from './editor-link.ts';
import { tooltips } from './tooltips.generated.js';

const COPY = 'Copy changes';
const KEEP = 'Keep my tuning';

/** Edits every attribute of one script at a time, and hands out what was changed. */
export class Tuner {
  /** Public for the dropdown. */
  chosen: Listed | null = null;
  private listed: readonly Listed[] | null = null;
  private readonly picker: Controller;
  private readonly copier: Controller;
  private readonly keeper: Controller | null = null;
  private readonly copied = Object.assign(element('textarea', ''), { readOnly: true, hidden: true });
  private sheet: GUI | null = null;
  private controls: Control[] = [];

  constructor(
    private readonly gui: GUI,
    private readonly overlay: Overlay,
    link: EditorLink | null,
  ) {
    if (link) {
      this.keeper = gui.add({ press: () => void this.keep(link) }, 'press').name(KEEP);
      this.keeper.domElement.title = 'Sends what you have changed to the Editor that launched this page.';
    }
    const actions = { copy: () => void this.copy(), undo: () => overlay.undo() };
    this.copier = gui.add(actions, 'copy').name(COPY);
    gui.$children.append(this.copied);
    gui.add(actions, 'undo').name('Undo changes');
    this.picker = gui.add(this as Pick<Tuner, 'chosen'>, 'chosen', {}).name('Script');
    this.picker.onChange(() => this.build());
    gui.onChange(
      ({ controller }) => controller !== this.copier && controller !== this.keeper && this.forgetCopy(),
    );
  }

  /** Shows the first script on the first of these entities that has one. */
  pick(entities: readonly Entity[]): void {
    const [found] = entities.flatMap((it) => this.listed?.filter(({ script }) => script.entity === it) ?? []);
    if (found) this.picker.setValue(found);
    this.gui.open();
  }

  refresh(): void {
    const { all } = this.overlay.roster;
    if (all !== this.listed) {
      const first = this.listed === null;
      this.listed = all;
      this.picker.options(optionsOf(all, (it) => `${it.script.entity.name}: ${it.title}`));
      if (first) this.picker.setValue(all.find((it) => it.title === 'OrbitCamera') ?? null);
      else if (this.chosen && !all.includes(this.chosen)) this.picker.setValue(null);
    }
    if (this.controls.some((it) => it.stale)) this.build();
    if (!this.gui._closed) for (const control of this.controls) control.refresh(false);
  }

  private build(): void {
    const { chosen } = this;
    this.sheet?.destroy();
    this.controls = [];
    this.sheet = chosen && this.gui.addFolder(chosen.path).open();
    if (!chosen || !this.sheet) return;
    this.addPlaces(this.sheet, chosen);
    this.addFields(this.sheet, chosen, chosen.fields, '');
  }

  private addPlaces(gui: GUI, listed: Listed): void {
    const { overlay } = this;
    const onRail = [overlay.findKnob(listed, 'waypoints')?.value].flat().length > 1;
    const placesItself = onRail || !!overlay.findKnob(listed, 'speaker')?.value;
    if (listed.title === 'CameraHint' || (listed.title === 'CameraShot' && !placesItself)) {
      const button = gui
        .add({ press: () => overlay.setFromView(listed) }, 'press')
        .name('Set from this view');
      button.domElement.title = 'Tick Free camera, fly to the view that you want, and press this.';
    }
    for (const knobs of overlay.placesOf(listed)) {
      const folder = gui.addFolder(`Place: ${knobs[0].entity.name}`).close();
      for (const knob of knobs)
        this.controls.push(
          new Control(folder, knob.app, { label: knob.path[0], knobs: [knob], range: null }),
        );
    }
  }

  private addFields(gui: GUI, listed: Listed, fields: Fields, prefix: string): void {
    for (const name in fields) {
      const inner = fieldsOf(fields[name]);
      const knob = this.overlay.findKnob(listed, prefix + name);
      if (knob)
        this.controls.push(new Control(gui, listed.script.app, { label: name, knobs: [knob], range: null }));
      if (!inner) continue;
      const folder = gui.addFolder(name).close();
      folder.$title.title = tooltips[listed.name]?.[name] ?? '';
      this.addFields(folder, listed, inner, `${name}.`);
    }
  }

  private async copy(): Promise<void> {
    const changes = this.overlay.changes();
    this.copied.hidden = true;
    if (Object.keys(changes).length === 0) return void this.copier.name('Nothing has changed');
    const text = JSON.stringify(changes, null, 2);
    try {
      await navigator.clipboard.writeText(text);
      this.copier.name('Copied');
    } catch {
      // A page in a frame, or one not on HTTPS, is refused the clipboard.
      this.copier.name('No clipboard here: copy the text below');
      Object.assign(this.copied, { value: text, hidden: false });
      this.copied.focus();
      this.copied.select();
    }
  }

  private async keep(link: EditorLink): Promise<void> {
    this.keeper?.name('Sending');
    this.keeper?.name(await link.send(this.overlay.tweaks()));
  }

  private forgetCopy(): void {
    this.keeper?.name(KEEP);
    this.copier.name(COPY);
    this.copied.hidden = true;
  }
}
