import type { Controller, GUI } from 'lil-gui';
import { Asset, Color, Curve, Entity, Vec3, type AppBase } from 'playcanvas';
import type { Attribute } from '../../core/attributes/declare.ts';
import type { Slider } from '../sliders.ts';
import { sliderRanges, tooltips } from './tooltips.generated.js';

/** A value in the form that one of lil-gui's controllers edits. */
function view<Value>(get: () => Value, set: (value: Value) => void): { value: Value } {
  return Object.defineProperty({} as { value: Value }, 'value', { get, set });
}

/** A dropdown's options, after "none". Namesakes are numbered, since each needs a label of its own. */
export function optionsOf<Item>(
  items: readonly Item[],
  labelOf: (item: Item) => string,
): Record<string, Item | null> {
  const options = new Map<string, Item | null>([['none', null]]);
  for (const item of items) {
    // An object would sort labels that are whole numbers to the front.
    const name = labelOf(item).replace(/^\d+$/, '$& ');
    let label = name;
    for (let number = 2; options.has(label); number++) label = `${name} (${number})`;
    options.set(label, item);
  }
  return Object.fromEntries(options);
}

const tidy = (value: unknown): number => (typeof value === 'number' ? Number(value.toPrecision(6)) : 0);

function parsed(text: string): unknown[] | null {
  try {
    const value: unknown = JSON.parse(text);
    return Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** Adds what edits one attribute: a controller, or one for each part of a vector or a list. */
export class Control {
  private readonly tooltip: string;
  private readonly controllers: Controller[] = [];
  /** Of a list of entities, how many have a dropdown. */
  private slots = -1;

  constructor(
    private readonly gui: GUI,
    private readonly app: AppBase,
    private readonly slider: Slider,
  ) {
    const [{ part, path, declared }] = slider.knobs;
    this.tooltip = tooltips[part]?.[path.join('.')] ?? '';
    this.build(declared);
  }

  /** It must be built again, because its list has grown or shrunk. */
  get stale(): boolean {
    return this.slots >= 0 && this.slots !== this.list.length;
  }

  refresh(selected: boolean): void {
    for (const controller of this.controllers) {
      controller.domElement.classList.toggle('fathom-changed', this.slider.knobs[0].changed);
      controller.domElement.classList.toggle('fathom-selected', selected);
      // What is being typed, or an open dropdown, is left alone.
      if (!controller.domElement.contains(document.activeElement)) controller.updateDisplay();
    }
  }

  private get list(): unknown[] {
    const value = this.get();
    return Array.isArray(value) ? value : [];
  }

  private readonly get = (): unknown => this.slider.knobs[0].value;

  private readonly set = (value: unknown): void => {
    for (const knob of this.slider.knobs) knob.value = value;
  };

  private keep(controller: Controller, suffix = ''): void {
    const name = this.slider.label + suffix;
    controller.name(name).domElement.title = `${name}\n${this.tooltip}`.trim();
    this.controllers.push(controller);
  }

  private build(declared: Attribute): void {
    const { gui, get, set } = this;
    const { type, options, array, assetType } = declared;
    const add = <Value>(read: () => Value, choices?: object): void =>
      this.keep(gui.add(view<Value>(read, set), 'value', choices));
    if (options) add(get, [...options]);
    else if (type === 'number') this.addNumber(declared);
    else if (type === 'boolean') add(() => Boolean(get()));
    else if (type === 'string') add(() => String(get() ?? ''));
    else if (type === 'vec3') this.addVector(declared);
    else if (type === 'rgba') this.addColor();
    else if (type === 'entity' && array) this.addEntities();
    else if (type === 'entity') add(() => get() ?? null, this.entityOptions());
    else if (type === 'asset') {
      const assets = this.app.assets.filter((it: Asset) => !assetType || it.type === assetType);
      add(
        () => get() ?? null,
        optionsOf(assets, (it) => `${it.name} (${it.type})`),
      );
    } else if (type === 'curve') this.addCurve();
    else this.addJson(() => this.list, set);
  }

  private addNumber(declared: Attribute): void {
    const { get } = this;
    const value = tidy(get()) || 0;
    const [{ part, path }] = this.slider.knobs;
    const [left, right] = sliderRanges[part]?.[path.join('.')] ?? [-Infinity, Infinity];
    // The Editor's range is advice, and a value that code set outside it must still fit.
    const { min, max } = this.slider.range ?? {
      min: Math.max(declared.min, Math.min(left, value)),
      max: Math.min(declared.max, Math.max(right, value)),
    };
    const controller = this.gui.add(
      view(() => tidy(get()), this.set),
      'value',
    );
    if (declared.whole) controller.step(1);
    if (min > -Infinity) controller.min(declared.whole ? Math.ceil(min) : min);
    if (max < Infinity) controller.max(declared.whole ? Math.floor(max) : max);
    this.keep(controller);
  }

  private addVector({ min }: Attribute): void {
    const read = (): Vec3 => (this.get() instanceof Vec3 ? (this.get() as Vec3) : Vec3.ZERO);
    for (const axis of ['x', 'y', 'z'] as const) {
      const write = (value: number): void =>
        this.set(Object.assign(read().clone(), { [axis]: Math.max(value, min) }));
      this.keep(
        this.gui.add(
          view(() => tidy(read()[axis]), write),
          'value',
        ),
        ` ${axis}`,
      );
    }
  }

  private addColor(): void {
    const read = (): Color => (this.get() instanceof Color ? (this.get() as Color) : Color.BLACK);
    const hex = (): string => {
      const { r, g, b } = read();
      return new Color([r, g, b].map((it) => Math.max(0, Math.min(it || 0, 1)))).toString(false);
    };
    const write = (text: string): void =>
      this.set(Object.assign(new Color().fromString(text), { a: read().a }));
    this.keep(this.gui.addColor(view(hex, write), 'value'));
  }

  private entityOptions(): Record<string, Entity | null> {
    const { root } = this.app;
    return optionsOf(root.find((it) => it instanceof Entity && it !== root) as Entity[], (it) => it.path);
  }

  /** "none" takes an entity out, and the last dropdown adds one. */
  private addEntities(): void {
    const options = this.entityOptions();
    this.slots = this.list.length;
    for (let slot = 0; slot <= this.slots; slot++) {
      const write = (entity: unknown): void =>
        this.set(Object.assign([...this.list], { [slot]: entity }).filter(Boolean));
      const item = view(() => this.list[slot] ?? null, write);
      this.keep(this.gui.add(item, 'value', options), ` ${slot + 1}`);
    }
  }

  /** As its keys: [[time, value], ...]. */
  private addCurve(): void {
    const read = (): Curve | null => (this.get() instanceof Curve ? (this.get() as Curve) : null);
    const isKey = (key: unknown): boolean =>
      Array.isArray(key) && key.length === 2 && key.every(Number.isFinite);
    this.addJson(
      () => read()?.keys ?? [],
      (keys) => {
        if (!keys.every(isKey)) return;
        const curve = new Curve(keys.flat() as number[]);
        curve.type = read()?.type ?? curve.type;
        this.set(curve);
      },
    );
  }

  /** Text that is not yet a whole list is left for the typing to finish. */
  private addJson(read: () => unknown[], write: (list: unknown[]) => void): void {
    let draft: string | null = null;
    const text = view(
      () => draft ?? JSON.stringify(read()),
      (typed) => void (draft = typed),
    );
    const controller = this.gui.add(text, 'value').onFinishChange(() => {
      const list = parsed(draft ?? '');
      draft = null;
      if (list) write(list);
      controller.updateDisplay();
    });
    this.keep(controller);
  }
}
