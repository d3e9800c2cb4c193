import { isSame, readBaseline } from '../../../../src/tools/cli/audit/baseline.ts';
import { makeFolder } from '../support.mjs';

const known = { kind: 'crushed', position: [10, 0, 10], severity: 0.4, radius: 1, entities: [] };
const trigger = (id) => ({ kind: 'unreached', entities: [{ id, path: `Level/${id}` }] });

test.each([
  ['moved a little, with other figures', {}, { position: [12, 0.5, 9], severity: 0.5, radius: 2 }, true],
  ['in the next room', {}, { position: [15, 0, 10] }, false],
  ['on the floor above', {}, { position: [10, 3, 10] }, false],
  ['elsewhere in a large place', { radius: 8 }, { position: [15, 0, 10] }, true],
  ['named after another symptom', {}, { kind: 'pump' }, true],
  ['another symptom, and far worse', {}, { kind: 'hidden', severity: 0.9 }, false],
  ['a hole in the same place', {}, { kind: 'fall' }, false],
  ['a second trigger beside the first', trigger('a'), trigger('b'), false],
  ['the same trigger, moved', trigger('a'), { ...trigger('a'), position: [40, 0, 0] }, true],
])('a finding that is %s', (_, before, now, expected) => {
  expect(isSame({ ...known, ...before }, { ...known, ...now })).toBe(expected);
});

const read = (content) => readBaseline(`${makeFolder({ 'known.json': content })}/known.json`);

test("a baseline may be as PowerShell's > saves it", () => {
  const text = `\ufeff${JSON.stringify({ findings: [known] }, null, 2).replaceAll('\n', '\r\n')}`;
  expect(read(Buffer.from(text, 'utf16le')).findings).toEqual([known]);
});

test.each([
  ['', /is empty.*same file/],
  ['<!doctype html>', /is a web page/],
  ['{"ok":false,"error":{}}', /has no list of findings/],
  ['{"findings":[{"problem":"from check"}]}', /Finding 1 .* has no kind/],
  ['{"findings":[{"kind":"cut","position":[1,"2"]}]}', /not three numbers/],
])('the baseline %j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
