import { Script, Vec3 } from 'playcanvas';
import { TwistZone } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../support/game.mjs';
import { addCamera, addDiver, addWater, listen, swim, tap } from './diver/support.mjs';
import { addExplorer, addRamp, addStairs, addWalker, createWalker } from './walker/support.mjs';

describe("the game's moves are swept", () => {
  describe.each([
    ['a walker', addWalker, 0],
    ['a diver', addDiver, 3],
  ])('%s', (_, add, height) => {
    test.each([
      [13, 30, 'static', 'entity'],
      [55, 30, 'kinematic', 'entity'],
      [100, 144, 'static', 'entity'],
      [40, 30, 'static', 'parent'],
    ])('at %d m/s and %d Hz slides along a %s wall, moved by its %s', async (speed, hz, type, by) => {
      const game = await createGame();
      game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
      game.box('Wall', [6, 10, 0], [0.1, 10, 200], { type });
      const parent = game.add('Parent');
      const { entity } = add(game, { parent, position: [0, height, 0] });
      game.run(0.2);
      const before = () => ({ entity, parent })[by].translate(speed / hz, 0, 2 / hz);
      game.run(1, { hz, before, after: () => expect(entity.getPosition().x).toBeLessThan(5.6) });
      expect(entity.getPosition().x).toBeGreaterThan(5.3);
      expect(entity.getPosition().z).toBeCloseTo(2, 2);
    });
  });

  test.each([30, 144])('a wind takes a walker up and down stairs and ramps at %d Hz', async (hz) => {
    for (const build of [
      (game) => addStairs(game, { rise: 0.2, tread: 0.3, count: 40 }),
      (game) => addRamp(game, 40),
    ]) {
      const stage = await createWalker();
      build(stage.game);
      stage.play({}, 0.1);
      const blow = (speed) =>
        stage.play({}, 0.5, { hz, before: () => stage.entity.translate(0, 0, speed / hz) });
      blow(-16);
      expect(stage.at().z).toBeLessThan(-7.7);
      expect(stage.at().y).toBeGreaterThan(3.5);
      blow(16);
      stage.play({}, 0.5);
      expect([stage.at().y, stage.fired('fall')]).toEqual([expect.closeTo(0, 2), []]);
    }
  });

  test('a walker can be put on a ledge, but not through the floor', async () => {
    const stage = await createWalker({ floor: false });
    stage.game.box('Floor', [0, -0.05, 0], [9, 0.05, 9]);
    stage.game.box('Ledge', [0, 0.6, -1.4], [1, 0.6, 1]);
    stage.play({}, 0.1);
    stage.entity.translate(0, -1.9, 0);
    expect(stage.play({}, 0.2).at(-1).length()).toBeLessThan(0.001);
    stage.entity.setPosition(0, 1.2, -1);
    expect(
      stage
        .play({}, 0.2)
        .at(-1)
        .distance(new Vec3(0, 1.2, -1)),
    ).toBeLessThan(0.001);
  });
});

