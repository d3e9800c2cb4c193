// How light behaves under water: for the sea's own shaders, and as additions to the engine's lit one.
import { uniforms } from './shader-source.ts';

/** How many waters can light the materials in one camera's picture. */
export const LIT_WATERS = 4;
/** The clock that shaders get starts again after so many seconds. Every rate in them is a multiple of 0.05. */
export const CLOCK_PERIOD = 40 * Math.PI;

/**
 * sun: the way to it, and 1 if there is one. beam: the same after the surface has bent it, and how high it stands.
 * sunlight: the linear colour of what gets in, and a factor for glows.
 * light: what the camera shows as white, the water's brightness,
 * and the exposure of a glow.
 * clock: the waves' origin in x and z, the seconds, and how many waters are lit.
 * eye: the haze's strength, the camera's depth, 1 if fog hides the sky, and the surface's height.
 * `seaOutline` is under 1 within a water's outline.
 */
export const SEA = `${uniforms('sea_sun', 'sea_beam', 'sea_sunlight', 'sea_light', 'sea_clock', 'sea_eye')}
float seaOutline(vec2 at, vec4 place, vec4 size) {
  vec2 away = at - place.xy;
  vec2 own = abs(vec2(dot(away, place.zw), away.y * place.z - away.x * place.w)) / size.xy;
  return mix(max(own.x, own.y), length(own), size.z);
}
float seaCells(vec2 p) {
  vec2 tile = vec2(1.0, 1.7320508);
  vec2 even = abs(fract(p / tile) - 0.5) * tile;
  vec2 odd = abs(fract(p / tile + 0.5) - 0.5) * tile;
  vec2 own = mix(even, odd, step(dot(odd, odd), dot(even, even)));
  float outward = mix(max(own.x, dot(own, vec2(0.5, 0.8660254))), 0.92 * length(own), 0.3);
  return 0.72 * exp(30.0 * (outward - 0.5)) + 0.28 * exp(8.0 * (outward - 0.5));
}
float seaNet(vec2 at) {
  float time = sea_clock.z;
  vec2 p = at + 0.42 * sin(at.yx * 0.93 + time * vec2(0.45, 0.35));
  p += 0.17 * sin(p.yx * 2.3 + p * 1.1 - time * vec2(0.8, 0.95));
  p += 0.055 * sin(p.yx * 5.9 - p * 2.7 + time * vec2(1.45, 1.2));
  float share = 0.5 + 0.3 * sin(at.x * 0.7 + at.y * 0.5 + time * 0.5);
  vec2 turned = vec2(p.x * 1.13 - p.y * 0.71, p.x * 0.71 + p.y * 1.13) + 0.2 * sin(at * 1.7 + time * 0.65);
  float one = seaCells(p);
  float other = seaCells(turned);
  return share * 1.3 * one + (1.0 - share) * 0.9 * other + 0.7 * one * other;
}
vec3 seaFroth(vec3 shaded) {
  return min(vec3(1.0), shaded + 0.8 * sea_sunlight.rgb + 0.6 * (1.0 - sea_sun.w));
}
vec3 seaHaze(vec3 way) {
  float sunward = pow(max(dot(way, sea_beam.xyz), 0.0), 4.0) * sea_beam.w * exp(-0.03 * sea_eye.y);
  return exp(sea_eye.x * (way.y * vec3(1.9, 1.15, 0.62) + sunward * vec3(1.2, 0.35, 0.1)));
}
`;

/** After `addFog`: makes the fog brighter toward the surface and the sun, and bluer toward the deep. */
export const HAZE = `
vec3 seaHazeShift(vec3 at) {
  #if (FOG != NONE)
    return fog_color * dBlendModeFogFactor * (seaHaze(normalize(at - view_position)) - 1.0) * (1.0 - getFogFactor());
  #else
    return vec3(0.0);
  #endif
}
`;

/**
 * Four rows for each water: the middle and X axis of its outline; its half sizes, 1 if round, and its bottom;
 * its level, its swell, and the strengths of its caustics and its loss of colour; the light that it scatters.
 */
export const WATERS = `${SEA}uniform vec4 sea_waters[${4 * LIT_WATERS}];\n`;

