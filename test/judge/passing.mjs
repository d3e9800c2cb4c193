// A walker passes one thing that the eye can get behind, goes behind it, and stops or goes on.
import { box } from './course.mjs';
import { Dice } from './dice.mjs';
import { times } from './levels.mjs';
import { DEGREES } from '../support/numbers.mjs';

const FLOOR = box('floor', [0, -0.5, 0], [60, 0.5, 60]);

function board(dice, tags) {
  const [half, top] = [dice.range(0.6, 2), dice.range(2.2, 3.2)];
  const rotation = [0, dice.about(30), 0];
  return { half, solids: [{ ...box('board', [0, top - 0.95, 0], [half, 0.95, 0.08], rotation), tags }] };
}

/** Each stands at the origin, and reaches `half` metres to either side. */
export const THINGS = {
  sign: (dice) => board(dice, ['fathom-thin']),
  board: (dice) => board(dice, []),
  column(dice) {
    const radius = dice.range(0.25, 0.6);
    return {
      half: radius,
      solids: [{ name: 'column', type: 'cylinder', radius, height: 5, position: [0, 2.5, 0] }],
    };
  },
  railing(dice) {
    const [half, height] = [dice.range(1.5, 3), dice.range(1.1, 2.4)];
    const bars = times(half * 5 + 1, (i) =>
      box('bar', [0.4 * i - half, height / 2, 0], [0.03, height / 2, 0.03]),
    );
    return { half, solids: [...bars, box('rail', [0, height, 0], [half, 0.04, 0.04])] };
  },
};

/** For `playWithStick`. */
export function passingScenario(kind, seed) {
  const dice = new Dice(`passing ${kind} ${seed}`);
  const { half, solids } = THINGS[kind](dice);
  const side = dice.pick([-1, 1]);
  const [lane, depth] = [side * (half + dice.range(0.7, 2)), -dice.range(0.7, 3) - half / 2];
  const end = side * dice.pick([dice.range(0, half + 0.5), dice.about(half), -half - 3]);
  const way = [
    [lane, depth],
    [end, depth],
  ];
  const [tilt, pitch] = [dice.pick([0.5, 1, 1]), -dice.range(5, 20)];
  const pause = dice.pick([0, 0.7]);
  let resume = 0;
  function stick(time, { body, rig }) {
    const { x, z } = body.getPosition();
    if (way.length > 0 && Math.hypot(way[0][0] - x, way[0][1] - z) < 0.3) {
      way.shift();
      resume = time + pause;
    }
    if (way.length === 0 || time < resume) return {};
    const angle = Math.atan2(way[0][0] - x, z - way[0][1]) + rig.yaw / DEGREES;
    return { x: tilt * Math.sin(angle), y: tilt * Math.cos(angle) };
  }
  // A look on the way frees the view, so that it does not turn after the walker.
  const glance = dice.pick([0, 1]);
  const look = (time) => [glance * Math.min(time, 3), pitch];
  return { solids: [FLOOR, ...solids], position: [lane, 0, 3], seconds: 12, stick, look };
}
