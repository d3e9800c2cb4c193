import { Quat, Vec3 } from 'playcanvas';
import { CameraHint, DiverController, TwistZone } from 'playcanvas-fathom';
import { createStage, moves } from './support.mjs';
import { keyed, ROUTES } from '../judge/course.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { orbitCamera } from '../judge/orbit-driver.mjs';
import { addSolid, play } from '../judge/play.mjs';
import { Recorder } from '../judge/recorder.mjs';
import { createGame } from '../support/game.mjs';
import { changes, largest, RADIANS } from '../support/numbers.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addShot, film, jolt } from './shots/support.mjs';

const near = (vector, x, y, z) => expect(vector.distance(new Vec3(x, y, z))).toBeLessThan(1e-3);
const TURNS = { wall: [0, 0, 90], ceiling: [0, 0, 180], slant: [50, 20, -110] };

/** Plays a scenario inside a rotated entity, and judges the camera's pose relative to that. */
async function playRotated({ solids, rig, start, frames }, angles, properties) {
  const game = await createGame();
  const world = game.add('World');
  for (const solid of solids) addSolid(game, solid).reparent(world);
  const collision = { type: 'capsule', radius: 0.5, height: 2 };
  const target = game.solid('Target', collision, {
    type: 'kinematic',
    position: start.position,
    parent: world,
  });
  const lens = { fov: rig.fov, nearClip: rig.nearClip };
  const camera = game.add('Camera', {
    parent: world,
    rotation: [start.look[1], start.look[0], 0],
    camera: lens,
  });
  world.setEulerAngles(...angles);
  let cut;
  const driver = orbitCamera(properties)({ game, camera, target, rig, onCut: () => (cut = true) });
  driver.script.twistTo(world.up, 0);
  game.run(1);
  const relative = {
    camera: camera.camera,
    getPosition: () => camera.getLocalPosition(),
    getRotation: () => camera.getLocalRotation(),
  };
  const recorder = new Recorder(new Geometry(solids), relative, rig);
  recorder.begin(start.position);
  let last = start.look;
  const states = frames.map(({ dt, position, look }) => {
    const turn = [look[0] - last[0], look[1] - last[1]];
    [last, cut] = [look, false];
    target.setLocalPosition(...position);
    driver.look(look, turn);
    game.step(dt);
    return recorder.record({ dt, position, turn, asked: rig.autoFollow ? null : look, cut });
  });
  game.destroy();
  return { measures: recorder.measures, states };
}

describe.each(Object.keys(ROUTES))('the course\'s route "%s"', (route) => {
  test.each([false, true])(
    'scores the same on a wall, the ceiling and a slant (autoFollow %s)',
    async (autoFollow) => {
      const scenario = keyed(ROUTES[route]);
      scenario.rig = { ...scenario.rig, autoFollow };
      const eyes = [];
      const { measures: upright } = await play(scenario, orbitCamera(), {
        watch: (it) => eyes.push(new Vec3(it.eye)),
      });
      for (const angles of Object.values(TURNS)) {
        const { measures, states } = await playRotated(scenario, angles);
        for (const name of [
          'notClear',
          'crossings',
          'cuts',
          'hiddenFrames',
          'bigMoves',
          'offScreen',
          'rolled',
        ]) {
          expect([name, measures[name]]).toEqual([name, upright[name]]);
        }
        expect(measures.shareSum / upright.shareSum).toBeCloseTo(1, 2);
        expect(Math.abs(measures.largestMove - upright.largestMove)).toBeLessThan(0.03);
        expect(largest(states.map((it, i) => eyes[i].distance(new Vec3(it.eye))))).toBeLessThan(0.1);
      }
    },
  );
});

test.each([
  [0, 0, 0],
  [2000, 1000, -3000],
])('up turns through an arc round a subject at %i, %i, %i', async (...at) => {
  const stage = await createStage({ at, floor: false });
  stage.stand(0.5);
  stage.rig.twistTo(new Vec3(-3, 0, 0), 2);
  const frames = film(stage, 1);
  near(stage.rig.getUp(), -Math.SQRT1_2, Math.SQRT1_2, 0);
  frames.push(...film(stage, 1.5).slice(1));
  near(stage.camera.up, -1, 0, 0);
  near(stage.eye.sub(stage.player.getPosition()), -1.5, 0, 5);
  expect(largest(moves(frames))).toBeLessThan(0.04);
  expect(stage.cuts).toEqual([]);
});

test('a twist that is turned back half-way makes no step in velocity', async () => {
  const jolts = [];
  for (const hz of [60, 120]) {
    const stage = await createStage({ floor: false, rotation: [0, 50, 0] });
    stage.stand(0.5);
    const script = {
      0.1: () => stage.rig.twistTo(Vec3.DOWN, 2),
      1: () => stage.rig.twistTo(Vec3.RIGHT, 0.8),
    };
    jolts.push(jolt(film(stage, 2.5, { hz, script })));
    near(stage.camera.up, 1, 0, 0);
  }
  expect(jolts[1] / jolts[0]).toBeLessThan(0.6);
});

