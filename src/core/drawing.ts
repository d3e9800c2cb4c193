import type { Color, Quat, Vec3 } from 'playcanvas';
import type { Pen } from './pen.ts';

/** All that a drawing asks of an entity. */
export interface Placed {
  getPosition(): Readonly<Vec3>;
  getRotation(): Readonly<Quat>;
}

/** A volume's primitives, and the world box round them. */
export interface Volume {
  readonly shapes: readonly {
    readonly kind: string;
    readonly centre: Vec3;
    readonly axisX: Vec3;
    readonly axisY: Vec3;
    readonly halfExtents: Vec3;
  }[];
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
}

/** A camera's projection: degrees, and width over height. */
export interface Projection {
  readonly fov: number;
  readonly aspect: number;
  readonly horizontalFov: boolean;
}

/** What a drawing may know besides its entity and its settings. */
export interface Backdrop {
  /** The script's own, or its trigger's. It may have no shapes. */
  readonly volume: Volume;
  /** Of the game's camera. */
  readonly lens: Projection;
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
