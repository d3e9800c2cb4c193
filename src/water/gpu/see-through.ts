import {
  LAYERID_WORLD,
  ShaderMaterial,
  StandardMaterial,
  type CameraComponent,
  type Entity,
  type MeshInstance,
  type Scene,
  type Vec3,
} from 'playcanvas';
import { blendedInView, isScreenSpace, secondDrawOf } from '../../core/engine-internals.ts';
import type { Look } from '../look/look.ts';
import { FAR_PART } from './far-part-shaders.ts';
import { Order } from './veil.ts';

/** In whole centimetres, which V8 need not box. */
const beyondSurface = ({ aabb: { center } }: MeshInstance, eye: Vec3, forward: Vec3): number =>
  (Order.BEYOND + 100 * (center.dot(forward) - eye.dot(forward))) | 0;

/** Whether its shader has the cut of far-part-shaders.ts. */
function canBeCut(instance: MeshInstance): boolean {
  const { material, node } = instance;
  if (isScreenSpace(instance) || material instanceof ShaderMaterial) return false;
  return material instanceof StandardMaterial || (node as Entity).particlesystem?.screenSpace === false;
}

/**
 * A surface hides the blended things drawn after it. So those on its far side go first, for one camera's sort.
 * One that crosses it is drawn twice: first its far part, which its shader cuts out, and then as usual.
 */
export class SeeThrough {
  /** The first `count` have been moved. */
  private readonly moved: (MeshInstance | null)[] = [];
  private count = 0;
  private readonly farParts = new WeakMap<MeshInstance, MeshInstance>();

  constructor(
    private readonly scene: Scene,
    private readonly looks: readonly Look[],
  ) {}

  /** Call as a camera starts to draw, and `putBack` after the last has drawn. */
  sortFor(camera: CameraComponent, cutsFarParts: boolean): void {
    this.putBack();
    const layer = this.scene.layers.getLayerById(LAYERID_WORLD);
    if (!layer) return;
    const instances = blendedInView(layer, camera);
    for (let i = instances.length - 1; i >= 0; i--) {
      const instance = instances[i];
      if (instance.calculateSortDistance) continue;
      if (cutsFarParts && canBeCut(instance) && this.crosses(instance))
        instances.push(this.farPartOf(instance));
      else if (this.isBeyond(instance, camera.entity.getPosition())) {
        instance.calculateSortDistance = beyondSurface;
        this.moved[this.count++] = instance;
      }
    }
  }

  private crosses({ aabb: { center, halfExtents } }: MeshInstance): boolean {
    for (let i = 0; i < this.looks.length; i++) {
      const { body, seeThrough } = this.looks[i];
      const isLevel = Math.abs(center.y - body.calmLevel) <= halfExtents.y + body.swell;
      if (seeThrough && isLevel && body.gapAside(center) <= halfExtents.x + halfExtents.z) return true;
    }
    return false;
  }

  private farPartOf(instance: MeshInstance): MeshInstance {
    let part = this.farParts.get(instance);
    if (!part) this.farParts.set(instance, (part = secondDrawOf(instance, FAR_PART, beyondSurface)));
    return part;
  }

  private isBeyond({ aabb: { center, halfExtents } }: MeshInstance, eye: Readonly<Vec3>): boolean {
    for (let i = 0; i < this.looks.length; i++) {
      const { body, seeThrough } = this.looks[i];
      if (!seeThrough || !body.covers(center)) continue;
      const level = body.calmLevel;
      if (
        eye.y > level
          ? center.y + halfExtents.y < level
          : body.covers(eye) && center.y - halfExtents.y > level
      )
        return true;
    }
    return false;
  }

  putBack(): void {
    while (this.count > 0) {
      (this.moved[--this.count] as MeshInstance).calculateSortDistance = null;
      this.moved[this.count] = null;
    }
  }
}
