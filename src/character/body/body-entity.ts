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
import { useLinearVertexColors } from '../../core/gpu-vertex-colors.ts';
import { destroyInstance } from '../../core/engine-internals.ts';
import type { Host } from '../../core/host.ts';
import { BodyShape } from './shape.ts';
import { createSkeleton, FOOT, HEAD, LEFT, type Bone, type Pose } from './skeleton.ts';

/** The body glows a little in its own colours, so that it shows in a cave or a scene with no light. */
const GLOW = 0.6;
/** Metres from its centre to the tip of a fin, whichever way it points. */
const EXTENT = 2;

/** Foot IK finds the legs by these. */
const NAMES: Record<number, string> = { [HEAD]: 'Head', [FOOT]: 'Right foot', [FOOT + LEFT]: 'Left foot' };

const rotation = new Quat();
const twist = new Quat();

/** Gives a character the built-in body for as long as it has no model of its own. */
export class FallbackBody {
  private body: BuiltInBody | null = null;

  constructor(
    private readonly host: Host<unknown>,
    private readonly wearsBoots = false,
  ) {
    host.onEnd(() => this.remove());
  }

  /** Call once a frame, because a model may arrive at any time. Returns the body, if it is wanted. */
  update(): BuiltInBody | null {
    const { app, entity } = this.host;
    if (!app.systems.render || this.hasModel(entity)) this.remove();
    else this.body ??= new BuiltInBody(app, entity, this.wearsBoots);
    return this.body;
  }

  private hasModel(node: GraphNode): boolean {
    if (node === this.body?.root) return false;
    if (node instanceof Entity && (node.render || node.model)) return true;
    const { children } = node;
    for (let i = 0; i < children.length; i++) if (this.hasModel(children[i])) return true;
    return false;
  }

  remove(): void {
    this.body?.destroy();
    this.body = null;
  }
}

/** One skinned mesh in an ordinary render component. */
export class BuiltInBody {
  /** Not an entity, so `clone()` leaves it and all below it out. */
  readonly root = new GraphNode('Built-in body');
  private readonly bones: GraphNode[] = [];
  private readonly material: StandardMaterial;
  private readonly skinInstance: SkinInstance;

  constructor(app: AppBase, owner: Entity, wearsBoots: boolean) {
    const skeleton = createSkeleton();
    for (const { parent, x, z } of skeleton) {
      const bone = new GraphNode(NAMES[this.bones.length] ?? 'Bone');
      bone.setLocalPosition(x - (skeleton[parent]?.x ?? 0), 0, z - (skeleton[parent]?.z ?? 0));
      (this.bones[parent] ?? this.root).addChild(bone);
      this.bones.push(bone);
    }

    const mesh = createMesh(app, skeleton, wearsBoots);
    this.material = createMaterial(app);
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

  show({ pitch, yaw, roll }: Pose, scale: number): void {
    const { root, bones } = this;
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

function createMaterial({ graphicsDevice }: AppBase): StandardMaterial {
  const material = useLinearVertexColors(new StandardMaterial(), graphicsDevice);
  material.emissiveVertexColor = true;
  material.emissive.set(GLOW, GLOW, GLOW);
  material.specular.set(0.2, 0.2, 0.2);
  material.gloss = 0.45;
  material.update();
  return material;
}
