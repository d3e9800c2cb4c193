import type { Vec3 } from 'playcanvas';

interface Settable {
  readonly pivotOffset: Readonly<Vec3>;
  autoPivotHeight: boolean;
}

/** A value that the game sets is the one on screen: it ends the automatic pivot height, or the player's zoom. */
export class ExplicitValues {
  /** As last seen. */
  private readonly offset: Vec3;
  /** Nothing has given a pivot yet; only the scene has; or the game has. */
  private source: 'default' | 'scene' | 'game' = 'default';
  /** The automatic height was asked for ahead of the first offset, as in one object of `properties`. */
  private asked = false;
  private distanceSet = false;
  private distanceWasSet = false;
  private othersSet = false;

  constructor(private readonly camera: Settable) {
    this.offset = camera.pivotOffset.clone();
  }

  noteAssignment(name: string): void {
    if (name === 'distance') this.distanceSet = true;
    else this.othersSet = true;
    if (name === 'autoPivotHeight') this.asked = this.source === 'default';
    else if (name === 'pivotOffset') this.notePivot(true);
  }

  /** Call once the stored values are in, which are not the game's doing. */
  noteLoaded(): void {
    this.source = 'scene';
    this.asked = false;
  }

  /** Call in each frame too, for an edit in place. A new X or Z alone, as from the Editor, says nothing of the height. */
  notePivot(assigned = false): void {
    const { camera, offset, source } = this;
    const { pivotOffset } = camera;
    const { asked } = this;
    this.asked = false;
    if (!pivotOffset || (!assigned && pivotOffset.y === offset.y) || !Number.isFinite(pivotOffset.y)) return;
    const given =
      pivotOffset.y !== offset.y ||
      source === 'default' ||
      (source === 'scene' && offset.equals(pivotOffset));
    this.source = 'game';
    offset.copy(pivotOffset);
    if (given && !asked) camera.autoPivotHeight = false;
  }

  /** A game that sets the distance in every frame is animating it, under the player's zoom. */
  get undoesZoom(): boolean {
    return this.distanceSet && !this.distanceWasSet;
  }

  /** The distance that it already had undoes the zoom only if set alone, as React and web components restate every attribute for one edit. */
  get restoresDistance(): boolean {
    return this.undoesZoom && !this.othersSet;
  }

  endFrame(): void {
    this.distanceWasSet = this.distanceSet;
    this.distanceSet = this.othersSet = false;
  }
}
