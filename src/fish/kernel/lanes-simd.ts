// One value for each of four fish. The build offers this file or lanes-scalar.ts as './lanes'.
export type Lanes = v128;
export const WIDTH = 4;

export function all(value: f32): Lanes {
  return f32x4.splat(value);
}

export function loadAll(address: usize): Lanes {
  return v128.load32_splat(address);
}

export function least(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmin(a, b);
}

export function most(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmax(a, b);
}

export function root(value: Lanes): Lanes {
  return f32x4.sqrt(value);
}

export function magnitude(value: Lanes): Lanes {
  return f32x4.abs(value);
}

export function roundDown(value: Lanes): Lanes {
  return f32x4.floor(value);
}

/** `value` where `a` equals `b`, otherwise 0. */
export function whereEqual(a: Lanes, b: Lanes, value: Lanes): Lanes {
  return v128.and(f32x4.eq(a, b), value);
}

/** A bit for each lane in which `a` is below `b`. */
export function lanesBelow(a: Lanes, b: Lanes): i32 {
  return i32x4.bitmask(f32x4.lt(a, b));
}

export function withSignOf(sign: Lanes, positive: Lanes): Lanes {
  return v128.or(v128.and(sign, i32x4.splat(1 << 31)), positive);
}

export function first(value: Lanes): f32 {
  return f32x4.extract_lane(value, 0);
}

/** Loads each lane from its own address. */
export function gather(a: usize, b: usize, c: usize, d: usize): Lanes {
  return v128.load32_lane(d, v128.load32_lane(c, v128.load32_lane(b, v128.load32_zero(a), 1), 2), 3);
}

/** Stores each fish's four values together, at its own address. */
// prettier-ignore
export function scatter(to0: usize, to1: usize, to2: usize, to3: usize, a: Lanes, b: Lanes, c: Lanes, d: Lanes): void {
  const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(to0, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5));
  v128.store(to1, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7));
  v128.store(to2, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5));
  v128.store(to3, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7));
}

/** The address of each lane, as an integer's bits. */
export function addresses(start: usize): Lanes {
  return i32x4.add(i32x4.splat(i32(start)), i32x4(0, 4, 8, 12));
}

/** The key of the cell that holds each point, as an integer's bits. The points are measured in cells. */
export function cellKeys(x: Lanes, y: Lanes, z: Lanes, strideY: i32, strideZ: i32, size: i32): Lanes {
  const row = i32x4.mul(i32x4.trunc_sat_f32x4_s(roundDown(y)), i32x4.splat(strideY));
  const slab = i32x4.mul(i32x4.trunc_sat_f32x4_s(roundDown(z)), i32x4.splat(strideZ));
  const key = i32x4.add(i32x4.trunc_sat_f32x4_s(roundDown(x)), i32x4.add(row, slab));
  return v128.and(key, i32x4.splat(size - 1));
}

/** Adds to each of a list of integers all that come before it. */
export function accumulate(list: usize, count: i32): void {
  const zero = i32x4.splat(0);
  let total = zero;
  for (let at = list; at < list + count * 4; at += 16) {
    let sums = v128.load(at);
    sums = i32x4.add(sums, i64x2.shl(sums, 32));
    sums = i32x4.add(sums, i32x4.shuffle(sums, zero, 4, 4, 1, 1));
    v128.store(at, i32x4.add(sums, total));
    total = i32x4.add(total, i32x4.shuffle(sums, sums, 3, 3, 3, 3));
  }
}
