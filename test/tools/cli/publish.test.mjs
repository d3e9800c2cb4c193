import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { KEY, startService, zipOf } from './service.mjs';
import { expectFailure, makeFolder, readFolder } from './support.mjs';

const FIRST = { 'index.html': 'one', 'files/old/a.bin': 'a', 'edited.txt': 'e', swap: 'file' };
const SECOND = { 'index.html': 'two', 'files/récif 2.json': '{}', 'swap/inner': 'now a folder' };

const siteIn = (folder) => ({ ...readFolder(folder), '.fathom-publish.json': undefined });

async function setUp(files, existing = {}) {
  const service = await startService({ build: () => zipOf(files) });
  const cwd = makeFolder(existing);
  const publish = (...args) => service.fathom(['publish', '--out', 'site', ...args], { cwd });
  return { service, cwd, publish, site: path.join(cwd, 'site') };
}

test.concurrent('builds the chosen scenes, waits, unpacks the site and keeps the archive', async () => {
  const { service, publish, site } = await setUp(FIRST);
  Object.assign(service, { slow: true, scenes: ['Reef', 'Épave', 'Menu'].map((name, id) => ({ id, name })) });
  // The server's clock is an hour ahead.
  const ahead = Math.floor(Date.now() / 1000) + 3600;
  const limit = { Date: new Date(ahead * 1000).toUTCString(), 'X-RateLimit-Reset': ahead + 1 };
  service.fail(/^POST/, 429, { times: 1, headers: () => limit });
  service.fail(/scenes/, 429, { times: 1, headers: () => ({ 'Retry-After': 2 }) });
  service.fail(/build.zip/, 'drop', { times: 1 });
  const { stdout, status } = await publish('--scene', 'Épave', '--scene', '0', '--zip', '--json');
  expect(status).toBe(0);
  const [refused, repeated] = service.matching(/scenes/);
  expect(repeated.time - refused.time).toBeGreaterThan(1900);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, files: 4, name: 'Épave' });
  expect(JSON.parse(service.matching(/^POST/)[1].body)).toEqual({
    project_id: 4321,
    branch_id: service.openBranch,
    name: 'Épave',
    scenes: [1, 0],
    scripts_concatenate: true,
    scripts_minify: true,
  });
  expect(siteIn(site)).toEqual(FIRST);
  expect(readFileSync(`${site}.zip`).subarray(0, 2).toString()).toBe('PK');
  const downloads = service.matching(/build.zip/);
  expect(downloads).toHaveLength(2);
  expect(JSON.stringify(downloads)).not.toContain(KEY);
  expectFailure(await publish('--scene', 'Cave'), 2, /No scene is called "Cave".*"Reef" \(0\)/);
});

test.concurrent(
  'builds with the engine that is named, and refuses one that is too old or no version',
  async () => {
    const { service, publish } = await setUp(FIRST);
    expectFailure(await publish('--engine', '2.8.2'), 2, /needs 2\.9\.0 or later/);
    expectFailure(await publish('--engine', '2.21'), 2, /all three numbers/);
    expect(service.matching(/^POST/)).toEqual([]);
    await publish('--engine', 'v2.10.0');
    expect(JSON.parse(service.matching(/^POST/)[0].body).engine_version).toBe('2.10.0');
  },
);

test.concurrent("replaces its own files, and keeps the user's", async () => {
  const mine = { CNAME: 'example', 'files/mine.txt': 'mine' };
  const { service, publish, site } = await setUp(FIRST, {
    'site/CNAME': 'example',
    'site/files/mine.txt': 'mine',
  });
  await publish();
  writeFileSync(path.join(site, 'edited.txt'), 'by hand');
  service.build = () => zipOf(SECOND);
  writeFileSync(path.join(site, 'index.html'), 'one, with analytics');
  const stdout = expect.stringMatching(/Any static host.*\nReplaced index.html, .*\nKept edited.txt, /);
  expect(await publish()).toMatchObject({ status: 0, stdout, stderr: '' });
  expect(siteIn(site)).toEqual({ ...SECOND, ...mine, 'edited.txt': 'by hand' });
  expect(existsSync(path.join(site, 'files/old'))).toBe(false);
});

test.concurrent('warns of a key in the site, and names a damaged record and a forgotten value', async () => {
  const { service, publish, site } = await setUp(FIRST, { 'site/pcconfig.json': '{}' });
  expect((await publish()).stdout).toMatch(/Do not upload.*pcconfig.json may hold your API key/);
  writeFileSync(path.join(site, '.fathom-publish.json'), '');
  service.build = () => zipOf({ 'index.html': 'two' });
  expectFailure(await publish(), 5, /fathom-publish.json is damaged.*--force/);
  expectFailure(await publish('--out', '--zip'), 2, /--out.*value is missing/);
});

