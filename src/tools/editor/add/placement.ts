import { PROJECTION_ORTHOGRAPHIC, Vec3, type Entity } from 'playcanvas';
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

/** Where in the world a template is in the middle of the camera's view. */
export function placeInView(template: TemplateData, camera: Entity): Vec3 {
  const eye = camera.getPosition();
  // The top and side views look from a kilometre away.
  const isFlat = camera.camera?.projection === PROJECTION_ORTHOGRAPHIC;
  const distance = isFlat ? -eye.dot(camera.forward) : Math.max(NEAREST, STAND_OFF * radiusOf(template));
  return camera.forward.clone().mulScalar(distance).add(eye);
}
