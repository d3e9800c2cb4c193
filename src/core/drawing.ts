import type { Color, Quat, Vec3 } from 'playcanvas';
import type { Pen } from './pen.ts';

/** All that a drawing asks of an entity. */
export interface Placed {
  getPosition(): Readonly<Vec3>;
  getRotation(): Readonly<Quat>;
}

/** How a script is drawn. It goes by the entity and the settings alone, so the script need not be running. */
export interface Drawing<Settings = never> {
  /** Of its volume, and of whatever `draw` gives no other. */
  readonly color: Readonly<Color>;
  /** Adds what its volume does not show: a path, a focus, a direction. */
  draw?(pen: Pen, entity: Placed, settings: Settings): void;
}

/** The opacity of what matters less, such as a volume's soft edge. */
export const FAINT = 0.35;
