// A player with a stick: a real character and a camera with default settings, under the recorder.
import { DiverController, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { Dice } from './dice.mjs';
import { Geometry } from './geometry.mjs';
import { makeLevel } from './levels.mjs';
import { addSolid } from './play.mjs';
import { randomClock, randomLook } from './random-scenario.mjs';
import { Recorder } from './recorder.mjs';
import { gap, raised } from './vectors.mjs';
import { BODY, doorOpener, spawn, STEP } from './walk.mjs';

const CHARACTERS = {
  walker: {
    Script: WalkerController,
    rig: { distance: 5, pivot: 1.5, chest: BODY.chest, sights: [BODY.head, BODY.chest, BODY.hips] },
    push(dice) {
      const angle = dice.about(Math.PI);
      const tilt = dice.pick([0, 0.5, 1, 1, 1, 1]);
      return { x: tilt * Math.sin(angle), y: tilt * Math.cos(angle), sprint: dice.chance(0.15) };
    },
  },
  diver: {
    Script: DiverController,
    rig: { distance: 5, pivot: 0.75, chest: 0, sights: [0] },
    push: (dice) => ({ steer: dice.about(1), pitch: dice.about(0.7), swim: dice.pick([0, 1, 1, 1]) }),
  },
};

/** The pitches of a player who looks round, but not at the sky. */
const LEVEL_OR_DOWN = [-65, 0];

/** A new push of the stick every second or so. @returns the input at a time, which never goes back */
function restlessStick(dice, push) {
  let [input, end] = [{}, 0];
  return (time) => {
    if (time >= end) [input, end] = [push(dice), time + dice.range(0.25, 1.5)];
    return input;
  };
}

/** The doors keep their own time, but wait for a player who is beside them. */
function doorMover(dice, doors) {
  const openers = doors.map((it) => doorOpener(dice, it));
  let opens = doors.map(() => 0);
  return (feet, time, dt) => {
    opens = opens.map((open, i) => {
      const step = ((openers[i](open, feet, time) - open) * dt) / STEP;
      return gap(feet, doors[i].centre) < 1.8 ? open : Math.min(1, Math.max(0, open + step));
    });
    return doors.map((it, i) => it.poseAt(opens[i]));
  };
}

/** A random level, played with a restless stick and some look input. Every third seed is a steady 60 Hz. */
export function restlessScenario(kind, seed, { character = 'walker', seconds = 20, pitches } = {}) {
  const dice = (purpose) => new Dice(`${purpose} ${kind} ${seed}`);
  const level = makeLevel(kind, dice('level'));
  const feet = spawn(new Geometry(level.solids), level);
  return {
    character,
    seconds,
    solids: level.solids,
    position: raised(feet, character === 'diver' ? 1 : 0),
    stick: restlessStick(dice('stick'), CHARACTERS[character].push),
    look: randomLook(dice('look'), 360, pitches ?? LEVEL_OR_DOWN),
    movers: doorMover(dice('doors'), level.doors ?? []),
    nextDt: seed % 3 === 0 ? undefined : randomClock(dice('clock')).nextDt,
  };
}

/**
 * @param scenario `solids`, the character's `position` and `seconds`; and functions of time: `stick` for `setInput`,
 *   and `look`, all the yaw and pitch asked for so far
 * @param options.watch gets each frame's state, and `{ game, camera, rig, body }`
 * @returns the recorder
 */
export async function playWithStick(scenario, { ammo = false, properties, lens, watch } = {}) {
  const { character = 'walker', solids, position, seconds, stick, look, movers, nextDt } = scenario;
  const game = await createGame({ ammo });
  const moving = solids.map((spec) => addSolid(game, spec)).filter((_, i) => solids[i].moving);
  const body = game.add('Player', { position });
  const controller = game.attach(body, CHARACTERS[character].Script);
  let lastLook = look(0);
  const camera = game.add('Camera', { rotation: [lastLook[1], lastLook[0], 0], camera: { ...lens } });
  const rig = game.attach(camera, OrbitCamera, properties);
  let cut;
  rig.on('cut', () => (cut = true));
  game.run(1);

  const geometry = new Geometry(solids);
  const recorder = new Recorder(geometry, camera, CHARACTERS[character].rig, { rawMoves: false });
  const place = () => body.getPosition().toArray();
  const [skin] = body.findComponents('render')[0].meshInstances;
  recorder.begin(place());
  for (let time = 0; time < seconds - 1e-6;) {
    const dt = nextDt?.() ?? 1 / 60;
    controller.setInput(stick(time, { body, rig }));
    time += dt;
    const asked = look(time);
    const turn = asked.map((it, i) => it - lastLook[i]);
    lastLook = asked;
    if (turn[0] !== 0 || turn[1] !== 0) rig.rotate(...turn);
    const poses = movers?.(place(), time, dt) ?? [];
    poses.forEach((pose, i) => {
      moving[i].setPosition(...pose.position);
      moving[i].setEulerAngles(...pose.rotation);
    });
    geometry.move(poses);
    cut = false;
    game.step(dt);
    const state = recorder.record({ dt, position: place(), turn, cut, opacity: skin.material.opacity });
    watch?.(state, { game, camera, rig, body });
  }
  game.destroy();
  return recorder;
}