test('up survives a teleport, a controller that comes and goes, and a camera that is switched off', async () => {
  const stage = await createStage({ floor: false });
  const { game, rig, player, camera } = stage;
  stage.stand(0.2);
  rig.twistTo(Vec3.RIGHT, 0);
  game.step();
  expect(stage.cuts).toEqual(['teleport']);
  player.setEulerAngles(0, 0, -90);
  let diver;
  for (const change of [
    () => player.setPosition(500, 0, 0),
    () => (diver = game.attach(player, DiverController)),
    () => (diver.enabled = false),
    () => ((rig.enabled = false), (rig.enabled = true)),
  ]) {
    change();
    stage.stand(0.5);
    near(camera.up, 1, 0, 0);
  }
});

test('the diver turns with the world, and then steers about the new up', async () => {
  const stage = await createStage({ floor: false });
  const { game, rig, player } = stage;
  const diver = game.attach(player, DiverController);
  stage.stand(0.2);
  rig.twistTo(Vec3.DOWN, 1);
  game.run(1.2, { after: () => expect(player.up.distance(rig.getUp())).toBeLessThan(0.02) });
  diver.setInput({ swim: 1, steer: 0.5 });
  game.run(1);
  expect(player.getPosition().x).toBeLessThan(-0.1);
  expect(Math.abs(player.getPosition().y)).toBeLessThan(0.01);
  expect(Math.abs(stage.camera.right.y)).toBeLessThan(1e-4);
  expect(stage.cuts).toEqual([]);
});

test('hints, blends and sticks work about the new up', async () => {
  const stage = await createStage({ floor: false, rotation: [0, 0, 90] });
  const { game, rig, camera } = stage;
  rig.twistTo(Vec3.LEFT, 0);
  game.step();
  near(rig.getMoveDirection(1, 0), 0, 1, 0);
  const hint = stage.volume(CameraHint, {
    focus: game.add('Tower', { position: [-1.5, 30, 0] }),
    lock: true,
  });
  stage.stand(4);
  expect(camera.forward.y).toBeGreaterThan(0.99);
  hint.enabled = false;
  addShot(stage, [-4, 5, 2], { watchSubject: true }).play();
  game.run(1.2, { after: () => expect(Math.abs(camera.right.x)).toBeLessThan(0.01 * RADIANS) });
});

describe('TwistZone', () => {
  const addZone = (stage, z, roll, properties) =>
    stage.volume(
      TwistZone,
      { duration: 0.5, ...properties },
      { position: [0, 0, z], size: [5, 5, 3], rotation: [0, 0, roll] },
    );

  test('turns up on entering, and it stays', async () => {
    const stage = await createStage({ floor: false });
    const events = [];
    const zone = addZone(stage, -6, 90);
    for (const name of ['enter', 'leave']) zone.on(name, (entity) => events.push(`${name} ${entity.name}`));
    const ups = [];
    stage.move([0, 0, -4], 4, { before: () => ups.push(stage.rig.getUp()) });
    near(ups[40], 0, 1, 0);
    near(ups.at(-1), -1, 0, 0);
    expect(largest(changes(ups, (a, b) => a.distance(b)))).toBeLessThan(0.1);
    expect(events).toEqual(['enter Player', 'leave Player']);
  });

  test('zones that restore, and overlap, give the first up back; so does one that is destroyed', async () => {
    const stage = await createStage({ floor: false });
    addZone(stage, -6, 90, { restore: true });
    addZone(stage, -11, 180, { restore: true });
    stage.move([0, 0, -4], 3.2);
    near(stage.rig.getUp(), 0, -1, 0);
    stage.move([0, 0, -4], 1.8);
    near(stage.rig.getUp(), 0, 1, 0);
    const zone = addZone(stage, -20, 40, { restore: true });
    stage.stand(1);
    zone.entity.destroy();
    stage.stand(1);
    near(stage.rig.getUp(), 0, 1, 0);
    expect(Math.abs(stage.yaw)).toBeLessThan(0.1);
  });

  test('a teleport out of one that restores is upright at once', async () => {
    const stage = await createStage({ floor: false });
    addZone(stage, 0, 90, { restore: true });
    stage.stand(1);
    stage.rig.enabled = false;
    near(stage.rig.getUp(), -1, 0, 0);
    stage.rig.enabled = true;
    stage.stand(1);
    stage.player.setPosition(0, 0, 50);
    stage.game.step();
    near(stage.camera.up, 0, 1, 0);
    expect(stage.cuts).toEqual(['teleport']);
  });

  test('a level that starts inside one starts twisted, with the diver and the camera as they were placed', async () => {
    const rotation = [0, 30, 180];
    const stage = await createStage({ floor: false, rotation });
    stage.player.setEulerAngles(...rotation);
    stage.game.attach(stage.player, DiverController);
    addZone(stage, 0, 180);
    const placed = new Quat().setFromEulerAngles(...rotation);
    stage.game.run(1, {
      after() {
        for (const entity of [stage.camera, stage.player])
          expect(Math.abs(entity.getRotation().dot(placed))).toBeCloseTo(1, 4);
      },
    });
    expect(stage.cuts).toEqual([]);
  });
});

test('a senseless up is reported and ignored', async () => {
  const stage = await createStage();
  stage.rig.twistTo(Vec3.ZERO);
  stage.stand(0.2);
  near(stage.camera.up, 0, 1, 0);
  expect(takeWarnings()).toEqual([expect.stringMatching(/twistTo\(\)/)]);
});
