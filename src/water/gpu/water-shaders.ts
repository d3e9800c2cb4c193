// Each body is written once, in what GLSL and WGSL share: values are never assigned twice, and nothing branches.

/** Rings of facets round the camera. Beyond `TRUE_RINGS` each is twice as wide as the last, and flat. */
export const RINGS = 64;
const TRUE_RINGS = 56;
/** The facets' ripples repeat after this many cells of the grid. */
export const REPEAT = 256;

/**
 * wave: amplitude, radians a metre along x and z, phase. place: middle and X axis of the outline.
 * size: half sizes, 1 if round, level. look: facet size, opacity, swell, phase of the ripples. Colours are linear.
 * origin: the x and z from which waves, facets and `place` are measured.
 */
export const UNIFORMS = [
  'wave0',
  'wave1',
  'wave2',
  'place',
  'size',
  'look',
  'color',
  'sky',
  'sun',
  'origin',
] as const;

const sum = (term: (wave: string) => string): string =>
  ['water_wave0', 'water_wave1', 'water_wave2'].map(term).join(' + ');
const heightAt = (at: string): string => sum((w) => `${w}.x * sin(dot(${w}.yz, ${at}) - ${w}.w)`);
const slopeAt = (at: string): string => sum((w) => `${w}.yz * ${w}.x * cos(dot(${w}.yz, ${at}) - ${w}.w)`);
/** Between metres and the slanted grid of `WaterBody`. */
const toGrid = (at: string): string =>
  `vec2(${at}.x - ${at}.y * 0.57735027, ${at}.y * 1.15470054) / water_look.x`;
const toMetres = (at: string): string => `vec2(${at}.x + ${at}.y * 0.5, ${at}.y * 0.8660254) * water_look.x`;

const surfaceVertex = `
  vec2 eye = view_position.xz - water_origin.xy;
  float ring = max(max(abs(corner.x), abs(corner.y)), abs(corner.x + corner.y));
  vec2 node = floor(${toGrid('eye')} + 0.5) + corner * exp2(max(0.0, ring - ${TRUE_RINGS}.0));
  vec2 free = ${toMetres('node')};
  float reach = length(water_size.xy) + 2.0 * water_look.x;
  vec2 at = clamp(free, water_place.xy - reach, water_place.xy + reach);
  float calm = smoothstep(38.0, 47.0, distance(free, eye) / water_look.x);
  vec3 spot = vec3(at.x + water_origin.x, water_size.w + (1.0 - calm) * (${heightAt('at')}), at.y + water_origin.y);
  vec4 result = vec4(spot, step(view_position.y, water_size.w + ${heightAt('eye')}));
  vec4 clip = matrix_viewProjection * vec4(spot, 1.0);`;

