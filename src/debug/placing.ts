// Moving and resizing, as the overlay and the Editor both do it.
import { Entity, Mat4, Quat, Vec3 } from 'playcanvas';
import { group, number, vector, type Group } from '../core/attributes/declare.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { wrapAngle } from '../math/scalar.ts';

/** Metres. */
const SMALLEST = 0.01;

/** What of an entity can be tuned besides its scripts' attributes. */
export const PLACE_FIELDS: Readonly<Record<'entity' | 'collision', Group>> = {
  entity: group({ position: vector(0, 0, 0), rotation: vector(0, 0, 0) }),
  collision: group({
    halfExtents: Object.assign(vector(1, 1, 1), { min: SMALLEST }),
    radius: number(1, { min: SMALLEST }),
    height: number(1, { min: SMALLEST }),
    linearOffset: vector(0, 0, 0),
    angularOffset: vector(0, 0, 0),
  }),
} as Record<'entity' | 'collision', Group>;

/** A value to set. With no `part` it is an attribute of the script in hand. */
export interface Setting {
  readonly entity: Entity;
  readonly part?: keyof typeof PLACE_FIELDS;
  readonly name: string;
  readonly value: Vec3 | number | string | boolean;
}

export interface View {
  readonly position: Readonly<Vec3>;
  readonly rotation: Readonly<Quat>;
  readonly fov: number;
}

const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;
const tidyVector = ({ x, y, z }: Readonly<Vec3>): Vec3 => new Vec3(tidy(x), tidy(y), tidy(z));

/** Of the two sets of angles that give a rotation, the one that is not upside down. The engine's Y folds past 90. */
export function eulerAnglesOf(rotation: Readonly<Quat>): Vec3 {
  const { x, y, z } = rotation.getEulerAngles();
  const folded = Math.abs(z) > 90;
  return tidyVector(
    folded ? new Vec3(wrapAngle(x + 180), wrapAngle(180 - y), wrapAngle(z + 180)) : new Vec3(x, y, z),
  );
}

/** The local place that has this world position and rotation, under a parent with this transform. */
function placeUnder(
  parent: Mat4,
  entity: Entity,
  position: Readonly<Vec3>,
  rotation: Readonly<Quat>,
): Setting[] {
  const local = parent
    .clone()
    .invert()
    .transformPoint(position as Vec3);
  const turn = new Quat()
    .setFromMat4(parent)
    .invert()
    .mul(rotation as Quat);
  return [
    { entity, part: 'entity', name: 'position', value: tidyVector(local) },
    { entity, part: 'entity', name: 'rotation', value: eulerAnglesOf(turn) },
  ];
}

/** Gives an entity a new place, and keeps its collider and its children where they are. */
function repose(entity: Entity, position: Readonly<Vec3>, rotation: Readonly<Quat>): Setting[] {
  const { collision, parent, children } = entity;
  const world = new Mat4().setTRS(position as Vec3, rotation as Quat, entity.getWorldTransform().getScale());
  const settings = placeUnder(
    parent?.getWorldTransform() ?? Mat4.IDENTITY.clone(),
    entity,
    position,
    rotation,
  );
  for (const child of children)
    if (child instanceof Entity)
      settings.push(...placeUnder(world, child, child.getPosition(), child.getRotation()));
  if (!collision || collision.type === 'compound') return settings;
  const back = rotation.clone().invert();
  const centre = entity.getRotation().transformVector(collision.linearOffset).add(entity.getPosition());
  const offset = tidyVector(back.transformVector(centre.sub(position as Vec3)));
  const turn = eulerAnglesOf(back.mul(entity.getRotation()).mul(collision.angularOffset));
  return [
    ...settings,
    { entity, part: 'collision', name: 'linearOffset', value: offset },
    { entity, part: 'collision', name: 'angularOffset', value: turn },
  ];
}

/** 0 keeps the camera's own. */
const fovSetting = (entity: Entity, { fov }: View, ownFov: number): Setting => ({
  entity,
  name: 'fov',
  value: Math.abs(fov - ownFov) < 0.01 ? 0 : tidy(fov),
});

/** What gives a shot this view. `ownFov` is that of the game's camera. */
export function shotFromView(entity: Entity, view: View, ownFov: number): Setting[] {
  return [...repose(entity, view.position, view.rotation), fovSetting(entity, view, ownFov)];
}

/** What makes a hint look the way that this view does, from as far off a subject at `pivot`. */
export function hintFromView(entity: Entity, view: View, ownFov: number, pivot: Readonly<Vec3>): Setting[] {
  const level = new ReferenceFrame();
  const pitch = level.pitchOf(view.rotation.transformVector(Vec3.FORWARD));
  return [
    ...repose(entity, entity.getPosition(), level.orientation(level.headingOf(view.rotation), 0, new Quat())),
    { entity, name: 'aim', value: 'direction' },
    { entity, name: 'overridePitch', value: true },
    { entity, name: 'pitch', value: tidy(pitch) },
    { entity, name: 'distance', value: tidy(view.position.distance(pivot as Vec3)) },
    fovSetting(entity, view, ownFov),
  ];
}
