import { clamp } from '../math/scalar.ts';
import type { Report } from '../core/report.ts';
import type { Listed } from './roster.ts';
import type { SliderSettings } from './attributes.ts';
import { findKnob, type Knob } from './knobs.ts';

/** Presses that take a slider from one end to the other. */
const NOTCHES = 20;

/** One control that the designer chose. It shows its first knob's value, and sets them all. */
export interface Slider {
  readonly label: string;
  knobs: readonly Knob[];
  /** Null leaves the attribute its own range. */
  readonly range: { readonly min: number; readonly max: number } | null;
}

function makeSlider(given: unknown, name: string, all: readonly Listed[], report: Report): Slider | [] {
  const { label, target, attribute, min = 0, max = 0 } = (given ?? {}) as Partial<SliderSettings>;
  const isTarget = ({ script: { entity } }: Listed): boolean =>
    !target || entity.name === target || entity.tags.has(String(target));
  const targets = all.filter(isTarget);
  const found = targets.flatMap((it) => findKnob(it, String(attribute)) ?? []);
  if (targets.length === 0) {
    const problem = `is "${target}", but no entity with a Fathom script has that name or tag`;
    report(`${name}.target`, problem, 'Correct it, or clear it', 'surroundings');
  } else if (found.length === 0) {
    const problem = `is "${attribute ?? ''}", which no script on its target has`;
    const fix = 'Write it as in the manual, such as count or flocking.cohesion';
    report(`${name}.attribute`, problem, fix, 'surroundings');
  }
  if (found.length === 0) return [];

  const { declared } = found[0];
  const knobs = found.filter(
    (it) => it.declared.type === declared.type && it.declared.options === declared.options,
  );
  let range = null;
  if (declared.type === 'number' && (min !== 0 || max !== 0)) {
    range = { min: Math.max(min, declared.min), max: Math.min(max, declared.max) };
    if (!(range.min < range.max)) {
      const problem = `is ${min} and max is ${max}, which leaves ${attribute} no values`;
      report(`${name}.min`, problem, 'Put min below max, or set both to 0');
      range = null;
    }
  }
  return { label: String(label || attribute), knobs, range };
}

/** The designer's chosen controls, and the one that a gamepad is on. */
export class Sliders {
  /** Replaced only when the controls must be built again, which would end a drag. */
  list: readonly Slider[] = [];
  /** -1 until a button has picked one. */
  selected = -1;
  private signature = '';

  update(given: unknown, all: readonly Listed[], report: Report): void {
    if (!Array.isArray(given)) report('sliders', 'is not a list', 'Set it to a list, which may be empty');
    const entries = Array.isArray(given) ? given : [];
    const list = entries.flatMap((it, i) => makeSlider(it, `sliders[${i}]`, all, report));
    const signature = JSON.stringify(
      list.map(({ label, range, knobs: [first] }) => [label, range, first.part, first.path]),
    );
    if (signature === this.signature) return this.list.forEach((it, i) => (it.knobs = list[i].knobs));
    this.signature = signature;
    this.list = list;
    this.selected = Math.min(this.selected, list.length - 1);
  }

  select(steps: number): void {
    const { length } = this.list;
    if (length > 0) this.selected = this.selected < 0 ? 0 : (this.selected + steps + length) % length;
  }

  /** Moves the selected control one notch down, with -1, or up. The first press only selects. */
  nudge(way: number): void {
    if (this.selected < 0) return this.select(0);
    const { knobs, range } = this.list[this.selected];
    const { declared } = knobs[0];
    let { value } = knobs[0];
    if (declared.type === 'boolean') value = way > 0;
    else if (declared.options)
      value =
        declared.options[
          clamp(declared.options.indexOf(value as string) + way, 0, declared.options.length - 1)
        ];
    else if (declared.type === 'number' && typeof value === 'number') {
      const { min, max } = range ?? declared;
      const notch = (max - min < Infinity ? max - min : Math.max(1, Math.abs(value))) / NOTCHES;
      value = clamp(value + way * (declared.whole ? Math.ceil(notch) : notch), min, max);
      if (declared.whole) value = Math.round(value as number);
    }
    for (const knob of knobs) knob.value = value;
  }
}
