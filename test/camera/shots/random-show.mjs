import { Vec3 } from 'playcanvas';
import { CameraShot } from 'playcanvas-fathom';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { orbitCamera } from '../../judge/orbit-driver.mjs';
import { play } from '../../judge/play.mjs';
import { randomScenario } from '../../judge/random-scenario.mjs';
import { add, gap } from '../../judge/vectors.mjs';

/** The fastest that a blend of half a second across these levels, on top of the orbit's own move, can go. */
const TOP_SPEED = 130;

/** A run through a random level, while shots are played, stopped and destroyed at random, and the view shakes. */
export async function randomShow(kind, seed, { seconds = 12, watch } = {}) {
  const scenario = randomScenario(kind, seed, { seconds });
  const dice = new Dice(`show ${kind} ${seed}`);
  const geometry = new Geometry(scenario.solids);
  const doors = scenario.solids.filter((it) => it.moving);
  const shots = [];
  const result = { plays: 0, cuts: [], jumps: [], pending: 0 };
  const track = (promise) => (result.pending++, promise.then(() => result.pending--));
  let [last, shaking, nextAction] = [null, 0, 0.2];

  function addShot(game, position) {
    const place = add(position, [dice.about(7), dice.range(0.3, 4), dice.about(7)]);
    if (geometry.holding(place) || geometry.clearance(place, 0.3) < 0.3) return;
    if (doors.some((it) => gap(it.position, place) < 5)) return;
    const entity = game.add('Shot', { position: place });
    entity.lookAt(new Vec3(add(position, dice.three(-2, 2))));
    const blend = () => (dice.chance(0.1) ? 0 : dice.range(0.5, 2));
    const settings = {
      blendIn: blend(),
      blendOut: blend(),
      hold: dice.pick([0.2, 0.5, 1]),
      fov: dice.pick([0, 35, 75]),
    };
    const shot = game.attach(entity, CameraShot, {
      ...settings,
      priority: dice.pick([0, 0, 1]),
      watchSubject: dice.chance(0.4),
    });
    shots.push(shot);
    result.plays++;
    track(shot.play());
  }

  function act(game, rig, { position, time }) {
    const action = dice.pick(['add', 'add', 'add', 'stop', 'stop', 'destroy', 'shake', 'eyes']);
    if (action === 'add') addShot(game, position);
    else if (action === 'eyes') rig.firstPerson = !rig.firstPerson && dice.chance(0.5);
    else if (action === 'stop' && shots.length > 0) track(dice.pick(shots.slice(-2)).stop());
    else if (action === 'destroy') shots.pop()?.entity.destroy();
    else if (action === 'shake' && time > shaking) {
      rig.shake({ amplitude: dice.range(0.05, 0.4), duration: 0.5 });
      shaking = time + 0.5;
    }
  }

  const recorder = await play(scenario, orbitCamera(), {
    watch(state, { game, driver }) {
      const rig = driver.script;
      if (!last) rig.on('cut', (reason) => result.cuts.push(reason));
      else if (!state.cut && state.ownMove > TOP_SPEED * state.dt) result.jumps.push(state);
      last = state;
      watch?.(state, rig);
      if (state.time < nextAction) return;
      nextAction += dice.chance(0.3) ? dice.range(0, 0.1) : dice.range(0.2, 1);
      act(game, rig, state);
    },
  });
  return Object.assign(result, { recorder });
}
