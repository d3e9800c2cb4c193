// Turns steering forces into what a fish can do: yaw, pitch and a speed, all limited.
import { Fish, School, World } from '../layout';
import {
  ABOUT_TURN,
  BIRD_RESOLVE,
  CALMING,
  EAGERNESS,
  LEAN,
  PITCH_SHARE,
  RIGHTING,
  STRAYING,
  WANDER_RATE,
  WANDER_VARIETY,
} from '../rules';
import { all, Lanes, most, root, withSignOf } from './lanes';
import { dot, fraction, negative, TINY, wave, within } from './maths';
import { paceBird, paceFish } from './pace';
import { float, get, integer, preload, set, shared, WORLD } from './slots';
import { faceCurrent, fear, forceX, forceY, forceZ, sumForces } from './steering';

function turn(school: usize, fish: usize, wander: Lanes): void {
  const upX = shared(WORLD, World.UpX);
  const upY = shared(WORLD, World.UpY);
  const upZ = shared(WORLD, World.UpZ);
  const headingX = get(fish, Fish.HeadingX);
  const headingY = get(fish, Fish.HeadingY);
  const headingZ = get(fish, Fish.HeadingZ);
  const rise = dot(headingX, headingY, headingZ, upX, upY, upZ);
  const level = root(most(all(1) - rise * rise, all(TINY)));
  const perLevel = all(1) / level;
  const levelX = (headingX - upX * rise) * perLevel;
  const levelY = (headingY - upY * rise) * perLevel;
  const levelZ = (headingZ - upZ * rise) * perLevel;
  const leftX = upY * levelZ - upZ * levelY;
  const leftY = upZ * levelX - upX * levelZ;
  const leftZ = upX * levelY - upY * levelX;

  const x = get(fish, Fish.FlockingX) + forceX;
  const y = get(fish, Fish.FlockingY) + forceY;
  const z = get(fish, Fish.FlockingZ) + forceZ;
  const leftward = dot(x, y, z, leftX, leftY, leftZ) + wave(wander * all(2)) * all(STRAYING);
  // A force that points straight back has no side, so the fish goes on round the way that it leans.
  const backward = most(negative(dot(forceX, forceY, forceZ, levelX, levelY, levelZ)), all(0));
  const resolve = backward * shared(school, School.Flies) * all(BIRD_RESOLVE);
  const lean = get(fish, Fish.YawRate) * (all(LEAN) + resolve / shared(school, School.TurnRate));
  const aboutTurn = withSignOf(leftward + lean, backward * all(ABOUT_TURN) + resolve);
  const upward = dot(x, y, z, upX, upY, upZ) * level - rise * all(RIGHTING);

  const limit = shared(school, School.TurnRate) * (all(1) + get(fish, Fish.Fear));
  set(fish, Fish.WantedYawRate, within((leftward + aboutTurn) * all(EAGERNESS), all(1)) * limit);
  set(fish, Fish.WantedPitchRate, within(upward * all(EAGERNESS), all(1)) * limit * all(PITCH_SHARE));
}

/** Decides how to swim until its next turn, and moves its own clocks on by `dt`. */
export function decide(school: usize, fish: usize, dt: Lanes): void {
  const wander = fraction(
    get(fish, Fish.Wander) + (all(WANDER_RATE) + get(fish, Fish.Size) * all(WANDER_VARIETY)) * dt,
  );
  set(fish, Fish.Wander, wander);
  preload(fish, 28);
  preload(fish, 16);
  sumForces(school, fish);
  set(fish, Fish.Fear, most(fear, get(fish, Fish.Fear) - dt * all(1 / CALMING)));
  if (float(school, School.Flies) > 0) paceBird(school, fish);
  else paceFish(school, fish);
  // After the pace, which allows for the current in its own way.
  if (integer(school, School.Current)) faceCurrent(school, fish);
  turn(school, fish, wander);
}
