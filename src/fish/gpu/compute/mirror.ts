import { Vec3 } from 'playcanvas';
import { EDIT } from './passes/edit.ts';
import { FISH } from './records.ts';
import { Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

const PAGE_FISH = 64;
/** A row is a fish, then the number of the report that it is as new as, then a bit for each word that was edited. */
const STAMP = FISH.size;
const MASK = STAMP + 1;
const ROW = MASK + 1;
/** Edited fish that one pass takes. */
const BATCH = 2048;
const { at } = FISH;

/** The CPU's copy of those fish that it has read or edited. It takes no memory for the others. */
export class Mirror {
  /** How far the school has been carried. Places are kept less this, so that carrying it need not touch them. */
  readonly carried = new Vec3();
  private readonly pages: (Words | undefined)[] = [];
  private health = 1;
  /** The first so many are the fish with edits that are not yet sent. */
  private readonly edited: number[] = [];
  private editedCount = 0;
  private outgoing: Words | null = null;

  constructor(private readonly workshop: Workshop) {}

  /** Forgets the fish after those that are kept. A new health is that of them all. */
  reset(kept: number, health: number): void {
    const { pages } = this;
    const heals = health !== this.health;
    this.health = health;
    pages.length = Math.min(pages.length, Math.ceil(kept / PAGE_FISH));
    pages.forEach((page, number) => {
      for (let row = 0; page && row < PAGE_FISH; row++) {
        if (number * PAGE_FISH + row >= kept) this.blank(page, row * ROW);
        else if (heals) page.floats[row * ROW + at.health] = health;
      }
    });
  }

  /** 0 for a fish that was never read. */
  stampOf(index: number): number {
    return this.pages[Math.floor(index / PAGE_FISH)]?.integers[rowOf(index) + STAMP] ?? 0;
  }

  get(index: number, word: number): number {
    const page = this.pages[Math.floor(index / PAGE_FISH)];
    if (!page) return word === at.health ? this.health : Number(word === at.presence);
    return page.floats[rowOf(index) + word] + shiftOf(word, this.carried);
  }

  getVector(index: number, word: number, out: Vec3): Vec3 {
    const page = this.pages[Math.floor(index / PAGE_FISH)];
    if (!page) return out.set(0, 0, 0);
    out.fromArray(page.floats, rowOf(index) + word);
    return word === at.position || word === at.last ? out.add(this.carried) : out;
  }

  /** @param report the next report, since any earlier one knows nothing of the edit */
  set(index: number, word: number, value: number, report: number): void {
    const { floats, integers } = this.pageOf(index);
    const row = rowOf(index);
    if (word === at.state) integers[row + word] = value;
    else floats[row + word] = value - shiftOf(word, this.carried);
    if (word === at.position) integers[row + STAMP] = report;
    if (integers[row + MASK] === 0) this.edited[this.editedCount++] = index;
    integers[row + MASK] |= 1 << word;
  }

  /** Keeps a vector as it was a step ago, which the GPU does for itself. */
  age(index: number, word: number, lastWord: number): void {
    const row = rowOf(index);
    this.pageOf(index).floats.copyWithin(row + lastWord, row + word, row + word + 3);
  }

  /**
   * Takes one fish of a report.
   * @param carried how far the school had been carried when that was made
   */
  take(index: number, from: Float32Array, start: number, report: number, carried: Readonly<Vec3>): void {
    const { floats, integers } = this.pageOf(index);
    const row = rowOf(index);
    if (integers[row + STAMP] > report) return;
    integers[row + STAMP] = report;
    // Only the CPU changes these two, so it knows them better than a report does.
    const kept = integers[row + MASK] | (1 << at.health) | (1 << at.presence);
    for (let word = 0; word < FISH.size; word++)
      if (!((kept >> word) & 1)) floats[row + word] = from[start + word] - shiftOf(word, carried);
    // Between two steps that are long past, a fish would only seem to shiver.
    this.age(index, at.position, at.last);
  }

  /** Runs the passes that apply the edits, and returns whether there were any. Submit them before the next call. */
  sendEdits(): boolean {
    const { workshop, edited, editedCount } = this;
    for (let first = 0; first < editedCount; first += BATCH) {
      const { floats, integers } = (this.outgoing ??= new Words(1 + BATCH * ROW));
      const count = (integers[0] = Math.min(editedCount - first, BATCH));
      for (let i = 0; i < count; i++) {
        const index = edited[first + i];
        const page = this.pageOf(index);
        const row = rowOf(index);
        const to = 1 + i * ROW;
        for (let word = 0; word < FISH.size; word++) floats[to + word] = this.get(index, word);
        integers[to + at.state] = page.integers[row + at.state];
        integers[to + STAMP] = index;
        integers[to + MASK] = page.integers[row + MASK];
        page.integers[row + MASK] = 0;
      }
      if (first > 0) workshop.submit();
      workshop.write('edits', integers, 1 + count * ROW);
      workshop.run(EDIT, count * FISH.size);
    }
    this.editedCount = 0;
    return editedCount > 0;
  }

  private pageOf(index: number): Words {
    const number = Math.floor(index / PAGE_FISH);
    let page = this.pages[number];
    if (page) return page;
    page = this.pages[number] = new Words(PAGE_FISH * ROW);
    for (let row = 0; row < PAGE_FISH; row++) this.blank(page, row * ROW);
    return page;
  }

  private blank({ floats }: Words, row: number): void {
    floats.fill(0, row, row + ROW);
    floats[row + at.health] = this.health;
    floats[row + at.presence] = 1;
  }
}

const rowOf = (index: number): number => (index % PAGE_FISH) * ROW;

/** The part of a move that a word takes: none, unless it is of a place. */
function shiftOf(word: number, by: Readonly<Vec3>): number {
  const axis = word < at.last ? word - at.position : word - at.last;
  return axis === 0 ? by.x : axis === 1 ? by.y : axis === 2 ? by.z : 0;
}
