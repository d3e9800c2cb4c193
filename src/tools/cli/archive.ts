import { isUtf8 } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';

const DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64 = 0xffffffff;

/** Early Node 20 has no `crc32`, but every gzip stream ends with one. */
function crc32(bytes: Uint8Array): number {
  const stream = gzipSync(bytes, { level: 0 });
  return stream.readUInt32LE(stream.length - 8);
}

/** The checksums in a zip's directory, which fflate does not look at. Null where the directory is 64-bit. */
function listedChecksums(zip: Buffer): Set<number> | null {
  const end = zip.lastIndexOf(DIRECTORY_END);
  let entry = zip.readUInt32LE(end + 16);
  if (entry === ZIP64) return null;
  const checksums = new Set<number>();
  while (zip.toString('latin1', entry, entry + 4) === 'PK\x01\x02') {
    checksums.add(zip.readUInt32LE(entry + 16));
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return checksums;
}

/** Some archivers write UTF-8 names without saying so, and some write backslashes. */
function properName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  const isUnmarked = bytes.toString('latin1') === name && isUtf8(bytes);
  return (isUnmarked ? bytes.toString() : name).replaceAll('\\', '/');
}

/** The wanted files of a zip by name, or null if it is cut short, damaged or no zip at all. */
export function unzip(
  zip: Buffer,
  isWanted: (name: string) => boolean = () => true,
): Map<string, Uint8Array> | null {
  try {
    const files = Object.entries(
      unzipSync(zip, { filter: ({ name }) => !/[/\\]$/.test(name) && isWanted(name) }),
    );
    const checksums = listedChecksums(zip);
    if (checksums && files.some(([, bytes]) => !checksums.has(crc32(bytes)))) return null;
    return new Map(files.map(([name, bytes]) => [properName(name), bytes]));
  } catch {
    return null;
  }
}
