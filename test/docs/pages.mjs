import { readdirSync, readFileSync } from 'node:fs';

const FENCE = /^ *```(\w*)\n(.*?)^ *```$/gms;

const inDocs = readdirSync('docs', { recursive: true }).map((it) => `docs/${it.replaceAll('\\', '/')}`);

/** The manual: each page's text by its path. */
export const PAGES = Object.fromEntries(
  ['README.md', ...inDocs.filter((it) => it.endsWith('.md'))].map((it) => [it, readFileSync(it, 'utf8')]),
);
export const IMAGES = inDocs.filter((it) => it.startsWith('docs/images/'));

/** The fenced blocks of a text, each with the line of its opening fence. */
export const samplesIn = (text) =>
  [...text.matchAll(FENCE)].map(({ 1: language, 2: code, index }) => {
    return { language, code, line: text.slice(0, index).split('\n').length };
  });

export const proseOf = (text) => text.replace(FENCE, '');

/** The commands of the manual's shell samples that start so, without their comments. */
export const shellLines = (start = '') =>
  Object.values(PAGES)
    .flatMap(samplesIn)
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.split('\n'))
    .map((line) => line.replace(/#.*/, '').trim())
    .filter((line) => line && line.startsWith(start));
