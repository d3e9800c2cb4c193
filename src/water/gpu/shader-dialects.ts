// The sea's shaders are written once, in the part of GLSL that has a word-for-word WGSL: no argument or swizzle is
// assigned to, a function's arguments are all of one size, every `if` has braces, and there is no `?:`.

const TYPE = '(float|int|bool|vec\\d|mat4)';
const WGSL_TYPES: Record<string, string> = { float: 'f32', int: 'i32', bool: 'bool', mat4: 'mat4x4f' };
const typeOf = (glsl: string): string => WGSL_TYPES[glsl] ?? `${glsl}f`;
const pattern = (source: string): RegExp => new RegExp(source, 'gm');

/** A uniform is known by the start of its name, and a variable outside any function by starting its line. */
export function toWgsl(glsl: string): string {
  return glsl
    .replace(/\b(?<!sampler2D |texture2DLod\()((water|sea|fog|matrix)_\w+|view_position)\b/g, 'uniform.$1')
    .replace(/uniform sampler2D (\w+);/g, 'var $1: texture_2d<f32>;\nvar $1Sampler: sampler;')
    .replace(/texture2DLod\((\w+)/g, 'textureSampleLevel($1, $1Sampler')
    .replace(/uniform (\w+) uniform\.(\w+)(?:\[(\d+)\])?;/g, (_, type, name, length) =>
      length ? `uniform ${name}: array<${typeOf(type)}, ${length}>;` : `uniform ${name}: ${typeOf(type)};`,
    )
    .replace(
      /\b(attribute|varying) (\w+) (\w+);/g,
      (_, kind, type, name) => `${kind} ${name}: ${typeOf(type)};`,
    )
    .replace(pattern(`^(?:void|${TYPE}) (\\w+)\\((.*)\\) {`), (_, result, name, list: string) => {
      const named = list.replace(pattern(`${TYPE} (\\w+)`), (_, type, it) => `${it}: ${typeOf(type)}`);
      return `fn ${name}(${named}) ${result ? `-> ${typeOf(result)} ` : ''}{`;
    })
    .replace(pattern(`^${TYPE} (\\w+) =`), (_, type, name) => `var<private> ${name}: ${typeOf(type)} =`)
    .replace(pattern(`\\b${TYPE} (\\w+) =`), (_, type, name) => `var ${name}: ${typeOf(type)} =`)
    .replace(pattern(`\\b${TYPE}\\(`), (_, type) => `${typeOf(type)}(`);
}

export const uniforms = (...names: readonly string[]): string =>
  names.map((name) => `uniform vec4 ${name};\n`).join('');

export interface ShaderSource {
  readonly name: string;
  /** The uniforms and functions that both stages may use. */
  readonly shared: string;
  /** From `corner`, and from `first` to `third` if it is instanced, sets `clip` and `result`. */
  readonly vertex: string;
  /** From `passed`, which is `result`, sets `shade`. */
  readonly fragment: string;
  readonly fragmentFunctions?: string;
  /** It is a glow to be added as it is, with no fog or tone mapping. */
  readonly glows?: boolean;
}

const INCLUDES = '#include "gammaPS"\n#include "tonemappingPS"\n#include "fogPS"\n';

/** What a `ShaderMaterial` takes. */
export function describeShader(source: ShaderSource, attributes: readonly string[]) {
  const shared = `uniform vec3 view_position;\nvarying vec4 passed;\n${source.shared}\n`;
  const inputs = attributes.map((it) => `attribute ${it === 'corner' ? 'vec2' : 'vec4'} ${it};\n`).join('');
  const vertexHead = `${inputs}uniform mat4 matrix_viewProjection;\n${shared}`;
  const fragmentHead = `${INCLUDES}${shared}${source.fragmentFunctions ?? ''}\n`;
  const finish = source.glows ? 'shade' : 'vec4(gammaCorrectOutput(toneMap(shade.rgb)), shade.a)';
  return {
    uniqueName: source.name,
    vertexGLSL: `${vertexHead}void main() {${source.vertex}\npassed = result;\ngl_Position = clip;\n}`,
    fragmentGLSL: `${fragmentHead}void main() {${source.fragment}\ngl_FragColor = ${finish};\n}`,
    vertexWGSL: `${toWgsl(vertexHead)}@vertex fn vertexMain(input: VertexInput) -> VertexOutput {${toWgsl(source.vertex)}
var output: VertexOutput;\noutput.passed = result;\noutput.position = clip;\nreturn output;\n}`,
    fragmentWGSL: `${toWgsl(fragmentHead)}@fragment fn fragmentMain(input: FragmentInput) -> FragmentOutput {${toWgsl(source.fragment)}
var output: FragmentOutput;\noutput.color = ${toWgsl(finish)};\nreturn output;\n}`,
  };
}
