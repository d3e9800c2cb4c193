import { Quat, Vec3 } from 'playcanvas';
import { anglesOf, type CameraRuntime } from '../../camera/camera-runtime.ts';
import { Volumes } from '../../camera/volumes/volumes.ts';
import { Filter, Hit, Probe, Trait } from '../../collision/queries.ts';
import { CHEST, CRUSHED } from '../../debug/replay/witness.ts';
import { angleBetween } from '../../math/scalar.ts';
import type { Stage } from './entity-stage.ts';
import { findFight } from './fights.ts';
import { REPLAY_RATE, type Kind } from './report.ts';

const DT = 1 / REPLAY_RATE;
/** Seconds for which the character may be out of sight. */
const GLIMPSE = 0.2;
/** In distances of the camera a second: the fastest that the eye may come in or go out, which is twice that for a player who turns it into a wall; and the least that counts as a stroke of pumping. */
const JOLT = 2.6;
const STROKE = 0.18;
/** So many strokes in so many seconds are pumping. */
const PUMP_STROKES = 3;
const PUMP_TIME = 2;
/** Degrees a second that the view may turn by itself. */
const SWING = 170;
/** Seconds for which the player feels what happens in one frame, and for which the view still answers their look input. */
const AFTERTASTE: Partial<Record<Kind, number>> = { cut: 0.6, jolt: 0.3, pump: 0.7, swing: 0.1 };
const ANSWERING = 0.4;

const [chest, point, forward, rotation] = [new Vec3(), new Vec3(), new Vec3(), new Quat()];

/** Watches one run, frame by frame, and says what a player would mind. */
export class Judge {
  /** The solids or volumes behind the last verdict. */
  culprits: object[] = [];
  private readonly camera: CameraRuntime;
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  private readonly opaque = new Filter(Trait.THICK | Trait.THIN);
  private time = 0;
  private hiddenFor = 0;
  private lookedAt = -Infinity;
  private last: { distance: number; yaw: number; pitch: number; heading: number } | null = null;
  private stroke = { direction: 0, extreme: NaN, times: [] as number[] };
  private lingering: { kind: Kind; until: number; culprits: object[] } | null = null;
  private cuts: number;

  constructor(private readonly stage: Stage) {
    const camera = (this.camera = stage.camera);
    this.cuts = camera.cuts;
    // What fades for the camera hides nothing, and a blocker is not seen.
    this.opaque.ignores = (it) =>
      !(it.traits & Trait.PHYSICAL) || !!camera.state.surroundings.all.ignores?.(it);
  }

  /** @param looking the player is turning the view */
  watch(looking: boolean): Kind | null {
    this.time += DT;
    if (looking) this.lookedAt = this.time;
    this.culprits = [];
    const kind = this.findFault();
    const until = this.time + ((kind && AFTERTASTE[kind]) ?? 0);
    if (kind && until > (this.lingering?.until ?? 0))
      this.lingering = { kind, until, culprits: this.culprits };
    if (kind || !this.lingering || this.time >= this.lingering.until) return kind;
    this.culprits = this.lingering.culprits;
    return this.lingering.kind;
  }

  private findFault(): Kind | null {
    const { camera, last } = this;
    const { target, pose, view, settings, orbit } = camera.state;
    chest.copy(target.position).addScaled(target.frame.up, CHEST * target.shoulders);
    const distance = chest.distance(pose.position);
    const now = { distance, ...anglesOf(pose.rotation, target.frame), heading: target.yaw };
    const cut = this.cuts !== (this.cuts = camera.cuts);
    // A shot and the character's own eyes are as the designer meant them.
    const isOrbit = !view.away && view.firstPerson === 0;
    this.last = isOrbit ? now : null;
    this.hiddenFor = isOrbit && this.isHidden() ? this.hiddenFor + DT : 0;
    if (!isOrbit || !last) return null;
    const own = Math.min(this.stage.rig.distance, settings.distance);
    const asked = this.time - this.lookedAt < ANSWERING;
    const pumps = this.countStrokes(distance, STROKE * own, asked) >= PUMP_STROKES;
    const steered = target.steered ? Math.abs(angleBetween(last.heading, now.heading)) : 0;
    const turn = Math.hypot(
      Math.max(0, Math.abs(angleBetween(last.yaw, now.yaw)) - steered),
      now.pitch - last.pitch,
    );
    if (this.hiddenFor > GLIMPSE) return 'hidden';
    const fighters = findFight(camera.pipeline.use(Volumes), target);
    if (fighters) return ((this.culprits = fighters), 'fight');
    const kind = cut
      ? 'cut'
      : distance < CRUSHED * own
        ? 'crushed'
        : Math.abs(distance - last.distance) > (asked ? 2 : 1) * JOLT * own * DT
          ? 'jolt'
          : pumps
            ? 'pump'
            : !asked && turn > SWING * DT
              ? 'swing'
              : null;
    if (kind)
      this.blame(
        point
          .copy(chest)
          .addScaled(
            target.frame.orientation(orbit.yaw, orbit.pitch, rotation).transformVector(Vec3.BACK, forward),
            orbit.distance,
          ),
        0.3,
      );
    return kind;
  }

  private isHidden(): boolean {
    const { target, pose, lens } = this.camera.state;
    rotation.copy(pose.rotation).invert().transformVector(point.sub2(chest, pose.position), point);
    if (Math.abs(point.x) > -point.z * lens.halfWidth || Math.abs(point.y) > -point.z * lens.halfHeight)
      return true;
    if (!this.blame(pose.position, 0)) return false;
    this.probe.between(
      point.copy(target.position).addScaled(target.frame.up, 1.1 * target.shoulders),
      pose.position,
    );
    return this.stage.world.sweep(this.probe, this.opaque, this.hit);
  }

  /** Names the first solid between the chest and a point. */
  private blame(to: Readonly<Vec3>, radius: number): boolean {
    const { probe, hit } = this;
    probe.between(chest, to).radius = radius;
    const isBlocked = this.stage.world.sweep(probe, this.opaque, hit);
    if (isBlocked && hit.solid) this.culprits = [hit.solid.owner];
    return isBlocked;
  }

  /** As a stroke is made: how often the distance has lately gone in or out by a stroke, in turn and unasked. */
  private countStrokes(distance: number, least: number, asked: boolean): number {
    const { stroke } = this;
    const moved = distance - stroke.extreme;
    if (asked || Number.isNaN(moved)) Object.assign(stroke, { direction: 0, extreme: distance, times: [] });
    else if (moved * stroke.direction > 0) stroke.extreme = distance;
    else if (Math.abs(moved) > least) {
      Object.assign(stroke, { direction: Math.sign(moved), extreme: distance });
      stroke.times.push(this.time);
    }
    return stroke.times.at(-1) === this.time
      ? stroke.times.filter((it) => this.time - it < PUMP_TIME).length
      : 0;
  }
}
