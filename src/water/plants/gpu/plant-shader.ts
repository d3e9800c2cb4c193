// Replaces the engine's instancing chunk, so the plants bend in every pass of any StandardMaterial.
// A built-in plant's vertices are only numbers. Its shape is read from a texture, so one draw call holds every form.
import { toWgsl } from '../../../core/gpu-dialects.ts';
import { CROWN } from '../form.ts';
import { MOST_PARTINGS } from '../stirring.ts';

/** How many pairs of colours a kind may have, and how many rows of the texture a form takes. */
export const MOST_COLORS = 6;
export const FORM_ROWS = 3;

const DECLARATIONS = `
attribute vec4 plant_root;
attribute vec4 plant_size;
attribute vec4 plant_ground;
uniform vec4 plant_swings[3];
uniform vec4 plant_flow;
uniform vec4 plant_partings[${2 * MOST_PARTINGS}];
`;

const READ_FORM = `
  vec4 corner = plantTexel(vertex_position.x, plant_size.z * ${FORM_ROWS}.0);
  vec3 facing = plantTexel(vertex_position.x, plant_size.z * ${FORM_ROWS}.0 + 1.0).xyz;
  vec4 paint = plantTexel(vertex_position.x, plant_size.z * ${FORM_ROWS}.0 + 2.0);
  int pair = 2 * int(plant_ground.w);
  vec3 hue = mix(plant_colors[pair].rgb, plant_colors[pair + 1].rgb, paint.x);
  plantColor = hue * paint.y * (vec3(1.0) + plant_ground.z * vec3(0.3, 0.14, -0.05));`;

const READ_MODEL = `
  vec4 corner = vec4((plant_fit * vec4(vertex_position.xyz, 1.0)).xyz, 0.0);`;

const BEND = `
  mat4 patchPose = matrix_model;
  vec3 root = (patchPose * vec4(plant_root.xyz, 0.0)).xyz;
  float yaw = plant_root.w - atan(patchPose[0].z, patchPose[0].x + 1e-6);
  mat3 turned = mat3(vec3(cos(yaw), 0.0, -sin(yaw)), vec3(0.0, 1.0, 0.0), vec3(sin(yaw), 0.0, cos(yaw)));
  vec3 rest = turned * corner.xyz * plant_size.x + vec3(0.0, corner.w * (plant_size.y - ${CROWN} * plant_size.x), 0.0);
  float rise = max(rest.y, 1e-4);
  float up = min(rise / max(plant_size.y, 1e-4), 1.0);

  vec2 steady = plant_flow.xy;
  float flutter = plant_flow.z + 7.0 * plant_root.w - 0.6 * rise + 2.0 * (rest.x + rest.z) / (1.0 + plant_size.x);
  vec2 swing = vec2(sin(flutter), cos(flutter + plant_root.w)) * (0.3 * plant_swings[0].w + 0.12 * length(steady));
  for (int i = 0; i < 3; i++) {
    vec4 wave = plant_swings[i];
    swing += normalize(wave.xy + vec2(1e-6)) * wave.w * sin(dot(wave.xy, root.xz) + wave.z + 0.3 * rise);
  }
  vec2 aside = (swing * rise / (1.0 + 0.2 * rise) + steady * rise / (1.0 + 0.05 * rise)) * up;
  vec2 parted = vec2(0.0);
  for (int i = 0; i < int(plant_flow.w); i++) {
    vec4 body = plant_partings[2 * i];
    vec3 wake = plant_partings[2 * i + 1].xyz;
    vec3 toward = root + rest + vec3(aside.x, 0.0, aside.y) - body.xyz;
    float behind = clamp(dot(toward, wake) / (dot(wake, wake) + 1e-4), 0.0, 1.0);
    float near = 1.0 - smoothstep(0.25 * body.w, body.w, length(toward - wake * behind));
    vec2 away = root.xz - body.xz - wake.xz * behind;
    parted += away / (length(away) + 0.03) * near * (1.0 - 0.6 * behind) * min(0.55 * body.w, 1.8 * rise * sqrt(up));
  }
  aside = (aside + parted) * plant_size.w;

  // It bends and does not stretch, and its foot lies along the ground.
  float shortened = rise / length(vec3(aside, rise));
  float lift = rise * (shortened - 1.0) + dot(rest.xz, plant_ground.xy) * (1.0 - 0.5 * up);
  vec3 bent = patchPose[3].xyz + root + rest + vec3(aside.x * shortened, lift, aside.y * shortened);
  vec3 stem = normalize(vec3(aside.x, rise, aside.y));
  mat3 axes = mat3(normalize(vec3(stem.y, -stem.x, 0.0)), stem, normalize(vec3(0.0, -stem.z, stem.y))) * turned;`;

