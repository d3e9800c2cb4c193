import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { along, flatten } from '../../math/vector.ts';
import { SMALL_EYE } from '../avoidance/clearance.ts';
import type { CameraState, Stage } from '../state.ts';
import { Ceilings, LOOK_AHEAD_TIME } from './ceilings.ts';

/** Metres that the hub keeps from any wall. */
const HUB_RADIUS = 0.2;
/** Under a ceiling the pivot sinks until the eye has this much room above it. */
const HEADROOM = 0.3;
const PERSON_CHEST = 1.4;
const SINK_LAG = 0.12;
const RISE_LAG = 0.2;
/** How far toward the top of the screen the real pivot may be while the hub is sunk for a ceiling elsewhere. */
const SCREEN_SHARE = 0.6;
/** Metres a second by which the eye regains its size after a tight spot. */
const REGROWTH = 0.5;

const stretch = { distance: 0 };
const base = new Vec3();
const offset = new Vec3();

/** Frees the pivot from walls and ceilings, reaching it from inside the subject, where there must be room. */
export class HubDetector implements Stage {
  private readonly ceilings = new Ceilings();
  /** How far the hub is below the pivot. */
  private readonly drop = new Spring();
  /** What is left of the jump in the pivot's height, when a controller with another origin took the target over. */
  private readonly seam = new Spring();
  private readonly lastPosition = new Vec3();
  private lastSubject: object | null = null;
  /** Metres above the subject's position: the pivot. */
  private pivotY = 0;
  /** What it was asked to be in the last frame. A change, as for a crouch, is eased. */
  private lastHeight = 0;
  /** Metres above `base`: the pivot and the chest. */
  private pivot = 0;
  private chest = 0;
  /** How much of the drop a ceiling right overhead accounts for. */
  private justified = 0;

  run(state: CameraState): void {
    this.findPivot(state);
    this.findBase(state);
    this.ceilings.findOverhead(state, base);
    this.findChest(state);
    this.findWayAhead(state);
    this.ceilings.findAround(state, base);
    this.sink(state);
    this.place(state);
    this.sizeEye(state);
  }

  private findPivot(state: CameraState): void {
    const { subject } = state;
    const y =
      state.pivotIsDefault && subject.shoulders > 0 ? subject.shoulders : state.settings.pivotOffset.y;
    if (subject !== this.lastSubject) {
      this.seam.reset(this.pivotY - y + this.lastPosition.sub(subject.position).dot(subject.frame.up));
    } else this.seam.value += this.lastHeight - y;
    this.lastHeight = y;
    this.lastSubject = subject;
    this.lastPosition.copy(subject.position);
    const settled = Math.abs(this.seam.value) < 1e-6;
    this.pivotY = settled ? y : y + state.approach(this.seam, 0, RISE_LAG);
  }

  /** A clear point low in the subject. An origin at the feet is on the floor, or a hair under it. */
  private findBase({ subject, hub, surroundings, settings }: CameraState): void {
    const { ceilings } = this;
    const { up } = subject.frame;
    base.copy(subject.position).addScaled(up, clamp(this.pivotY / 4, 0, HUB_RADIUS + 0.05));
    surroundings.probe.radius = HUB_RADIUS;
    surroundings.pushOut(base, surroundings.walls);
    hub.buriedIn = surroundings.enclosing;
    this.pivot = this.pivotY - offset.sub2(base, subject.position).dot(up);
    ceilings.radius = Math.max(0.02, HUB_RADIUS - surroundings.squeeze - 0.002);
    ceilings.range = Math.max(0, this.pivot) + Math.max(HEADROOM, settings.pitching.duckDistance);
  }

  /** A pivot is at the shoulders, or overhead when it is very high. */
  private findChest({ subject, ground, hub }: CameraState): void {
    const overGround = ground.depth + this.pivotY;
    const standing = overGround - clamp(PERSON_CHEST, overGround * 0.65, overGround * 0.9);
    const depth = subject.swimming || subject.flying ? this.pivotY / 2 : standing;
    this.chest = Math.max(0, Math.min(this.pivot - depth, this.ceilings.overhead - HEADROOM));
    stretch.distance = this.chest;
    along(base, subject.frame.up, stretch, hub.chest);
  }

  private sink(state: CameraState): void {
    const { hub } = state;
    const { pivot, chest, ceilings, drop } = this;
    const goal = Math.max(0, pivot - Math.max(chest, ceilings.lowest - HEADROOM));
    state.approachBothWays(drop, goal, RISE_LAG, SINK_LAG);
    const needed = Math.max(0, pivot - ceilings.overhead);
    const roomy = Math.max(0, pivot - Math.max(chest, ceilings.overhead - HEADROOM));
    this.justified = ceilings.covered ? roomy : needed;
    const most = state.snapping ? goal : this.justified + state.boom.z * state.lens.halfHeight * SCREEN_SHARE;
    drop.confine(needed, Math.max(needed, most));
    hub.sinking = Math.max(0, goal - drop.value);
    hub.headroom = ceilings.lowest - (pivot - goal);
  }

  private place(state: CameraState): void {
    const { hub, settings } = state;
    const { up } = state.subject.frame;
    const height = this.pivot - this.drop.value;
    stretch.distance = Math.max(0, height);
    along(base, up, stretch, hub.position);
    offset.copy(settings.pivotOffset).y = this.pivotY < 0 ? Math.min(0, height) : 0;
    if (!offset.equals(Vec3.ZERO)) this.reachAside(state);
    stretch.distance = Math.max(0, this.drop.value - this.justified);
    along(hub.position, up, stretch, hub.pivot);
  }

  /** The subject cannot run on through a wall, so what lies beyond one must not move the camera. */
  private findWayAhead({ subject, hub, motion, ground, surroundings }: CameraState): void {
    const { probe, hit } = surroundings;
    hub.velocity.copy(motion.velocity);
    if (ground.airborne && !ground.falling) flatten(hub.velocity, subject.frame.up);
    const speed = hub.velocity.length();
    hub.freeTime = 0;
    if (speed < 1e-3) return;
    probe.origin.copy(hub.chest);
    probe.direction.copy(hub.velocity).mulScalar(1 / speed);
    probe.length = speed * LOOK_AHEAD_TIME;
    probe.radius = this.ceilings.radius * 1.4;
    surroundings.sweep(surroundings.walls);
    hub.freeTime = hit.distance / speed;
  }

  private reachAside({ hub, subject, surroundings }: CameraState): void {
    const { probe, hit } = surroundings;
    probe.between(hub.position, subject.frame.toWorld(offset, offset).add(hub.position));
    probe.radius = this.ceilings.radius;
    surroundings.sweep(surroundings.walls);
    hub.position.addScaled(probe.direction, hit.distance);
  }

  /** A near plane too big for where the subject stands would push the camera off it, so the plane gives way. */
  private sizeEye({ hub, lens, surroundings, snapping, dt }: CameraState): void {
    const small = Math.min(lens.radius, (SMALL_EYE * this.ceilings.radius) / HUB_RADIUS);
    let radius = lens.radius;
    surroundings.probe.radius = lens.radius + HUB_RADIUS - SMALL_EYE;
    if (surroundings.overlaps(hub.position, surroundings.walls)) {
      radius = Math.max(small, lens.radius + 2.5 * surroundings.deepest().distance);
    }
    hub.fit = Math.min(radius / lens.radius, snapping ? 1 : hub.fit + (REGROWTH * dt) / lens.radius);
  }
}
