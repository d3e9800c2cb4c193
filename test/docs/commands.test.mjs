// Runs each `npx fathom` line of the manual as it is written, in one project, against a service on loopback.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Scene } from '../tools/audit/levels.mjs';
import { buildOf } from '../tools/cli/audit/builds.mjs';
import { startService, zipOf } from '../tools/cli/service.mjs';
import { makeFolder } from '../tools/cli/support.mjs';
import { PAGES, samplesIn } from './pages.mjs';

const LINES = Object.values(PAGES)
  .flatMap(samplesIn)
  .flatMap(({ code }) => [...code.matchAll(/^(?:\$ )?npx fathom ([^#\n]*)/gm)].map((it) => it[1].trim()));

test('every command in the manual succeeds', async () => {
  const scene = new Scene();
  scene.box('Floor', [0, -0.5, 0], [4, 0.5, 4]);
  scene.player([0, 0, 0]);
  const service = await startService({
    build: () => zipOf({ 'index.html': 'game', ...buildOf({ Reef: scene }) }),
  });
  const cwd = makeFolder({ 'node_modules/playcanvas/x': '', 'node_modules/playcanvas-fathom/x': '' });
  expect(LINES.length).toBeGreaterThan(8);
  for (const line of LINES) {
    const [command, file] = line.split(' > ');
    const { status, stdout, stderr } = await service.fathom(command.split(' '), { cwd });
    expect({ line, stderr, said: status === 0 || stdout }).toEqual({ line, stderr: '', said: true });
    if (file) writeFileSync(path.join(cwd, file), stdout);
  }
}, 180_000);
