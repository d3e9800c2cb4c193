// Plays a random level while modes of every preset, and the target, change at random. Each frame is judged by exact geometry and by what is drawn.
import { Vec3 } from 'playcanvas';
import { CameraMode, OrbitCamera } from 'playcanvas-fathom';
import { box } from '../../judge/course.mjs';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { makeLevel } from '../../judge/levels.mjs';
import { addSolid } from '../../judge/play.mjs';
import { randomLook } from '../../judge/random-scenario.mjs';
import { clamp, mix, raised } from '../../judge/vectors.mjs';
import { BODY, STEP, walk } from '../../judge/walk.mjs';
import { createGame } from '../../support/game.mjs';
import { addMesh, shownOf } from '../flat/random-modes.mjs';
import { CORNERS, drawnAt, rayThrough } from '../flat/support.mjs';

const MODES = [
  ...['aim', 'chase', 'topDown', 'isometric', 'sideOn'].map((preset) => ({ preset })),
  { distance: 3, fov: 70, zones: { deadWidth: 0.2, deadHeight: 0.1 }, byPitch: { downDistance: 1.5 } },
];
const PIVOT = 1.5;
/** The most opacity that still counts as faded. */
const FADED = 0.1;
/** Seconds. A thin prop may hide the target for 0.25. */
const LONGEST_HIDDEN = 0.3;
/** Seconds by which a change of target may run late, when its way shuts and it needs another. */
const LONGEST_DELAY = 0.4;
/** Seconds by which the second target follows the first. */
const BEHIND = 1.5;
/** Every common rate has a frame at each of these. */
const TICK = 1 / 6;

/** A level, a walk through it and the player's look, all as functions of time, so that any rate can play them. */
function scenarioOf(kind, seed, seconds) {
  const dice = (purpose) => new Dice(`${purpose} ${kind} ${seed}`);
  const level = makeLevel(kind, dice('level'));
  const path = walk(dice('walk'), level, seconds + BEHIND + 0.1);
  const stepAt = (time) => {
    const index = Math.floor(time / STEP);
    const [from, to, t] = [path[index], path[index + 1], time / STEP - index];
    const blend = (a, b) => a + (b - a) * t;
    return {
      feet: mix(from.feet, to.feet, t),
      heading: blend(from.heading, to.heading),
      movers: from.opens.map((open, i) => level.doors[i].poseAt(blend(open, to.opens[i]))),
    };
  };
  const solids = level.solids.map((it, i) => ({ ...it, name: `${it.name} ${i}` }));
  return { solids, stepAt, lookAt: randomLook(dice('look'), 300, [-50, 10]), dice: dice('changes') };
}

/** A floor, a winding run over it, and strokes of the look that start and end on a frame of every rate. */
function openScenario(seed, seconds) {
  const dice = new Dice(`open ${seed}`);
  const waves = [0, 1, 2, 3].map(() => ({
    size: dice.range(2, 5),
    rate: dice.range(0.2, 0.7),
    phase: dice.about(3),
  }));
  const sum = (axis, term) => term(waves[axis]) + term(waves[axis + 2]);
  const stepAt = (time) => {
    const [x, z] = [0, 1].map((axis) => sum(axis, (it) => it.size * Math.sin(it.rate * time + it.phase)));
    return {
      feet: [x, 0, z],
      heading: 20 * sum(0, (it) => it.size * Math.cos(it.rate * time + it.phase)),
      movers: [],
    };
  };
  const strokes = Array.from({ length: seconds / 2 }, (_, i) => ({
    start: 2 * i + 1,
    by: [dice.about(70), dice.about(4)],
  }));
  const done = (time) => (1 - Math.cos(Math.PI * clamp(time / (3 * TICK), 0, 1))) / 2;
  const lookAt = (time) =>
    [0, -25].map((first, axis) =>
      strokes.reduce((angle, it) => angle + it.by[axis] * done(time - it.start), first),
    );
  return { solids: [box('floor', [0, -0.5, 0], [90, 0.5, 90])], stepAt, lookAt, dice };
}

const isInFrame = ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= 1;
const placesOf = (camera, feet) =>
  [BODY.hips, BODY.chest, PIVOT, BODY.head].map((height) => {
    const point = raised(feet, height);
    return { point, ...drawnAt(camera, new Vec3(point)) };
  });

/** From very near, the whole screen fits between two of those places. */
function crossesFrame(camera, feet) {
  for (let height = BODY.hips; height < BODY.head; height += 0.01)
    if (isInFrame(drawnAt(camera, new Vec3(raised(feet, height))))) return true;
  return false;
}

