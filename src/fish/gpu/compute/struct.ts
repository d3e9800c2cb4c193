// Describes a WGSL struct once, for the shaders and for the code that fills it. Sizes and places count four-byte words.
import type { Vec3 } from 'playcanvas';

/** WGSL may assume that no number is infinite. This one can still be squared. */
export const HUGE = 1e15;

export interface Type {
  readonly name: string;
  readonly size: number;
  readonly alignment: number;
  /** For each word that the CPU kernel has too: its slot there, its place here, and 1 if it is an integer. */
  readonly words: readonly (readonly number[])[];
}

export interface Struct<Name extends string = string> extends Type {
  readonly wgsl: string;
  readonly at: Readonly<Record<Name, number>>;
}

/** A type, and the slot at which the CPU kernel's record holds the same. */
type Field = Type | readonly [Type, number];

export const F32: Type = { name: 'f32', size: 1, alignment: 1, words: [[0, 0, 0]] };
export const U32: Type = { name: 'u32', size: 1, alignment: 1, words: [[0, 0, 1]] };
export const VEC3: Type = { name: 'vec3f', size: 3, alignment: 4, words: [0, 1, 2].map((it) => [it, it, 0]) };
export const VEC4: Type = {
  name: 'vec4f',
  size: 4,
  alignment: 4,
  words: [0, 1, 2, 3].map((it) => [it, it, 0]),
};

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;
const shifted = ({ words }: Type, slot: number, place: number): number[][] =>
  words.map(([from, to, isInteger]) => [from + slot, to + place, isInteger]);

/** @param slots how far apart the items are in the CPU kernel's record */
export function arrayOf(item: Type, length: number, slots = 0): Type {
  const stride = roundUp(item.size, item.alignment);
  return {
    name: `array<${item.name}, ${length}>`,
    size: stride * length,
    alignment: item.alignment,
    words: Array.from({ length }, (_, index) => shifted(item, index * slots, index * stride)).flat(),
  };
}

export function struct<Name extends string>(name: string, fields: Record<Name, Field>): Struct<Name> {
  const at: Record<string, number> = {};
  const words: number[][] = [];
  let members = '';
  let size = 0;
  let alignment = 1;
  for (const [member, field] of Object.entries<Field>(fields)) {
    const [type, slot] = 'name' in field ? [field, -1] : field;
    at[member] = roundUp(size, type.alignment);
    size = at[member] + type.size;
    alignment = Math.max(alignment, type.alignment);
    members += `${member}: ${type.name}, `;
    if (slot >= 0) words.push(...shifted(type, slot, at[member]));
  }
  const wgsl = `struct ${name} { ${members}}\n`;
  return { name, size: roundUp(size, alignment), alignment, words, wgsl, at: at as Record<Name, number> };
}

/** Words on their way to or from the GPU. */
export class Words {
  readonly floats: Float32Array;
  readonly integers: Int32Array;

  constructor(size: number) {
    this.floats = new Float32Array(size);
    this.integers = new Int32Array(this.floats.buffer);
  }

  setVector(at: number, { x, y, z }: Readonly<Vec3>): void {
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = z;
  }

  /** Fills a struct from one of the CPU kernel's records. */
  pack({ words }: Type, heap: Pick<Words, 'floats' | 'integers'>, record: number): void {
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      if (word[2]) this.integers[word[1]] = heap.integers[record + word[0]];
      else this.floats[word[1]] = Math.min(Math.max(heap.floats[record + word[0]], -HUGE), HUGE);
    }
  }
}