describe('a change of up', () => {
  const UPS = [
    [1, 0, 0],
    [0, 0, -1],
    [0, -1, 0],
    [1, 1, 0],
    [1, 0.02, 0],
  ];
  const twisters = {
    twistTo: (_, rig, up) => rig.twistTo(new Vec3(up), 0),
    'a quick twistTo': (_, rig, up) => rig.twistTo(new Vec3(up), 0.01),
    'a zone': (game, _, up) => {
      const zone = game.add('Zone', { collision: { type: 'sphere', radius: 500 } });
      zone.setRotation(zone.getRotation().clone().setFromDirections(Vec3.UP, new Vec3(up).normalize()));
      game.attach(zone, TwistZone, { duration: 0 });
    },
  };
  const modes = {
    swimming: [-5, (stage) => swim(stage, { swim: 1 }, 0.5)],
    walking: [-9, (stage) => (tap(stage, 'grab'), swim(stage, { swim: 1 }, 1))],
    floating: [-0.1, (stage) => swim(stage, { swim: 1 }, 1)],
    airborne: [1.4, (stage) => swim(stage, {}, 0.1)],
    riding: [-5, (stage) => (addRay(stage.game, [0, -6, 0]), tap(stage, 'grab'), swim(stage, {}, 1))],
  };

  describe.each(Object.keys(twisters))('by %s', (how) => {
    test.each(Object.keys(modes))('does not launch a diver that is %s', async (mode) => {
      for (const up of UPS) {
        const game = await createGame();
        game.box('Floor', [0, -10.5, 0], [200, 0.5, 200]);
        addWater(game);
        const stage = addDiver(game, { position: [0, modes[mode][0], 0] });
        const { rig } = addCamera(game);
        modes[mode][1](stage);
        expect(stage.diver.mode).toBe(mode);
        twisters[how](game, rig, up);
        game.run(0.3, { after: () => expect(stage.diver.velocity.length()).toBeLessThan(8) });
      }
    });
  });

  test('a diver on dry land falls onto the wall that has become its floor', async () => {
    const game = await createGame();
    addWater(game, {}, { position: [0, -50, 0] });
    game.box('Floor', [0, -0.5, 0], [50, 0.5, 50]);
    game.box('Wall', [-5.5, 0, 0], [0.5, 50, 50]);
    const { diver, entity } = addDiver(game, { position: [0, 1.2, 0] });
    const { rig } = addCamera(game);
    game.run(1);
    rig.twistTo(Vec3.RIGHT, 0);
    game.run(2.5, { after: () => expect(diver.velocity.length()).toBeLessThan(12) });
    expect(entity.getPosition().y).toBeCloseTo(1.1, 0);
    expect(diver.mode).toBe('walking');
    expect(entity.getPosition().x).toBeLessThan(-3.5);
  });

  async function leapUnder(up) {
    const game = await createGame();
    addWater(game, { waves: { height: 0 } });
    const stage = addDiver(game, { position: [0, -6, 0], rotation: [55, 0, 0] });
    const { rig } = addCamera(game);
    game.step();
    rig.twistTo(new Vec3(up), 0);
    const heard = listen(stage.diver, ['breach', 'splash']);
    stage.diver.setInput({ boost: true });
    for (let frame = 0; frame < 200 && heard.length === 0; frame++) game.step();
    expect(heard).toEqual(['breach']);
    return { ...stage, heard };
  }

  test.each(UPS)('under %d, %d, %d a leap falls back into the water, nose first', async (...up) => {
    const stage = await leapUnder(up);
    let nose;
    const after = () => stage.diver.mode === 'airborne' && (nose = stage.entity.forward.y);
    swim(stage, {}, 3, { after });
    expect(stage.heard).toEqual(['breach', 'splash']);
    expect(nose).toBeLessThan(-0.5);
  });

  test('a leap that ends on a raft goes on as a fall to the wall that is the floor', async () => {
    const stage = await leapUnder([1, 0, 0]);
    stage.game.box('Wall', [-5.5, 0, 0], [0.5, 50, 50]);
    swim(stage, {}, 0.4);
    stage.game.box('Raft', [0, 0, 0], [50, 0.3, 50]);
    swim(stage, {}, 4);
    expect(stage.diver.mode).toBe('walking');
    expect(stage.entity.getPosition().x).toBeLessThan(-3.5);
  });

  test.each(UPS)('a cut to %d, %d, %d leaves a falling walker its velocity', async (...up) => {
    const stage = await createWalker({ floor: false });
    const { rig } = addCamera(stage.game);
    stage.play({}, 1);
    const before = stage.walker.velocity.clone();
    rig.twistTo(new Vec3(up), 0);
    stage.play({}, 1 / 60);
    expect(stage.walker.velocity.distance(before)).toBeLessThan(1);
  });

  test.each([0.01, 0.5])('a walker stands on the wall beside it, %d m in half thickness', async (half) => {
    const stage = await createWalker();
    stage.game.box('Wall', [-0.37 - half, 0, 0], [half, 50, 50]);
    const { rig } = addCamera(stage.game);
    stage.play({}, 0.5);
    rig.twistTo(Vec3.RIGHT, 0);
    stage.play({}, 0.5, { after: () => expect(stage.at().x).toBeCloseTo(-0.37, 2) });
    expect(stage.walker.grounded).toBe(true);
  });
});

function addRay(game, position, rest) {
  return game.box('Ray', position, [1.5, 0.3, 1], { type: 'kinematic', tags: ['fathom-mount'], ...rest });
}

describe('grab, after a ride', () => {
  async function createRide(floor) {
    const game = await createGame();
    game.box('Floor', [0, floor - 0.5, 0], [200, 0.5, 200]);
    addRay(game, [0, -1, 0]);
    const stage = addDiver(game);
    game.step();
    tap(stage, 'grab');
    swim(stage, { swim: 1, pitch: -1 }, 3);
    return stage;
  }
  const press = (stage, wait) => (tap(stage, 'grab'), stage.game.run(wait), stage.diver.mode);

  test.each([0.05, 0.3, 0.7, 2])('that ended at the floor gets off and lands, %d s apart', async (wait) => {
    const stage = await createRide(-5);
    const heard = listen(stage.diver);
    expect([press(stage, wait), press(stage, 3)]).toEqual(['swimming', 'walking']);
    expect(heard).toEqual(['release', 'land']);
    expect(stage.entity.getPosition().y).toBeLessThan(-3.2);
  });

  test('mounts again from the floor, and in open water', async () => {
    const [low, high] = [await createRide(-5), await createRide(-90)];
    expect([1, 2, 3].map(() => press(low, 0.1))).toEqual(['swimming', 'walking', 'riding']);
    expect([1, 2].map(() => press(high, 0.1))).toEqual(['swimming', 'riding']);
  });
});

