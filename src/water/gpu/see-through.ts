import { LAYERID_WORLD, type CameraComponent, type MeshInstance, type Scene, type Vec3 } from 'playcanvas';
import { blendedInView } from '../../core/engine-internals.ts';
import type { Look } from '../look/look.ts';
import { Order } from './veil.ts';

/** In whole centimetres, which V8 need not box. */
const beyondSurface = ({ aabb: { center } }: MeshInstance, eye: Vec3, forward: Vec3): number =>
  (Order.BEYOND + 100 * (center.dot(forward) - eye.dot(forward))) | 0;

/** A surface hides the blended things drawn after it. So those on its far side go first, for one camera's sort. */
export class SeeThrough {
  /** The first `count` have been moved. */
  private readonly moved: (MeshInstance | null)[] = [];
  private count = 0;

  constructor(
    private readonly scene: Scene,
    private readonly looks: readonly Look[],
  ) {}

  /** Call as a camera starts to draw, and `putBack` after the last has drawn. */
  sortFor(camera: CameraComponent): void {
    this.putBack();
    const layer = this.scene.layers.getLayerById(LAYERID_WORLD);
    if (!layer) return;
    const instances = blendedInView(layer, camera);
    for (let i = 0; i < instances.length; i++) {
      const instance = instances[i];
      if (instance.calculateSortDistance || !this.isBeyond(instance, camera.entity.getPosition())) continue;
      instance.calculateSortDistance = beyondSurface;
      this.moved[this.count++] = instance;
    }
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
