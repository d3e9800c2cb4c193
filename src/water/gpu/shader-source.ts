import { toWgsl } from '../../core/gpu-dialects.ts';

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

/** With no tone mapping, the picture is exposed later, as by `CameraFrame`. */
const EXPOSE = `
#if TONEMAP == NONE
  shade *= sea_light.x;
#else
  shade *= sea_light.z;
#endif`;

/** What a `ShaderMaterial` takes. */
export function describeShader(source: ShaderSource, attributes: readonly string[]) {
  const shared = `uniform vec3 view_position;\nvarying vec4 passed;\n${source.shared}\n`;
  const inputs = attributes.map((it) => `attribute ${it === 'corner' ? 'vec2' : 'vec4'} ${it};\n`).join('');
  const vertexHead = `${inputs}uniform mat4 matrix_viewProjection;\n${shared}`;
  const fragmentHead = `${INCLUDES}${shared}${source.fragmentFunctions ?? ''}\n`;
  const fragment = source.fragment + (source.glows ? EXPOSE : '');
  const finish = source.glows ? 'shade' : 'vec4(gammaCorrectOutput(toneMap(shade.rgb)), shade.a)';
  return {
    uniqueName: source.name,
    vertexGLSL: `${vertexHead}void main() {${source.vertex}\npassed = result;\ngl_Position = clip;\n}`,
    fragmentGLSL: `${fragmentHead}void main() {${fragment}\ngl_FragColor = ${finish};\n}`,
    vertexWGSL: `${toWgsl(vertexHead)}@vertex fn vertexMain(input: VertexInput) -> VertexOutput {${toWgsl(source.vertex)}
var output: VertexOutput;\noutput.passed = result;\noutput.position = clip;\nreturn output;\n}`,
    fragmentWGSL: `${toWgsl(fragmentHead)}@fragment fn fragmentMain(input: FragmentInput) -> FragmentOutput {${toWgsl(fragment)}
var output: FragmentOutput;\noutput.color = ${toWgsl(finish)};\nreturn output;\n}`,
  };
}
