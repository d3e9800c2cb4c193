export type Rgb = readonly number[];

export const COLOURS = {
  void: [10, 20, 32],
  ground: [26, 42, 60],
  wall: [52, 69, 93],
  outline: [206, 222, 236],
  unplayed: [70, 112, 128],
} satisfies Record<string, Rgb>;

/** The ramp is even in the root of the share, since a camera that suffers a tenth of the time is already bad. */
const RAMP: Rgb[] = [
  [36, 150, 142],
  [120, 190, 120],
  [250, 218, 94],
  [255, 140, 66],
  [255, 62, 100],
];
export const WORST_SHARE = 0.64;

export const css = (colour: Rgb): string => `rgb(${colour.map(Math.round).join(' ')})`;

export const RAMP_CSS = `linear-gradient(90deg, ${RAMP.map(css).join()})`;

export const heatOf = (share: number): number => Math.min(1, Math.sqrt(share / WORST_SHARE));

/** One channel of the ramp's colour, for a heat from 0 to 1. */
export function ramp(heat: number, channel: number): number {
  const place = heat * (RAMP.length - 1);
  const index = Math.min(RAMP.length - 2, Math.floor(place));
  return RAMP[index][channel] + (RAMP[index + 1][channel] - RAMP[index][channel]) * (place - index);
}

export const severityColour = (severity: number): string =>
  css([0, 1, 2].map((channel) => ramp(0.5 + severity / 2, channel)));
