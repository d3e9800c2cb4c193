import type { Values } from '../core/attributes/declare.ts';

/** In format 1, a pivot of exactly this height went to a walker's shoulders. */
const AUTOMATIC_HEIGHT = 0.75;

/**
 * The attributes that a stored camera needs in order to play as it did. Parsing gives an old camera each new attribute
 * at its default, so only old attributes can tell its format: "None" is no binding of format 1.
 */
export function migrateCamera({ controls, pivotOffset, autoPivotHeight }: Readonly<Values>): Values {
  const { firstPerson, freeCamera } = (controls ?? {}) as Values;
  const isOld = [firstPerson, freeCamera].every((it) => typeof it === 'string' && it !== 'None');
  if (!isOld || autoPivotHeight === false || !Array.isArray(pivotOffset)) return {};
  return { autoPivotHeight: pivotOffset[1] === AUTOMATIC_HEIGHT };
}
