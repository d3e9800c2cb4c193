import { KEY, startService } from './service.mjs';
import { expectFailure, fathom, makeFolder, readFolder } from './support.mjs';

const FILES = readFolder('dist/editor');
const WRITES = /^(POST|PUT|DELETE) /;
const UNSET = { PLAYCANVAS_API_KEY: '', PLAYCANVAS_PROJECT_ID: '', PLAYCANVAS_BRANCH_ID: '' };

/** A project that has this version in a folder, but for the files named as stale. */
async function projectWithFathom(stale = ['fathom-core.mjs'], folderName = 'fathom') {
  const service = await startService();
  const parent = service.add(folderName, { type: 'folder' });
  for (const [name, text] of Object.entries(FILES))
    service.add(name, { parent, content: stale.includes(name) ? 'old' : text });
  return service;
}

const filesIn = (service, folderName = 'fathom') => {
  const { id } = service.assets.find(({ name }) => name === folderName);
  return Object.fromEntries(
    service.assets.filter(({ parent }) => parent === id).map((it) => [it.name, it.content]),
  );
};

test.concurrent(
  "uploads the Editor files and nothing else, whatever the user's own pcsync is set to do",
  async () => {
    const service = await startService({ pageSize: 7 });
    for (let i = 0; i < 20; i++) service.add(`mine-${i}.mjs`, { content: `${i}` });
    const before = structuredClone(service.assets);
    const target = makeFolder({
      'pcconfig.json': `\uFEFF${JSON.stringify({ PLAYCANVAS_API_KEY: KEY, PLAYCANVAS_TARGET_SUBDIR: 'src' })}\r\n`,
      'pcignore.txt': 'mine-0.mjs',
      'mine-0.mjs': 'edited here',
    });
    const settings = { ...service.settings, PLAYCANVAS_API_KEY: 'older', PLAYCANVAS_TARGET_DIR: target };
    const home = makeFolder({ '.pcconfig': JSON.stringify({ ...settings, PLAYCANVAS_BAD_FOLDER_REG: '.' }) });
    const env = { ...UNSET, PLAYCANVAS_VERBOSE: '1', PLAYCANVAS_TARGET_SUBDIR: 'src' };

    const first = await service.fathom(['sync'], { home, env });
    expect(first).toMatchObject({ status: 0, stderr: '' });
    expect(first.stdout).toMatch(/Created fathom\/fathom-core.mjs.*need Parse.*fathom-orbit-camera.mjs/s);
    expect(first.stdout).toMatch(/Press the button.*libraries/);
    expect(filesIn(service)).toEqual(FILES);
    expect(service.assets.slice(0, 20)).toEqual(before);
    const writes = service.matching(WRITES);
    expect(writes).toHaveLength(Object.keys(FILES).length + 1);
    expect(writes.filter(({ body }) => body.includes(KEY))).toEqual([]);

    const second = await service.fathom(['sync'], { home, env });
    expect(second.stdout).toContain('up to date');
    expect(service.matching(WRITES)).toHaveLength(writes.length);
  },
);

test.concurrent(
  'sends only what changed, to where the files are, and names the scripts that need Parse',
  async () => {
    const stale = ['fathom-camera-core.mjs', 'fathom-core.mjs', 'fathom-zoom-zone.mjs'];
    const service = await projectWithFathom(stale, 'Plug-ins für mich');
    service.add('fathom-retired.mjs', { parent: service.assets[0], content: '' });
    const expected = {
      ok: true,
      folder: 'Plug-ins für mich',
      create: [],
      update: stale,
      leftOver: ['fathom-retired.mjs'],
    };
    const parse = ['fathom-zoom-zone.mjs'];

    const preview = await service.fathom(['sync', '--dry-run', '--json']);
    expect(JSON.parse(preview.stdout)).toMatchObject({ ...expected, parse, dryRun: true });
    expect(service.matching(WRITES)).toEqual([]);

    const { stdout } = await service.fathom(['--json', 'sync']);
    expect(JSON.parse(stdout)).toMatchObject({ ...expected, parse, dryRun: false });
    expect(service.matching(WRITES).map(({ line }) => line.slice(0, 3))).toEqual(['PUT', 'PUT', 'PUT']);
    expect(filesIn(service, 'Plug-ins für mich')).toEqual({ ...FILES, 'fathom-retired.mjs': '' });
  },
);

