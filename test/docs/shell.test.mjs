// Runs the manual's shell lines. commands.test.mjs has those of `npx fathom`, and install.test.mjs Fathom's `npm install`.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { Vec3 } from 'playcanvas';
import { raycast, VoxelCollider } from 'playcanvas-fathom';
import { findChromium } from '../browser/support.mjs';
import { plyOf } from '../scans/splats.mjs';
import { addVoxelAssets } from '../scans/voxels.mjs';
import { createGame } from '../support/game.mjs';
import { makeFolder, run } from '../tools/cli/support.mjs';
import { shellLines } from './pages.mjs';

const VOXEL_LINES = shellLines().filter((line) => line.includes('splat-transform'));
// Under `npm test`, npm's and Jest's variables would reach the nested ones.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|config_local_prefix)|JEST_)/i.test(name)),
);
/** Each of these takes a minute or more. */
const inCi = process.env.CI ? test : test.skip;

async function succeed(line, options) {
  const { status, stdout, stderr } = await run(line, [], { shell: true, ...options });
  expect({ line, said: status === 0 || stdout + stderr }).toEqual({ line, said: true });
}

test('no shell line is left that nothing runs', () => {
  const others = shellLines().filter(
    (line) => !/^(npx fathom|npm install playcanvas) /.test(line) && !VOXEL_LINES.includes(line),
  );
  expect(others).toEqual(['npm start', 'npm run test:quick', 'npm test']);
  expect(readFileSync('.ci/run', 'utf8')).toMatch(/^npm test$/m);
});

inCi(
  'a clone that was never built passes the quick tests, and serves the demo',
  async () => {
    const cwd = makeFolder();
    const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    for (const file of listing.toString().split('\0').filter(existsSync)) cpSync(file, path.join(cwd, file));
    symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
    await succeed('npm run test:quick', { cwd, env });

    const server = spawn('npm start', { cwd, env: { ...env, PORT: '0' }, shell: true, detached: true });
    try {
      const url = await new Promise((resolve, reject) => {
        let said = '';
        const hear = (text) => /http:\S+/.test((said += text)) && resolve(/http:\S+/.exec(said)[0]);
        for (const stream of [server.stdout, server.stderr]) stream.on('data', hear);
        setTimeout(() => reject(new Error(`No address after ten minutes.\n${said}`)), 600_000).unref();
        server.on('close', () => reject(new Error(said)));
      });
      expect(await (await fetch(url)).text()).toContain('<canvas');
    } finally {
      if (server.exitCode === null) process.kill(-server.pid);
    }
  },
  900_000,
);

inCi(
  "splat-transform's voxels line up with the splat that they were made from",
  async () => {
    const [low, high] = [
      [-0.7, -0.1, -1],
      [1.2, 2.2, 0.6],
    ];
    const cwd = makeFolder({ 'package.json': '{}', 'room.ply': plyOf(low, high) });
    // It wants a GPU, for which Chromium's software one stands in.
    const folder = [path.dirname(realpathSync(findChromium())), '/usr/lib/chromium'].find((it) =>
      existsSync(`${it}/vk_swiftshader_icd.json`),
    );
    if (!folder) throw new Error('This Chromium has no vk_swiftshader_icd.json beside it.');
    const vulkan = { VK_ICD_FILENAMES: `${folder}/vk_swiftshader_icd.json`, LD_LIBRARY_PATH: folder };
    for (const line of VOXEL_LINES)
      await succeed(line, { cwd, env: { ...env, ...vulkan, npm_config_prefer_offline: 'true' } });

    const game = await createGame();
    const read = (type) => readFileSync(path.join(cwd, `room.voxel.${type}`));
    const files = { json: JSON.parse(read('json')), bin: Uint8Array.from(read('bin')).buffer };
    const splat = game.add('Room', { rotation: [0, 0, 180], gsplat: {} });
    game.attach(splat, VoxelCollider, { voxels: addVoxelAssets(game, files) });
    game.step();
    const from = new Vec3(0, 1, 0);
    for (const wall of [low, high])
      ['x', 'y', 'z'].forEach((axis, i) => {
        const to = Object.assign(from.clone(), { [axis]: 9 * Math.sign(wall[i] - from[axis]) });
        expect(Math.abs(raycast(game.app, from, to).point[axis] - wall[i])).toBeLessThan(0.16);
      });
  },
  600_000,
);
