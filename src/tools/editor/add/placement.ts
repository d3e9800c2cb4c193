import { PROJECTION_ORTHOGRAPHIC, Ray, Vec3, type Entity, type MeshInstance } from 'playcanvas';
import { api } from '../api.ts';
import type { EntityData, TemplateData } from '../kit.ts';
import { rootOf } from '../templates.ts';

const NEAREST = 6;
/** In radii of the template, so that all of it is in view. */
const STAND_OFF = 2.6;

/** How far a template reaches from its origin. A floor may run out of the picture. */
function radiusOf(template: TemplateData): number {
  const reach = ({ position, children, components: { collision, rigidbody } }: EntityData): number => {
    if (rigidbody) return 0;
    const shape = collision ? new Vec3(collision.halfExtents as number[]).length() : 0;
    return (
      new Vec3(position).length() + Math.max(shape, ...children.map((id) => reach(template.entities[id])))
    );
  };
  return reach(rootOf(template));
}

/** To the box round the nearest model in the middle of the view. One that the eye is inside, such as a cave's, does not count. */
function distanceToLevel(ray: Ray): number {
  const meshes = api()
    .entities.list()
    .flatMap(({ viewportEntity: it }) => {
      const drawn = it?.enabled ? (it.render ?? it.model) : undefined;
      return drawn?.enabled ? (drawn.meshInstances ?? []) : [];
    });
  const hit = new Vec3();
  const distanceTo = ({ aabb }: MeshInstance): number =>
    !aabb.containsPoint(ray.origin) && aabb.intersectsRay(ray, hit) ? hit.distance(ray.origin) : Infinity;
  return meshes.reduce((nearest, it) => Math.min(nearest, distanceTo(it)), Infinity);
}

/** With no model in the way, the grid stands for the ground. */
const distanceToGrid = ({ origin, direction }: Ray): number =>
  origin.y > 0 && direction.y < 0 ? -origin.y / direction.y : Infinity;

/** The point of the level, or else of the grid, in the middle of the camera's view. With neither, its own place. */
export function focusOf(camera: Entity): Vec3 {
  const ray = new Ray(camera.getPosition(), camera.forward);
  const distance = [distanceToLevel(ray), distanceToGrid(ray)].find(Number.isFinite) ?? 0;
  return ray.direction.mulScalar(distance).add(ray.origin);
}

/** Where in the world a template is in the middle of the camera's view, and not buried. */
export function placeInView(template: TemplateData, camera: Entity): Vec3 {
  const ray = new Ray(camera.getPosition(), camera.forward);
  const level = distanceToLevel(ray);
  const ground = level < Infinity ? level : Math.max(NEAREST, distanceToGrid(ray));
  let distance = Math.min(ground, Math.max(NEAREST, STAND_OFF * radiusOf(template)));
  // The top and side views look from a kilometre away.
  if (camera.camera?.projection === PROJECTION_ORTHOGRAPHIC)
    distance = level < Infinity ? level : -ray.origin.dot(ray.direction);
  return ray.direction.mulScalar(distance).add(ray.origin);
}
