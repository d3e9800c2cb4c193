// What the tests of each host give to every script, and how they read it back.
import * as fathom from 'playcanvas-fathom';

export const SCRIPTS = Object.keys(fathom).filter((name) => fathom[name].scriptName);

/** Plain JSON for each vector, colour and entity, and for a number in each group. Each `round` gives other values. */
export function valuesFor({ fields }, round) {
  const number = Object.keys(fields).find(
    (it) =>
      fields[it].type === 'number' && fields[it].initial > 0 && !fields[it].whole && !/^(min|max)/.test(it),
  );
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, it]) => {
      const helper = `entity:Helper${round}`;
      if (name === number) return [[name, Math.max(it.min, it.initial * (1 - round / 16))]];
      if (it.type === 'vec3') return [[name, [round, 2, 3]]];
      if (it.type === 'rgba') return [[name, [round / 4, 0.5, 0.25]]];
      if (it.type === 'entity') return [[name, it.array ? [helper] : helper]];
      return it.fields && !it.array ? [[name, valuesFor(it, round)]] : [];
    }),
  );
}

export const givenIn = (round) =>
  Object.fromEntries(SCRIPTS.map((name) => [name, valuesFor(fathom[name].definition.attributes, round)]));

/** For `page.evaluate`: the settings that each script runs with, in the form and to the extent that they were given. */
export function readBack(given) {
  const plain = (value, like) => {
    if (typeof like === 'string') return `entity:${value?.name}`;
    if (!Array.isArray(like) && typeof like === 'object')
      return Object.fromEntries(Object.keys(like).map((key) => [key, plain(value[key], like[key])]));
    if (Array.isArray(value)) return value.map((it) => plain(it, like[0]));
    return Array.isArray(like) ? value.toArray().slice(0, 3) : value;
  };
  const read = (name) => {
    const [script] = window.findApp().root.findByName(name).script.scripts;
    return script ? plain(script.runningSettings, given[name]) : null;
  };
  return Object.fromEntries(Object.keys(given).map((name) => [name, read(name)]));
}

/** Arbitrary values make poor levels, of which the scripts rightly warn. No warning may be of a value's type. */
export const faultsIn = (problems) =>
  problems.filter(
    (it) => !it.startsWith('warning: [Fathom]') || /Set it to|not an entity|not a setting|destroyed/.test(it),
  );
