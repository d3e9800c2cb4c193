// Where the engine draws the vertices of one of a model's meshes.
import {
  Mat4,
  SEMANTIC_BLENDINDICES,
  SEMANTIC_BLENDWEIGHT,
  SEMANTIC_POSITION,
  Vec3,
  type Entity,
  type GraphNode,
  type Mesh,
  type MeshInstance,
  type MorphInstance,
} from 'playcanvas';
import { readStream } from '../../collision/scene/mesh-data.ts';
import { bindPoseOf, movesOf } from '../../core/engine-internals.ts';

export class Rigging {
  readonly skinned: boolean;
  /** The bone that carries most of the mesh. Exporters add joints that carry none, with any scale. */
  readonly mainBone: number = 0;
  /** For each morph target, how it moves each vertex. Empty for one that changes only normals. */
  readonly targets: ArrayLike<number>[];
  /** A mesh with no skin has one: its node. */
  private readonly bones: { node: GraphNode; inverse: Readonly<Mat4> }[];
  private readonly joints: Float32Array;
  private readonly weights: Float32Array;
  readonly mesh: Mesh;
  private readonly morph: MorphInstance | null;

  constructor(root: GraphNode, { node, mesh, morphInstance }: MeshInstance & { mesh: Mesh }) {
    this.mesh = mesh;
    this.morph = morphInstance;
    this.targets = morphInstance?.morph.targets.map(movesOf) ?? [];
    const skeleton = (node as Entity).render?.rootBone ?? root;
    const bound = (mesh.skin ? bindPoseOf(mesh.skin) : []).map(({ name, inverse }) => ({
      node: skeleton.findByName(name) ?? node,
      inverse,
    }));
    this.joints = readStream(mesh, SEMANTIC_BLENDINDICES, 4);
    this.weights = readStream(mesh, SEMANTIC_BLENDWEIGHT, 4);
    // A render asset comes without its skeleton.
    this.skinned = this.weights.length > 0 && bound.some((it) => it.node !== node);
    this.bones = this.skinned ? bound : [{ node, inverse: Mat4.IDENTITY }];
    if (!this.skinned) return;
    const loads = bound.map(() => 0);
    this.weights.forEach((weight, index) => (loads[this.joints[index]] += weight));
    this.mainBone = Math.max(0, loads.indexOf(Math.max(...loads)));
  }

  /** For each bone, the matrix that takes the mesh into the model's space as it is now posed. */
  placements(): Mat4[] {
    return this.bones.map(({ node, inverse }) => new Mat4().mul2(node.getWorldTransform(), inverse));
  }

  /** Of each morph target, as the model is now posed. */
  morphWeights(): number[] {
    return this.targets.map((moves, index) => (moves.length > 0 && this.morph?.getWeight(index)) || 0);
  }

  /** Grows a box round the vertices as they are now posed, in the space that `turn` takes the model to. */
  enclose(turn: Mat4, min: Vec3, max: Vec3): void {
    const { joints, weights } = this;
    const positions = readStream(this.mesh, SEMANTIC_POSITION, 3);
    this.morphWeights().forEach((weight, target) => {
      for (let at = 0; weight && at < positions.length; at++)
        positions[at] += weight * this.targets[target][at];
    });
    const matrices = this.placements().map((it) => it.mul2(turn, it));
    const [vertex, part, sum] = [new Vec3(), new Vec3(), new Vec3()];
    for (let index = 0; index < positions.length / 3; index++) {
      vertex.set(positions[index * 3], positions[index * 3 + 1], positions[index * 3 + 2]);
      if (this.skinned) sum.set(0, 0, 0);
      else matrices[0].transformPoint(vertex, sum);
      for (let at = index * 4; this.skinned && at < index * 4 + 4; at++) {
        if (weights[at] > 0)
          sum.addScaled((matrices[joints[at]] ?? turn).transformPoint(vertex, part), weights[at]);
      }
      min.min(sum);
      max.max(sum);
    }
  }
}
