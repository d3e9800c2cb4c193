import { Vec3, type AppBase, type Color, type Layer } from 'playcanvas';

const from = new Vec3();
const to = new Vec3();

/** Collects lines, which any app can then draw, for any number of frames. */
export class Pen {
  /** Three numbers and four for each end of each line. */
  readonly positions: number[] = [];
  readonly colors: number[] = [];
  private readonly hiddenColors: number[] = [];
  private readonly last = new Vec3();
  private strength = 1;
  private color: Readonly<Color> | null = null;
  private opacity = 1;
  private ends = 0;

  /** @param hiddenOpacity the share of its opacity that a line keeps behind something */
  constructor(private readonly hiddenOpacity = 0.25) {}

  /** Starts afresh, with every line's opacity scaled by `strength`. The arrays keep their storage. */
  begin(strength = 1): void {
    this.strength = strength;
    this.ends = 0;
  }

  finish(): void {
    this.positions.length = this.ends * 3;
    this.colors.length = this.hiddenColors.length = this.ends * 4;
  }

  use(color: Readonly<Color>, opacity = 1): this {
    this.color = color;
    this.opacity = opacity * this.strength;
    return this;
  }

  moveTo(point: Readonly<Vec3>): this {
    this.last.copy(point);
    return this;
  }

  lineTo(point: Readonly<Vec3>): this {
    if (point.equals(this.last)) return this;
    this.addEnd(this.last);
    this.addEnd(point);
    return this.moveTo(point);
  }

  cross(point: Readonly<Vec3>, size: number): void {
    for (let axis = 0; axis < 3; axis++) {
      to.set(axis === 0 ? size : 0, axis === 1 ? size : 0, axis === 2 ? size : 0);
      this.moveTo(from.sub2(point, to)).lineTo(to.add(point));
    }
  }

  /** An arrowhead at `tip`, lying across `up`. `way` is a unit vector. */
  arrowhead(tip: Readonly<Vec3>, way: Readonly<Vec3>, up: Readonly<Vec3>, size: number): void {
    if (to.cross(way, up).lengthSq() < 1e-6) to.set(way.y, way.z, way.x);
    to.normalize().mulScalar(size / 2);
    this.moveTo(from.copy(tip).addScaled(way, -size).add(to)).lineTo(tip);
    this.lineTo(from.addScaled(to, -2));
  }

  /** Shows the lines for one frame, faintly where they are hidden. */
  draw(app: Pick<AppBase, 'drawLineArrays'>, layer?: Layer): void {
    if (this.ends === 0) return;
    if (this.hiddenOpacity > 0) app.drawLineArrays(this.positions, this.hiddenColors, false, layer);
    app.drawLineArrays(this.positions, this.colors, true, layer);
  }

  private addEnd({ x, y, z }: Readonly<Vec3>): void {
    const { positions, colors, hiddenColors, color } = this;
    if (!color) return;
    const place = this.ends * 3;
    const shade = this.ends++ * 4;
    positions[place] = x;
    positions[place + 1] = y;
    positions[place + 2] = z;
    colors[shade] = hiddenColors[shade] = color.r;
    colors[shade + 1] = hiddenColors[shade + 1] = color.g;
    colors[shade + 2] = hiddenColors[shade + 2] = color.b;
    colors[shade + 3] = this.opacity;
    hiddenColors[shade + 3] = this.opacity * this.hiddenOpacity;
  }
}
