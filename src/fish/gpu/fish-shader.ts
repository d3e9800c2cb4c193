// Replaces the engine's instancing chunk, so the fish swim in every pass of any StandardMaterial.
// `fish_fit` makes the model one unit long, centred and facing -Z. Each vertex then gets a matrix of its own,
// which moves its slice of the body and turns it to follow the spine, so that normals bend with the body.
import { toWgsl } from '../../core/gpu-dialects.ts';

/** Columns of a baked clip, whose last repeats its first. Each bone has a row for each gait, and one for bends. */
export const FRAMES = 33;
export const ROWS = 5;
/** The numbers in a bone. The weights of morph targets follow the last bone, packed as if they were more bones. */
export const BONE_VALUES = 12;

/** How a mesh follows baked bones: not at all, as one rigid piece, or by its weights. */
export type Rig = 'none' | 'rigid' | 'skin';

/** What a mesh's shader must do. */
export interface Motion {
  readonly rig: Rig;
  /** How many morph targets it blends. */
  readonly targetCount: number;
  /** Its flanks are a bird's wings. */
  readonly wings: boolean;
}

/** One row of a bone's matrix. The sampler blends frames across, and idle, cruise and dash downward. */
const boneRow = (row: number) => `
  vec4 row${row} = mix(TEXEL(${row * FRAMES}.0 + frame, top + gear), TEXEL(${row * FRAMES}.0 + frame, top + 3.0), sick);
  vec4 bent${row} = row${row} + TEXEL(${row * FRAMES + 1}.0 + turn, top + 4.0);`;

const bone = () => `
mat4 fishBone(float index, float frame, float gear, float sick, float turn) {
  float top = index * ${ROWS}.0;${[0, 1, 2].map(boneRow).join('')}
  return transpose(mat4(bent0, bent1, bent2, vec4(0.0, 0.0, 0.0, 1.0)));
}`;

const boneAt = (index: string) => `fishBone(${index}, frame, gear, sick, turn)`;

const POSES: Record<Rig, () => string> = {
  none: () => '',
  rigid: () => `${boneAt('0.0')} * `,
  skin: () =>
    `(${[...'xyzw'].map((it) => `${boneAt(`vertex_boneIndices.${it}`)} * vertex_boneWeights.${it}`).join(' + ')}) * `,
};

/** Makes `morph`, which moves the vertex and turns the surface about it, by Rodrigues' formula. */
function morph(count: number): string {
  const packs = Math.ceil(count / BONE_VALUES);
  const weights = Array.from({ length: packs }, (_, pack) => {
    return `\n  mat4 weights${pack} = ${boneAt(`fishBoneCount() - ${packs - pack}.0`)};`;
  });
  const sum = (texel: number): string =>
    Array.from({ length: count }, (_, target) => {
      const weight = `weights${Math.floor(target / BONE_VALUES)}[${target & 3}][${(target % BONE_VALUES) >> 2}]`;
      return `fishMorph(${count * 2}, ${target * 2 + texel}, ${weight})`;
    }).join(' + ');
  const turned = (axis: string): string =>
    `${axis} * cos(bend) + cross(hinge, ${axis}) * sin(bend) + hinge * dot(hinge, ${axis}) * (1.0 - cos(bend))`;
  return `${weights.join('')}
  vec3 moved = ${sum(0)};
  vec3 twist = ${sum(1)};
  float bend = length(twist);
  vec3 hinge = twist / max(bend, 1e-6);
  vec3 morphX = ${turned('vec3(1.0, 0.0, 0.0)')};
  vec3 morphY = ${turned('vec3(0.0, 1.0, 0.0)')};
  vec3 morphZ = cross(morphX, morphY);
  vec3 rest = (fish_fit * vec4(vertex_position.xyz, 1.0)).xyz;
  vec3 morphAt = rest + moved - morphX * rest.x - morphY * rest.y - morphZ * rest.z;
  mat4 morph = mat4(vec4(morphX, 0.0), vec4(morphY, 0.0), vec4(morphZ, 0.0), vec4(morphAt, 1.0));`;
}

/** Each of these makes `lift` and `inward`, by which the vertex moves, and the `tilt` of its surface. */
const FINS = `
  float flap = style.y * gait.y * sin(wave - 2.5 * abs(at.x));
  float lift = flap * at.x * at.x * 1.6 - 0.03 * style.y * gait.y * sin(beat);
  float inward = 0.0;
  float tilt = atan(flap * at.x * 3.2);`;

/** The arm swings from the shoulder and the hand trails it from the wrist, so a wing keeps its length. */
const WINGS = `
  float sweep = style.y * gait.y;
  float outward = abs(at.x) / fish_span;
  float arm = clamp(outward - 0.05, 0.0, 0.4) * fish_span;
  float hand = max(outward - 0.45, 0.0) * fish_span;
  float shoulder = sweep * (sin(beat) - 0.15);
  float wrist = shoulder + 0.75 * sweep * (sin(beat - 1.3) - 0.2);
  float lift = arm * sin(shoulder) + hand * sin(wrist) - 0.06 * sweep * sin(beat);
  float inward = sign(at.x) * (arm * (1.0 - cos(shoulder)) + hand * (1.0 - cos(wrist)));
  float tilt = sign(at.x) * mix(shoulder, wrist, smoothstep(0.4, 0.5, outward)) * smoothstep(0.04, 0.2, outward);`;

