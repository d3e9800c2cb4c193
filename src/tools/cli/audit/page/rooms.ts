// A tile is wider than a wall, so its colour would spill into the closed space behind one.
import type { Field } from './field.ts';
import type { Section } from './section.ts';

/** Numbers the open pixels from 1, alike where no wall parts them. */
function numberRooms(isOpen: Uint8Array, width: number): Int32Array {
  const rooms = new Int32Array(isOpen.length);
  const stack = new Int32Array(isOpen.length);
  let [count, size] = [0, 0];
  function enter(pixel: number): void {
    if (!isOpen[pixel] || rooms[pixel]) return;
    rooms[pixel] = count;
    stack[size++] = pixel;
  }

  for (let first = 0; first < rooms.length; first++) {
    if (!isOpen[first] || rooms[first]) continue;
    count++;
    for (enter(first); size > 0;) {
      const pixel = stack[--size];
      if (pixel % width > 0) enter(pixel - 1);
      if (pixel % width < width - 1) enter(pixel + 1);
      if (pixel >= width) enter(pixel - width);
      if (pixel + width < rooms.length) enter(pixel + width);
    }
  }
  return rooms;
}

/** Clears `cover` in each room that the player is not in. They are in one that has a tile to itself, or the most of a tile with no such room. */
export function keepToRooms(
  cover: Uint8Array,
  { squares }: Section,
  { reached }: Field,
  width: number,
): void {
  const rooms = numberRooms(cover, width);
  const tiles = new Map<number, Map<number, number>>();
  for (let pixel = 0, next = 0; pixel < rooms.length; pixel = next) {
    const [room, square] = [rooms[pixel], squares[pixel]];
    while (rooms[next] === room && squares[next] === square) next++;
    if (!room || !reached[square]) continue;
    const areas = tiles.get(square) ?? new Map<number, number>();
    tiles.set(square, areas.set(room, (areas.get(room) ?? 0) + next - pixel));
  }
  const entered = new Set<number>();
  for (const areas of [...tiles.values()].sort((a, b) => a.size - b.size)) {
    if ([...areas.keys()].some((it) => entered.has(it))) continue;
    entered.add([...areas].sort((a, b) => b[1] - a[1])[0][0]);
  }
  for (let pixel = 0; pixel < rooms.length; pixel++) {
    if (rooms[pixel] && !entered.has(rooms[pixel])) cover[pixel] = 0;
  }
}
