import { Color, Quat, Vec3, type AnimComponent, type GraphNode } from 'playcanvas';
import { Travel, yawOf, type RootTrack } from './root-track.ts';
import type { WalkerSettings } from '../attributes.ts';
import { clamp, RAD_TO_DEG } from '../../../math/scalar.ts';
import { activeNodesOf, bindingOf, evaluateLayer, isAdditive } from '../../../core/engine-internals.ts';
import type { Host } from '../../../core/host.ts';
import { LayerReader } from './layer-reader.ts';
import { Rig } from './rig.ts';
import { PlaybackRate } from './playback-rate.ts';
import { conjugate } from '../../../math/vector.ts';

const point = new Vec3();
const axis = new Vec3();
const rotation = new Quat();
const layer = new LayerReader();

/** Takes the root's travel and turn out of what an anim component has just posed, and hands them on. */
export class RootMotion {
  /** What the clips did in this frame. */
  readonly travel = new Travel();
  /** The share of them that was made in place. */
  inPlace = 0;
  /** How far through its loop the strongest travelling clip is; NaN if there is none. */
  phase = NaN;
  private rig: Rig | null = null;
  /**
   * Where the root was last put, and the clip whose turn was taken out of it. Under a clip with no curve for the
   * root, the engine goes on writing the last pose that it had, travel and all.
   */
  private readonly remainder = new Travel();
  private placed = false;
  private turning: RootTrack | null = null;
  private readonly playbackRate = new PlaybackRate();

  constructor(private readonly host: Host<WalkerSettings>) {
    host.onEnd(() => this.playbackRate.release());
  }

  /** The bone that carries the travel; null while no clip travels. */
  get bone(): GraphNode | null {
    return this.rig?.bone ?? null;
  }

  /** Call once a frame, with the component to read or with null. */
  attach(anim: AnimComponent | null): void {
    const { entity, attributes, report } = this.host;
    const { bone } = attributes.settings.rootMotion;
    if (!anim?.layers.length) this.rig = null;
    else if (this.rig?.anim !== anim || this.rig.wanted !== bone || this.isStale(this.rig)) {
      this.rig = new Rig(anim, bone, entity, report);
      // Leaving START takes a frame, by which the first input would be late.
      if (!this.rig.bone || !anim.playing || anim.layers[0].activeState !== 'START') return;
      evaluateLayer(anim.layers[0]);
      layer.read(anim.layers[0], this.rig.tracks[0], 0);
    }
  }

  /** Call before animation. Plays a lone clip more slowly, so that `share` of the gait's `speed` is covered. */
  slow(share: number, speed: number, capped: boolean): void {
    if (this.rig?.bone) this.playbackRate.apply(this.rig, share, speed, capped);
  }

  /** Call before animation. Plays only this share of the frame. */
  shorten(share: number): void {
    if (this.rig?.bone) this.playbackRate.shorten(this.rig.anim, share);
  }

  /** Call after animation. Returns whether there is any travel to follow. */
  extract(dt: number): boolean {
    const { travel, remainder } = this;
    const seconds = this.rig?.anim.playing ? dt * this.rig.anim.speed : 0;
    // A transition may have just started a clip that was assigned since the rig was read.
    this.attach(this.rig?.anim ?? null);
    const { rig } = this;
    this.phase = NaN;
    if (!rig?.bone || !rig.space) {
      this.playbackRate.release();
      return false;
    }

    rig.space.update();
    travel.clear();
    this.inPlace = 1;
    let posed = false;
    let turning: RootTrack | null = null;
    const { layers } = rig.anim;
    for (let i = 0; i < layers.length; i++) {
      layer.read(layers[i], rig.tracks[i], layers[i].playing ? seconds : 0);
      const weight = clamp(layers[i].weight, 0, 1);
      if (!layer.leader || weight === 0) continue;
      if (i > 0 && (!layer.posed || isAdditive(layers[i]))) continue;
      travel.add(travel, -weight);
      travel.add(layer.travel, weight);
      this.inPlace += (layer.inPlace - this.inPlace) * weight;
      if (layer.posed) remainder.add(remainder, posed ? -weight : -1);
      if (layer.posed) remainder.add(layer.remainder, posed ? weight : 1);
      posed ||= layer.posed;
      turning = layer.turning ?? turning;
      if (weight < 0.5) continue;
      const { leader, leaderRoot } = layer;
      this.phase = leaderRoot && leader.loop ? leader.time / leader.track.duration : NaN;
    }
    this.playbackRate.release();

    if (posed) this.turning = turning;
    if ((this.placed ||= posed)) {
      rig.space.toCharacter(point.copy(rig.bone.getLocalPosition()));
      rig.bone.setLocalPosition(rig.space.toParent(point.set(remainder.x, point.y, remainder.z)));
    }
    if (this.turning) {
      const yaw = yawOf(this.turning.inCharacter(rotation.copy(rig.bone.getLocalRotation())));
      conjugate(rig.space.rotation, rotation).transformVector(Vec3.UP, axis);
      rig.bone.setLocalRotation(
        rotation.setFromAxisAngle(axis, -yaw * RAD_TO_DEG).mul(rig.bone.getLocalRotation()),
      );
    }
    return true;
  }

  /** Marks the entity in green and the root in red, with a line to where the root is a quarter second on. */
  draw(velocity: Readonly<Vec3>): void {
    const { app, entity } = this.host;
    const mark = (node: GraphNode, size: number, color: Color): void => {
      for (const along of [node.right, node.up, node.forward]) {
        point.copy(node.getPosition()).addScaled(along, size);
        app.drawLine(axis.copy(node.getPosition()).addScaled(along, -size), point, color, false);
      }
    };
    mark(entity, 0.4, Color.GREEN);
    if (!this.bone) return;
    mark(this.bone, 0.15, Color.RED);
    const root = this.bone.getPosition();
    app.drawLine(root, point.copy(root).addScaled(velocity, 0.25), Color.RED, false);
  }

  private isStale({ anim, tracks, bone, binding }: Rig): boolean {
    const { layers } = anim;
    if (
      binding !== bindingOf(anim) ||
      layers.length !== tracks.length ||
      (bone && !bone.isDescendantOf(this.host.entity))
    )
      return true;
    for (let i = 0; i < layers.length; i++) {
      const nodes = activeNodesOf(layers[i]);
      for (let j = 0; j < nodes.length; j++) {
        const track = nodes[j].animTrack;
        if (track && !tracks[i].has(track)) return true;
      }
    }
    return false;
  }
}