describe('an origin shift', () => {
  const BY = new Vec3(1000, -200, 300);
  const EVENTS = 'jump fall land step boost splash surface dive pushoff grab release'.split(' ');
  const sprint = { y: 1, sprint: true };
  const floor = (game, parent, y = 0) => game.box('Floor', [0, y - 0.5, 0], [200, 0.5, 200], { parent });
  const diving = (y, start) => (game, parent) => {
    floor(game, parent, -20);
    addWater(game, {}, { parent });
    const stage = addDiver(game, { parent, position: [0, y, 0] });
    start?.(stage, parent);
    stage.diver.setInput({ swim: 1, steer: 0.3 });
    return { ...stage, script: stage.diver };
  };
  const walking = (more) => async (game, parent) => {
    const ground = floor(game, parent);
    const stage = addWalker(game, { parent, properties: { motion: { worldAxes: !!more } } });
    stage.walker.setInput(sprint);
    return { ...stage, script: stage.walker, each: await more?.(stage, ground) };
  };
  const scenes = {
    'a sprint': walking(),
    'root motion': walking(async (stage) => void (await addExplorer(stage))),
    'a jump': walking(
      ({ walker }) =>
        (time) =>
          walker.setInput({ ...sprint, jump: time > 0.8 }),
    ),
    'a platform': walking((_, ground) => {
      ground.rigidbody.type = 'kinematic';
      return (_, dt) => ground.translateLocal(3 * dt, -2 * dt, 0);
    }),
    'a stroke': diving(-8),
    'a float': diving(-0.1),
    'a walk on the sea floor': diving(-19, (stage) => tap(stage, 'grab')),
    'a ride': diving(-8, (stage, parent) => (addRay(stage.game, [0, -9, 0], { parent }), tap(stage, 'grab'))),
  };

  /** Returns what a player would see and hear, less the shift. */
  async function play(scene, { by, what, when, hz }) {
    const game = await createGame();
    const world = game.add('World');
    const { entity, script, each } = await scenes[scene](game, world);
    const { camera, rig } = addCamera(game);
    camera.reparent(world);
    const heard = listen(script, EVENTS);
    const shifted = new Vec3();
    let due = false;
    const shift = () => {
      if (!due) return;
      due = false;
      for (const node of what === 'root' ? [world] : world.children) node.translate(by);
      shifted.copy(by);
    };
    class Shifter extends Script {
      static scriptName = 'shifter';
      [when] = shift;
    }
    game.attach(game.add('Shifter'), Shifter);
    const seen = [];
    const after = (time) => {
      due = time === 1;
      const watched = [entity, camera, script.mount ?? entity];
      seen.push(
        ...watched.map((it) => it.getPosition().clone().sub(shifted)),
        script.velocity.clone().mulScalar(0.1),
      );
    };
    game.run(2, { hz, before: each, after });
    return { seen, heard, cuts: rig.cuts };
  }

  describe.each([
    ['root', 'update', 60],
    ['entities', 'update', 144],
    ['entities', 'postUpdate', 30],
  ])('of the %s, in %s at %d Hz', (what, when, hz) => {
    test.each(Object.keys(scenes))('does not show in %s', async (scene) => {
      const still = await play(scene, { by: Vec3.ZERO, what, when, hz });
      const moved = await play(scene, { by: BY, what, when, hz });
      expect([moved.heard, moved.cuts]).toEqual([still.heard, still.cuts]);
      expect(Math.max(...moved.seen.map((it, i) => it.distance(still.seen[i])))).toBeLessThan(0.01);
    });
  });

  test.each(PHYSICS)('made by a trigger, over tiles, does not show %s', async (_, ammo) => {
    const run = async (by) => {
      const game = await createGame({ ammo });
      const parent = game.add('World');
      for (let i = 0; i < 200; i++)
        game.box('Tile', [(i % 5) - 2, -0.5, 3 - Math.floor(i / 5)], [0.5, 0.5, 0.5], { parent });
      const stage = addWalker(game, { parent });
      await addExplorer(stage);
      const { camera } = addCamera(game);
      camera.reparent(parent);
      game.add('Gate', { parent, position: [0, 1, -7], collision: {} }).collision.once('triggerenter', () => {
        parent.translate(by);
        for (const node of parent.children) node.rigidbody?.teleport(node.getPosition());
      });
      const seen = [];
      const after = () =>
        seen.push(stage.entity.getLocalPosition().clone(), camera.getLocalPosition().clone());
      stage.play(sprint, 3, { hz: 30, after });
      expect(parent.getPosition()).toEqual(by);
      return seen;
    };
    const [still, moved] = [await run(new Vec3()), await run(BY)];
    expect(Math.max(...moved.map((it, i) => it.distance(still[i])))).toBeLessThan(0.01);
  });

  test('is not taken for one when the level stays', async () => {
    const stage = await createWalker();
    const { camera } = addCamera(stage.game);
    stage.play(sprint, 1);
    for (const node of [stage.entity, camera]) node.translate(100, 0, 0);
    stage.play(sprint, 1 / 60);
    expect(stage.walker.velocity.length()).toBeLessThan(1);
  });
});
