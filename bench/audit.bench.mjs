// How long an audit takes on one core, for a hectare and for ten.
import { countryside } from '../test/tools/audit/levels.mjs';
import { auditHere } from '../test/tools/audit/run.mjs';
import { verdict } from './measure.mjs';

const seconds = [];
for (const side of [100, 316]) {
  const level = countryside(side, 1000);
  const start = performance.now();
  const { findings, played } = await auditHere(level);
  seconds.push((performance.now() - start) / 1000);
  console.log(
    `       ${side} m square: ${seconds.at(-1).toFixed(0)} s, for ${Math.round(played)} s of play and ${findings.length} findings`,
  );
}
verdict('100 m by 100 m, with 60,000 triangles', seconds[0], { under: 60, unit: ' s' });
verdict('ten times the area and the triangles, against that', seconds[1] / seconds[0], {
  atMost: 12,
  unit: 'x',
});