/** What is wrong with a frame at once, and what hides the target in it. */
function judge({ geometry, camera, shown, isFading }, feet, travelling) {
  const eye = rayThrough(camera, 0, 0).from.toArray();
  // A mesh is a shell with no inside to see, so it need only have faded.
  const isDrawn = (solid) => solid && shown(solid) > (solid.name.startsWith('mesh') ? FADED : 0);
  const flat = camera.camera.projectionMatrix.data[15] !== 0;
  const corners = flat ? [] : CORNERS.map(([x, y]) => rayThrough(camera, x, y).from.toArray());
  // A cave is a shell, which a view from above looks into from outside.
  const holder = [eye, ...corners]
    .map((it) => geometry.holding(it))
    .find((it) => isDrawn(it) && !it.name.startsWith('cave'));
  if (holder) return { fault: `is in ${holder.name}` };
  // The second target opens no doors, so one may pass through its body.
  const chest = raised(feet, BODY.chest);
  if (travelling || geometry.holding(chest) || geometry.clearance(chest, BODY.radius) < BODY.radius / 2)
    return {};
  const places = placesOf(camera, feet);
  if (!places.some(isInFrame) && !crossesFrame(camera, feet)) return { fault: 'has lost the target' };
  const blockers = places.map(({ point, x, y }) =>
    geometry
      .between(rayThrough(camera, x, y).from.toArray(), point)
      .find((it) => shown(it) > FADED && !isFading(it)),
  );
  return { blocker: blockers.every(Boolean) && blockers[1] };
}

/**
 * @param kind one of the judge's, or 'open'
 * @param options.switching changes the target too
 * @returns the faults, as words; each frame's time and eye; the numbers of cuts and changes; and the frames
 * on the way to a new target, with those of them that show neither target
 */
export async function playAtRandom(kind, seed, { seconds = 12, hz = 60, switching = true } = {}) {
  const { solids, stepAt, lookAt, dice } =
    kind === 'open' ? openScenario(seed, seconds) : scenarioOf(kind, seed, seconds);
  const game = await createGame();
  const entities = new Map(solids.map((it) => [it.name, addSolid(game, it)]));
  for (const entity of entities.values()) addMesh(game, entity);
  const doors = solids.filter((it) => it.moving).map((it) => entities.get(it.name));
  const geometry = new Geometry(solids);
  const targets = ['Leader', 'Follower'].map((name) => game.add(name));
  let look = lookAt(0);
  const camera = game.add('Camera', { rotation: [look[1], look[0], 0], camera: { fov: 55 } });
  const rig = game.attach(camera, OrbitCamera, { target: targets[0], pivotOffset: new Vec3(0, PIVOT, 0) });
  const modes = MODES.map((it) => {
    const yaw = ['topDown', 'isometric', 'sideOn'].includes(it.preset) ? dice.about(180) : -1;
    return game.attach(game.add(it.preset ?? 'custom'), CameraMode, { ...it, yaw, playOnStart: false });
  });
  const result = { faults: [], frames: [], cuts: 0, changes: 0, travelling: 0, empty: 0 };
  rig.on('cut', () => result.cuts++);

  const place = (time) => {
    const steps = [stepAt(time + BEHIND), stepAt(time)];
    steps.forEach(({ feet, heading }, i) => {
      targets[i].setPosition(...feet);
      targets[i].setEulerAngles(0, heading, 0);
    });
    steps[0].movers.forEach(({ position, rotation }, i) => {
      doors[i].setPosition(...position);
      doors[i].setEulerAngles(...rotation);
    });
    geometry.move(steps[0].movers);
  };
  let [next, arrival, hidden] = [TICK, 0, 0];
  const change = (time) => {
    next = time + Math.round(dice.range(1, 12)) * TICK;
    result.changes++;
    if (dice.chance(0.2) && switching) {
      arrival = time + dice.range(0.6, 1.5);
      return rig.switchTarget(
        targets.find((it) => it !== rig.target),
        arrival - time,
      );
    }
    // Usually one takes another's place, and sometimes it goes on top.
    const chosen = dice.pick([...modes, null]);
    if (dice.chance(0.7)) for (const mode of modes) if (mode !== chosen) mode.stop();
    return chosen?.play();
  };

  place(0);
  game.run(1);
  const shown = ({ name }) => shownOf(entities.get(name));
  const shownBefore = new Map();
  const scene = { geometry, camera, shown, isFading: (it) => shown(it) < shownBefore.get(it.name) };
  game.run(seconds, {
    hz,
    before(time, dt) {
      if (next < time - dt / 2) change(next);
      for (const it of solids) shownBefore.set(it.name, shown(it));
      place(time);
      const last = look;
      look = lookAt(time);
      if (look[0] !== last[0] || look[1] !== last[1]) rig.rotate(look[0] - last[0], look[1] - last[1]);
    },
    after(time, dt) {
      result.frames.push({ time, eye: camera.getPosition().clone() });
      const travelling = rig.runtime.cues.switching !== null && time < arrival + LONGEST_DELAY;
      const { fault, blocker } = judge(scene, rig.target.getPosition().toArray(), travelling);
      if (travelling) {
        result.travelling++;
        if (!targets.some((it) => placesOf(camera, it.getPosition().toArray()).some(isInFrame)))
          result.empty++;
      }
      const playing = modes.flatMap((it) => (it.playing ? it.preset : []));
      const note = (what) =>
        result.faults.push(`${kind}:${seed} at ${time.toFixed(2)} s, in [${playing}], ${what}`);
      if (fault) note(fault);
      const before = hidden;
      hidden = blocker ? hidden + dt : 0;
      if (before <= LONGEST_HIDDEN && hidden > LONGEST_HIDDEN) note(`is hidden by ${blocker.name}`);
    },
  });
  game.destroy();
  return result;
}
