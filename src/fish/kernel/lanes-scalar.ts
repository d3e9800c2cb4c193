// The twin of lanes-simd.ts, for one fish at a time.
export type Lanes = f32;
export const WIDTH = 1;

export function all(value: f32): Lanes {
  return value;
}

export function loadAll(address: usize): Lanes {
  return load<f32>(address);
}

export function least(a: Lanes, b: Lanes): Lanes {
  return b < a ? b : a;
}

export function most(a: Lanes, b: Lanes): Lanes {
  return a < b ? b : a;
}

export function root(value: Lanes): Lanes {
  return sqrt(value);
}

export function magnitude(value: Lanes): Lanes {
  return abs(value);
}

export function roundDown(value: Lanes): Lanes {
  return floor(value);
}

export function whereEqual(a: Lanes, b: Lanes, value: Lanes): Lanes {
  return a === b ? value : 0;
}

export function lanesBelow(a: Lanes, b: Lanes): i32 {
  return i32(a < b);
}

export function withSignOf(sign: Lanes, positive: Lanes): Lanes {
  return copysign(positive, sign);
}

export function first(value: Lanes): f32 {
  return value;
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- there is only one lane to load
export function gather(a: usize, b: usize, c: usize, d: usize): Lanes {
  return load<f32>(a);
}

// prettier-ignore
export function scatter(address: usize, to1: usize, to2: usize, to3: usize, a: Lanes, b: Lanes, c: Lanes, d: Lanes): void {
  store<f32>(address, a);
  store<f32>(address, b, 4);
  store<f32>(address, c, 8);
  store<f32>(address, d, 12);
}

export function addresses(start: usize): Lanes {
  return reinterpret<f32>(i32(start));
}

export function cellKeys(x: Lanes, y: Lanes, z: Lanes, strideY: i32, strideZ: i32, size: i32): Lanes {
  return reinterpret<f32>((i32(floor(x)) + i32(floor(y)) * strideY + i32(floor(z)) * strideZ) & (size - 1));
}

export function accumulate(list: usize, count: i32): void {
  for (let at = list, total = 0; at < list + count * 4; at += 4) store<i32>(at, (total += load<i32>(at)));
}
