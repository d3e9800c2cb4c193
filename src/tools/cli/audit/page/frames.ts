// Reads a replay's numbers.
import { REPLAY_SLOTS, type Replay } from '../../../audit/report.ts';

export const Slot = { eye: 0, rotation: 3, fov: 7, character: 8, suffers: 11 } as const;

export const countFrames = (replay: Replay): number => Math.floor(replay.length / REPLAY_SLOTS);

/** As it was played: blending two frames would smooth the jolts that it is there to show. */
export function frameAt(replay: Replay, place: number): number[] {
  const index = Math.max(0, Math.min(countFrames(replay) - 1, Math.floor(place)));
  return replay.slice(index * REPLAY_SLOTS, (index + 1) * REPLAY_SLOTS);
}

/** The first and the last-plus-one frame of each spell in which the camera suffers. */
export function findSpells(replay: Replay): number[][] {
  const spells: number[][] = [];
  for (let index = 0; index < countFrames(replay); index++) {
    if (!replay[index * REPLAY_SLOTS + Slot.suffers]) continue;
    const last = spells.at(-1);
    if (last?.[1] === index) last[1]++;
    else spells.push([index, index + 1]);
  }
  return spells;
}
