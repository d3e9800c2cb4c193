// Light shafts, motes, and bubbles and drops: quads that the vertex shader places round the camera.
import { SHAFTS } from '../look/shafts.ts';
import { BUBBLE_DRAG, FALL } from '../look/spray.ts';
import { SEA } from './sea-light-shaders.ts';
import { uniforms, type ShaderSource } from './shader-source.ts';

/** Metres along the side of the cube of motes that wraps round the camera. */
export const MOTE_REACH = 22;

/** A quad that faces the camera, drawn out along `streak`. */
const FACING = `
vec3 spread(vec3 middle, vec3 streak, float radius, vec2 side) {
  vec3 sight = normalize(middle - view_position);
  vec3 across = streak - sight * dot(streak, sight) + vec3(1e-5, 2e-5, 3e-5);
  vec3 wide = normalize(cross(sight, across));
  return middle + cross(wide, sight) * (radius + length(across)) * side.y + wide * radius * side.x;
}`;

/** An instance is its number, then chance. `sea_shafts` has its x and z at the surface, its length and its brightness. */
export const shaftShader: ShaderSource = {
  name: 'FathomShafts',
  glows: true,
  shared: `${SEA}uniform vec4 sea_shafts[${SHAFTS}];`,
  vertex: `
  vec4 shaft = sea_shafts[int(first.x)];
  float time = sea_clock.z;
  vec3 top = vec3(shaft.x + 0.5 * sin(time * 0.3 + 40.0 * first.y), sea_eye.w, shaft.y + 0.5 * sin(time * 0.25 + 40.0 * first.z));
  float down = (0.5 - 0.5 * corner.y) * shaft.z;
  vec3 across = cross(sea_beam.xyz, top - view_position);
  float gap = length(across);
  float width = 0.35 + 2.1 * first.w * first.w;
  float pulse = 0.62 + 0.26 * sin(time * 0.55 + 40.0 * first.z) + 0.12 * sin(time * 1.3 + 70.0 * first.y);
  float glow = shaft.w * pulse * smoothstep(0.0, 8.0, gap - 1.5 * width - 1.0);
  vec3 spot = top - sea_beam.xyz * down + across / (gap + 1e-4) * corner.x * width * step(0.002, glow);
  vec4 result = vec4(corner, glow, first.y);
  vec4 clip = matrix_viewProjection * vec4(spot, 1.0);`,
  fragment: `
  float strands = 0.8 + 0.2 * sin(passed.x * 7.0 + 50.0 * passed.w + sea_clock.z * 0.6);
  float fade = (1.0 - smoothstep(0.15, 1.0, abs(passed.x))) * smoothstep(-1.0, 0.75, passed.y) * (1.0 - smoothstep(0.88, 1.0, passed.y));
  vec4 shade = vec4(sea_sunlight.w * sea_sunlight.rgb * vec3(0.62, 1.0, 0.95) * (0.13 * passed.z * strands * fade), 0.0);`,
};

/**
 * An instance is all chance. The rows of `sea_motes`: how far the current has carried them, and their brightness;
 * their velocity past the camera; and two for the water's outline.
 */
