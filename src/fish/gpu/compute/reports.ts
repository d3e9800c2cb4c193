import { Vec3 } from 'playcanvas';
import type { Mirror } from './mirror.ts';
import { GATHER } from './passes/gather.ts';
import { Questions } from './questions.ts';
import { FISH } from './records.ts';
import { HUGE } from './struct.ts';
import type { Workshop } from './workshop.ts';

/** Words before a report's first fish. The first is how many were asked for. */
const HEADER = 4;
/** Reports that may be on their way at once. */
const MOST_PENDING = 3;
/** Room in a report for fish that the last one did not lead it to expect. */
const SPARE_ROOM = 1024;

/** Reads back the fish that were asked for, and nothing while there are none. */
export class Reports {
  readonly questions = new Questions();
  /** The first so many are the fish of the latest report. */
  readonly fish: number[] = [];
  fishCount = 0;
  private count = 0;
  private expected = 0;
  private pending = 0;
  /** Goes up when the reports on their way are of fish that are no more. */
  private era = 0;
  private readonly spares: Float32Array[] = [];

  constructor(
    private readonly workshop: Workshop,
    private readonly mirror: Mirror,
  ) {}

  reset(count: number, kept: number): void {
    if (kept < this.count) {
      this.era++;
      this.fishCount = 0;
    }
    this.count = count;
    this.questions.resize(count);
  }

  /** Call once a frame. */
  advance(): void {
    const { questions } = this;
    if (!questions.isEmpty && this.pending < MOST_PENDING && this.count > 0)
      void this.read(Math.ceil(this.expected * 1.5) + questions.added + SPARE_ROOM);
    else questions.report++;
  }

  async readAll(): Promise<void> {
    // Tried again if the school changes meanwhile.
    for (let era = -1; era !== this.era && this.count > 0;) {
      era = this.era;
      const { expected } = this;
      this.questions.askAround(Vec3.ZERO, HUGE, 0);
      await this.read(this.count);
      this.expected = expected;
    }
  }

  private async read(wanted: number): Promise<void> {
    const { workshop, questions, mirror, era } = this;
    const room = Math.min(wanted, this.count);
    const words = HEADER + room * FISH.size;
    const fitted = HEADER + Math.min(room * 2, this.count) * FISH.size;
    const fits = (size: number): boolean => size >= words && size <= fitted * 4;
    const buffer = fits(workshop.sizeOf('report'))
      ? workshop.buffer('report')
      : workshop.resize('report', fitted);
    buffer.clear(0, 4);
    questions.send(workshop, room);
    questions.added = 0;
    workshop.run(GATHER, this.count);

    const report = questions.report++;
    const carried = mirror.carried.clone();
    const spare = this.spares.pop();
    const data = spare && fits(spare.length) ? spare : new Float32Array(fitted);
    this.pending++;
    // A read fails only with the device, which the school hears of anyway.
    const arrived = await buffer.read(0, words * 4, data, true).catch(() => null);
    this.pending--;
    if (!arrived || era !== this.era) return;
    this.expected = new Uint32Array(data.buffer, 0, 1)[0];
    // Part of an answer would pass for all of it. The next report has the room.
    if (this.expected > room) return;
    this.fishCount = this.expected;
    for (let row = 0; row < this.fishCount; row++) {
      const start = HEADER + row * FISH.size;
      mirror.take((this.fish[row] = data[start + FISH.at.leeway] | 0), data, start, report, carried);
    }
    if (!questions.isEmpty) this.spares.push(data);
  }
}
