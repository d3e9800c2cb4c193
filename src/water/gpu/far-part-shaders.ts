// Additions to the engine's shaders that cut a blended thing at the surface, for the draw of its far part.
import { LIT_WATERS, WATERS, type Addition } from './sea-light-shaders.ts';
import { calmAt, heightOf, toGrid, toMetres } from './wave-shader.ts';

/** The `meshInstanceId` of a draw that keeps only what lies beyond a surface. */
export const FAR_PART = 2 ** 30 - 1;

/** Whether a surface lies between a point and the eye. It follows the facets, or a seam would show. `sea_waves` has each `Look.shape`. */
const BEYOND = `
uniform uint meshInstanceId;
uniform vec4 sea_waves[${4 * LIT_WATERS}];
float seaCorner(int row, vec2 node) {
  vec2 at = ${toMetres('node', 'sea_waves[row + 3].z')};
  return ${heightOf(['sea_waves[row]', 'sea_waves[row + 1]', 'sea_waves[row + 2]'], 'at')};
}
float seaAbove(int row, vec3 at) {
  vec4 origin = sea_waves[row + 3];
  vec2 here = at.xz - origin.xy;
  vec2 grid = ${toGrid('here', 'origin.z')};
  vec2 cell = floor(grid);
  float first = 1.0 - fract(grid.x) - fract(grid.y);
  float other = step(first, 0.0);
  vec2 share = mix(fract(grid), 1.0 - fract(grid.yx), other);
  float lift = abs(first) * seaCorner(row, cell + other) + share.x * seaCorner(row, cell + vec2(1.0, 0.0)) + share.y * seaCorner(row, cell + vec2(0.0, 1.0));
  return at.y - sea_waters[row + 2].x - lift * (1.0 - ${calmAt('distance(at.xz, view_position.xz) / origin.z')});
}
bool seaHides(vec3 at) {
  for (int i = 0; i < int(sea_clock.w); i++) {
    if (sea_waves[4 * i + 3].z == 0.0) { continue; }
    float eye = seaAbove(4 * i, view_position);
    float along = eye / (eye - seaAbove(4 * i, at));
    vec2 entry = mix(view_position.xz, at.xz, along);
    if (along > 0.0 && along < 1.0 && seaOutline(entry, sea_waters[4 * i], sea_waters[4 * i + 1]) < 1.0) { return true; }
  }
  return false;
}`;

const CUT = `  if (meshInstanceId == ${FAR_PART}u && !seaHides(vPositionW)) { discard; }`;

/** One that takes light or fog has the waters already. */
const FOR_MATERIALS = `
#if LIT_BLEND_TYPE != NONE
  #define FATHOM_CUT
#endif
#ifdef SCREENSPACE
  #undef FATHOM_CUT
#endif
#ifdef LIT_LIGHTMAP_BAKING
  #undef FATHOM_CUT
#endif
#ifdef FATHOM_CUT
#ifndef FATHOM_WET
${WATERS}
#endif
${BEYOND}
#endif`;

const PLACE = 'varying vec3 vPositionW;\n';

/** @param output what the language puts before a varying that a vertex shader sets */
export const farPartAdditions = (output: string): Addition[] => [
  { chunk: 'litForwardPreCodePS', guard: 'FATHOM_SEA', after: FOR_MATERIALS },
  { chunk: 'litForwardMainPS', guard: 'FATHOM_CUT', anchor: 'evaluateFrontend();', after: CUT },
  { chunk: 'particle_shaderVS', guard: 'FATHOM_SEA', before: PLACE },
  ...['particle_endVS', 'particle_cpu_endVS'].map((chunk) => ({
    chunk,
    guard: 'FATHOM_SEA',
    after: `  ${output}vPositionW = localPos;`,
  })),
  {
    chunk: 'particle_shaderPS',
    guard: 'FATHOM_SEA',
    before: `${PLACE}uniform vec3 view_position;\n${WATERS}${BEYOND}`,
  },
  { chunk: 'particle_endPS', guard: 'FATHOM_SEA', before: CUT },
];
