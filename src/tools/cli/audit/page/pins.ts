// Finds each pin a place near its finding, so that none covers another, or the colour that it marks.
const SIZE = 24;
const NEAREST = 19;
const RINGS = 4;
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((it) => (it * Math.PI) / 4);

/** In pixels. The first, which is the worst, has the first choice. */
export function spreadPins(points: readonly number[][]): number[][] {
  const taken: number[][] = [];
  for (const [x, y] of points) {
    const choices = Array.from({ length: RINGS }, (_, ring) => NEAREST + (ring * SIZE) / 2).flatMap((reach) =>
      TURNS.map((turn) => [x + reach * Math.sin(turn), y - reach * Math.cos(turn)]),
    );
    const isNear =
      (reach: number) =>
      ([u, v]: number[]) =>
        Math.hypot(u - x, v - y) < reach;
    const [pins, spots] = [taken, points].map((it) => it.filter(isNear(NEAREST + RINGS * SIZE)));
    const isFree = ([u, v]: number[]): boolean =>
      pins.every((it) => Math.hypot(it[0] - u, it[1] - v) >= SIZE) &&
      spots.every((it) => Math.hypot(it[0] - u, it[1] - v) >= 0.6 * SIZE);
    taken.push(choices.find(isFree) ?? choices[0]);
  }
  return taken;
}
