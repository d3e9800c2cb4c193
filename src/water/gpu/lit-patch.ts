import { SHADERLANGUAGE_GLSL, SHADERLANGUAGE_WGSL, type AppBase } from 'playcanvas';
import { defineForAllMaterials, shaderChunksOf } from '../../core/engine-internals.ts';
import { toWgsl } from '../../core/gpu-dialects.ts';
import { farPartAdditions } from './far-part-shaders.ts';
import { litAdditions, type Addition } from './sea-light-shaders.ts';

/** One addition to a chunk. It comes out again as text, so whatever the game has done to that chunk meanwhile stays. */
class Splice {
  private readonly before: string;
  private readonly after: string;
  private seen: string | undefined;

  constructor(
    private readonly chunks: Map<string, string>,
    private readonly addition: Addition,
    translate: (glsl: string) => string,
  ) {
    const guarded = (code?: string): string =>
      code ? `\n#ifdef ${addition.guard}\n${translate(code)}\n#endif\n` : '';
    this.before = guarded(addition.before);
    this.after = guarded(addition.after);
  }

  /** The game may replace the chunk at any time. */
  keepIn(): void {
    const { chunks, before, after } = this;
    const { chunk, anchor } = this.addition;
    const code = chunks.get(chunk);
    if (code !== this.seen && code !== undefined && !code.includes(before || after))
      chunks.set(chunk, anchor ? code.replace(anchor, before + anchor + after) : before + code + after);
  }

  /** Call once all the splices are in, since two may share a chunk. */
  remember(): void {
    this.seen = this.chunks.get(this.addition.chunk);
  }

  takeOut(): void {
    const { chunk } = this.addition;
    const code = this.chunks.get(chunk);
    if (code) this.chunks.set(chunk, code.replace(this.before, '').replace(this.after, ''));
    this.seen = undefined;
  }
}

/** Gives every lit material caustics and the loss of colour, and every blended one its far part, without touching any material. */
export class LitPatch {
  private splices: Splice[] | null = null;
  private caustics = false;
  private colorLoss = false;

  constructor(private readonly app: AppBase) {}

  /** Call before each picture. With neither part, the engine's shaders are as they were. */
  set(caustics: boolean, colorLoss: boolean): void {
    const isOn = caustics || colorLoss;
    if (isOn) {
      const splices = (this.splices ??= this.createSplices());
      for (let i = 0; i < splices.length; i++) splices[i].keepIn();
      for (let i = 0; i < splices.length; i++) splices[i].remember();
    }
    if (caustics === this.caustics && colorLoss === this.colorLoss) return;
    this.caustics = caustics;
    this.colorLoss = colorLoss;
    if (!isOn) for (const splice of this.splices ?? []) splice.takeOut();
    defineForAllMaterials(this.app, {
      FATHOM_SEA: isOn,
      FATHOM_CAUSTICS: caustics,
      FATHOM_COLOR_LOSS: colorLoss,
    });
  }

  /** On WebGPU, a material with chunks of its own in GLSL alone is still built from GLSL. */
  private createSplices(): Splice[] {
    const device = this.app.graphicsDevice;
    const [glsl, wgsl] = [SHADERLANGUAGE_GLSL, SHADERLANGUAGE_WGSL].map((it) => shaderChunksOf(device, it));
    return [
      ...[...litAdditions('gl_FragColor.rgb'), ...farPartAdditions('')].map(
        (it) => new Splice(glsl, it, String),
      ),
      ...[...litAdditions('finalRgb'), ...farPartAdditions('output.')].map(
        (it) => new Splice(wgsl, it, toWgsl),
      ),
    ];
  }
}
