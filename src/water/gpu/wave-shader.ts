// The surface's shape, as terms of a shader. A wave is its amplitude, radians a metre along x and z, and phase.

const sum = (waves: string[], term: (wave: string) => string): string => waves.map(term).join(' + ');

export const heightOf = (waves: string[], at: string): string =>
  sum(waves, (w) => `${w}.x * sin(dot(${w}.yz, ${at}) - ${w}.w)`);
export const slopeOf = (waves: string[], at: string): string =>
  sum(waves, (w) => `${w}.yz * ${w}.x * cos(dot(${w}.yz, ${at}) - ${w}.w)`);

/** Between metres and the slanted grid of `WaterBody`. */
export const toGrid = (at: string, facetSize: string): string =>
  `vec2(${at}.x - ${at}.y * 0.57735027, ${at}.y * 1.15470054) / ${facetSize}`;
export const toMetres = (at: string, facetSize: string): string =>
  `vec2(${at}.x + ${at}.y * 0.5, ${at}.y * 0.8660254) * ${facetSize}`;

/** From 0 to 1: how far the waves have been flattened, so many facets from the camera. */
export const calmAt = (facets: string): string => `smoothstep(38.0, 47.0, ${facets})`;
