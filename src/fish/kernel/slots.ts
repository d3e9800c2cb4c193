import { Fish, Limit, School, World } from '../layout';
import { Lanes, loadAll } from './lanes';

export const WORLD: usize = 0;
/** Six rows of lanes, in which sums are gathered and taken apart. */
export const SUMS: usize = World.Scratch * 4;
export const SCRATCH: usize = SUMS + 6 * 16;

export function float(record: usize, slot: i32): f32 {
  return load<f32>(record + slot * 4);
}

export function setFloat(record: usize, slot: i32, value: f32): void {
  store<f32>(record + slot * 4, value);
}

export function integer(record: usize, slot: i32): i32 {
  return load<i32>(record + slot * 4);
}

export function setInteger(record: usize, slot: i32, value: i32): void {
  store<i32>(record + slot * 4, value);
}

export function pointer(record: usize, slot: i32): usize {
  return load<usize>(record + slot * 4);
}

/** One float of a record, in every lane. */
export function shared(record: usize, slot: i32): Lanes {
  return loadAll(record + slot * 4);
}

export function fishAt(school: usize, index: i32): usize {
  return pointer(school, School.Fish) + (index >> 2) * Fish.SLOTS * 16 + (index & 3) * 4;
}

/** One slot of as many fish as there are lanes. */
export function get(fish: usize, slot: i32): Lanes {
  return load<Lanes>(fish + slot * 16);
}

export function set(fish: usize, slot: i32, value: Lanes): void {
  store<Lanes>(fish + slot * 16, value);
}

export function getOne(fish: usize, slot: i32): f32 {
  return load<f32>(fish + slot * 16);
}

export function setOne(fish: usize, slot: i32, value: f32): void {
  store<f32>(fish + slot * 16, value);
}

/**
 * Reads a little of two cache lines of the fish one batch on, from a slot. WebAssembly cannot prefetch, but the
 * processor works on while it waits for a read that nothing needs.
 */
export function preload(fish: usize, slot: i32): void {
  const ahead = fish + Limit.Batch * Fish.SLOTS * 4;
  setInteger(WORLD, World.Preloaded, integer(ahead, slot * 4) | integer(ahead, slot * 4 + 16));
}
