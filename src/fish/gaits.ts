import type { SpeciesName } from './attributes.ts';

export interface Gaits {
  /** Body lengths that one beat covers. */
  readonly stride: number;
  /** For idle, cruise, dash and sick in turn: sway and wave in body lengths, pivot and twist in radians. */
  readonly motions: readonly number[];
  /** Radians of the wave along one body length, how far wings flap, how far it bends, and radians of bank. */
  readonly style: readonly number[];
}

// prettier-ignore
export const GAITS: Record<SpeciesName, Gaits> = {
  sardine: {
    stride: 1.2,
    motions: [0.004, 0.07, 0.01, 0.02, 0.011, 0.18, 0.03, 0.06, 0.02, 0.28, 0.09, 0.14, 0.02, 0.1, 0.12, 0.25],
    style: [5, 0, 0.6, 0.5],
  },
  barb: {
    stride: 0.9,
    motions: [0.002, 0.06, 0.03, 0.01, 0.008, 0.15, 0.08, 0.04, 0.015, 0.27, 0.16, 0.08, 0.025, 0.07, 0.2, 0.3],
    style: [3.5, 0, 0.8, 0.25],
  },
  snapper: {
    stride: 1.1,
    motions: [0.004, 0.06, 0.01, 0.02, 0.012, 0.17, 0.04, 0.05, 0.025, 0.3, 0.1, 0.12, 0.02, 0.09, 0.1, 0.22],
    style: [4.4, 0, 0.65, 0.4],
  },
  grouper: {
    stride: 0.6,
    motions: [0.002, 0.06, 0.01, 0.02, 0.008, 0.14, 0.03, 0.03, 0.02, 0.3, 0.12, 0.06, 0.012, 0.07, 0.06, 0.15],
    style: [4, 0, 0.45, 0.15],
  },
  eagleRay: {
    stride: 1.8,
    motions: [0, 0.03, 0, 0.01, 0, 0.07, 0, 0.02, 0, 0.1, 0, 0.03, 0.01, 0.035, 0.04, 0.2],
    style: [4, 8, 0.15, 0.6],
  },
  gull: {
    stride: 4.4,
    motions: [0, 0.0002, 0, 0, 0, 0.006, 0, 0, 0, 0.008, 0, 0, 0, 0.004, 0.02, 0.12],
    style: [1, 100, 0.15, 1.05],
  },
};
