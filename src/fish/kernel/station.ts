// Keeps a bait ball on its spot. Left alone its fish all line up, and the whole ball orbits the target.
import { Fish, Flock, School, World } from '../layout';
import { BRAKE, FEW, MANY, RECALL, SMOOTHING } from '../rules';
import { fishAt, float, getOne, integer, setFloat, WORLD } from './slots';

/** Fish of a flock that are measured in each step, and the seconds over which that is smoothed. */
const SAMPLES = 32;

export function isAnchored(school: usize): bool {
  return !integer(school, School.Led) && float(school, School.Swirl) >= 1;
}

/** Sets the force, the same for all its fish, that brings a flock's middle to rest at its target. */
export function keepStation(school: usize, flock: usize, flockIndex: i32): void {
  const dt = float(WORLD, World.Step);
  const start = flockIndex * integer(school, School.FlockSize);
  const members = min(integer(school, School.FlockSize), integer(school, School.Count) - start);
  const stride = (members + SAMPLES - 1) / SAMPLES;
  const crowd = min<f32>(max<f32>((f32(members) - FEW) / (MANY - FEW), 0), 1);
  const weight = crowd * abs(float(flock, Flock.Swirl));
  const perOffset = RECALL / float(flock, Flock.Radius);
  const perMove = BRAKE / (float(school, School.Speed) * dt);
  for (let axis = 0; axis < 3; axis++) {
    let sum: f32 = 0;
    let samples: f32 = 0;
    for (let member = integer(school, School.Steps) % stride; member < members; member += stride) {
      const fish = fishAt(school, start + member);
      const place = getOne(fish, Fish.X + axis);
      const move = place - getOne(fish, Fish.LastX + axis);
      sum += (float(flock, Flock.X + axis) - place) * perOffset - move * perMove;
      samples += 1;
    }
    const wanted = min<f32>(max<f32>(sum / samples, -BRAKE), BRAKE) * weight;
    const trim = float(flock, Flock.TrimX + axis);
    setFloat(flock, Flock.TrimX + axis, trim + ((wanted - trim) * dt) / SMOOTHING);
  }
}
