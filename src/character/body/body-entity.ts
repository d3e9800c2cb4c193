import {
  BoundingBox,
  Entity,
  GraphNode,
  Mat4,
  Mesh,
  MeshInstance,
  Quat,
  SEMANTIC_BLENDINDICES,
  SEMANTIC_BLENDWEIGHT,
  Skin,
  SkinInstance,
  StandardMaterial,
  TYPE_UINT8,
  Vec3,
  type AppBase,
} from 'playcanvas';
import { BodyShape } from './shape.ts';
import { createSkeleton, DRAWN_RADIUS, type Bone } from './skeleton.ts';
import { destroyInstance } from '../../core/engine-internals.ts';

/** She glows a little in her own colours, so that she shows in a cave or a scene with no light. */
const GLOW = 0.6;
/** Metres from her centre to the tip of a fin, whichever way it points. */
const EXTENT = 2;

const rotation = new Quat();
const twist = new Quat();

export interface Pose {
  readonly pitch: Float64Array;
  readonly yaw: Float64Array;
  /** About each bone's own length. */
  readonly roll?: Float64Array;
}

/** The body of a character that has no model: one skinned mesh in an ordinary render component. */
export class BuiltInBody {
  /** Not an entity, so `clone()` leaves it and all below it out. */
  readonly root = new GraphNode('Built-in body');
  private readonly bones: GraphNode[] = [];
  private readonly material = createMaterial();
  private readonly skinInstance: SkinInstance;

  constructor(app: AppBase, owner: Entity, wearsBoots: boolean) {
    const skeleton = createSkeleton();
    for (const { parent, x, z } of skeleton) {
      const bone = new GraphNode('Bone');
      bone.setLocalPosition(x - (skeleton[parent]?.x ?? 0), 0, z - (skeleton[parent]?.z ?? 0));
      (this.bones[parent] ?? this.root).addChild(bone);
      this.bones.push(bone);
    }

    const mesh = createMesh(app, skeleton, wearsBoots);
    const meshInstance = new MeshInstance(mesh, this.material);
    this.skinInstance = meshInstance.skinInstance = new SkinInstance(mesh.skin as Skin);
    this.skinInstance.bones = this.bones;
    const drawn = new Entity('Diver body', app);
    const render = drawn.addComponent('render', { meshInstances: [meshInstance] });
    Object.assign(render ?? {}, {
      customAabb: new BoundingBox(new Vec3(), new Vec3(EXTENT, EXTENT, EXTENT)),
    });
    this.root.addChild(drawn);
    owner.addChild(this.root);
  }

  show({ pitch, yaw, roll }: Pose, size: { readonly radius: number }): void {
    const { root, bones } = this;
    const scale = size.radius / DRAWN_RADIUS;
    if (root.getLocalScale().x !== scale) root.setLocalScale(scale, scale, scale);
    for (let i = 0; i < bones.length; i++) {
      const sinPitch = Math.sin(pitch[i] / 2);
      const cosPitch = Math.cos(pitch[i] / 2);
      const sinYaw = Math.sin(yaw[i] / 2);
      const cosYaw = Math.cos(yaw[i] / 2);
      rotation.x = cosYaw * sinPitch;
      rotation.y = sinYaw * cosPitch;
      rotation.z = -sinYaw * sinPitch;
      rotation.w = cosYaw * cosPitch;
      if (roll) {
        twist.z = Math.sin(roll[i] / 2);
        twist.w = Math.cos(roll[i] / 2);
        rotation.mul(twist);
      }
      bones[i].setLocalRotation(rotation);
    }
  }

  destroy(): void {
    this.root.destroy();
    destroyInstance(this.skinInstance);
    this.material.destroy();
  }
}

function createMesh(app: AppBase, skeleton: readonly Bone[], wearsBoots: boolean): Mesh {
  const shape = new BodyShape(skeleton, wearsBoots);
  const mesh = new Mesh(app.graphicsDevice);
  mesh.setPositions(shape.positions);
  mesh.setNormals(shape.normals);
  mesh.setColors32(shape.colors);
  mesh.setVertexStream(SEMANTIC_BLENDINDICES, shape.boneIndices, 4, undefined, TYPE_UINT8);
  mesh.setVertexStream(SEMANTIC_BLENDWEIGHT, shape.boneWeights, 4);
  mesh.update();
  mesh.skin = new Skin(
    app.graphicsDevice,
    skeleton.map(({ x, z }) => new Mat4().setTRS(new Vec3(-x, 0, -z), Quat.IDENTITY, Vec3.ONE)),
    skeleton.map((_, index) => `Bone ${index}`),
  );
  return mesh;
}

function createMaterial(): StandardMaterial {
  const material = new StandardMaterial();
  material.diffuseVertexColor = material.emissiveVertexColor = true;
  material.emissive.set(GLOW, GLOW, GLOW);
  material.specular.set(0.2, 0.2, 0.2);
  material.gloss = 0.45;
  material.update();
  return material;
}
