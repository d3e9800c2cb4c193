// Shaders are written once, in the part of GLSL that has a word-for-word WGSL: no argument or swizzle is
// assigned to, a function's arguments are all of one size, every `if` has braces, and there is no `?:`.

const TYPE = '(float|int|bool|vec\\d|mat\\d)';
const WGSL_TYPES: Record<string, string> = {
  float: 'f32',
  int: 'i32',
  uint: 'u32',
  bool: 'bool',
  mat3: 'mat3x3f',
  mat4: 'mat4x4f',
};
const typeOf = (glsl: string): string => WGSL_TYPES[glsl] ?? `${glsl}f`;
const pattern = (source: string): RegExp => new RegExp(source, 'gm');

/**
 * A uniform is known by the start of its name, unless the same code makes it an attribute or a sampler.
 * A variable outside any function is known by starting its line.
 */
export function toWgsl(glsl: string): string {
  return glsl
    .replace(/\b((water|sea|plant|fish|fog|matrix)_\w+|view_position|meshInstanceId)\b/g, (name) =>
      pattern(`(attribute \\w+|sampler2D) ${name};`).test(glsl) ? name : `uniform.${name}`,
    )
    .replace(/uniform sampler2D (\w+);/g, 'var $1: texture_2d<f32>;\nvar $1Sampler: sampler;')
    .replace(/\batan(\([^(),]+,)/g, 'atan2$1')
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
