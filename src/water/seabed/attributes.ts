import { color, group, number, whole, type SettingsOf } from '../../core/attributes/declare.ts';

export const seabedAttributes = group({
  /** Metres from the entity within which there are rocks. The sand goes on eight times as far. */
  radius: number(55, { min: 10, max: 500, slider: [10, 200] }),
  /** How many rocks there are. A lane along -Z stays clear, and leads through an arch. */
  rocks: whole(70, { min: 0, max: 1000, slider: [0, 200] }),
  /** Metres that the tallest reach. Higher than the water makes islands. */
  rockHeight: number(20, { min: 1, max: 200, slider: [1, 60] }),
  /** Another number gives another arrangement. */
  seed: whole(1),
  /** The colour of the sand. */
  sandColor: color(1, 0.87, 0.66),
  /** The colour of a rock's top. Its foot is darker and bluer. */
  rockColor: color(0.86, 0.64, 0.58),
  /** The colour of a rock's ledges. */
  mossColor: color(0.47, 0.74, 0.52),
});

export type SeabedSettings = SettingsOf<typeof seabedAttributes>;
