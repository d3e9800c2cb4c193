import { audit } from '../../../src/tools/audit/audit.ts';
import { Player } from '../../../src/tools/audit/player.ts';

/** Audits a level in this thread. With `proves` off, no remedy is tried. */
export async function auditHere(level, { seed = 1, lanes = 1, proves = true } = {}) {
  const players = Array.from({ length: lanes }, () => new Player(level));
  const laneOf = (player) => (job) =>
    player.run(job.type === 'prove' ? { ...job, tries: job.tries && proves } : job);
  try {
    return await audit(level.name, players.map(laneOf), { seed });
  } finally {
    for (const player of players) player.destroy();
  }
}

/** What the survey alone gives, with no playing. */
export async function surveyHere(level) {
  const player = new Player(level);
  try {
    return await player.run({ type: 'survey', seed: 1 });
  } finally {
    player.destroy();
  }
}

/** The findings that lie in none of the earlier ones. */
export const addedTo = (earlier, findings) =>
  findings.filter(({ position }) =>
    earlier.every(
      (it) => Math.hypot(...position.map((value, axis) => value - it.position[axis])) > it.radius,
    ),
  );
