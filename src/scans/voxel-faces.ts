/** Voxels along each side of a chunk. */
export const CHUNK = 16;
/** The engine reads voxels in blocks of 4 x 4 x 4. A chunk also needs the layer of blocks before it. */
const BLOCKS = CHUNK / 4 + 1;
const SIDE = BLOCKS * 4;
const STRIDES = [1, SIDE, SIDE * SIDE];
const FIRST = 4 * (1 + SIDE + SIDE * SIDE);

export interface Blocks {
  readBlock(x: number, y: number, z: number, out: Uint32Array): unknown;
}

const words = new Uint32Array(2);
const voxels = new Int8Array(SIDE ** 3);
/** One slice's faces: 1 for those that look along the axis, and -1 for those that look against it. */
const faces = new Int8Array(CHUNK * CHUNK);

/** Fills `voxels`. Returns false if they are all alike. */
function readChunk(blocks: Blocks, corner: readonly number[]): boolean {
  let [some, every] = [0, -1];
  for (let block = 0; block < BLOCKS ** 3; block++) {
    const [x, y, z] = [block % BLOCKS, Math.floor(block / BLOCKS) % BLOCKS, Math.floor(block / BLOCKS ** 2)];
    blocks.readBlock(corner[0] / 4 + x - 1, corner[1] / 4 + y - 1, corner[2] / 4 + z - 1, words);
    some |= words[0] | words[1];
    every &= words[0] & words[1];
    const start = 4 * (x + SIDE * (y + SIDE * z));
    for (let bit = 0; bit < 64; bit++)
      voxels[start + (bit & 3) + SIDE * (((bit >> 2) & 3) + SIDE * (bit >> 4))] =
        (words[bit >> 5] >>> bit) & 1;
  }
  return some !== 0 && every !== -1;
}

/** Clears the widest rectangle of like faces that starts at one, and returns its size. */
function takeRectangle(u: number, v: number): [number, number] {
  const start = u + v * CHUNK;
  const facing = faces[start];
  const runFrom = (from: number): number => {
    let run = 0;
    while (u + run < CHUNK && faces[from + run] === facing) run++;
    return run;
  };
  const width = runFrom(start);
  let height = 0;
  for (; v + height < CHUNK && runFrom(start + height * CHUNK) >= width; height++)
    faces.fill(0, start + height * CHUNK, start + height * CHUNK + width);
  return [width, height];
}

/**
 * The faces between solid and empty on the low sides of one chunk's voxels, merged into rectangles.
 * @returns four corners for each, in voxels, anticlockwise from outside
 */
export function facesOf(blocks: Blocks, corner: readonly number[]): number[] {
  const corners: number[] = [];
  if (!readChunk(blocks, corner)) return corners;
  const point = [0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let depth = 0; depth < CHUNK; depth++) {
      for (let i = 0; i < faces.length; i++) {
        const at =
          FIRST + depth * STRIDES[axis] + (i % CHUNK) * STRIDES[across] + Math.floor(i / CHUNK) * STRIDES[up];
        faces[i] = voxels[at - STRIDES[axis]] - voxels[at];
      }
      point[axis] = corner[axis] + depth;
      for (let i = 0; i < faces.length; i++) {
        const facing = faces[i];
        if (facing === 0) continue;
        const [u, v] = [i % CHUNK, Math.floor(i / CHUNK)];
        const [width, height] = takeRectangle(u, v);
        for (let turn = 0; turn < 4; turn++) {
          const index = (turn * facing) & 3;
          point[across] = corner[across] + u + (index === 1 || index === 2 ? width : 0);
          point[up] = corner[up] + v + (index > 1 ? height : 0);
          corners.push(point[0], point[1], point[2]);
        }
      }
    }
  }
  return corners;
}
