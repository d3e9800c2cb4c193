import { Vec3, type Color, type Quat } from 'playcanvas';
import type { Pen } from './pen.ts';

/** All that a drawing asks of an entity. */
export interface Placed {
  getPosition(): Readonly<Vec3>;
  getRotation(): Readonly<Quat>;
}

// These are classes because the build shortens no name that an interface has, and the camera uses these often.

export abstract class Primitive {
  abstract readonly kind: string;
  abstract readonly centre: Vec3;
  abstract readonly axisX: Vec3;
  abstract readonly axisY: Vec3;
  abstract readonly halfExtents: Vec3;
}

/** A volume's primitives, and the world box round them. */
export class Volume<Shape extends Primitive = Primitive> {
  readonly shapes: Shape[] = [];
  readonly min = new Vec3(Infinity, Infinity, Infinity);
  readonly max = new Vec3(-Infinity, -Infinity, -Infinity);
}

/** A camera's projection. It starts as the engine's default, on a wide screen. */
export class Projection {
  fov = 45;
  aspect = 16 / 9;
  horizontalFov = false;
}

export function copyProjection(from: Projection, to: Projection): Projection {
  to.fov = from.fov;
  to.aspect = from.aspect;
  to.horizontalFov = from.horizontalFov;
  return to;
}

/** What a drawing may know besides its entity and its settings. */
export class Backdrop {
  /** The script's own, or its trigger's. It may have no shapes. */
  volume = new Volume();
  /** Of the game's camera. */
  readonly lens = new Projection();
}

/** How a script is drawn. It goes by places and settings alone, so the script need not be running. */
export interface Drawing<Settings = never> {
  /** Of its volume, and of whatever `draw` gives no other. */
  readonly color: Readonly<Color>;
  /** The entity whose collider is its volume, where that is not its own. */
  volumeOf?(settings: Settings): Placed | null;
  /** Adds what its volume does not show: a path, a focus, a direction. */
  draw?(pen: Pen, entity: Placed, settings: Settings, backdrop: Backdrop): void;
}

/** The opacity of what matters less, such as a volume's soft edge. */
export const FAINT = 0.35;
