import {
  SHADERLANGUAGE_GLSL,
  SHADERLANGUAGE_WGSL,
  type GraphicsDevice,
  type StandardMaterial,
} from 'playcanvas';
import { shaderChunksOf } from './engine-internals.ts';

const DECODING = /gammaCorrectInput\w*(?=\(saturate3?\(vVertexColor)/;

/** Has a material take its vertex colours as linear. Engines with no `vertexColorGamma` decode them all as sRGB. */
export function useLinearVertexColors(material: StandardMaterial, device: GraphicsDevice): StandardMaterial {
  material.diffuseVertexColor = true;
  for (const language of [SHADERLANGUAGE_GLSL, SHADERLANGUAGE_WGSL]) {
    for (const name of ['diffusePS', 'emissivePS']) {
      const code = shaderChunksOf(device, language).get(name);
      if (!code || !DECODING.test(code)) continue;
      material.shaderChunksVersion = '2.8';
      material.getShaderChunks(language).set(name, code.replace(DECODING, ''));
    }
  }
  return material;
}