const swim = ({ rig, targetCount, wings }: Motion) => `
  float size = length(fish_forward.xyz);
  float sick = floor(fish_forward.w * 0.25 + 0.5) / 32.0;
  float turn = fish_forward.w - sick * 128.0;
  float effort = floor(fish_place.w) / 64.0;
  float gear = min(effort * 2.5, 1.0) + clamp((effort - 0.4) / 0.6, 0.0, 1.0);
  float frame = fract(fish_place.w) * ${FRAMES - 1}.0;${targetCount > 0 ? morph(targetCount) : ''}
  mat4 pose = ${POSES[rig]()}${targetCount > 0 ? 'morph * ' : ''}fish_fit;
  vec3 at = (pose * vec4(vertex_position.xyz, 1.0)).xyz;

  vec3 mixture = vec3(max(1.0 - gear, 0.0), 1.0 - abs(gear - 1.0), max(gear - 1.0, 0.0));
  vec4 gait = fish_gaits * vec4(mixture * (1.0 - sick), sick);
  vec4 style = fish_style;
  float even = fract(fish_place.w) * 6.2831853;
  float beat = even + 0.9 * sick * sin(even);
  float wave = beat - style.x * at.z;
  float tailward = clamp(at.z + 0.3, 0.0, 1.0);
  float reach = gait.y * (0.06 + tailward * tailward);
  float pivot = gait.z * sin(beat + 1.0);
  float spine = at.z + 0.1;
  float curl = 0.25 * sick * fish_limp - style.z * turn;
  float aside = gait.x * cos(beat) + reach * sin(wave) + (pivot + curl * spine) * spine;
  float angle = atan(2.0 * gait.y * tailward * sin(wave) - style.x * reach * cos(wave) + pivot + 2.0 * curl * spine);${wings ? WINGS : FINS}
  float gape = 1.0 + 2.0 * max(effort - 1.0, 0.0) * clamp(-5.0 * at.z - 1.5, 0.0, 1.0);

  vec3 back = normalize(fish_up * 0.35 * sick * size * fish_limp - fish_forward.xyz + vec3(1e-7));
  vec3 level = normalize(cross(fish_up, back) + vec3(1e-7));
  float bank = style.w * turn + gait.w * sin(beat - 2.0 * at.z) + 0.7 * sick * fish_limp;
  vec3 right = level * cos(bank) + cross(back, level) * sin(bank);
  vec3 above = cross(back, right);
  vec3 flank = right * cos(angle) - back * sin(angle);
  vec3 along = back * cos(angle) + right * sin(angle);
  vec3 across = flank * cos(tilt) + above * sin(tilt);
  vec3 upward = (above * cos(tilt) - flank * sin(tilt)) * gape;
  vec3 shift = right * (aside - inward) + above * lift + (back - along) * at.z + (flank - across) * at.x;
  vec4 origin = vec4(fish_place.xyz + shift * size, 1.0);
  return mat4(vec4(across * size, 0.0), vec4(upward * size, 0.0), vec4(along * size, 0.0), origin) * pose;`;

const declarations = (rig: Rig) => `
attribute vec4 fish_place;
attribute vec4 fish_forward;
${rig === 'skin' ? 'attribute vec4 vertex_boneIndices;\nattribute vec4 vertex_boneWeights;' : ''}
uniform vec3 fish_up;
uniform mat4 fish_fit;
uniform mat4 fish_gaits;
uniform vec4 fish_style;
uniform float fish_limp;
uniform float fish_span;
`;

/** All but the reading of textures, which each language does in its own way. */
const instancing = (
  motion: Motion,
): string => `${declarations(motion.rig)}${motion.rig === 'none' ? '' : bone()}
mat4 getModelMatrix() {${swim(motion)}
}
`;

export function glslChunk(motion: Motion): string {
  const baked = `uniform highp sampler2D fish_bones;
vec4 TEXEL(float x, float y) { return textureLod(fish_bones, (vec2(x, y) + 0.5) / vec2(textureSize(fish_bones, 0)), 0.0); }\n`;
  const morphs = `uniform highp sampler2D fish_morphs;
float fishBoneCount() { return float(textureSize(fish_bones, 0).y / ${ROWS}); }
vec3 fishMorph(int stride, int texel, float weight) {
  if (weight == 0.0) return vec3(0.0);
  int at = gl_VertexID * stride + texel;
  int width = textureSize(fish_morphs, 0).x;
  return texelFetch(fish_morphs, ivec2(at % width, at / width), 0).xyz * weight;
}\n`;
  return (motion.rig === 'none' ? '' : baked) + (motion.targetCount > 0 ? morphs : '') + instancing(motion);
}

export function wgslChunk(motion: Motion): string {
  const baked = `var fish_bones: texture_2d<f32>;
var fish_bonesSampler: sampler;
fn TEXEL(x: f32, y: f32) -> vec4f { return textureSampleLevel(fish_bones, fish_bonesSampler, (vec2f(x, y) + 0.5) / vec2f(textureDimensions(fish_bones)), 0.0); }\n`;
  const morphs = `var fish_morphs: texture_2d<f32>;
fn fishBoneCount() -> f32 { return f32(textureDimensions(fish_bones).y / ${ROWS}); }
fn fishMorph(stride: u32, texel: u32, weight: f32) -> vec3f {
  if (weight == 0.0) { return vec3f(0.0); }
  let at = pcVertexIndex * stride + texel;
  let width = textureDimensions(fish_morphs).x;
  return textureLoad(fish_morphs, vec2u(at % width, at / width), 0).xyz * weight;
}\n`;
  return (
    (motion.rig === 'none' ? '' : baked) + (motion.targetCount > 0 ? morphs : '') + toWgsl(instancing(motion))
  );
}
