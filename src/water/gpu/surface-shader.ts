import { RIPPLES } from '../look/ripples.ts';
import { SHORE_CELL, SHORE_CELLS, SHORE_REACH } from '../look/shore.ts';
import { HAZE, SEA } from './sea-light-shaders.ts';
import { uniforms, type ShaderSource } from './shader-source.ts';
import { calmAt, heightOf, slopeOf, toGrid, toMetres } from './wave-shader.ts';

/** Rings of facets round the camera. Beyond `TRUE_RINGS` each is twice as wide as the last, and flat. */
export const RINGS = 64;
const TRUE_RINGS = 56;
/** The facets' ripples repeat after this many cells of the grid. */
export const REPEAT = 256;

/**
 * place: middle and X axis of the outline.
 * size: half sizes, 1 if round, level. look: facet size, opacity, swell, phase of the ripples. Colours are linear.
 * origin: the x and z from which waves, facets and `place` are measured, and the facet size. parts: the strengths of window, foam and mirror,
 * and the brightness.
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
  'parts',
  'origin',
] as const;

const WAVES = ['water_wave0', 'water_wave1', 'water_wave2'];
const FACET = 'water_look.x';
const heightAt = (at: string): string => heightOf(WAVES, at);
const slopeAt = (at: string): string => slopeOf(WAVES, at);

const surfaceVertex = `
  vec2 eye = view_position.xz - water_origin.xy;
  float ring = max(max(abs(corner.x), abs(corner.y)), abs(corner.x + corner.y));
  vec2 node = floor(${toGrid('eye', FACET)} + 0.5) + corner * exp2(max(0.0, ring - ${TRUE_RINGS}.0));
  vec2 free = ${toMetres('node', FACET)};
  float reach = length(water_size.xy) + 2.0 * water_look.x;
  vec2 at = clamp(free, water_place.xy - reach, water_place.xy + reach);
  float calm = ${calmAt(`distance(free, eye) / ${FACET}`)};
  vec3 spot = vec3(at.x + water_origin.x, water_size.w + (1.0 - calm) * (${heightAt('at')}), at.y + water_origin.y);
  vec4 result = vec4(spot, step(view_position.y, water_size.w + ${heightAt('eye')}));
  vec4 clip = matrix_viewProjection * vec4(spot * step(0.0, sea_mirror.y), 1.0);`;

const surfaceFragment = `
  vec2 here = passed.xz - water_origin.xy;
  if (seaOutline(here, water_place, water_size) > 1.0) { discard; }

  float range = distance(view_position, passed.xyz) / water_look.x;
  vec2 grid = ${toGrid('here', FACET)};
  vec2 within = fract(grid);
  vec2 facet = floor(grid) + (1.0 + step(1.0, within.x + within.y)) / 3.0;
  vec2 middle = ${toMetres('facet', FACET)};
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
  float lit = 1.5 * dot(tilt, sea_sun.xyz) + 0.3 * crest + 0.07 * ripple.x * detail;

  float glint = smoothstep(0.975, 1.0, dot(reflect(-toEye, normal), sea_sun.xyz)) * sea_sun.w;
  float cap = 0.16 * smoothstep(0.45, 0.95, crest + 0.2 * ripple.y);
  vec3 body = water_color.rgb * vec3(1.0 + lit, 1.0 + 0.85 * lit, 1.0 + 0.6 * lit);
  vec3 over = mix(body, water_sky.rgb, cap + 0.3 * pow(1.0 - facing, 7.0) + 0.3 * glint) + pow(glint, 6.0) * water_parts.w * vec3(0.7, 0.6, 0.4);
  float overAlpha = mix(1.0, water_look.y, smoothstep(0.05, 0.6, toEye.y) * (1.0 - glint));

  float window = smoothstep(0.15, 1.0, facing + 0.16 * crest + 0.06 * ripple.x * detail);
  float sparkle = smoothstep(0.9, 1.0, dot(normalize(2.5 * tilt - toEye), normalize(sea_sun.xyz + vec3(0.0, 0.4, 0.0)))) * sea_sun.w;
  vec3 mirrored = water_color.rgb * vec3(2.5, 1.5, 1.15) * (1.0 + lit);
  vec3 under = mix(mirrored, water_sky.rgb * 1.15, 0.03 + 0.8 * window * window) + sparkle * sparkle * water_parts.w * vec3(0.9, 0.8, 0.55);
  float underAlpha = 1.0 - 0.25 * window;

  vec3 sight = normalize(passed.xyz - view_position);
  float metres = range * water_look.x;
  float white = 0.0;
  vec2 chop = vec2(0.0);
  #ifdef RINGS
    for (int i = 0; i < int(sea_spray.y); i++) {
      vec3 ring = ringAt(passed.xz, sea_ripples[i]);
      chop += ring.xy;
      white += ring.z;
    }
  #endif
  #ifdef FOAM
    float near = shoreAt(passed.xz) * (1.0 - step(0.5, passed.w));
    white += foamAt(here, near, metres);
    over = mix(over, over * vec3(1.0, 1.2, 1.0) + vec3(0.03, 0.1, 0.06) * water_color.g, near * near);
    overAlpha *= 1.0 - 0.3 * near * near;
  #endif
  over *= 1.0 - 1.2 * dot(chop, sight.xz);

  vec2 wobble = chop + detail * wavelets(here);
  #ifdef MIRROR
    vec4 echo = reflectionAt(passed.xyz, 0.5 * slope + wobble, metres);
    float glancing = echo.a * (0.15 + 0.7 * pow(1.0 - abs(sight.y), 2.0));
    over = mix(over, echo.rgb * (0.62 + 0.5 * body), glancing);
    overAlpha = mix(overAlpha, 1.0, glancing);
    mirrored = mix(mirrored, echo.rgb * (0.7 + mirrored), 0.5 * echo.a);
  #endif
  #ifdef WINDOW
    if (passed.w > 0.5) {
      vec2 lean = 0.25 * slope + 0.9 * detail * (${slopeAt('here')}) + wobble;
      vec4 above = lookUp(sight, normalize(vec3(-lean.x, 1.0, -lean.y)), mirrored, here, detail);
      under = mix(under, above.rgb + sparkle * sparkle * water_parts.w * vec3(0.2, 0.18, 0.12), water_parts.x);
      underAlpha = mix(underAlpha, above.a, water_parts.x);
    }
  #endif

  vec4 shade = max(mix(vec4(over, overAlpha), vec4(under, underAlpha), step(0.5, passed.w)), vec4(0.0));
  vec3 froth = seaFroth(0.3 * water_sky.rgb + 0.12 * water_parts.w);
  shade = mix(shade, vec4(froth, 1.0), min(white, 1.0) * (0.97 - 0.45 * passed.w));
  shade = vec4(addFog(sea_light.x * shade.rgb) + seaHazeShift(passed.xyz), shade.a);`;

const SHORE_SIDE = SHORE_CELLS * SHORE_CELL;

/** `sea_spray` has, after its clock, how many ripples there are and the x and z round which the shore is mapped. */
const functions = `${HAZE}${uniforms('sea_spray')}
vec2 wavelets(vec2 at) {
  float time = sea_clock.z;
  vec2 p = at + 0.6 * sin(at.yx * 0.7 + time * vec2(0.5, 0.4));
  vec2 broad = vec2(sin(p.x * 1.9 + p.y * 0.7 + time * 1.3), sin(p.y * 2.1 - p.x * 0.8 - time * 1.15));
  return 0.05 * broad + 0.03 * sin(p.yx * 4.3 + 1.3 * broad + time * vec2(-1.9, 2.2));
}
#ifdef RINGS
uniform vec4 sea_ripples[${RIPPLES}];
vec3 ringAt(vec2 at, vec4 ripple) {
  vec2 away = at - ripple.xy;
  float outward = length(away) / ripple.w;
  float left = 1.0 - ripple.z;
  float front = 0.35 + 3.2 * (1.0 - left * left);
  float behind = (front - outward) / (0.35 + 0.9 * ripple.z);
  float height = smoothstep(-0.2, 0.1, behind) * exp(-0.9 * max(behind, 0.0)) * left * left;
  float broken = sin(at.x * 5.1 + 2.0 * sin(at.y * 3.3)) * sin(at.y * 4.7 + 2.0 * sin(at.x * 2.9));
  float line = smoothstep(0.5, 0.62, sqrt(height) * cos(6.0 * behind) + 0.2 * broken * ripple.z);
  float churn = smoothstep(0.3, 0.42, (1.0 - outward / (0.7 + ripple.z)) * left * left + 0.25 * broken * step(outward, 1.5));
  return vec3(away / (length(away) + 0.01) * (0.3 * height * sin(6.0 * behind)), (0.8 * line + churn) * min(1.0, 1.3 * ripple.w));
}
#endif
#ifdef FOAM
uniform sampler2D sea_shore;
float shoreAt(vec2 at) {
  float mapped = 1.0 - smoothstep(${0.36 * SHORE_SIDE}, ${0.45 * SHORE_SIDE}, distance(at, sea_spray.zw));
  return mapped * texture2DLod(sea_shore, (at - sea_clock.xy) / ${SHORE_SIDE}.0, 0.0).r;
}
float foamAt(vec2 at, float near, float metres) {
  if (near < 0.01) { return 0.0; }
  float time = sea_clock.z;
  float soft = 0.03 + 0.004 * metres;
  float lace = seaNet(at * 1.3);
  float gap = (1.0 - near) * ${SHORE_REACH}.0 / water_parts.y + 0.09 * sin(at.x * 2.3 + time * 0.9) * sin(at.y * 2.7 - time * 0.7);
  float rim = 1.0 - smoothstep(-soft, soft, gap - 0.3 - 0.75 * min(lace, 0.6) - 0.08 * sin(time * 1.1 + 0.4 * (at.x + at.y)));
  float wash = sin(gap * 7.0 - time * 1.3) + 1.4 * min(lace, 0.6) - 0.75 * gap;
  return max(rim, 0.6 * smoothstep(0.45 - 3.0 * soft, 0.45 + 3.0 * soft, wash)) * smoothstep(0.01, 0.15, near);
}
#endif
#ifdef MIRROR
uniform sampler2D sea_mirrored;
uniform mat4 sea_mirrorView;
vec4 reflectionAt(vec3 at, vec2 lean, float metres) {
  vec2 moved = at.xz + lean * metres * (0.04 + 0.5 * min(water_look.z, 0.3));
  vec4 clip = sea_mirrorView * vec4(moved.x, sea_mirror.x, moved.y, 1.0);
  vec3 seen = texture2DLod(sea_mirrored, 0.5 + vec2(0.5, sea_mirror.z) * clip.xy / clip.w, 0.0).rgb;
  return vec4(seen, water_parts.z * sea_mirror.y * step(abs(water_size.w - sea_mirror.x), 0.01));
}
#endif
#ifdef WINDOW
vec4 lookUp(vec3 sight, vec3 normal, vec3 mirrored, vec2 at, float detail) {
  float steep = dot(sight, normal);
  float opening = smoothstep(0.645, 0.685, steep);
  vec3 through = 1.33 * (sight - normal * steep) + normal * sqrt(max(0.0, 1.0 - 1.77 * (1.0 - steep * steep)));
  float sunward = max(dot(normalize(through), sea_sun.xyz), 0.0);
  vec3 sky = water_sky.rgb * mix(vec3(0.9, 1.2, 1.25), vec3(1.35), smoothstep(0.66, 0.9, steep));
  vec3 bright = sky + sea_sunlight.rgb * (0.7 * pow(sunward, 9.0) + 5.0 * pow(sunward, 160.0));
  float shimmer = detail * seaNet(at * 0.21 + 1.5 * normal.xz);
  vec3 mirror = mirrored * (0.8 + 0.4 * smoothstep(0.1, 0.66, steep)) + water_sky.rgb * (0.55 * shimmer * steep);
  return vec4(mix(mirror, bright, opening), 1.0 - 0.22 * opening);
}
#endif`;

export const surfaceShader: ShaderSource = {
  name: 'FathomWater',
  shared: SEA + uniforms('sea_mirror', ...UNIFORMS.map((it) => `water_${it}`)),
  vertex: surfaceVertex,
  fragment: surfaceFragment,
  fragmentFunctions: functions,
};