export const moteShader: ShaderSource = {
  name: 'FathomMotes',
  glows: true,
  shared: `${SEA}uniform vec4 sea_motes[4];${FACING}`,
  vertex: `
  vec4 drift = sea_motes[0];
  vec4 place = sea_motes[2];
  vec4 size = sea_motes[3];
  vec3 wander = 0.22 * sin(sea_clock.z * vec3(0.25, 0.2, 0.3) + 40.0 * second.xyz);
  vec3 away = (fract(first.yzw + (drift.xyz + wander - view_position) / ${MOTE_REACH}.0) - 0.5) * ${MOTE_REACH}.0;
  vec3 middle = view_position + away;
  float wet = step(seaOutline(middle.xz, place, size), 1.0) * step(size.w, middle.y) * step(middle.y, sea_eye.w);
  float range = length(away);
  float radius = 0.007 + 0.016 * second.w * second.w + 0.0016 * range;
  vec3 streak = 0.016 * sea_motes[1].xyz;
  float glow = drift.w * wet * smoothstep(0.5, 1.6, range) * (1.0 - smoothstep(0.25, 0.5, range / ${MOTE_REACH}.0));
  vec4 result = vec4(corner, glow * (0.35 + 0.65 * third.x) * sqrt(radius / (radius + length(streak))), 0.0);
  vec4 clip = matrix_viewProjection * vec4(spread(middle, streak, radius, corner * step(0.002, glow)), 1.0);`,
  fragment: `
  float spot = max(0.0, 1.0 - dot(passed.xy, passed.xy));
  vec4 shade = vec4((0.25 * sea_light.y + 0.4 * sea_sunlight.w * sea_sunlight.rgb) * vec3(0.75, 1.0, 1.0) * (passed.z * spot * spot), 0.0);`,
};

/** An instance is one of `Spray`'s particles. `sea_spray` starts with its clock. */
export const sprayShader: ShaderSource = {
  name: 'FathomSpray',
  shared: `${SEA}${uniforms('sea_spray')}${FACING}`,
  vertex: `
  float age = sea_spray.x - first.w;
  float worn = age / third.w;
  float isDrop = step(second.w, 0.0);
  vec3 wobble = 0.05 * min(age, 1.0) * sin(age * vec3(7.0, 0.0, 6.1) + 900.0 * second.w * vec3(1.0, 0.0, 1.7));
  vec3 risen = second.xyz * (1.0 - exp(-${BUBBLE_DRAG}.0 * age)) / ${BUBBLE_DRAG}.0 + third.xyz * age + wobble;
  vec3 fall = vec3(0.0, -${FALL}.0 * age, 0.0);
  vec3 middle = first.xyz + mix(risen, (second.xyz + 0.5 * fall) * age, isDrop);
  float shown = step(0.0, age) * (1.0 - smoothstep(0.75, 1.0, worn)) * smoothstep(0.4, 1.3, distance(middle, view_position));
  float radius = abs(second.w) * mix(min(1.0, 0.4 + 5.0 * age), 1.0 - 0.6 * worn, isDrop);
  vec3 streak = mix(vec3(0.0, 1e-3, 0.0), 0.012 * (second.xyz + fall), isDrop);
  vec4 result = vec4(corner, shown, isDrop);
  vec4 clip = matrix_viewProjection * vec4(spread(middle, streak, radius, corner * step(0.002, shown)), 1.0);`,
  fragment: `
  float outward = length(passed.xy);
  float glint = 1.0 - smoothstep(0.12, 0.32, distance(passed.xy, vec2(0.28, 0.36)));
  float bubble = max(glint, 0.16 + 0.6 * smoothstep(0.55, 0.85, outward));
  float cover = mix(bubble, 0.92, passed.w) * (1.0 - smoothstep(0.82, 1.0, outward)) * passed.z;
  vec4 shade = vec4(addFog(sea_light.x * seaFroth(vec3(0.3 * sea_light.y)) * vec3(0.86, 1.0, 1.08)), cover);`,
};

/** Just short of the far plane, in front of any sky. It passes on the way that each pixel looks. */
export const backdropShader: ShaderSource = {
  name: 'FathomWaterBackdrop',
  shared: `${SEA}uniform mat4 matrix_projection;\nuniform mat4 matrix_viewInverse;`,
  vertex: `
  vec2 slope = corner / vec2(matrix_projection[0][0], matrix_projection[1][1]);
  vec4 result = matrix_viewInverse * vec4(slope, -1.0 - 60.0 * matrix_projection[3][3], 0.0);
  vec4 clip = vec4(corner * sea_eye.z, 0.999999, 1.0);`,
  fragment: `
  #if (FOG != NONE)
    vec4 shade = vec4(fog_color * seaHaze(normalize(passed.xyz)), 1.0);
  #else
    vec4 shade = vec4(0.0);
  #endif`,
};
