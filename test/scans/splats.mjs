// Writes a Gaussian splat of a room, as a scanner would: a PLY file that is upside down.
const FIELDS = 'x y z f_dc_0 f_dc_1 f_dc_2 opacity scale_0 scale_1 scale_2 rot_0 rot_1 rot_2 rot_3'.split(
  ' ',
);
const SPACING = 0.1;

/** The six sides of the box between two corners, as the game shows it once it is turned half round about Z. */
export function plyOf(low, high) {
  const steps = low.map((it, axis) => Math.round((high[axis] - it) / SPACING));
  const size = Math.log(SPACING / 2.5);
  const values = [];
  for (let i = 0; i <= steps[0]; i++)
    for (let j = 0; j <= steps[1]; j++)
      for (let k = 0; k <= steps[2]; k++) {
        if ([i, j, k].every((it, axis) => it > 0 && it < steps[axis])) continue;
        const [x, y, z] = [i, j, k].map((it, axis) => low[axis] + it * SPACING);
        values.push(-x, -y, z, 0, 0, 0, 5, size, size, size, 1, 0, 0, 0);
      }
  const header = [
    'ply',
    'format binary_little_endian 1.0',
    `element vertex ${values.length / FIELDS.length}`,
    ...FIELDS.map((it) => `property float ${it}`),
    'end_header\n',
  ];
  return Buffer.concat([Buffer.from(header.join('\n')), Buffer.from(new Float32Array(values).buffer)]);
}
