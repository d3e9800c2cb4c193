import { Bot } from './bot.ts';
import { Stage } from './entity-stage.ts';
import type { Job } from './jobs.ts';
import type { Level } from './level.ts';
import { prove } from './proving.ts';
import { survey } from './survey.ts';

/** Does an audit's jobs for one level. It runs the engine for seconds on end, so it belongs in a worker. */
export class Player {
  private stage: Stage | null = null;

  constructor(private readonly level: Level) {}

  /** Throws a `Refusal` for a level that cannot be audited. */
  async run(job: Job): Promise<unknown> {
    const { level } = this;
    const { warn } = console;
    // The engine's own remarks are about the missing display and assets.
    console.warn = () => {};
    try {
      const stage = (this.stage ??= new Stage(level));
      if (job.type === 'survey') return await survey(stage, level, job.seed);
      return job.type === 'play' ? new Bot(stage).play(job.runs) : prove(level, stage, job);
    } finally {
      console.warn = warn;
    }
  }

  destroy(): void {
    this.stage?.destroy();
    this.stage = null;
  }
}