test.concurrent.each([
  ['{\n  // mine\n  "A": 1\n}', /pcconfig.json has a comment on line 2, which JSON does not allow/],
  ['{\n  "A": "https://a.example",\n}', /has a comma after the last item on line 2/],
  ['{ A: 1 }', /double quotes/],
])('says what is wrong with the settings %j', async (text, message) => {
  const { publish } = await setUp(FIRST, { 'pcconfig.json': text });
  expectFailure(await publish(), 2, message);
});

test.concurrent("overwrites a file of the user's only with --force", async () => {
  const { publish, site } = await setUp(FIRST, { 'site/index.html': 'my home page' });
  expectFailure(await publish(), 5, /index.html is in the way.*--force/);
  expect(readFolder(site)).toEqual({ 'index.html': 'my home page' });
  await publish('--force');
  expect(siteIn(site)).toEqual(FIRST);
  expectFailure(await publish('--out', 'site/index.html/below'), 2, /cannot be a folder/);
});

test.concurrent(
  "replaces its own archive, but not a zip of the user's that has the default name",
  async () => {
    const { service, publish, cwd, site } = await setUp(FIRST, { 'site.zip': 'my backup' });
    expectFailure(await publish('--zip'), 5, /site.zip is in the way.*--force/);
    expectFailure(await publish('--zip', 'site'), 2, /both the archive and a folder/);
    expect(readFolder(cwd)).toEqual({ 'site.zip': 'my backup' });
    await publish('--zip', '--force');
    await publish();
    const second = zipOf(SECOND);
    service.build = () => second;
    expect(await publish('--zip')).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(`${site}.zip`).equals(second)).toBe(true);
  },
);

test.concurrent('follows neither a link nor an edited manifest out of the folder', async () => {
  const files = { '../outside/a.txt': '0cc175b9c0f1b6a831c399e269772661' };
  const existing = { 'outside/a.txt': 'a', 'site/.fathom-publish.json': JSON.stringify({ files }) };
  const { service, publish, site, cwd } = await setUp(FIRST, existing);
  symlinkSync(path.join(cwd, 'outside'), path.join(site, 'files'), 'junction');
  expectFailure(await publish('--force'), 5, /files is in the way/);
  service.build = () => zipOf({ 'index.html': '' });
  expect((await publish()).status).toBe(0);
  expect(readFolder(path.join(cwd, 'outside'))).toEqual({ 'a.txt': 'a' });
});

const serving = (archive) => (service) => (service.build = () => archive);
const withEntry = (name) => serving(zipOf({ ...SECOND, [name]: 'x' }));
const flipped = zipOf({ 'index.html': 'content' }, { level: 0 });
flipped[flipped.indexOf('content')] ^= 1;

let published;
/** A folder as a first publish leaves it. */
const publishOnce = () =>
  (published ??= setUp(FIRST).then(async ({ publish, cwd }) => {
    expect((await publish('--zip')).status).toBe(0);
    return cwd;
  }));

test.concurrent.each([
  ['401', (it) => it.fail(/^POST/, 401), 3, /rejected the API key/],
  ['403', (it) => it.fail(/^POST/, 403), 3, /denied access/],
  ['an unknown branch', (it) => it.fail(/scenes/, 404), 3, /no such project or branch.*PLAYCANVAS_BRANCH_ID/],
  [
    'a lasting 429',
    (it) => it.fail(/^POST/, 429, { headers: () => ({ 'X-RateLimit-Reset': 4e9 }) }),
    4,
    /rate limit/,
  ],
  [
    'a failed job',
    (it) => (it.job = { status: 'error', messages: ['Bad\nscript'] }),
    4,
    /build failed: Bad script/,
  ],
  ['a job that never ends', (it) => (it.job = { status: 'running' }), 4, /not done after.*--timeout/],
  ['a dropped connection', (it) => it.fail(/build.zip/, 'drop'), 4, /connection failed while downloading/],
  ['a truncated zip', serving(zipOf(SECOND).subarray(0, -30)), 4, /truncated/],
  ['a damaged zip', serving(flipped), 4, /damaged/],
  ['a zip that is no site', serving(zipOf({ 'a.txt': '' })), 4, /no index.html/],
  ['an entry above the folder', withEntry('files/../../escaped'), 4, /unsafe entry/],
  ['an entry with backslashes', withEntry('..\\escaped'), 4, /unsafe entry/],
  ['an entry that cannot be written', withEntry('index.html/below'), 5, /index.html|ENOTDIR|EEXIST/],
  ['a failure half way through', withEntry('swap/inner/below'), 5, /could not be written/],
])('%s gives one line and leaves the last site whole', async (_, spoil, exit, pattern) => {
  const { service, publish, cwd, site } = await setUp(FIRST);
  cpSync(await publishOnce(), cwd, { recursive: true });
  const state = () => [readFolder(cwd, 'base64'), readdirSync(site, { recursive: true }).sort()];
  const before = state();
  spoil(service);
  expectFailure(await publish('--zip', '--timeout', '1'), exit, pattern);
  expect(state()).toEqual(before);
  expect(service.requests.length).toBeLessThan(11);
});
