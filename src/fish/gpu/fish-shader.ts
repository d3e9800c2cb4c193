// Replaces the engine's instancing chunk, so the fish swim in every pass of any StandardMaterial.
// `fish_fit` makes the model one unit long, centred and facing -Z. Each vertex then gets a matrix of its own,
// which moves its slice of the body and turns it to follow the spine, so that normals bend with the body.

/** Columns of a baked clip, whose last repeats its first. Each bone has a row for each gait, and one for bends. */
export const FRAMES = 33;
export const ROWS = 5;

/** How a mesh follows baked bones: not at all, as one rigid piece, or by its weights. */
export type Rig = 'none' | 'rigid' | 'skin';

/** One row of a bone's matrix. The sampler blends frames across, and idle, cruise and dash downward. */
const boneRow = (row: number) => `
  vec4 row${row} = mix(TEXEL(${row * FRAMES}.0 + frame, top + gear), TEXEL(${row * FRAMES}.0 + frame, top + 3.0), sick);
  vec4 bent${row} = row${row} + TEXEL(${row * FRAMES + 1}.0 + turn, top + 4.0);`;

const bone = () => `
  float top = index * ${ROWS}.0;${[0, 1, 2].map(boneRow).join('')}
  return transpose(mat4(bent0, bent1, bent2, vec4(0.0, 0.0, 0.0, 1.0)));`;

const boneAt = (index: string) => `fishBone(${index}, frame, gear, sick, turn)`;

const POSES: Record<Rig, () => string> = {
  none: () => 'U(fish_fit)',
  rigid: () => `${boneAt('0.0')} * U(fish_fit)`,
  skin: () =>
    `(${[...'xyzw'].map((it) => `${boneAt(`vertex_boneIndices.${it}`)} * vertex_boneWeights.${it}`).join(' + ')}) * U(fish_fit)`,
};

const swim = (rig: Rig) => `
  float size = length(fish_forward.xyz);
  float sick = floor(fish_forward.w * 0.25 + 0.5) / 32.0;
  float turn = fish_forward.w - sick * 128.0;
  float effort = floor(fish_place.w) / 64.0;
  float gear = min(effort * 2.5, 1.0) + clamp((effort - 0.4) / 0.6, 0.0, 1.0);
  float frame = fract(fish_place.w) * ${FRAMES - 1}.0;
  mat4 pose = ${POSES[rig]()};
  vec3 at = (pose * vec4(vertex_position.xyz, 1.0)).xyz;

  vec3 mixture = vec3(max(1.0 - gear, 0.0), 1.0 - abs(gear - 1.0), max(gear - 1.0, 0.0));
  vec4 gait = U(fish_gaits) * vec4(mixture * (1.0 - sick), sick);
  vec4 style = U(fish_style);
  float even = fract(fish_place.w) * 6.2831853;
  float beat = even + 0.9 * sick * sin(even);
  float wave = beat - style.x * at.z;
  float tailward = clamp(at.z + 0.3, 0.0, 1.0);
  float reach = gait.y * (0.06 + tailward * tailward);
  float pivot = gait.z * sin(beat + 1.0);
  float spine = at.z + 0.1;
  float curl = 0.25 * sick * U(fish_limp) - style.z * turn;
  float aside = gait.x * cos(beat) + reach * sin(wave) + (pivot + curl * spine) * spine;
  float angle = atan(2.0 * gait.y * tailward * sin(wave) - style.x * reach * cos(wave) + pivot + 2.0 * curl * spine);
  float flap = style.y * gait.y * sin(wave - 2.5 * abs(at.x));
  float lift = flap * at.x * at.x * 1.6 - 0.03 * style.y * gait.y * sin(beat);
  float tilt = atan(flap * at.x * 3.2);
  float gape = 1.0 + 2.0 * max(effort - 1.0, 0.0) * clamp(-5.0 * at.z - 1.5, 0.0, 1.0);

  vec3 back = normalize(U(fish_up) * 0.35 * sick * size * U(fish_limp) - fish_forward.xyz + vec3(1e-7));
  vec3 level = normalize(cross(U(fish_up), back) + vec3(1e-7));
  float bank = style.w * turn + gait.w * sin(beat - 2.0 * at.z) + 0.7 * sick * U(fish_limp);
  vec3 right = level * cos(bank) + cross(back, level) * sin(bank);
  vec3 above = cross(back, right);
  vec3 flank = right * cos(angle) - back * sin(angle);
  vec3 along = back * cos(angle) + right * sin(angle);
  vec3 across = flank * cos(tilt) + above * sin(tilt);
  vec3 upward = (above * cos(tilt) - flank * sin(tilt)) * gape;
  vec3 shift = right * aside + above * lift + (back - along) * at.z + (flank - across) * at.x;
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
`;

const BONE_ARGUMENTS = ['index', 'frame', 'gear', 'sick', 'turn'];

export function glslChunk(rig: Rig): string {
  const baked = `uniform highp sampler2D fish_bones;
vec4 TEXEL(float x, float y) { return textureLod(fish_bones, (vec2(x, y) + 0.5) / vec2(textureSize(fish_bones, 0)), 0.0); }
mat4 fishBone(float ${BONE_ARGUMENTS.join(', float ')}) {${bone()}\n}\n`;
  const code = `${declarations(rig)}${rig === 'none' ? '' : baked}mat4 getModelMatrix() {${swim(rig)}\n}\n`;
  return code.replace(/U\((\w+)\)/g, '$1');
}

/** The same statements, which differ only in how values are declared and types are named. */
export function wgslChunk(rig: Rig): string {
  const baked = `var fish_bones: texture_2d<f32>;
var fish_bonesSampler: sampler;
fn TEXEL(x: f32, y: f32) -> vec4 { return textureSampleLevel(fish_bones, fish_bonesSampler, (vec2f(x, y) + 0.5) / vec2f(textureDimensions(fish_bones)), 0.0); }
fn fishBone(${BONE_ARGUMENTS.join(': f32, ')}: f32) -> mat4 {${bone()}\n}\n`;
  return `${declarations(rig)}${rig === 'none' ? '' : baked}fn getModelMatrix() -> mat4 {${swim(rig)}\n}\n`
    .replace(/^(attribute|uniform) (\w+) (\w+)/gm, '$1 $3: $2')
    .replace(/^ {2}(float|vec\d|mat4) /gm, '  let ')
    .replace(/U\((\w+)\)/g, 'uniform.$1')
    .replace(/\bvec[34]\b/g, '$&f')
    .replace(/\bmat4\b/g, 'mat4x4f')
    .replace(/\bfloat\b/g, 'f32');
}
