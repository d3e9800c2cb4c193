// Gathers the bot's faults into the few places that a designer should look at.
import { cellKey, gapBetween, sideFor, sumOf } from './cells.ts';
import type { Fault, Played, Trouble } from './jobs.ts';
import type { Kind, Named } from './report.ts';

/** How much a second of each hurts. */
export const HURT: Record<Kind, number> = {
  fall: 4,
  stuck: 4,
  hidden: 2,
  cut: 2,
  crushed: 1,
  jolt: 1,
  pump: 0.8,
  swing: 0.8,
  fight: 0.8,
  unreached: 0,
};
/** A cell is bad if the camera suffers for this share of the bot's time there, and a place if it does for so many seconds. */
const BAD_SHARE = 0.12;
const LEAST_SECONDS = 1.5;
/** Metres from its worst cell that one place reaches. */
const WIDEST = 10;

export const hurtOf = (faults: readonly Fault[]): number => sumOf(faults, (it) => it.seconds * HURT[it.kind]);
export const secondsOf = (faults: readonly Fault[]): number => sumOf(faults, (it) => it.seconds);

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const worstFirst = <Key>(groups: Map<Key, Fault[]>): [Key, Fault[]][] =>
  [...groups].sort(([, a], [, b]) => hurtOf(b) - hurtOf(a));

/** A fight and a fall have causes of their own, so each is a place apart from the camera's other faults there. */
const familyOf = ({ kind }: Fault): string => (['fight', 'fall', 'stuck'].includes(kind) ? kind : 'camera');

export function findTroubles({ faults, visits, scale }: Played): Trouble[] {
  return [...groupBy(faults, familyOf).values()].flatMap((family) => {
    const cells = groupBy(family, (it) => cellKey(it.position, sideFor(scale)));
    const bad = new Map(
      worstFirst(cells).filter(([key, within]) => secondsOf(within) >= BAD_SHARE * (visits.get(key) ?? 0)),
    );
    const troubles: Trouble[] = [];
    for (const [first, [{ position }]] of bad) {
      const keys = [first];
      bad.delete(first);
      for (const key of keys) {
        for (const other of neighboursOf(key)) {
          if (
            gapBetween(bad.get(other)?.[0].position ?? [Infinity, 0, 0], position) <= WIDEST * scale &&
            bad.delete(other)
          )
            keys.push(other);
        }
      }
      const within = keys.flatMap((key) => cells.get(key) ?? []);
      if (secondsOf(within) >= LEAST_SECONDS)
        troubles.push(
          describe(
            within,
            sumOf(keys, (key) => visits.get(key) ?? 0),
          ),
        );
    }
    return troubles;
  });
}

function neighboursOf(key: string): string[] {
  const [x, y, z] = key.split(',').map(Number);
  return Array.from({ length: 27 }, (_, i) =>
    [x + (i % 3) - 1, y + (Math.floor(i / 3) % 3) - 1, z + Math.floor(i / 9) - 1].join(),
  );
}

function describe(faults: Fault[], played: number): Trouble {
  // Each bad cell counts alike, so that the finding lies in the middle of the place and not at its worst end.
  const cells = [...groupBy(faults, (it) => cellKey(it.position)).values()];
  const middle = [0, 1, 2].map(
    (axis) =>
      sumOf(cells, (within) => sumOf(within, (it) => it.position[axis]) / within.length) / cells.length,
  );
  const { position } = faults.reduce((best, it) =>
    gapBetween(it.position, middle) < gapBetween(best.position, middle) ? it : best,
  );
  const blamed = groupBy(
    faults.flatMap((it) => it.entities),
    ({ id }) => id,
  );
  const entities = [...blamed.values()].sort((a, b) => b.length - a.length).map(([it]): Named => it);
  return { kind: worstFirst(groupBy(faults, (it) => it.kind))[0][0], position, faults, entities, played };
}
