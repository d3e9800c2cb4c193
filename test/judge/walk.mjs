// A person who runs about a level and stays out of its solids, and the doors that move nearby.
import { DEGREES, wrap } from '../support/numbers.mjs';
import { Geometry } from './geometry.mjs';
import { along, clamp, gap, length, raised, scaled, sub } from './vectors.mjs';

export const STEP = 1 / 60;
export const BODY = { radius: 0.3, height: 1.8, head: 1.65, chest: 1.3, hips: 0.95 };
/** The person is a stack of balls a little wider than a body, and the lowest leaves room for a slope. */
const BALL = 0.35;
const BALL_HEIGHTS = [0.45, 0.72, 0.98, 1.24, 1.5];
const STEEPEST = 0.8;
const DOWN = [0, -1, 0];
const flat = ([x, , z]) => [x, 0, z];

/** The ball that is deepest in a solid, if any is in one. */
function worstBall(geometry, feet) {
  if (
    geometry.clearance(raised(feet, 1.2), 0.7) >= 0.7 &&
    geometry.clearance(raised(feet, 0.45), BALL) >= BALL
  )
    return null;
  let worst = null;
  for (const height of BALL_HEIGHTS) {
    const centre = raised(feet, height);
    const room = geometry.clearance(centre, BALL);
    if (room < (worst?.room ?? BALL)) worst = { centre, room };
  }
  return worst;
}

function grounded(geometry, feet) {
  const drop = geometry.reach(raised(feet, 0.3), DOWN, 0.6);
  return drop > 0 && drop < 0.6 ? raised(feet, 0.3 - drop) : null;
}

/** Where a step ends, after sliding along what it meets. */
function stepFrom(geometry, from, move) {
  let feet = along(from, move, 1);
  for (let tries = 0; tries < 4; tries++) {
    feet = grounded(geometry, feet);
    if (!feet) break;
    const ball = worstBall(geometry, feet);
    if (!ball) {
      const run = length(flat(sub(feet, from)));
      return run <= 1.05 * length(move) && Math.abs(feet[1] - from[1]) <= STEEPEST * run ? feet : from;
    }
    const slope = (axis) => (geometry.clearance(along(ball.centre, axis, 1e-4), 2 * BALL) - ball.room) / 1e-4;
    const away = [slope([1, 0, 0]), 0, slope([0, 0, 1])];
    if (length(away) < 0.1) break;
    feet = along(feet, away, (BALL - ball.room + 1e-4) / length(away) ** 2);
  }
  return from;
}

export function spawn(geometry, level) {
  for (let tries = 0; tries < 1000; tries++) {
    const feet = grounded(geometry, level.spawn());
    if (feet && !worstBall(geometry, feet) && !geometry.holding(raised(feet, 1))) return feet;
  }
  throw new Error('The level has no room to stand in.');
}

/** Half of the doors open for whoever is near and shut soon after. The rest keep their own time. */
export function doorOpener(dice, { centre }) {
  const [seconds, sensor, hold] = [dice.range(0.4, 1.5), dice.chance(0.5), dice.range(0.2, 2)];
  const [period, phase] = [dice.range(4, 9), dice.range(0, 9)];
  let lastNear = -Infinity;
  return (open, feet, time) => {
    if (gap(feet, centre) < 3) lastNear = time;
    const wanted = sensor ? time - lastNear < hold : (time + phase) % period < 0.7 * period;
    return clamp(open + (wanted ? STEP : -STEP) / seconds, 0, 1);
  };
}

/** @returns for every `STEP` from 0: `{ feet, heading, opens }`, the last being how open each door is */
export function walk(dice, level, seconds) {
  const { solids, doors = [] } = level;
  const geometry = new Geometry(solids);
  const openers = doors.map((it) => doorOpener(dice, it));
  const placeDoors = (opens) => geometry.move(doors.map((it, i) => it.poseAt(opens[i])));
  const acceleration = dice.pick([15, 40, 500]);
  let [feet, velocity, heading, opens] = [
    spawn(geometry, level),
    [0, 0, 0],
    dice.about(180),
    doors.map(() => 0),
  ];
  let [goals, speed, rest, stuck] = [[], 0, 0, 0];
  const path = [{ feet, heading, opens }];
  for (let time = 0; time < seconds + STEP; time += STEP) {
    const last = opens;
    opens = last.map((open, i) => openers[i](open, feet, time));
    placeDoors(opens);
    if (doors.length > 0 && worstBall(geometry, feet)) {
      opens = opens.map((open, i) => (gap(feet, doors[i].centre) < 4.5 ? last[i] : open));
      placeDoors(opens);
    }

    if (goals.length > 0 && length(flat(sub(goals[0], feet))) < 0.4) goals.shift();
    if (goals.length === 0 || stuck > 0.5) {
      [goals, speed, stuck] = [level.goals(feet), dice.range(2, 8), 0];
      if (dice.chance(0.25)) rest = dice.range(0.3, 1.8);
    }
    if (dice.chance(STEP / 12)) rest = dice.range(0.2, 1);
    rest -= STEP;
    const ahead = flat(sub(goals[0], feet));
    const change = sub(scaled(ahead, rest > 0 ? 0 : speed / length(ahead)), velocity);
    velocity = along(velocity, change, Math.min(1, (acceleration * STEP) / (length(change) || 1)));

    const from = feet;
    if (length(velocity) > 1e-6) {
      feet = stepFrom(geometry, feet, scaled(velocity, STEP));
      const facing = Math.atan2(-velocity[0], -velocity[2]) * DEGREES;
      heading += clamp(wrap(facing - heading), -720 * STEP, 720 * STEP);
    }
    const gained = length(ahead) - length(flat(sub(goals[0], feet)));
    stuck = rest <= 0 && gained < 0.2 * speed * STEP ? stuck + STEP : 0;
    if (feet === from) velocity = scaled(velocity, 0.5);
    path.push({ feet, heading, opens });
  }
  return path;
}
