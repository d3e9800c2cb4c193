import { group, number, type SettingsOf } from '../../core/attributes/declare.ts';

export const floatingBodyAttributes = group({
  /** Against the water's, whatever the mass: 0.5 floats half under. Higher rides lower, and above 1 it sinks. */
  density: number(0.5, { min: 0.01, max: 100, slider: [0.05, 3] }),
  /** Higher takes up the current sooner, bobs less and sinks more slowly. Lower glides, as a boat does. */
  drag: number(1, { min: 0, max: 100, slider: [0, 5] }),
  /** Lowers its weight, in halves of its least dimension. Higher turns it upright sooner; at 0 it has no right way up. */
  ballast: number(0.4, { min: 0, max: 10, slider: [0, 3] }),
});

export type FloatingBodySettings = SettingsOf<typeof floatingBodyAttributes>;
