import { Color, FOG_EXP, FOG_LINEAR, FOG_NONE, type FogParams } from 'playcanvas';
import type { LayerMix } from './layer-mix.ts';

/** Exponential fog hides 95% at this many times the distance over which it thins by e. */
const OPAQUE = 3;
/** Keeps the start that we write off 0, so that a game which sets it to 0 is noticed. */
const HAIR = 1e-9;

class FogCopy {
  type: string = FOG_NONE;
  readonly color = new Color();
  density = 0.5;
  start = 0.5;
  end = 0.5;
}

function copyFog(from: FogCopy, to: FogCopy): void {
  to.type = from.type;
  to.color.copy(from.color);
  to.density = from.density;
  to.start = from.start;
  to.end = from.end;
}

/** Borrows the scene's fog. What the game sets meanwhile is taken for the scene's own, and returns later. */
export class SceneFog {
  private readonly own = new FogCopy();
  private readonly written = new FogCopy();
  private borrowed = false;

  /** Keeps the scene's type of fog, so that a blend has no step and needs no new shaders. */
  blend(fog: FogParams, mix: LayerMix): void {
    const kept = mix.fogKept;
    if (kept === 1) return this.restore(fog);
    const { own } = this;
    if (this.borrowed) this.adoptEdits(fog);
    else copyFog(fog, own);
    this.borrowed = true;

    const clear = own.type === FOG_NONE;
    const ownShare = clear ? 0 : kept;
    const scale = clear ? 1 / (1 - kept) : 1;
    fog.type = clear ? FOG_EXP : own.type;
    fog.color.r = own.color.r * ownShare + mix.fogColor.x * scale;
    fog.color.g = own.color.g * ownShare + mix.fogColor.y * scale;
    fog.color.b = own.color.b * ownShare + mix.fogColor.z * scale;
    if (fog.type === FOG_LINEAR) {
      fog.end = 1 / (kept / Math.max(own.end, 1e-3) + mix.thickness);
      fog.start = (own.start / Math.max(own.end, 1e-3)) * kept * fog.end + HAIR;
    } else {
      // The settings of a scene with no fog may leave its density undefined.
      const ownDensity = ownShare > 0 ? own.density * ownShare : 0;
      fog.density = ownDensity + mix.thickness * (fog.type === FOG_EXP ? OPAQUE : Math.sqrt(OPAQUE));
    }
    copyFog(fog, this.written);
  }

  restore(fog: FogParams): void {
    if (!this.borrowed) return;
    this.borrowed = false;
    this.adoptEdits(fog);
    copyFog(this.own, fog);
  }

  private adoptEdits(fog: FogParams): void {
    const { own, written } = this;
    // Switching on the type that we are showing leaves no trace but the density that comes with it.
    const switchedOn = own.type === FOG_NONE && fog.density !== written.density;
    if (fog.type !== written.type || switchedOn) own.type = fog.type;
    if (!fog.color.equals(written.color)) own.color.copy(fog.color);
    if (fog.density !== written.density) own.density = fog.density;
    if (fog.start !== written.start) own.start = fog.start;
    if (fog.end !== written.end) own.end = fog.end;
  }
}
