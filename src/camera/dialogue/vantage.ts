import { Vec3 } from 'playcanvas';
import { Filter, Trait, type SolidInfo } from '../../collision/queries.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { Spring } from '../../math/spring.ts';
import { Pose, type CameraState } from '../state.ts';
import type { Composition, Figure } from './composition.ts';

/** The places that are tried: degrees further round, and shares of the way out. */
const SWINGS = [0, -12, 15, -25, 30, -45, 50, -65, 75];
const SHARES = [1, 0.55];
/** What a place costs: for each degree round, each doubling of the lens, and a hidden face. */
const SWING_COST = 0.012;
const WIDENING_COST = 0.6;
const HIDDEN_COST = 4;
/** A face needs this many metres clear round the line of sight, and a chest this far below it. */
const FACE = 0.12;
const CHEST = 0.4;
const WALL_MARGIN = 0.1;
/** It moves for a place that is this much better, after putting up with its own for these seconds. */
const WORTH_MOVING = 0.5;
const TOLERATED = 0.6;
/** Seconds between its looks at how good its place still is. */
const REVIEW_TIME = 1 / 6;
const MOVE_LAG = 0.4;
/** Seconds by which the eye trails as it comes in for a wall. */
const CLOSING_LAG = 0.1;

const trial = new Pose();
const point = new Vec3();

/** Fits a composition into the level, on its side of the line. */
export class Vantage {
  /** For the overlay: what keeps it from the composition's own place, and the metres by which it is off that. */
  obstacle: SolidInfo | null = null;
  displaced = 0;
  private readonly walls = new Filter(Trait.THICK);
  private readonly all = new Filter(Trait.THICK | Trait.THIN);
  private readonly swing = new Spring();
  private readonly share = new Spring(1);
  /** The best place that `search` found, and the one that it is making for. */
  private readonly best = { swing: 0, share: 1 };
  private readonly chosen = { swing: 0, share: 1 };
  private leastCost = 0;
  private endured = 0;
  private sinceReview = 0;
  private due = false;

  constructor(
    private readonly composition: Composition,
    ignores: (solid: SolidInfo) => boolean,
  ) {
    this.walls.ignores = this.all.ignores = ignores;
  }

  /** The cost of the best place. */
  search(state: CameraState): number {
    const { best, walls, all } = this;
    const { surroundings } = state;
    walls.traits = surroundings.walls.traits;
    all.traits = surroundings.all.traits;
    walls.thinSize = all.thinSize = surroundings.all.thinSize;
    walls.ignoredGroups = all.ignoredGroups = surroundings.all.ignoredGroups;
    let least = Infinity;
    for (let i = 0; i < SWINGS.length * SHARES.length && least > 0; i++) {
      const swing = SWINGS[i % SWINGS.length];
      const share = SHARES[Math.floor(i / SWINGS.length)];
      const cost = this.costOf(swing, share, state);
      if (cost >= least) continue;
      least = cost;
      best.swing = swing;
      best.share = share;
    }
    return least;
  }

  /** Call in each frame. Returns whether `place` must look at the level in this one. */
  tick({ dt }: CameraState): boolean {
    this.sinceReview += dt;
    this.due = this.sinceReview > REVIEW_TIME - 1e-6;
    if (this.due) this.sinceReview %= REVIEW_TIME - 1e-6;
    return this.due;
  }

  /** A `fresh` one eases nothing. */
  place(pose: CameraPose, state: CameraState, fresh: boolean): void {
    const { composition, swing, share, chosen } = this;
    const { frame } = state.target;
    if (fresh) this.choose(this.search(state));
    else if (this.due) this.review(state);
    swing.goal = chosen.swing;
    if (fresh) swing.reset(chosen.swing);
    else swing.follow(chosen.swing, MOVE_LAG, state);
    const room = this.roomAt(swing.value, state);
    const goal = Math.min(chosen.share, room, this.roomAt(chosen.swing, state));
    if (fresh) share.reset(goal);
    else share.follow(goal, room < chosen.share && goal < share.value ? CLOSING_LAG : MOVE_LAG, state);
    share.confine(0, room);
    pose.position.lerp(composition.anchor, composition.place(frame, swing.value, point), share.value);
    this.displaced = composition.place(frame, 0, point).distance(pose.position);
    this.obstacle = null;
    if (state.causes && this.displaced > 0.01) this.costOf(0, 1, state);
  }

  /** Something that passes in front is let by. */
  private review(state: CameraState): void {
    const cost = this.costOf(this.chosen.swing, this.chosen.share, state);
    this.leastCost = Math.min(this.leastCost, cost);
    this.endured = cost > this.leastCost + WORTH_MOVING ? this.endured + REVIEW_TIME : 0;
    if (this.endured < TOLERATED) return;
    const least = this.search(state);
    if (least < cost - WORTH_MOVING) return this.choose(least);
    this.leastCost = cost;
  }

  private choose(cost: number): void {
    this.chosen.swing = this.best.swing;
    this.chosen.share = this.best.share;
    this.leastCost = cost;
    this.endured = this.sinceReview = 0;
  }

  /** The share of the way out that walls leave the eye. */
  private roomAt(swing: number, { target, surroundings, lens }: CameraState): number {
    const { anchor } = this.composition;
    const eye = this.composition.place(target.frame, swing, point);
    const hit = surroundings.sweep(anchor, eye, lens.eyeRadius + WALL_MARGIN, this.walls);
    if (!hit) return 1;
    this.obstacle = hit.solid;
    return hit.distance / eye.distance(anchor);
  }

  private costOf(swing: number, share: number, state: CameraState): number {
    const { composition } = this;
    const { target, lens, surroundings } = state;
    const out = Math.min(share, this.roomAt(swing, state));
    trial.position.lerp(composition.anchor, composition.place(target.frame, swing, point), out);
    composition.aim(trial, target.frame, lens);
    const nearWeight = composition.overShoulder ? 0.25 : 1;
    const hidden =
      composition.crowding / 2 +
      this.hiddenShare(composition.far, state) +
      this.hiddenShare(composition.near, state) * nearWeight +
      Number(!!surroundings.overlap(trial.position, lens.eyeRadius, this.all));
    // Coming in widens the lens, whether or not the heads need that.
    const widening = Math.max(composition.neededSlope / composition.slope, 1 / Math.max(out, 0.01));
    return Math.abs(swing) * SWING_COST + Math.log2(widening) * WIDENING_COST + hidden * HIDDEN_COST;
  }

  private hiddenShare({ eyes, scale }: Figure, { surroundings, target }: CameraState): number {
    const face = surroundings.sweep(eyes, trial.position, FACE * scale, this.all);
    if (face) this.obstacle = face.solid;
    if (face) return 1;
    // A table or a counter may hide a chest, so that only tips the scales.
    point.copy(eyes).addScaled(target.frame.up, -CHEST * scale);
    return surroundings.sweep(point, trial.position, 0, this.all) ? 0.1 : 0;
  }
}
