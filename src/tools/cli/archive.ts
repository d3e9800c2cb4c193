// Reads a zip from the disk a piece at a time, so that its size never decides the memory used.
import { isUtf8 } from 'node:buffer';
import { fstatSync, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { Entry, ZipFile } from 'yauzl';
import { brief, count, LIMITS, size } from './limits.ts';
import { startMd5 } from './md5.ts';

const UTF8_FLAG = 0x800;
const DIRECTORY_END = 'PK\x05\x06';
const PIECE = 1 << 16;
const SHRINK = 'Take out the files that the game does not need';
const REZIP = 'Unpack it, and use the folder or zip it again';

/** Why a zip is refused. `problem` continues its name. With no `fix`, a new copy is the cure. */
export class BadArchive extends Error {
  constructor(
    readonly problem: string,
    readonly fix?: string,
  ) {
    super(problem);
  }
}

/** The zip is sound, and what it holds is too much. */
export class OverLimit extends BadArchive {}

export interface ArchivedFile {
  readonly size: number;
  readonly hash: string;
  open(): Promise<Readable>;
}

function readRange(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.alloc(end - start);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
}

export const startsAsZip = (descriptor: number): boolean => readRange(descriptor, 0, 2).toString() === 'PK';

/** Without the zeros with which bsdtar, for one, fills a zip's last block. yauzl would refuse them. */
async function openZip(descriptor: number): Promise<ZipFile> {
  const { fromRandomAccessReaderPromise, RandomAccessReader } = await import('yauzl');
  const { size: length } = fstatSync(descriptor);
  const tail = readRange(descriptor, Math.max(0, length - PIECE), length);
  const end = tail.lastIndexOf(DIRECTORY_END) + 22;
  const padding =
    end >= 22 && tail.subarray(end - 2).every((it) => it === 0) ? Math.max(0, tail.length - end) : 0;
  function* pieces(start: number, stop: number): Generator<Buffer> {
    for (let at = start; at < stop; at += PIECE) yield readRange(descriptor, at, Math.min(at + PIECE, stop));
  }
  const reader = new (class extends RandomAccessReader {
    override _readStreamForRange = (start: number, stop: number): Readable =>
      Readable.from(pieces(start, stop), { objectMode: false });
  })();
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  return fromRandomAccessReaderPromise(reader, length - padding, options);
}

const locked = (): BadArchive => new BadArchive('is protected by a password', `${REZIP} without one`);

function checkEntry(name: string, entry: Entry): void {
  if (entry.isEncrypted()) throw locked();
  if (!entry.canDecodeFileData()) {
    throw new BadArchive(`packs ${brief(name)} by a method other than Deflate`, `${REZIP} with Deflate`);
  }
  if (entry.uncompressedSize > LIMITS.fileBytes) {
    const sizes = `${size(entry.uncompressedSize)}, over the limit of ${size(LIMITS.fileBytes)} for one file`;
    throw new OverLimit(
      `holds ${brief(name)}, which unpacks to ${sizes}`,
      'Take that file out or make it smaller',
    );
  }
  if (name.split('/').length - 1 > LIMITS.folderDepth) {
    const problem = `nests ${brief(name)} over the limit of ${LIMITS.folderDepth} folders deep`;
    throw new OverLimit(problem, 'Move that file up');
  }
}

/** Holds the zip's directory against the limits, before anything is unpacked. */
async function list(zip: ZipFile): Promise<Map<string, Entry>> {
  const { getFileNameLowLevel } = await import('yauzl');
  if (zip.entryCount > LIMITS.files) {
    const problem = `holds ${count(zip.entryCount)} files, over the limit of ${count(LIMITS.files)}`;
    throw new OverLimit(problem, SHRINK);
  }
  const entries = new Map<string, Entry>();
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    // Some archivers write UTF-8 names without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
    const name = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    if (name.endsWith('/')) continue;
    checkEntry(name, entry);
    total += entry.uncompressedSize;
    entries.set(name, entry);
  }
  if (total <= LIMITS.buildBytes) return entries;
  throw new OverLimit(`unpacks to ${size(total)}, over the limit of ${size(LIMITS.buildBytes)}`, SHRINK);
}

/** Unpacks a file to nowhere and returns its hash. It stops at the first piece past the stated size. */
async function verify(zip: ZipFile, name: string, entry: Entry): Promise<string> {
  const { default: crc32 } = await import('crc-32');
  const hash = startMd5();
  let checksum = 0;
  let length = 0;
  for await (const piece of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    length += piece.length;
    if (length > entry.uncompressedSize) {
      const stated = `the ${count(entry.uncompressedSize)} bytes that it states`;
      throw new BadArchive(`gives a false size for ${brief(name)}, which unpacks to more than ${stated}`);
    }
    checksum = crc32.buf(piece, checksum);
    hash.update(piece);
  }
  if (length === entry.uncompressedSize && checksum >>> 0 === entry.crc32) return hash.digest('hex');
  throw new BadArchive(`has a damaged copy of ${brief(name)}`);
}

/** The files of a zip by name, all verified. They can be opened for as long as `descriptor` is. */
export async function readArchive(descriptor: number): Promise<Map<string, ArchivedFile>> {
  try {
    const zip = await openZip(descriptor);
    const files = new Map<string, ArchivedFile>();
    for (const [name, entry] of await list(zip)) {
      const hash = await verify(zip, name, entry);
      files.set(name, { size: entry.uncompressedSize, hash, open: () => zip.openReadStreamPromise(entry) });
    }
    return files;
  } catch (error) {
    if (error instanceof BadArchive || (error as NodeJS.ErrnoException).syscall) throw error;
    if (!startsAsZip(descriptor)) throw new BadArchive('is some other kind of file than a zip');
    if (/multi-disk/.test(String(error)))
      throw new BadArchive('is one part of a split zip', `${REZIP} whole`);
    if (/encrypt/.test(String(error))) throw locked();
    throw new BadArchive('is not a whole zip: it is truncated or damaged');
  }
}
