// How well the audit finds planted trouble, and how much its fixes help. SEEDS and FIRST choose the levels.
import { applyChanges } from '../src/tools/audit/changes.ts';
import { hall, missOf, plantedLevel } from '../test/tools/audit/levels.mjs';
import { addedTo, auditHere } from '../test/tools/audit/run.mjs';
import { verdict } from './measure.mjs';

const { SEEDS = 4, FIRST = 1000 } = process.env;
const [misses, shares, added, inHalls] = [[], [], [], []];
for (let seed = Number(FIRST); seed < Number(FIRST) + Number(SEEDS); seed++) {
  const scene = plantedLevel(seed);
  const report = await auditHere(scene.toLevel(), { seed });
  const fixes = report.findings.flatMap((it) => it.fix ?? []);
  const after = await auditHere(applyChanges(scene.toLevel(), fixes), { seed, proves: false });
  misses.push(...scene.planted.map((it) => ({ seed, name: it.name, metres: missOf(it, report.findings) })));
  shares.push(after.suffered / report.suffered);
  added.push(...addedTo(report.findings, after.findings));
  inHalls.push(
    ...(await auditHere(hall(seed).player([0, 0, 0]).toLevel(), { seed, proves: false })).findings,
  );
}

const missed = misses.filter(({ metres }) => !(metres < 3));
for (const { seed, name, metres } of missed)
  console.log(`       seed ${seed}: the ${name} is ${metres.toFixed(1)} m from a finding`);
verdict(`of ${misses.length} planted troubles, found within 3 m`, 100 * (1 - missed.length / misses.length), {
  atLeast: 95,
  unit: '%',
});
verdict('suffering left by the fixes, in the worst level', 100 * Math.max(...shares), {
  atMost: 50,
  unit: '%',
});
verdict('findings that the fixes add', added.length, { atMost: 0 });
verdict('findings in roomy halls', inHalls.length, { atMost: 0 });
