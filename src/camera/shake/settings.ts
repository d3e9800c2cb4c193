import { atLeast, between, unchecked, type SetupRules } from '../../core/attributes/rules.ts';
import type { ShakeOptions } from './shaker.ts';

export const SHAKE_DEFAULTS: Required<ShakeOptions> = {
  amplitude: 0.15,
  duration: 0.5,
  frequency: 12,
  wobble: 8,
  curve: null,
};

export const shakeRules: SetupRules<Required<ShakeOptions>> = {
  fields: {
    amplitude: between(0, 100),
    duration: atLeast(0),
    frequency: between(0, 100),
    wobble: between(0, 1000),
    curve: unchecked,
  },

  reconcile(shake, report) {
    const { curve } = shake;
    if (curve && typeof curve.value !== 'function') report('curve', 'is not a Curve', 'Give it one, or none');
    // The Editor gives an untouched curve a flat line at 0.
    if (!curve?.keys?.some?.((key) => key[1] !== 0)) shake.curve = null;
  },
};
