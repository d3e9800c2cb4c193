import { Mat4, Quat, Vec3 } from 'playcanvas';

export const TURN = 2 * Math.PI;
/** Widths by which a stalk ends short of the plant's height, to leave room for its top leaves. */
export const CROWN = 0.18;
export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The point at an angle on a level circle. Rising angles run anticlockwise, seen from above. */
export const around = (angle: number, radius: number, y: number): Vec3 =>
  new Vec3(Math.cos(angle) * radius, y, -Math.sin(angle) * radius);

/** Leans by `tilt` degrees toward its own +Z, turns by `yaw`, and moves to a place. */
export const placed = (place: Vec3, tilt: number, yaw: number): Mat4 =>
  new Mat4().setTRS(place, new Quat().setFromEulerAngles(tilt, yaw, 0), Vec3.ONE);

export interface Corner {
  /** Scaled by the plant's width. */
  point: Vec3;
  /** How far up the stalk it hangs, from 0 to 1. A taller kelp has a longer stalk, and much the same leaves. */
  stalk: number;
  /** Its colour, from the foot's at 0 to the tip's at 1, and how bright that is. */
  ripeness: number;
  shade: number;
  normal: Vec3;
}

/** The triangles of one built-in plant, about a unit tall. */
export class Form {
  corners: Corner[] = [];
  indices: number[] = [];

  /** Joins rows of points into a surface, which is a tube if it is `closed`. `paint` gives a row's ripeness and shade. */
  sheet(rows: Vec3[][], paint: (row: number) => number[], closed = false): this {
    const { corners } = this;
    const first = corners.length;
    const width = rows[0].length;
    rows.forEach((row, i) => {
      const [ripeness, shade = 1] = paint(i);
      for (const point of row) corners.push({ point, stalk: 0, ripeness, shade, normal: new Vec3() });
    });
    for (let i = 0; i < rows.length - 1; i++) {
      for (let j = 0; j < (closed ? width : width - 1); j++) {
        const [a, b] = [first + i * width + j, first + i * width + ((j + 1) % width)];
        if (!corners[a].point.equals(corners[b].point)) this.indices.push(a, b, b + width);
        if (!corners[a + width].point.equals(corners[b + width].point))
          this.indices.push(a, b + width, a + width);
      }
    }
    return this;
  }

  /** Turns a profile of radii and heights about the Y axis. */
  lathe(profile: number[][], sides: number, paint: (row: number) => number[]): this {
    const rings = profile.map(([radius, y]) => times(sides, (j) => around((j / sides) * TURN, radius, y)));
    return this.sheet(rings, paint, true);
  }

  add({ corners, indices }: Form, matrix: Mat4, stalk = 0): this {
    for (const index of indices) this.indices.push(this.corners.length + index);
    for (const it of corners) this.corners.push({ ...it, point: matrix.transformPoint(it.point), stalk });
    return this;
  }

  /** Gives each triangle corners of its own, so that it is lit as one facet. */
  faceted(): this {
    this.corners = this.indices.map((it) => ({ ...this.corners[it], normal: new Vec3() }));
    this.indices = this.indices.map((_, index) => index);
    return this;
  }

  /** Works out the normals. `skyward` turns them up, as if light came through from behind. */
  lit(skyward: number): this {
    const { corners, indices } = this;
    for (let i = 0; i < indices.length; i += 3) {
      const face = indices.slice(i, i + 3).map((it) => corners[it]);
      const [a, b, c] = face.map(({ point, stalk }) => point.clone().addScaled(Vec3.UP, stalk));
      const normal = new Vec3().cross(b.sub(a), c.sub(a)).normalize();
      for (const corner of face) corner.normal.add(normal);
    }
    for (const { normal } of corners) normal.normalize().addScaled(Vec3.UP, skyward).normalize();
    return this;
  }
}
