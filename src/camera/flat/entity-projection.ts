import { PROJECTION_ORTHOGRAPHIC, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD, lerp, ramp } from '../../math/scalar.ts';
import { inView } from '../avoidance/framing.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import { PlayerZoom } from '../look/player-zoom.ts';
import type { CameraState } from '../state.ts';
import { Occluders } from '../target/entity-occluders.ts';
import { Pivot } from '../target/pivot.ts';
import { Cutaway } from './entity-cutaway.ts';
import { FlatLensDriver } from './entity-lens.ts';
import { FlatLens, HEADROOM } from './flat-lens.ts';

/** Metres over the target's feet that the near plane stays with no headroom. */
const FLOOR_GAP = 3;
/** The most half-heights of the screen that it goes back to clear the floor of a shallow view. */
const FURTHEST = 6;
/** Between these sines of the pitch, the floor starts to show as more than a line. */
const EDGE_ON = 0.01;
const FACE_ON = 0.06;
/** It stays this share of the way to the apex, where it would have no size. */
const APEX_SHARE = 0.9;

const axis = new Vec3();

const tangentOf = (fov: number): number => Math.tan((fov * DEG_TO_RAD) / 2);

/** Shows the pose orthographically, or part of the way there. Every other behaviour still sees a perspective view. */
export class Projection extends Behaviour {
  override readonly name = 'projection';
  /** What the modes ask for: how flat, and how much say they have. */
  asked = 0;
  askedWeight = 0;
  headroom = HEADROOM;
  /** The factor on a size that the game chose. It follows the player's zoom and the volumes, but not the gait. */
  zoomed = 1;
  /** Of the orbit, before any shot: from 0 to 1, and half the height of its orthographic view in metres. */
  flatness = 0;
  size = 1;
  /** The factor by which bounds make that smaller. */
  shrink = 1;
  /** As it is shown. */
  readonly lens = new FlatLens();
  private readonly cutaway = this.use(Cutaway);
  private readonly occluders = this.use(Occluders);
  private readonly pivot = this.use(Pivot);
  private readonly playerZoom = this.use(PlayerZoom);
  private driver: FlatLensDriver | null = null;
  /** The component's own `orthoHeight`, or 0 if it is a perspective camera. */
  ownSize = 0;
  private shows = false;
  /** Where the target's line of sight meets the near plane. */
  private readonly sightEnd = new Vec3();

  constructor(rig: Rig) {
    super(rig);
    rig.host.onEnd(() => this.driver?.release());
  }

  override begin(): void {
    const { camera } = this.rig.host.entity;
    const size = camera?.projection === PROJECTION_ORTHOGRAPHIC ? camera.orthoHeight : 0;
    this.ownSize = size > 0 && size < Infinity ? size : 0;
    this.shrink = 1;
  }

  override detect(): void {
    this.flatness = lerp(Math.sign(this.ownSize), this.asked, this.askedWeight);
    this.cutaway.forced = this.flatness > 0;
  }

  override control(): void {
    this.zoomed = this.playerZoom.factor;
  }

  override suggest({ orbit }: CameraState): void {
    this.zoomed /= orbit.distance;
  }

  override afterSolvers({ orbit, lens }: CameraState): void {
    this.zoomed *= orbit.distance;
    this.size = this.ownSize * this.zoomed || orbit.distance * lens.halfHeight;
  }

  override repel(state: CameraState): void {
    const { lens, occluders, ownSize } = this;
    const { pose, view } = state;
    // A shot has a lens of its own, unless the whole game is orthographic.
    const flatness = lerp(Math.sign(ownSize), this.flatness, view.attachment) * (1 - view.firstPerson);
    lens.flatness = state.followed ? flatness : 0;
    occluders.eye = lens.flatness > 0 ? this.sightEnd : pose.position;
    this.shows = state.followed !== null && lens.flatness + ownSize > 0;
    if (!this.shows) return;
    this.measure(state);
    this.drawBack(state);
    this.findSightEnd(state);
    if (lens.flatness > 0) this.cutaway.clearNearPlane(state, lens.pointAt(-1, -1, lens.near, axis));
    state.causes?.effect('orthographic height', lens.size * lens.flatness);
  }

  override announce({ followed }: CameraState): void {
    const camera = followed && this.shows ? this.rig.host.entity.camera : undefined;
    if (camera !== this.driver?.camera) {
      this.driver?.release();
      this.driver = camera ? new FlatLensDriver(this.rig.host.app.scene, camera, this.lens) : null;
    }
    this.driver?.show();
  }

  private measure(state: CameraState): void {
    const { lens, ownSize } = this;
    const { pose, view, orbit } = state;
    state.lens.measure(pose);
    lens.aspect = state.lens.aspect;
    lens.slope = state.lens.halfHeight;
    const narrowing = tangentOf(pose.fov) / tangentOf(lerp(state.lens.fov, orbit.fov, view.attachment));
    lens.size = ownSize * lerp(1, this.zoomed, view.attachment) * narrowing || orbit.distance * lens.slope;
    lens.size *= lerp(1, this.shrink, view.attachment);
  }

  /** A near plane as large as the screen would cut the floor and the walls, so it goes behind the eye. */
  private drawBack({ pose, target, lens: own }: CameraState): void {
    const { lens } = this;
    const { up } = target.frame;
    const sine = Math.max(EDGE_ON, pose.rotation.transformVector(Vec3.BACK, axis).dot(up));
    const lowest =
      axis.sub2(pose.position, target.position).dot(up) - lens.size * Math.sqrt(1 - Math.min(1, sine * sine));
    const forFloor = Math.min(-lowest / sine, lens.size * FURTHEST) * ramp(sine, EDGE_ON, FACE_ON);
    const apex = (lens.focus * lens.flatness) / (1 - lens.flatness);
    lens.near =
      own.nearClip -
      clamp(forFloor + Math.max(FLOOR_GAP, this.headroom) * (sine - EDGE_ON), 0, apex * APEX_SHARE);
  }

  private findSightEnd(state: CameraState): void {
    const { lens, sightEnd } = this;
    const { x, y, z } = inView(state, this.pivot.chest, state.pose.position);
    const half = Math.max(1e-3, lens.halfHeightAt(z));
    lens.pointAt(-x / half / lens.aspect, -y / half, lens.near, sightEnd);
    state.pose.rotation.transformVector(sightEnd, sightEnd).add(state.pose.position);
  }
}
