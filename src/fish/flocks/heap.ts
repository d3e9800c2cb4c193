import { Fish, Limit } from '../layout.ts';

const PAGE_BYTES = 65536;
const ALIGNMENT = 16;
/** Slots that the kernel may read past a school's last fish, as it fetches the next batch. */
const READ_AHEAD = (Limit.Batch + 4) * Fish.SLOTS;

/** A stretch of the heap, in four-byte slots. */
export interface Block {
  start: number;
  size: number;
}

/** The kernel's memory. WebAssembly can never give memory back, so what is freed is handed out again. */
export class Heap {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** Both views are replaced when the memory grows. */
  floats = new Float32Array(this.memory.buffer);
  integers = new Int32Array(this.memory.buffer);
  /** In order of address. */
  private readonly used: Block[] = [];

  /** Returns zeroed slots, in the first gap that holds them. */
  allocate(slots: number): Block {
    const block = { start: 0, size: Math.ceil(slots / ALIGNMENT) * ALIGNMENT };
    let index = 0;
    for (; index < this.used.length && this.used[index].start < block.start + block.size; index++) {
      block.start = this.used[index].start + this.used[index].size;
    }
    const missing = block.start + block.size + READ_AHEAD - this.floats.length;
    if (missing > 0) {
      this.memory.grow(Math.ceil((missing * 4) / PAGE_BYTES));
      this.floats = new Float32Array(this.memory.buffer);
      this.integers = new Int32Array(this.memory.buffer);
    }
    this.used.splice(index, 0, block);
    this.integers.fill(0, block.start, block.start + block.size);
    return block;
  }

  free(block: Block): void {
    this.used.splice(this.used.indexOf(block), 1);
  }
}