/** The sky and the UI take neither light nor fog, and are left alone. */
const DECLARED = `
#if (FOG != NONE)
  #define FATHOM_WET
#endif
#ifdef LIT_LIGHTING
  #define FATHOM_WET
#endif
#ifdef LIT_LIGHTMAP_BAKING
  #undef FATHOM_WET
#endif
#ifdef FATHOM_WET
${WATERS}${HAZE}
float seaFocus = 0.0;
vec3 seaScatter = vec3(0.0);
vec3 seaPassed = vec3(1.0);
vec3 seaSunk = vec3(1.0);
vec3 seaEarlier = vec3(0.0);
void surveySea() {
  float depth = 0.0;
  int row = 0;
  for (int i = 0; i < int(sea_clock.w); i++) {
    vec4 size = sea_waters[4 * i + 1];
    float under = sea_waters[4 * i + 2].x - vPositionW.y;
    if (seaOutline(vPositionW.xz, sea_waters[4 * i], size) < 1.0 && vPositionW.y > size.w && under > depth) {
      depth = under;
      row = 4 * i;
    }
  }
  if (depth <= 0.0) { return; }
  vec4 water = sea_waters[row + 2];
  float range = distance(vPositionW, view_position);
  #ifdef FATHOM_CAUSTICS
    float sharp = water.z * smoothstep(0.0, 0.6, depth - water.y) * exp(-0.022 * range) / (1.0 + depth * depth / 1600.0);
    if (sharp > 0.02) {
      vec2 entry = vPositionW.xz - sea_clock.xy + sea_beam.xz * depth / sea_beam.y;
      seaFocus = max(-1.0, 1.7 * (sharp - 0.02) * (seaNet(entry * 0.5) - 0.12));
    }
  #endif
  #ifdef FATHOM_COLOR_LOSS
    float path = min(range * depth / max(depth, view_position.y - vPositionW.y), 2.0 * length(sea_waters[row + 1].xy) + depth);
    seaPassed = exp(-water.w * path * vec3(0.017, 0.004, 0.0008));
    seaSunk = exp(-water.w * depth * vec3(0.008, 0.003, 0.0015));
    seaScatter = sea_waters[row + 3].rgb * min(water.w, 1.0) * smoothstep(0.0, 1.5, depth);
  #endif
}
#endif`;

/** Only the sun's own light is focused, so there are no caustics where it is in shadow. */
const AFTER_LIGHT = `
#if defined(LIGHT{i})
#if LIGHT{i}TYPE == DIRECTIONAL
  if (dot(dLightDirNormW, sea_sun.xyz) < -0.9999) {
    dDiffuseLight += (dDiffuseLight - seaEarlier) * seaFocus * smoothstep(-0.3, 0.6, litArgs_worldNormal.y);
    dDiffuseLight += sea_light.x * sea_sunlight.rgb * seaScatter * (1.0 - 0.45 * abs(litArgs_worldNormal.y));
  }
#endif
#endif`;

/** Where in which of the engine's chunks to add what. With no `anchor`, it goes round the whole chunk. */
export interface Addition {
  readonly chunk: string;
  readonly anchor?: string;
  readonly before?: string;
  readonly after?: string;
  /** It is there only while this is defined. */
  readonly guard: string;
}

/** @param color what the language's `endPS` calls the pixel's colour */
export const litAdditions = (color: string): Addition[] => [
  { chunk: 'litForwardPreCodePS', guard: 'FATHOM_SEA', after: DECLARED },
  { chunk: 'litForwardMainPS', guard: 'FATHOM_WET', anchor: 'evaluateFrontend();', after: '  surveySea();' },
  {
    chunk: 'lightEvaluationPS',
    guard: 'FATHOM_WET',
    before: '  seaEarlier = dDiffuseLight;\n  dLightDirNormW = vec3(0.0);',
    after: AFTER_LIGHT,
  },
  { chunk: 'endPS', guard: 'FATHOM_WET', before: '  dDiffuseLight *= seaSunk;' },
  {
    chunk: 'endPS',
    guard: 'FATHOM_WET',
    anchor: `${color} = addFog(${color});`,
    before: `  ${color} *= seaPassed;`,
    after: `  ${color} += seaHazeShift(vPositionW);`,
  },
];
