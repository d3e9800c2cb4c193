import { VertexBuffer } from 'playcanvas';
import { Instance } from '../../layout.ts';
import { instanceFormat, type FishBatch } from '../fish-batch.ts';
import { CULL, LISTS } from './passes/cull.ts';
import type { Workshop } from './workshop.ts';

/** The lists of instances that the GPU culls a school into, and their indirect draws. The CPU never learns their lengths. */
export class DrawLists {
  constructor(private readonly workshop: Workshop) {}

  /** Call as the engine starts to draw a frame: its slots for indirect draws last no longer. */
  draw(batches: readonly FishBatch[], count: number): void {
    const { workshop } = this;
    this.fit(batches.length, count);
    const lengths = workshop.buffer('drawn');
    lengths.clear();
    workshop.run(CULL, count);
    for (let list = 0; list < batches.length; list++)
      batches[list].drawIndirect(workshop.borrowed.get(LISTS[list]) as VertexBuffer, lengths, list);
    workshop.submit();
  }

  destroy(): void {
    for (const buffer of this.workshop.borrowed.values()) buffer.destroy();
    this.workshop.borrowed.clear();
  }

  private fit(listCount: number, count: number): void {
    const { device, borrowed } = this.workshop;
    // The engine keeps what a vertex buffer starts as, so they share that.
    let zeros: ArrayBuffer | undefined;
    for (let list = 0; list < LISTS.length; list++) {
      const size = list < listCount ? count : 1;
      const old = borrowed.get(LISTS[list]);
      if (old?.getNumVertices() === size) continue;
      old?.destroy();
      const bytes = size * Instance.SLOTS * 4;
      const data = (zeros = zeros?.byteLength === bytes ? zeros : new ArrayBuffer(bytes));
      borrowed.set(
        LISTS[list],
        new VertexBuffer(device, instanceFormat(device), size, { storage: true, data }),
      );
    }
  }
}