// The mesh's normals all point along Y, so the second column becomes the normal.
const PLACE_FORM = `
  return mat4(vec4(0.0), vec4(axes * facing + vec3(0.0, 1e-4, 0.0), 0.0), vec4(0.0), vec4(bent, 1.0));`;

const PLACE_MODEL = `
  mat3 fitted = axes * mat3(plant_fit[0].xyz, plant_fit[1].xyz, plant_fit[2].xyz) * plant_size.x;
  return mat4(vec4(fitted[0], 0.0), vec4(fitted[1], 0.0), vec4(fitted[2], 0.0), vec4(bent - fitted * vertex_position.xyz, 1.0));`;

const COLORS = `uniform vec4 plant_colors[${2 * MOST_COLORS}];\nvec3 plantColor = vec3(0.0);`;
const FIT = 'uniform mat4 plant_fit;';

const instancing = (builtIn: boolean): string => `${DECLARATIONS}${builtIn ? COLORS : FIT}
mat4 getModelMatrix() {${builtIn ? READ_FORM + BEND + PLACE_FORM : READ_MODEL + BEND + PLACE_MODEL}
}
`;

/** A flat camera has no depth in `w`, and its plants stay whole. */
const dissolve = (place: string, vec2: string, metres: number): string => `
#ifndef SHADOW_PASS
  if (abs(${place}.w - 1.0) > 1e-6 && ${place}.w * ${metres.toFixed(2)} * (0.55 + 0.45 * fract(dot(${place}.xy, ${vec2}(0.7549, 0.5698)))) > 1.0) { discard; }
#endif
`;

const tint = (color: string): string => `\n#ifdef VERTEX_COLOR\n${color}(plantColor, 1.0);\n#endif\n`;

/** Chunks by their names. Those that begin `litUser` go before what a material has there already. */
export function glslChunks(builtIn: boolean, dissolveWithin: number): Record<string, string> {
  const forms = `
uniform highp sampler2D plant_forms;
vec4 plantTexel(float x, float y) { return texelFetch(plant_forms, ivec2(x, y), 0); }`;
  return {
    transformInstancingVS: (builtIn ? forms : '') + instancing(builtIn),
    litUserMainEndVS: builtIn ? tint('vVertexColor = vec4') : '',
    litUserMainStartPS: dissolve('gl_FragCoord', 'vec2', dissolveWithin),
  };
}

export function wgslChunks(builtIn: boolean, dissolveWithin: number): Record<string, string> {
  const forms = `
var plant_forms: texture_2d<uff>;
fn plantTexel(x: f32, y: f32) -> vec4f { return textureLoad(plant_forms, vec2i(i32(x), i32(y)), 0); }`;
  return {
    transformInstancingVS: (builtIn ? forms : '') + toWgsl(instancing(builtIn)),
    litUserMainEndVS: builtIn ? tint('output.vVertexColor = vec4f') : '',
    litUserMainStartPS: dissolve('pcPosition', 'vec2f', dissolveWithin),
  };
}
