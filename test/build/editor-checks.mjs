// Each check takes what inspect-folder.mjs found and returns the names of whatever is at fault.
import { isSoundCondition } from './conditions.mjs';

/** Every attribute and group field, as parsed, beside its value on a fresh instance and its rule. */
function attributesOf({ parsed, registered }) {
  const walk = (path, list, values, rules, inGroup) =>
    list.flatMap((attribute) => {
      const [value, rule] = [values?.[attribute.name], rules?.[attribute.name]];
      const siblings = list.filter((it) => it !== attribute);
      const self = { ...attribute, path: `${path}.${attribute.name}`, value, rule, inGroup, siblings };
      const fields = walk(self.path, attribute.schema ?? [], value, rule?.fields, true);
      // An empty list has no values for its items' fields.
      return [self, ...fields.map((field) => ({ ...field, inList: attribute.array }))];
    });
  return parsed.flatMap(({ name, attributes }) => {
    const list = Object.entries(attributes).map(([key, attribute]) => ({ ...attribute, name: key }));
    return walk(name, list, registered[name]?.fresh, registered[name]?.rules, false);
  });
}

const attributesWhere = (isFaulty) => (found) =>
  attributesOf(found)
    .filter(isFaulty)
    .map(({ path }) => path);
const filesWhere = (isFaulty) => (found) =>
  found.files.filter((file) => isFaulty(file, found)).map(({ name }) => name);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function defaultDiffers({ type, array, default: parsed, value, inList }) {
  if (inList || (type === 'json' && !array)) return false;
  if (array) return !same(parsed ?? [], value);
  // The parser leaves out an alpha that was not written.
  if (type === 'rgb' || type === 'rgba') return !same([...parsed, 1].slice(0, 4), value);
  return !same(parsed ?? null, value ?? null);
}

function ruleDiffers({ type, array, enum: options, rule }) {
  if (options) return !same(options.flatMap(Object.values).sort(), rule?.options?.toSorted());
  return rule?.type !== type || Boolean(rule.array) !== array;
}

function rulesWithoutAttributes(found) {
  const known = new Set(attributesOf(found).map(({ path }) => path));
  const paths = (path, fields = {}) =>
    Object.entries(fields).flatMap(([name, it]) => [
      `${path}.${name}`,
      ...paths(`${path}.${name}`, it.fields),
    ]);
  const ruled = Object.entries(found.registered).flatMap(([name, { rules }]) => paths(name, rules));
  return ruled.filter((path) => !known.has(path));
}

export const CHECKS = {
  'the parser finds each script that the engine registers, once': ({ parsed, registered }) =>
    Object.keys(registered).filter((name) => parsed.filter((it) => it.name === name).length !== 1),
  "a script's name is fathom and its class's name": ({ registered }) =>
    Object.keys(registered).filter((name) => name !== `fathom${registered[name].className}`),
  'every attribute has a tooltip': attributesWhere(({ description }) => !description?.trim()),
  'every parsed default is the value on a fresh instance': attributesWhere(defaultDiffers),
  'every default is within its range': attributesWhere(({ value, min, max }) => value < min || value > max),
  'no entity is in a group': attributesWhere(({ type, inGroup }) => inGroup && type === 'entity'),
  'every attribute has a rule of its own type, with the same options': attributesWhere(ruleDiffers),
  'every rule has an attribute': rulesWithoutAttributes,
  'no slider reaches a value that its rule refuses': attributesWhere(
    ({ min, max, rule }) => min < Number(rule?.min) || max > Number(rule?.max),
  ),
  'every condition is one that the Editor can evaluate, on other attributes in its scope': attributesWhere(
    ({ visibleif, siblings }) => visibleif !== undefined && !isSoundCondition(visibleif, siblings),
  ),
  "every file survives the engine's loader": filesWhere(({ loadError }) => loadError),
  'every file is named fathom-*.mjs': filesWhere(({ name }) => !/^fathom-[a-z-]+\.mjs$/.test(name)),
  'files import only their siblings and the engine': filesWhere(({ imports }, { files }) =>
    imports.some((it) => it !== 'playcanvas' && !files.some(({ name }) => it === `./${name}`)),
  ),
};
