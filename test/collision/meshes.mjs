import { Mesh } from 'playcanvas';

export function makeMesh(game, { positions, indices }) {
  const mesh = new Mesh(game.app.graphicsDevice);
  mesh.setPositions(positions);
  if (indices) mesh.setIndices(indices);
  mesh.update();
  return mesh;
}

/** A square of `cells` by `cells` pairs of triangles, centred on the origin. */
export function terrain(cells, cellSize, heightAt = () => 0) {
  const positions = [];
  const indices = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [(column - cells / 2) * cellSize, (row - cells / 2) * cellSize];
      positions.push(x, heightAt(x, z), z);
      const at = row * (cells + 1) + column;
      if (row < cells && column < cells)
        indices.push(at, at + cells + 1, at + 1, at + 1, at + cells + 1, at + cells + 2);
    }
  }
  return { positions, indices };
}

/** The shell of a box. */
export function crate(x, y, z) {
  const positions = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => [i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z]);
  const quads = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ];
  return { positions, indices: quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

/** A mesh collider's settings. */
export const meshCollider = (game, geometry, rest = {}) => ({
  type: 'mesh',
  render: { meshes: [makeMesh(game, geometry)] },
  ...rest,
});
