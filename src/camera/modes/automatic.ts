// What a mode leaves automatic is its preset's value, or else is not changed at all.
import { AUTOMATIC, automatic } from '../../core/attributes/automatic.ts';
import { choice, number, type Attribute, type Range } from '../../core/attributes/declare.ts';

export const autoNumber = (range?: Range): Attribute<number> => automatic(number(AUTOMATIC, range));

/** Behaviours read it as true or false. */
export const autoFlag = (): Attribute<'auto' | 'on' | 'off'> => choice('auto', ['auto', 'on', 'off']);
