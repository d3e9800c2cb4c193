import { Quat, Vec3, type GraphNode } from 'playcanvas';
import type { DiverState } from '../state.ts';
import type { DiverSettings } from '../attributes.ts';
import type { Host } from '../../../core/host.ts';
import type { Clock } from '../../../core/scheduler.ts';
import { conjugate } from '../../../math/vector.ts';

const PARTS = ['spine', 'tail', 'head'] as const;
/** Seconds by which the curve trails the turning. */
const LAG = 0.08;
/** Frames between searches for a missing bone. A model may arrive at any time. */
const SEARCH_INTERVAL = 30;

const axis = new Vec3();
const turn = new Quat();
const toParent = new Quat();

interface Bone {
  readonly node: GraphNode;
  readonly part: (typeof PARTS)[number];
  /** Its share of the part's angle: bones in a chain split it, and bones side by side each take it whole. */
  share: number;
  /** Its local rotation as it was found, and as it was left. */
  readonly animated: Quat;
  readonly written: Quat;
}

/** Bends the named bones of the model into a turn, on top of whatever pose they have. */
export class BoneCurve {
  private bones: Bone[] = [];
  private version = -1;
  private complete = true;
  private framesToSearch = 0;
  /** About the diver's own right and up, as shares of a full turn. */
  private up = 0;
  private left = 0;

  constructor(private readonly host: Host<DiverSettings>) {
    host.onEnd(() => this.restore());
  }

  /** Call after animation. */
  apply(diver: DiverState, hasModel: boolean, clock: Readonly<Clock>): void {
    const { entity, attributes } = this.host;
    const { curve } = diver.settings;
    this.restore();
    for (let i = 0; i < this.bones.length; i++) this.complete &&= this.bones[i].node.isDescendantOf(entity);
    if (hasModel && (this.version !== attributes.version || (!this.complete && this.framesToSearch-- <= 0)))
      this.search();
    if (this.bones.length === 0) return;

    const ease = 1 - Math.exp(-clock.dt / LAG);
    this.up += (diver.pitchShare - this.up) * ease;
    this.left += (diver.turnShare - this.left) * ease;
    const size = Math.sqrt(this.up * this.up + this.left * this.left);
    if (size < 1e-4) return;
    for (let i = 0; i < this.bones.length; i++) {
      const { node, part, share, animated, written } = this.bones[i];
      if (!node.parent) continue;
      // Turned about the diver's own axes, so that it does not matter how the rig's bones are oriented.
      axis.set(this.up / size, this.left / size, 0);
      conjugate(node.parent.getRotation(), toParent).mul(entity.getRotation()).transformVector(axis, axis);
      const degrees =
        part === 'head' ? curve.headAngle : part === 'spine' ? curve.bodyAngle : -curve.bodyAngle;
      turn.setFromAxisAngle(axis, degrees * share * Math.min(1, size));
      node.setLocalRotation(written.mul2(turn, animated.copy(node.getLocalRotation())));
    }
  }

  /** Takes the curve out of any bone that no animation has posed since, where it would pile up. */
  restore(): void {
    for (let i = 0; i < this.bones.length; i++) {
      const { node, animated, written } = this.bones[i];
      if (node.getLocalRotation().equals(written)) node.setLocalRotation(animated);
      written.w = NaN;
    }
  }

  private search(): void {
    const { entity, attributes, report } = this.host;
    this.version = attributes.version;
    this.framesToSearch = SEARCH_INTERVAL;
    this.complete = true;
    this.bones = [];
    for (const part of PARTS) {
      const names = attributes.settings.curve[part].split(',').flatMap((name) => name.trim() || []);
      const find = (name: string) => entity.findOne((it) => it !== entity && it.name === name);
      const nodes = [...new Set(names.flatMap((name) => find(name) ?? []))];
      for (const node of nodes) {
        if (this.bones.some((it) => it.node === node)) continue;
        const chain = nodes.filter((it) => it === node || it.isAncestorOf(node) || node.isAncestorOf(it));
        this.bones.push({
          node,
          part,
          share: 1 / chain.length,
          animated: new Quat(),
          written: new Quat(NaN),
        });
      }
      const missing = names.filter((name) => !find(name)).map((name) => JSON.stringify(name));
      if (missing.length === 0) continue;
      this.complete = false;
      report(
        `curve.${part}`,
        `names ${missing.join(', ')}, which the model does not have`,
        'Copy the names from the hierarchy, separated by commas',
        'bones',
      );
    }
  }
}
