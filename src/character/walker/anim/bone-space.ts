import { Mat4, Quat, Vec3, type GraphNode } from 'playcanvas';
import type { RigSpace } from './root-track.ts';

const step = new Mat4();
const scale = new Vec3();

/** The space of a bone's parent, as the character sees it: whatever an exporter scaled or turned is undone. */
export class BoneSpace implements RigSpace {
  readonly rotation = new Quat();
  private readonly matrix = new Mat4();
  private readonly inverse = new Mat4();

  constructor(
    private readonly character: GraphNode,
    private readonly bone: GraphNode,
  ) {
    this.update();
  }

  /** Built from local transforms, which stay exact however far the character is from the world's origin. */
  update(): void {
    const { matrix, rotation, character } = this;
    matrix.setIdentity();
    rotation.set(0, 0, 0, 1);
    for (let node = this.bone.parent; node && node !== character; node = node.parent) {
      matrix.mul2(
        step.setTRS(node.getLocalPosition(), node.getLocalRotation(), node.getLocalScale()),
        matrix,
      );
      rotation.mul2(node.getLocalRotation(), rotation);
    }
    character.getWorldTransform().getScale(scale);
    this.inverse.invert(matrix.mul2(step.setTRS(Vec3.ZERO, Quat.IDENTITY, scale), matrix));
  }

  toCharacter(point: Vec3): Vec3 {
    return this.matrix.transformPoint(point, point);
  }

  toParent(point: Vec3): Vec3 {
    return this.inverse.transformPoint(point, point);
  }
}
