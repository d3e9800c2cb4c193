// Plays a random level while flat modes come and go, and judges each frame by exact geometry and what is drawn.
import { Vec3 } from 'playcanvas';
import { CameraMode } from 'playcanvas-fathom';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { orbitCamera } from '../../judge/orbit-driver.mjs';
import { play } from '../../judge/play.mjs';
import { randomScenario } from '../../judge/random-scenario.mjs';
import { drawnAt, rayThrough } from './support.mjs';

/** Seconds. A fade takes 0.2, and a thin prop may hide the target for 0.25. */
const LONGEST_HIDDEN = 0.3;

/** A stand-in for what is drawn of a solid. A cave's is as tall as one, or from its high ground it would be a floor. */
export function addMesh(game, parent) {
  const scale = { floor: [120, 1, 120], cave: [54, 20, 54] }[parent.name.split(' ')[0]] ?? [6, 6, 6];
  game.add('Mesh', { parent, scale, render: { type: 'box' } });
}

export function shownOf(entity) {
  const { material } = entity.children[0].render.meshInstances[0];
  return material.opacity * (1 - (material.getParameter('fathomOpening')?.data ?? 0));
}

/** Returns the faults, as words, and the numbers of frames and cuts. */
export async function playFlatModes(kind, seed, seconds) {
  const scenario = randomScenario(kind, seed, { seconds });
  scenario.solids = scenario.solids.map((it, i) => ({ ...it, name: `${it.name} ${i}` }));
  const geometry = new Geometry(scenario.solids);
  const dice = new Dice(`modes ${kind} ${seed}`);
  const result = { faults: [], frames: 0, cuts: 0 };
  let [modes, next, hidden] = [[], 0, 0];
  const attach = (context) => {
    const { game } = context;
    for (const { name } of scenario.solids) addMesh(game, game.app.root.findByName(name));
    modes = ['topDown', 'isometric', 'sideOn'].map((preset) =>
      game.attach(game.add(preset), CameraMode, { preset, yaw: dice.about(180), playOnStart: false }),
    );
    return orbitCamera()(context);
  };
  const watch = ({ time, dt, cut }, { game, camera, target }) => {
    geometry.move(scenario.frames[result.frames++].movers);
    result.cuts += cut;
    const fault = (what) => result.faults.push(`${kind}:${seed} at ${time.toFixed(2)} s ${what}`);
    const shown = ({ name }) => shownOf(game.app.root.findByName(name));
    const holder = geometry.holding(rayThrough(camera, 0, 0).from.toArray());
    // A cave is a shell, which a view from above looks into through a dithered hole.
    if (holder && shown(holder) > (kind === 'caves' ? 0.1 : 0)) fault(`is in ${holder.name}`);
    const blockers = scenario.rig.sights.map((height) => {
      const point = target.getPosition().clone();
      point.y += height;
      const { x, y } = drawnAt(camera, point);
      const from = rayThrough(camera, x, y).from.toArray();
      return geometry.between(from, point.toArray()).find((it) => shown(it) > 0.1);
    });
    const before = hidden;
    hidden = blockers.every(Boolean) ? hidden + dt : 0;
    if (before <= LONGEST_HIDDEN && hidden > LONGEST_HIDDEN) fault(`is hidden by ${blockers[1].name}`);
    const { x, y } = drawnAt(camera, target.getPosition().clone().addScaled(Vec3.UP, scenario.rig.pivot));
    const far = camera.getPosition().distance(target.getPosition()) > 3;
    if (far && Math.max(Math.abs(x), Math.abs(y)) > 1) fault('has lost the target');
    if (time < next) return;
    next = time + dice.range(0.3, 3);
    const chosen = dice.pick([...modes, null, null]);
    for (const mode of modes)
      if (mode.playing !== (mode === chosen)) mode[mode === chosen ? 'play' : 'stop']();
  };
  await play(scenario, attach, { watch });
  return result;
}
