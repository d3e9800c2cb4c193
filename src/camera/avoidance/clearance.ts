import { Vec3 } from 'playcanvas';
import { Behaviour } from '../behaviour.ts';
import { SMALL_EYE } from '../lens.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Dodge } from './dodge.ts';
import { isOnScreen, SCREEN_SHARE } from './framing.ts';
import { Probe } from '../../collision/queries.ts';

/** A push may go a little beyond what framing allows. */
const FRAMED_SHARE = SCREEN_SHARE * 1.04;
const HALVINGS = 7;

const sphere = new Probe();
const framed = new Vec3();
const unframed = new Vec3();

/** Pushes the end of the boom clear of solids, as far as the pivot stays well on screen. */
export class Clearance extends Behaviour {
  protected readonly after = this.use(Dodge);
  private readonly pivot = this.use(Pivot);

  override avoid(state: CameraState): void {
    const { pivot } = this;
    const { pose, lens, surroundings } = state;
    const { all, walls } = surroundings;
    const { eyeRadius } = lens;
    const eye = pose.position;
    // The boom frames the pivot's position, so this place frames what must stay on screen.
    framed.copy(eye).add(pivot.framed).sub(pivot.position);
    sphere.origin.copy(eye);
    sphere.radius = eyeRadius;
    const clear = !surroundings.touch(sphere, all) || surroundings.pushOut(eye, eyeRadius, all).clear;
    if (clear && this.frames(state, eye)) return;

    unframed.copy(eye);
    let share = 0;
    for (let step = 0.5, i = 0; i < HALVINGS; step /= 2, i++) {
      if (this.frames(state, eye.lerp(framed, unframed, share + step))) share += step;
    }
    eye.lerp(framed, unframed, share);
    const small = Math.min(eyeRadius, SMALL_EYE);
    const fits = surroundings.pushOut(eye, small, all).clear && this.frames(state, eye);
    if (!fits || surroundings.sweep(pivot.chest, eye, 0, walls)) this.retract(state, eye.copy(framed), small);
    const contact = surroundings.overlap(eye, eyeRadius, all);
    if (contact) lens.fit = Math.max(0.01, eyeRadius + contact.distance) / lens.radius;
  }

  /** Moves `eye` toward the pivot until nothing, however thin, is between them or within `radius` of it. */
  retract({ surroundings }: CameraState, eye: Vec3, radius: number): void {
    surroundings.advance(this.pivot.framed, eye, radius, surroundings.all, eye);
    surroundings.pushOut(eye, radius, surroundings.all);
  }

  private frames(state: CameraState, eye: Readonly<Vec3>): boolean {
    return isOnScreen(state, this.pivot.framed, eye, FRAMED_SHARE);
  }
}
