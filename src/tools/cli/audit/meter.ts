// Shows how far an audit has got: as a bar on a terminal, and as a few lines in a log.
import type { Progress } from '../../audit/report.ts';
import type { Output } from '../output.ts';

const STAGES: Record<Progress['stage'], string> = {
  surveying: 'Finding where the player can go',
  playing: 'Playing',
  proving: 'Trying fixes',
};
const BAR = 24;
const ERASE = '\r\x1b[K';

export class Meter {
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private shown = '';

  constructor(private readonly output: Output) {}

  show({ stage, done, total }: Progress): void {
    const share = total > 0 ? Math.min(1, done / total) : 0;
    const percent = this.isLive ? Math.floor(share * 100) : Math.floor(share * 4) * 25;
    const bar = this.isLive ? ` ${'█'.repeat(Math.floor(share * BAR)).padEnd(BAR, '░')}` : '';
    const line = `${STAGES[stage]}${bar} ${percent}%`;
    if (line === this.shown) return;
    this.shown = line;
    // A line that wraps cannot be erased.
    if (this.isLive) process.stderr.write(ERASE + line.slice(0, (process.stderr.columns || 80) - 1));
    else this.output.progress(line);
  }

  clear(): void {
    if (this.isLive && this.shown) process.stderr.write(ERASE);
  }
}
