import { Quat, Vec3, type GraphNode } from 'playcanvas';
import { conjugate } from '../../../math/vector.ts';

const parent = new Quat();
const local = new Quat();

/** The engine makes garbage as it reads a rotation from a matrix. */
function rotationOf(node: GraphNode | null, out: Quat): Quat {
  out.copy(Quat.IDENTITY);
  for (; node; node = node.parent) out.mul2(node.getLocalRotation(), out);
  return out;
}

/** Edits a bone on top of its animation. Where no clip poses it afresh, the edits would pile up, so they are taken back. */
export class BoneEdit {
  private readonly position = new Vec3();
  private readonly rotation = new Quat();
  private readonly movedTo = new Vec3(NaN, 0, 0);
  private readonly turnedTo = new Quat(NaN);

  constructor(readonly node: GraphNode) {}

  /** Call one of these at most once between calls to `restore`. Both are in world axes. */
  move(by: Readonly<Vec3>): void {
    const { node } = this;
    this.position.copy(node.getLocalPosition());
    node.setPosition(this.movedTo.add2(node.getPosition(), by));
    this.movedTo.copy(node.getLocalPosition());
  }

  turn(by: Readonly<Quat>): void {
    const { node } = this;
    conjugate(rotationOf(node.parent, parent), local).mul(by).mul(parent);
    node.setLocalRotation(this.turnedTo.mul2(local, this.rotation.copy(node.getLocalRotation())).normalize());
  }

  restore(): void {
    const { node } = this;
    if (node.getLocalPosition().equals(this.movedTo)) node.setLocalPosition(this.position);
    if (node.getLocalRotation().equals(this.turnedTo)) node.setLocalRotation(this.rotation);
    this.movedTo.x = this.turnedTo.x = NaN;
  }
}
