import { Dice } from './dice.mjs';
import { makeLevel } from './levels.mjs';
import { clamp, mix, raised } from './vectors.mjs';
import { BODY, STEP, walk } from './walk.mjs';

const PITCH_RANGE = [-65, 30];

function randomRig(dice) {
  const origin = dice.pick([0, BODY.height / 2]);
  const { radius, height, head, chest, hips } = BODY;
  return {
    origin,
    capsule: dice.chance(0.6) ? { radius, height, centre: height / 2 - origin } : null,
    pivot: (dice.chance(0.75) ? dice.range(1.4, 1.75) : dice.range(1.75, 2.2)) - origin,
    chest: chest - origin,
    sights: [head, chest, hips].map((it) => it - origin),
    distance: dice.range(3, 8),
    fov: dice.range(40, 80),
    aspect: dice.pick([16 / 9, 16 / 9, 21 / 9, 4 / 3, 9 / 16]),
    nearClip: dice.pick([0.05, 0.1, 0.1, 0.2, 0.3]),
    autoFollow: dice.chance(0.5),
  };
}

/** Rests, holds of a stick and strokes of a mouse. @returns the yaw and pitch at a time, which never goes back */
export function randomLook(dice, fastestStroke, pitchRange = PITCH_RANGE) {
  let to = [dice.about(180), dice.range(-35, -5)];
  let [from, start, end, eased] = [to, 0, 0, false];
  return (time) => {
    while (time >= end) {
      const gesture = dice.pick(['rest', 'rest', 'stick', 'mouse']);
      const seconds = dice.range(...{ rest: [0.3, 3], stick: [0.3, 1.8], mouse: [0.12, 0.5] }[gesture]);
      // An eased stroke peaks at one and a half times its mean speed.
      const reach =
        seconds *
        { rest: 0, stick: dice.range(30, 200), mouse: dice.range(60, fastestStroke) / 1.5 }[gesture];
      [from, start, end, eased] = [to, end, end + seconds, gesture === 'mouse'];
      const aim = dice.chance(0.3) ? dice.range(...pitchRange) : dice.range(-35, -5);
      const pitch = clamp(aim - from[1], -reach / 2, reach / 2);
      to = [from[0] + dice.pick([-1, 1]) * Math.sqrt(reach ** 2 - pitch ** 2), from[1] + pitch];
    }
    const t = (time - start) / (end - start);
    return from.map((value, i) => value + (to[i] - value) * (eased ? t * t * (3 - 2 * t) : t));
  };
}

export function randomClock(dice) {
  const hz = dice.pick([30, 45, 60, 90, 144, 240]);
  const unevenness = dice.pick([0, 0.1, 0.5]);
  const nextDt = () => (dice.chance(0.15 / hz) ? dice.range(0.05, 0.1) : (1 + dice.about(unevenness)) / hz);
  return { hz, nextDt };
}

/** A level of one of the `KINDS`, and a run through it, for `play`. Every third seed is a steady 60 Hz. */
export function randomScenario(kind, seed, { seconds = 15 } = {}) {
  const dice = (purpose) => new Dice(`${purpose} ${kind} ${seed}`);
  const level = makeLevel(kind, dice('level'));
  const rig = randomRig(dice('rig'));
  const steady = seed % 3 === 0;
  const { hz, nextDt } = steady ? { hz: 60, nextDt: () => 1 / 60 } : randomClock(dice('clock'));
  // Where moves are counted whole, the player's own turning must not amount to a big one.
  const lookAt = randomLook(dice('look'), steady ? 1500 / rig.distance : 700);
  const path = walk(dice('walk'), level, seconds + 0.1);

  function frameAt(time) {
    const step = Math.floor(time / STEP);
    const [from, to, t] = [path[step], path[step + 1], time / STEP - step];
    const blend = (a, b) => a + (b - a) * t;
    return {
      position: raised(mix(from.feet, to.feet, t), rig.origin),
      heading: blend(from.heading, to.heading),
      look: lookAt(time),
      movers: from.opens.map((open, i) => level.doors[i].poseAt(blend(open, to.opens[i]))),
    };
  }

  const start = frameAt(0);
  const frames = [];
  for (let time = 0; time < seconds - 1e-6;) {
    const dt = nextDt();
    time += dt;
    frames.push({ dt, ...frameAt(time) });
  }
  return { solids: level.solids, rig, start, frames, steady, hz };
}
