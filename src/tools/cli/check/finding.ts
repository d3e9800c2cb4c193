/** One mistake in a build. */
export interface Finding {
  /** Such as `Scene "Reef"`, or `Build` for what belongs to no scene. */
  readonly source: string;
  /** The entity's path, or null. */
  readonly path: string | null;
  /** Its place in the world, given only where another entity has the same path. */
  readonly position?: number[];
  /** The script or component at fault. */
  readonly part: string;
  readonly attribute: string;
  /** Continues the attribute's name. */
  readonly problem: string;
  readonly fix: string;
}
