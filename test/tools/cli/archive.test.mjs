import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import crc32 from 'crc-32';
import { startService, zipOf } from './service.mjs';
import { expectFailure, fathom, makeFolder, readFolder } from './support.mjs';

const MB = 1e6;
const BUILD = { 'index.html': 'game', 'config.json': '{"application_properties":{},"assets":{}}' };
const SPACES = Buffer.alloc(MB, ' ');
const BLOCK = deflateRawSync(SPACES, { finishFlush: constants.Z_FULL_FLUSH });

/** The build, with files of spaces that no test could hold in memory: `{ name, megabytes, size, crc, flags, method }`. */
function zipWith(...entries) {
  const packed = entries.map(({ megabytes = 0 }) =>
    Buffer.concat([...Array(megabytes).fill(BLOCK), deflateRawSync('')]),
  );
  const zip = zipOf(
    { ...BUILD, ...Object.fromEntries(entries.map((it, i) => [it.name, packed[i]])) },
    { level: 0 },
  );
  for (const { name, megabytes = 0, size = megabytes * MB, crc = 0, flags = 0, method = 8 } of entries) {
    for (const header of [zip.indexOf(name) - 24, zip.lastIndexOf(name) - 38]) {
      zip.writeUInt16LE(flags, header);
      zip.writeUInt16LE(method, header + 2);
      zip.writeInt32LE(crc, header + 8);
      zip.writeUInt32LE(size, header + 16);
    }
  }
  return zip;
}

/** Its directory, in the 64-bit form, counts `files`. */
function zipCounting(files) {
  const zip = zipOf(BUILD);
  const end = Buffer.alloc(76);
  end.write('PK\x06\x06');
  end.writeUInt32LE(44, 4);
  for (const at of [24, 32]) end.writeUInt32LE(files, at);
  end.writeUInt32LE(zip.readUInt32LE(zip.length - 6), 48);
  end.write('PK\x06\x07', 56);
  end.writeUInt32LE(zip.length - 22, 64);
  return Buffer.concat([zip.subarray(0, -22), end, zip.subarray(-22)]);
}

const eight = Array.from({ length: 8 }, (_, i) => ({ name: `part${i}.bin`, megabytes: 375 }));

test.each([
  [
    '3 GB in one file',
    () => zipWith({ name: 'big.json', megabytes: 3000 }),
    /big.json, which unpacks to 3 GB, over the limit of 500 MB/,
  ],
  ['3 GB in eight files', () => zipWith(...eight), /unpacks to 3 GB, over the limit of 2 GB/],
  [
    '3 GB of JSON stated as 1 KB',
    () => zipWith({ name: 'big.json', megabytes: 3000, size: 1000 }),
    /false size for big.json/,
  ],
  [
    '3 GB of model stated as 5 MB',
    () => zipWith({ name: 'big.glb', megabytes: 3000, size: 5 * MB }),
    /false size for big.glb/,
  ],
  ['a file shorter than stated', () => zipWith({ name: 'big.glb', size: 5 }), /damaged copy of big.glb/],
  ['too many files', () => zipCounting(100_001), /100,001 files, over the limit of 100,000/],
  [
    'folders too deep',
    () => zipWith({ name: `${'a/'.repeat(3000)}b` }),
    /over the limit of 100 folders deep/,
  ],
  ['a password', () => zipWith({ name: 'secret.json', flags: 1 }), /is protected by a password/],
  [
    'a password with AES',
    () => zipWith({ name: 'secret.json', flags: 1, method: 99 }),
    /is protected by a password/,
  ],
  [
    'a password with strong encryption',
    () => zipWith({ name: 'secret.json', flags: 0x41 }),
    /is protected by a password/,
  ],
  ['LZMA', () => zipWith({ name: 'big.glb', method: 14 }), /big.glb by a method other than Deflate/],
  ['a web page in its place', () => Buffer.from('<!doctype html>Sign in'), /other kind of file than a zip/],
])('a zip with %s is refused by both commands, and nothing changes', async (_, make, pattern) => {
  const zip = make();
  const cwd = makeFolder({ 'build.zip': zip, 'site/index.html': 'mine' });
  const env = { TMPDIR: makeFolder() };
  const service = await startService({ build: () => zip });
  expectFailure(await fathom(['check', 'build.zip'], { cwd, env }), 2, pattern);
  expectFailure(
    await service.fathom(['publish', '--out', 'site', '--zip', '--force'], { cwd, env }),
    4,
    pattern,
  );
  expect(readFolder(path.join(cwd, 'site'))).toEqual({ 'index.html': 'mine' });
  expect([readdirSync(cwd).sort(), readdirSync(env.TMPDIR)]).toEqual([['build.zip', 'site'], []]);
});

test('a file of many pieces is published whole, with its hash', async () => {
  const content = Buffer.alloc(20 * MB, ' ');
  const zip = zipWith({ name: 'big.glb', megabytes: 20, crc: crc32.buf(content) });
  const cwd = makeFolder();
  const service = await startService({ build: () => zip });
  expect((await service.fathom(['publish', '--out', 'site', '--zip'], { cwd })).status).toBe(0);
  const read = (name) => readFileSync(path.join(cwd, name));
  expect([read('site/big.glb').equals(content), read('site.zip').equals(zip)]).toEqual([true, true]);
  const { files } = JSON.parse(read('site/.fathom-publish.json'));
  expect(files['big.glb']).toBe(createHash('md5').update(content).digest('hex'));
  expect((await fathom(['check', 'site.zip'], { cwd })).status).toBe(0);
});

test('a download that announces too much is not fetched, nor tried again', async () => {
  const service = await startService();
  service.fail(/build.zip/, 200, { headers: () => ({ 'Content-Length': 3000 * MB }) });
  expectFailure(
    await service.fathom(['publish', '--out', 'site']),
    4,
    /over the limit of 2 GB while downloading/,
  );
  expect(service.matching(/build.zip/)).toHaveLength(1);
});

test('a zip that is padded with zeros is read', async () => {
  const cwd = makeFolder({ 'a.zip': Buffer.concat([zipOf(BUILD), Buffer.alloc(10_000)]) });
  expect(await fathom(['check', 'a.zip'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('a folder has the limits of a zip', async () => {
  const cwd = makeFolder({ ...BUILD, 'game.js': '' });
  truncateSync(path.join(cwd, 'game.js'), 101 * MB);
  expectFailure(await fathom(['check', '.'], { cwd }), 2, /game.js is 101 MB, over the limit of 100 MB/);
  const deep = makeFolder({ ...BUILD, [`${'a/'.repeat(101)}b`]: '' });
  expectFailure(await fathom(['check', deep]), 2, /over the limit of 100 folders deep/);
});

test('a build is found under any wrapping folders, and a zip in a zip is named', async () => {
  const wrapped = Object.entries(BUILD).map(([name, text]) => [`home/me/games/reef/${name}`, text]);
  const cwd = makeFolder({
    'a.zip': zipOf(Object.fromEntries(wrapped)),
    'b.zip': zipOf({ 'game.zip': zipOf(BUILD) }),
  });
  expect((await fathom(['check', 'a.zip'], { cwd })).status).toBe(0);
  expectFailure(await fathom(['check', 'b.zip'], { cwd }), 2, /holds the zip game.zip/);
});