const surfaceFragment = `
  vec2 here = passed.xz - water_origin.xy;
  vec2 away = here - water_place.xy;
  vec2 own = abs(vec2(dot(away, water_place.zw), away.y * water_place.z - away.x * water_place.w)) / water_size.xy;
  if (mix(max(own.x, own.y), length(own), water_size.z) > 1.0) { discard; }

  float range = distance(view_position, passed.xyz) / water_look.x;
  vec2 grid = ${toGrid('here')};
  vec2 within = fract(grid);
  vec2 facet = floor(grid) + (1.0 + step(1.0, within.x + within.y)) / 3.0;
  vec2 middle = ${toMetres('facet')};
  float lift = ${heightAt('middle')};
  vec3 toEye = normalize(view_position - vec3(middle.x + water_origin.x, water_size.w + lift, middle.y + water_origin.y));
  vec2 cell = facet - ${REPEAT}.0 * floor(facet / ${REPEAT}.0);
  vec2 luck = fract(sin(vec2(dot(cell, vec2(1.27, 3.11)), dot(cell, vec2(2.69, 1.83)))) * 437.585);
  vec2 ripple = sin(luck * 6.2831853 + water_look.w);
  float detail = 1.0 - smoothstep(12.0, 100.0, range);
  vec2 slope = (1.5 * (${slopeAt('middle')}) + 0.06 * ripple) * detail;
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
  vec3 tilt = normal - vec3(0.0, 1.0, 0.0);
  float crest = detail * lift / max(water_look.z, 0.1);
  float facing = abs(dot(normal, toEye));
  float lit = 1.5 * dot(tilt, water_sun.xyz) + 0.3 * crest + 0.07 * ripple.x * detail;

  float glint = smoothstep(0.975, 1.0, dot(reflect(-toEye, normal), water_sun.xyz)) * water_sun.w;
  float cap = 0.16 * smoothstep(0.45, 0.95, crest + 0.2 * ripple.y);
  vec3 body = water_color.rgb * vec3(1.0 + lit, 1.0 + 0.85 * lit, 1.0 + 0.6 * lit);
  vec3 over = mix(body, water_sky.rgb, cap + 0.3 * pow(1.0 - facing, 7.0) + 0.3 * glint) + pow(glint, 6.0) * vec3(0.7, 0.6, 0.4);
  float overAlpha = mix(1.0, water_look.y, smoothstep(0.05, 0.6, toEye.y) * (1.0 - glint));

  float window = smoothstep(0.15, 1.0, facing + 0.16 * crest + 0.06 * ripple.x * detail);
  float sparkle = smoothstep(0.9, 1.0, dot(normalize(2.5 * tilt - toEye), normalize(water_sun.xyz + vec3(0.0, 0.4, 0.0)))) * water_sun.w;
  vec3 mirrored = water_color.rgb * vec3(2.5, 1.5, 1.15) * (1.0 + lit);
  vec3 under = mix(mirrored, water_sky.rgb * 1.15, 0.03 + 0.8 * window * window) + sparkle * sparkle * vec3(0.9, 0.8, 0.55);
  vec4 shade = max(mix(vec4(over, overAlpha), vec4(under, 1.0 - 0.25 * window), step(0.5, passed.w)), vec4(0.0));`;

/** Just short of the far plane, in front of any sky. */
const backdropVertex = `
  vec4 result = vec4(0.0);
  vec4 clip = vec4(corner, 0.999999, 1.0);`;

const backdropFragment = `
  #if (FOG != NONE)
    vec4 shade = vec4(fog_color, 1.0);
  #else
    vec4 shade = vec4(0.0);
    discard;
  #endif`;

const INCLUDES = '#include "gammaPS"\n#include "tonemappingPS"\n#include "fogPS"\n';
const FINISH = 'gammaCorrectOutput(toneMap(addFog(shade.rgb))), shade.a';

function toWgsl(code: string): string {
  return code
    .replace(/\b(float|vec\d) (\w+) =/g, 'let $2 =')
    .replace(/\bvec(\d)\(/g, 'vec$1f(')
    .replace(/\b(water_\w+|view_position|matrix_viewProjection|fog_color)\b/g, 'uniform.$1');
}

function describe(uniqueName: string, vertex: string, fragment: string, uniforms: readonly string[]) {
  const glsl = `uniform vec3 view_position;\n${uniforms.map((it) => `uniform vec4 water_${it};\n`).join('')}`;
  const wgsl = `uniform view_position: vec3f;\n${uniforms.map((it) => `uniform water_${it}: vec4f;\n`).join('')}`;
  return {
    uniqueName,
    vertexGLSL: `${glsl}attribute vec2 corner;\nuniform mat4 matrix_viewProjection;\nvarying vec4 passed;
void main() {${vertex}\npassed = result;\ngl_Position = clip;\n}`,
    fragmentGLSL: `${INCLUDES}${glsl}varying vec4 passed;
void main() {${fragment}\ngl_FragColor = vec4(${FINISH});\n}`,
    vertexWGSL: `${wgsl}attribute corner: vec2f;\nuniform matrix_viewProjection: mat4x4f;\nvarying passed: vec4f;
@vertex fn vertexMain(input: VertexInput) -> VertexOutput {${toWgsl(vertex)}
var output: VertexOutput;\noutput.passed = result;\noutput.position = clip;\nreturn output;\n}`,
    fragmentWGSL: `${INCLUDES}${wgsl}varying passed: vec4f;
@fragment fn fragmentMain(input: FragmentInput) -> FragmentOutput {${toWgsl(fragment)}
var output: FragmentOutput;\noutput.color = vec4f(${FINISH});\nreturn output;\n}`,
  };
}

export const surfaceShader = () => describe('FathomWater', surfaceVertex, surfaceFragment, UNIFORMS);
export const backdropShader = () => describe('FathomWaterBackdrop', backdropVertex, backdropFragment, []);