test.concurrent(
  'carries on after 429, 5xx and a dropped connection, and waits as long as it is told',
  async () => {
    const service = await projectWithFathom();
    let reset;
    service.fail(/^GET .*assets/, 503, { times: 1 });
    service.fail(/branch/, 502, { times: 1, after: 1 });
    const headers = () => ({ 'X-RateLimit-Reset': (reset = Math.ceil(Date.now() / 1000) + 2) });
    service.fail(/^PUT/, 429, { times: 1, headers });
    service.fail(/^PUT/, 'drop', { times: 1 });
    expect(await service.fathom(['sync'])).toMatchObject({ status: 0, stderr: '' });
    expect(service.matching(/^PUT/)[1].time).toBeGreaterThanOrEqual(reset * 1000);
    expect(filesIn(service)).toEqual(FILES);
  },
);

test.concurrent.each([
  ['a wrong key', (it) => it.fail(/./, 401), 3, /rejected the API key.*401.*PLAYCANVAS_API_KEY/],
  ['a refused upload', (it) => it.fail(/^PUT/, 403), 3, /denied access while uploading.*403/],
  ['an upload refused with a reason', (it) => it.fail(/^PUT/, 400), 3, /400: Refused Bearer \[API key]\)/],
  ['the wrong branch', (it) => (it.openBranch = 'other'), 3, /has branch other open.*Switch branch/],
  ['a server that stays down', (it) => it.fail(/^PUT/, 500), 4, /server error while uploading.*500/],
  ['a file that arrives damaged', (it) => (it.store = (text) => text.slice(1)), 4, /hash.*fathom-core.mjs/],
  ['a list that ends early', (it) => (it.pageSize = 0), 4, /list of assets stopped/],
])('%s gives one line', async (_, spoil, exit, pattern) => {
  const service = await projectWithFathom();
  spoil(service);
  expectFailure(await service.fathom(['sync']), exit, pattern);
  expect(service.matching(WRITES).length).toBeLessThanOrEqual(5);
});

test.concurrent('does not guess between two copies, or leave its folder', async () => {
  const service = await projectWithFathom([], 'one');
  expectFailure(await service.fathom(['sync', '--folder', 'two']), 2, /already in "\/one"/);
  service.add('fathom-core.mjs', { content: '' });
  expectFailure(await service.fathom(['sync']), 2, /copies of Fathom in "\/one" and "\/".*--folder/);
  expectFailure(await (await startService()).fathom(['sync', '--folder', '../up']), 2, /cannot be a folder/);
  expect((await service.fathom(['sync', '--folder', '/one/'])).stdout).toContain('up to date');
});

test.concurrent('says so when it has no temporary folder', async () => {
  const service = await projectWithFathom();
  const none = `${makeFolder()}/none`;
  expectFailure(await service.fathom(['sync'], { env: { TMPDIR: none, TEMP: none } }), 5, /not be prepared/);
});

test.concurrent('an unusable setting or argument is named, and nothing is sent', async () => {
  const service = await startService();
  const sync = (env, options) => service.fathom(['sync'], { env, ...options });
  expectFailure(
    await sync({ PLAYCANVAS_BRANCH_ID: '' }),
    2,
    /Missing PLAYCANVAS_BRANCH_ID \([^)]*\)\. Set it/,
  );
  expectFailure(await sync({ PLAYCANVAS_PROJECT_ID: 'reef' }), 2, /"reef", not a number/);
  expectFailure(await sync({ PLAYCANVAS_BASE_URL: service.url.replace('https', 'http') }), 2, /https/);
  expectFailure(await sync({ NODE_EXTRA_CA_CERTS: '' }), 4, /certificate was not trusted/);
  const cwd = makeFolder({ 'pcconfig.json': `{ "PLAYCANVAS_API_KEY": ${KEY} }` });
  expectFailure(await sync({}, { cwd }), 2, /pcconfig.json is not valid JSON/);
  expectFailure(await service.fathom(['sync', '--dry']), 2, /unknown option '--dry'/);
  const { stdout } = await fathom(['sync', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    error: { problem: expect.stringContaining('API_KEY') },
  });
  expect(service.requests).toEqual([]);
});
