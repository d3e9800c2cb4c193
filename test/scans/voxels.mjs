// Writes voxels in splat-transform's format 1.1, from a rule that says where it is solid.
import { Asset } from 'playcanvas';

const SOLID = 0xff000000;

/** @returns the contents of the .voxel.json, and those of the .voxel.bin */
export function encodeVoxels(min, max, size, isSolid) {
  const blocks = max.map((it, axis) => Math.round((it - min[axis]) / size / 4));
  const treeDepth = Math.max(1, Math.ceil(Math.log2(Math.max(...blocks))));
  function nodeAt(corner, span) {
    if (corner.some((it, axis) => it >= blocks[axis])) return null;
    if (span > 1) {
      const children = [0, 1, 2, 3, 4, 5, 6, 7].map((octant) =>
        nodeAt(
          corner.map((it, axis) => it + (((octant >> axis) & 1) * span) / 2),
          span / 2,
        ),
      );
      return children.every((it) => it === SOLID) ? SOLID : children.some(Boolean) ? { children } : null;
    }
    const mask = [0, 0];
    for (let bit = 0; bit < 64; bit++) {
      const at = (axis) => min[axis] + size * (4 * corner[axis] + ((bit >> (2 * axis)) & 3) + 0.5);
      if (isSolid(at(0), at(1), at(2))) mask[bit >> 5] |= 1 << bit;
    }
    return (mask[0] & mask[1]) === -1 ? SOLID : mask[0] | mask[1] ? { mask } : null;
  }

  const queue = [nodeAt([0, 0, 0], 2 ** treeDepth)].filter(Boolean);
  const [nodes, leaves] = [[], []];
  for (const node of queue) {
    if (node === SOLID) nodes.push(SOLID);
    else if (node.mask) nodes.push(leaves.push(...node.mask) / 2 - 1);
    else {
      nodes.push(node.children.reduce((bits, it, i) => (it ? bits | (1 << (24 + i)) : bits), queue.length));
      queue.push(...node.children.filter(Boolean));
    }
  }
  const counts = { treeDepth, nodeCount: nodes.length, leafDataCount: leaves.length };
  return {
    json: { version: '1.1', gridBounds: { min, max }, voxelResolution: size, leafSize: 4, ...counts },
    bin: new Uint32Array(nodes.concat(leaves)).buffer,
  };
}

/** Adds both files as assets that have loaded, and returns the first. */
export function addVoxelAssets({ app }, { json, bin }, name = 'room') {
  const assets = [
    Object.assign(new Asset(`${name}.voxel.json`, 'json'), { resource: json, loaded: true }),
    Object.assign(new Asset(`${name}.voxel.bin`, 'binary'), { resource: bin, loaded: true }),
  ];
  for (const it of assets) app.assets.add(it);
  return assets[0];
}

/** Two rooms joined by a door at x = 0, z = 0, turned against the grid, as lumpy as a scan. In the far one a ramp rises to 1 m. */
export function isInScan(gridX, y, gridZ) {
  const [x, z] = [0.94 * gridX + 0.34 * gridZ, 0.94 * gridZ - 0.34 * gridX];
  const lump = 0.035 * Math.sin(9 * x + 3 * y) * Math.sin(7 * z + 5 * y);
  const floor = Math.min(1, Math.max(0, (x - 1.5) / 2));
  const isWall = Math.abs(x) > 5 + lump || Math.abs(z) > 2.5 + lump || y > 3.2 + lump;
  const isPartition = Math.abs(x) < 0.12 + lump && (Math.abs(z) > 0.6 || y > 2.2);
  return isWall || isPartition || y < floor + lump;
}

/** A place in those rooms, in the grid's axes. */
export const inRooms = (x, y, z) => [0.94 * x - 0.34 * z, y, 0.34 * x + 0.94 * z];
export const encodeScan = (size = 0.05) => encodeVoxels([-6, -0.4, -4.4], [6, 3.6, 4.4], size, isInScan);
