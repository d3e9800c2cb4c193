import { isSoundCondition } from './conditions.mjs';

const SCOPE = [
  { name: 'speed', type: 'number' },
  { name: 'mode', type: 'string', enum: [{ On: 'on' }, { Off: 'off' }] },
  { name: 'target', type: 'entity' },
  { name: 'points', type: 'entity', array: true },
  { name: 'offset', type: 'vec3' },
  { name: 'controls', type: 'json', schema: [{ name: 'enabled', type: 'boolean' }] },
];

test.each([
  'target && !(speed <= -0.5)',
  'mode !== "off" || controls.enabled',
  'points.length > 1',
  'offset[1] * 2 > 0',
  'target !== null',
])('the Editor can evaluate %s', (condition) => expect(isSoundCondition(condition, SCOPE)).toBe(true));

test.each([
  ['an unknown name', 'sped > 0'],
  ["a group's field on its own", 'enabled'],
  ['an unknown field', 'controls.enable'],
  ['an unknown option', 'mode === "auto"'],
  ['an unknown option on the left', '"auto" !== mode'],
  ['a member of an entity, which is only an id', 'target.enabled'],
  ["a vector's x, which is only in a list", 'offset.x > 0'],
  ['a list as a truth', 'points'],
  ['a call', 'mode.startsWith("o")'],
  ['an operator that the Editor lacks', 'speed % 2'],
  ['an assignment', 'mode = "on"'],
  ['a choice', 'target ? speed : 0'],
  ['an exponent', 'speed > 1e3'],
  ['a missing operand', 'speed >'],
])('%s is a fault', (_, condition) => expect(isSoundCondition(condition, SCOPE)).toBe(false));
