// Writes the report as one HTML file that asks for nothing else.
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Triangles } from '../../audit/level.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { PACKS, type PageData } from './page-data.ts';

const cannotWrite = (file: string, error: unknown): Failure =>
  new Failure(Exit.disk, `${file} cannot be written (${reasonOf(error)})`, 'Give --out another place');

/** Before the audit, which may take minutes. */
export function checkWritable(file: string): void {
  if (file === '' || /[/\\]$/.test(file) || (existsSync(file) && statSync(file).isDirectory())) {
    throw new Failure(Exit.input, `--out "${file}" is a folder`, 'Give a file, such as audit.html');
  }
  let nearest = path.resolve(file);
  while (!existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  try {
    // The separator makes a file fail that stands where a folder must.
    accessSync(nearest === path.resolve(file) ? nearest : nearest + path.sep, constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

const shorten = (_: string, it: unknown): unknown =>
  typeof it === 'number' ? Math.round(it * 1e4) / 1e4 : it;

/** As Base64, no name in a scene can be taken for markup. */
const pack = (id: string, data: string | NodeJS.ArrayBufferView): string =>
  `<script type="application/octet-stream" id="${id}">${gzipSync(data).toString('base64')}</script>`;

/** `parts` is the path of the built page, less its extensions. */
export function writePage(
  file: string,
  parts: string,
  data: PageData,
  { positions, indices }: Triangles,
): void {
  const [script, style, body] = ['js', 'css', 'html'].map((it) => readFileSync(`${parts}.${it}`, 'utf8'));
  const allow = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none'; img-src data:; script-src ${allow(script)}; style-src ${allow(style)}`;
  const page = [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>Camera audit</title><link rel="icon" href="data:,"><style>${style}</style>`,
    body,
    pack(PACKS.report, JSON.stringify(data, shorten)),
    pack(PACKS.positions, positions),
    pack(PACKS.indices, indices),
    `<script type="module">${script}</script></html>\n`,
  ];
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, page.join('\n'));
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
