import { Vec3 } from 'playcanvas';
import { ASKED, MOST_SPHERES, RUN } from './records.ts';
import { Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

/** Frames for which a fish, or a game's search, is still read back after it was last asked for. */
export const PATIENCE = 120;
/** What a sphere adds to the radius that was asked for, since both the asker and the fish move on: metres, and a share. */
const MARGIN = 0.5;
const MARGIN_SHARE = 0.25;

class Sphere {
  readonly center = new Vec3();
  radius = 0;
  until = 0;
}

/** Which fish the CPU wants to know of: by index, or by place. A question stands for a while, and asking renews it. */
export class Questions {
  /** The number of the next report. It counts frames, whether or not any report is made. */
  report = 1;
  /** How many fish have been asked for by index since this was last set to 0. */
  added = 0;
  private lastWanted = 0;
  private readonly spheres = Array.from({ length: MOST_SPHERES }, () => new Sphere());
  private words = new Words(ASKED.size + 4);
  /** How many of those words must be sent again. */
  private changed = 0;

  get isEmpty(): boolean {
    return this.lastWanted < this.report;
  }

  resize(count: number): void {
    const size = ASKED.size + 4 + Math.ceil(count / RUN);
    if (size === this.words.integers.length) return;
    const old = this.words.integers;
    this.words = new Words((this.changed = size));
    this.words.integers.set(old.subarray(0, size));
  }

  askFor(index: number): void {
    const { integers } = this.words;
    const at = ASKED.size + Math.floor(index / RUN);
    if (integers[at] > this.report + PATIENCE / 2) return;
    if (integers[at] < this.report) this.added += RUN;
    integers[at] = this.lastWanted = this.report + PATIENCE;
    this.changed = Math.max(this.changed, at + 1);
  }

  askAround(point: Readonly<Vec3>, radius: number, frames: number): void {
    const { spheres, report } = this;
    const margin = MARGIN + radius * MARGIN_SHARE;
    let chosen = spheres[0];
    let isSame = false;
    for (let i = 0; i < spheres.length && !isSame; i++) {
      const sphere = spheres[i];
      // Much the same question is taken for the same asker, a little further on.
      isSame = sphere.center.distance(point) + Math.abs(sphere.radius - radius - margin) < margin / 2;
      if (isSame || sphere.until < chosen.until) chosen = sphere;
    }
    chosen.center.copy(point);
    chosen.radius = radius + margin;
    chosen.until = Math.max(isSame ? chosen.until : 0, report + frames);
    this.lastWanted = Math.max(this.lastWanted, chosen.until);
  }

  /** @param room how many fish the report can hold */
  send(workshop: Workshop, room: number): void {
    const { words, spheres, report } = this;
    let count = 0;
    for (let i = 0; i < spheres.length; i++) {
      if (spheres[i].until < report) continue;
      const at = ASKED.at.spheres + 4 * count++;
      words.setVector(at, spheres[i].center);
      words.floats[at + 3] = spheres[i].radius;
    }
    words.integers[ASKED.at.report] = report;
    words.integers[ASKED.at.room] = room;
    words.integers[ASKED.at.sphereCount] = count;
    workshop.write('questions', words.integers, Math.max(ASKED.size, this.changed));
    this.changed = 0;
  }
}
