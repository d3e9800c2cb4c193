import { readFileSync } from 'node:fs';
import { Vec3 } from 'playcanvas';
import { CameraSwap } from '../../demo/scripts/camera-swap.mjs';
import { Caption } from '../../demo/scripts/caption.mjs';
import { Checkpoints } from '../../demo/scripts/checkpoints.mjs';
import { FlyingFloor } from '../../demo/scripts/flying-floor.mjs';
import { Gun } from '../../demo/scripts/gun.mjs';
import { LockMarker } from '../../demo/scripts/lock-marker.mjs';
import { ShotTarget } from '../../demo/scripts/shot-target.mjs';
import { Shuttle } from '../../demo/scripts/shuttle.mjs';
import { Signboard } from '../../demo/scripts/signboard.mjs';
import { WayBack } from '../../demo/scripts/way-back.mjs';
import { registerFathom } from '../../dist/index.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { longestShudder } from '../judge/measures.mjs';
import { Recorder, describeFault } from '../judge/recorder.mjs';
import { poseOf, specOf } from '../judge/scene.mjs';
import { raised } from '../judge/vectors.mjs';
import { View } from '../judge/view.mjs';
import { createGame } from '../support/game.mjs';
import { loadLevel } from '../support/level.mjs';
import { MODES, MOVES, Player, STATIONS } from './playground-player.mjs';

const SCRIPTS = [
  CameraSwap,
  Caption,
  Checkpoints,
  FlyingFloor,
  Gun,
  LockMarker,
  ShotTarget,
  Shuttle,
  Signboard,
  WayBack,
];
const MOVE_EVENTS = ['crouch', 'stand', 'airjump', 'dash', 'launch'];
const RIG = { distance: 5, pivot: 1.5, chest: 1.1, sights: [1.1] };

async function openPlayground() {
  const game = await createGame({ ammo: true, start: false });
  const { app } = game;
  registerFathom(app);
  const { assets } = JSON.parse(readFileSync('dist/demo/config.json', 'utf8'));
  const schemas = Object.assign({}, ...Object.values(assets).map(({ data }) => data?.scripts));
  for (const script of SCRIPTS) {
    app.scripts.add(script);
    app.scripts.addSchema(script.scriptName, schemas[script.scriptName]);
  }
  await loadLevel(app, 'Playground');
  game.run(0.5);
  return { game, player: new Player(app) };
}

function play(game, frames, after) {
  while (!frames.next().done) {
    game.step();
    after?.();
  }
}

/** Plays frames under the independent judge, and calls `watch` with each one's state. Returns the faults. */
function judge(game, player, frames, watch) {
  const solids = game.app.root.find((it) => it.rigidbody?.enabled && !it.tags.has('fathom-camera-ignore'));
  const fading = solids.filter((it) => it.tags.has('fathom-fade'));
  const isFaded = (it) =>
    it.findComponents('render').every(({ meshInstances }) => meshInstances[0].material.opacity < 1);
  const movers = solids.filter((it) => it.rigidbody.type === 'kinematic');
  const geometry = new Geometry(solids.map(specOf));
  const recorder = new Recorder(geometry, player.camera, RIG);
  // The judge measures up from the feet along the world's Y, so on the wall it is given a place under the walker's chest.
  const place = () =>
    player.position.clone().addScaled(player.body.up, RIG.chest).addScaled(Vec3.UP, -RIG.chest).toArray();
  recorder.begin(place());
  let { cuts } = player.rig;
  play(game, frames, () => {
    geometry.move(movers.map(poseOf));
    const state = recorder.record({ dt: 1 / 60, position: place(), cut: player.rig.cuts > cuts });
    cuts = player.rig.cuts;
    state.faded = fading.filter(isFaded).map(({ name }) => name);
    watch(Object.assign(state, { station: player.station, up: player.body.up.clone() }));
  });
  return recorder.faults.filter(({ solid, state }) => !state.faded.includes(solid));
}

const describeAll = (faults) => faults.map((it) => `${it.state.station}: ${describeFault(it)}`);
const least = (states, read) => Math.min(...states.map(read));
const most = (states, read) => Math.max(...states.map(read));

/** Lists the events of every Fathom script, but for the walker's steps, by the station that it is in. */
function listen(game, player, route = STATIONS) {
  const heard = Object.fromEntries(Object.keys(route).map((name) => [name, []]));
  for (const { entity, scripts } of game.app.root.findComponents('script')) {
    for (const event of ['enter', 'leave', 'arrive', 'stop', 'lock', 'jump', 'land', 'cut', ...MOVE_EVENTS]) {
      for (const script of scripts)
        script.on(event, () => heard[player.station].push(`${entity.name} ${event}`));
    }
  }
  return heard;
}

test('a player completes it, meeting every station, and the camera is clear on every frame', async () => {
  const { game, player } = await openPlayground();
  const { find, camera, rig } = player;
  const heard = listen(game, player);
  const floors = new Set();
  player.walker.on('step', (_, floor) => floors.add(floor.name));
  const shown = Object.fromEntries(Object.keys(STATIONS).map((name) => [name, []]));
  const { cubes } = find('Cubes').script.flyingFloor;
  const toHer = (cube) => cube.home.clone().add(find('Cubes').getPosition()).distance(player.position);
  const panes = new Geometry(game.app.root.findByTag('fathom-camera-ignore').map(specOf));

  const faults = judge(game, player, player.tour(), (state) => {
    shown[state.station].push(state);
    state.toTower = find('Tower focus')
      .getPosition()
      .clone()
      .sub(camera.getPosition())
      .normalize()
      .dot(camera.forward);
    state.marked = find('Lock marker').render.enabled && rig.lockTarget?.name;
    state.behindGlass = panes.between(state.eye, raised(state.position, RIG.chest)).length > 0;
    if (state.station === 'Flying floor' && state.frame % 10 === 0) {
      state.missing = cubes.filter((it) => it.out > 0 && toHer(it) < 2).length;
      state.placed = cubes.filter((it) => it.out === 0).length / cubes.length;
    }
  });

  // Easing in for a wall counts as a pop, the shake and the twist as rolls and pitches, and the way back to the start is a cut.
  const excused = ({ kind, state }) =>
    kind === 'pops' ||
    (['rolled', 'fastPitching'].includes(kind) && ['Cliff', 'Twist'].includes(state.station)) ||
    (kind === 'cuts' && state.station === 'Sun gate');
  expect(describeAll(faults.filter((it) => !excused(it)))).toEqual([]);
  expect(player.position.distance(find('Start checkpoint').getPosition())).toBeLessThan(0.5);
  expect(heard).toMatchObject({
    Corridor: ['Corridor camera enter', 'Corridor camera leave'],
    Cliff: ['Walker jump', 'Walker land'],
    Tower: ['Tower hint enter', 'Tower hint leave'],
    'Rail shot': ['Rail camera arrive', 'Rail camera stop'],
    Twist: expect.arrayContaining(['Twist zone enter', 'Twist zone leave']),
    'Flying floor': ['Wide view enter', 'Wide view leave'],
    'Sun gate': ['Camera cut'],
  });
  expect([...floors]).toEqual(expect.arrayContaining(['Up slope', 'Ferry', 'Spiral', 'Wall walk', 'Cubes']));

  const { Pillars, Glass, Stairs, Slopes, Cliff, Tower, Twist } = shown;
  const distance = (it) => it.distance;
  const pitch = (it) => it.pitch;
  expect(least(Pillars, distance)).toBeLessThan(4);
  expect(longestShudder(Object.values(shown).flat())).toBeLessThanOrEqual(2);
  expect(
    most(
      shown['Low tunnel'].filter(({ position: [x] }) => x > 19 && x < 24),
      (it) => it.eye[1],
    ),
  ).toBeLessThan(2.2);
  expect(
    most(
      Glass.filter((it) => it.behindGlass),
      distance,
    ),
  ).toBeGreaterThan(5);
  expect(most(Stairs, pitch)).toBeGreaterThan(0);
  expect([least(Slopes, pitch) < -20, most(Slopes, pitch) > 0]).toEqual([true, true]);
  expect(
    least(
      Cliff.filter(({ position }) => position[1] > 7.9),
      pitch,
    ),
  ).toBeLessThan(-30);
  expect(
    faults.filter(({ kind, state }) => kind === 'rolled' && state.station === 'Cliff').length,
  ).toBeGreaterThan(10);
  expect(
    least(
      Tower.filter(({ position: [, y] }) => y > 2 && y < 9),
      (it) => it.toTower,
    ),
  ).toBeGreaterThan(0.9);
  expect(new Set(shown['Lock-on'].map((it) => it.marked).filter(Boolean)).size).toBe(2);
  expect(most(shown['Rail shot'], ({ eye, position }) => eye[2] - position[2])).toBeGreaterThan(7);
  expect(most(shown['Rail shot'], ({ position: [x, , z] }) => (x < 16 ? Math.abs(z - 40) : 0))).toBeLessThan(
    1,
  );
  expect([most(Twist, ({ up }) => up.z), Twist.at(-1).up.y]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  const floor = shown['Flying floor'].filter((it) => 'placed' in it);
  expect([floor[0].placed, most(floor, (it) => it.missing)]).toEqual([0, 0]);
  expect(most(floor, (it) => it.placed)).toBeLessThan(0.3);
  expect(most(floor, distance)).toBeGreaterThan(8);
  for (const name of Object.keys(STATIONS))
    expect(find(`${name} board`).script.signboard.text).toMatch(/\w+ \w+/);
});

/** Plays a branch under the judge. It must lead back to the start with no fall, past a sign and a checkpoint at each station. */
function playBranch(game, player, route, watch) {
  const heard = listen(game, player, route);
  const shown = Object.fromEntries(Object.keys(route).map((name) => [name, []]));
  const faults = judge(game, player, player.tour(route), (state) => {
    shown[state.station].push(state);
    state.checkpoint = player.find('Checkpoints').script.checkpoints.latest.name;
    watch?.(state);
  });
  const states = Object.values(shown).flat();
  expect(least(states, ({ position }) => position[1])).toBeGreaterThan(-0.5);
  expect(states.at(-1).checkpoint).toBe('Start checkpoint');
  for (const name of Object.keys(route)) {
    expect(states.map((it) => it.checkpoint)).toContain(`${name} checkpoint`);
    expect(player.find(`${name} board`).script.signboard.text).toMatch(/\w+ \w+/);
  }
  return { heard, shown, faults: faults.filter(({ kind }) => kind !== 'pops') };
}

test('a player talks, shoots, and crosses the maze and the side-on stretch', async () => {
  const { game, player } = await openPlayground();
  const { camera, find } = player;
  const targets = game.app.root.find((it) => it.script?.shotTarget);
  const spun = new Set();
  const { heard, shown, faults } = playBranch(game, player, MODES, (state) => {
    for (const target of targets) if (target.up.y < 0) spun.add(target);
    state.forward = camera.forward.clone();
  });

  // The conversation cuts between close-ups. The judge sees neither the player's own aiming nor that a wall has faded.
  const EXCUSED = {
    Conversation: ['cuts', 'chestOffScreen'],
    Gallery: ['fastPitching'],
    'Top-down': ['hiddenByWallTooLong'],
  };
  expect(describeAll(faults.filter(({ kind, state }) => !EXCUSED[state.station]?.includes(kind)))).toEqual(
    [],
  );
  expect(heard.Conversation.filter((it) => it.endsWith('arrive'))).toEqual([
    'Two-shot arrive',
    'Keeper talks arrive',
    'Player answers arrive',
  ]);
  expect([targets.length, spun.size]).toEqual([5, 5]);

  const maze = shown['Top-down'].filter(({ position: [x, , z] }) => x > -33 && x < -23 && z < 28);
  expect(most(maze, (it) => it.pitch)).toBeLessThan(-45);
  expect(least(maze, (it) => it.distance)).toBeGreaterThan(9);
  const bounds = find('Maze bounds');
  const westEdge = bounds.getPosition().x - bounds.collision.halfExtents.x;
  const firstLane = shown['Top-down'].filter(({ position: [x, , z] }) => x > -36 && x < -34 && z < 17);
  expect(least(firstLane, ({ eye }) => eye[0])).toBeGreaterThan(westEdge);

  const side = shown['Side-on'];
  expect(side.find(({ position: [x] }) => x > -9).forward.z).toBeLessThan(-0.9);
  expect(side.find(({ position: [, , z] }) => z < 14.5).forward.x).toBeLessThan(-0.9);
  expect(heard['Side-on'].filter((it) => it === 'Walker jump').length).toBeGreaterThan(2);
});

test('the gun borrows the right trigger only in the gallery, and fires only while aiming', async () => {
  const { game, player } = await openPlayground();
  const { find, walker } = player;
  player.body.setPosition(find('Gun').getPosition());
  game.run(0.5);
  expect(walker.controls.sprint).not.toMatch(/PadRT/);
  play(game, player.aimAt(find('Target 1')));
  find('Gun').script.gun.shoot();
  game.step();
  expect(find('Spark').enabled).toBe(false);
  player.body.setPosition(0, 0, 5);
  game.run(0.5);
  expect([walker.controls.sprint, find('Aim mode').enabled]).toEqual([expect.stringMatching(/PadRT/), false]);
});

test('a player crouches, shoulders through the crowd, jumps twice, dashes and is launched', async () => {
  const { game, player } = await openPlayground();
  const idlers = [1, 2].map((it) => player.find(`Idler ${it}`));
  const gap = () => idlers[0].getPosition().distance(idlers[1].getPosition());
  const gapBefore = gap();
  const { heard, shown, faults } = playBranch(game, player, MOVES, (state) => {
    state.grounded = player.walker.grounded;
  });
  // The walker stands up while the camera is still under the roof, so her head nears the top of the screen.
  const excused = ({ kind, state }) => kind === 'offCentre' && state.station === 'Crawlway';
  expect(describeAll(faults.filter((it) => !excused(it)))).toEqual([]);
  expect(heard.Crawlway).toEqual(['Walker crouch', 'Walker stand']);
  expect(gap()).toBeGreaterThan(gapBefore + 0.1);
  expect(heard['Double jump']).toContain('Walker airjump');
  expect(heard.Dash).toContain('Walker dash');
  expect(heard.Updraught).toContain('Rising air enter');

  const flight = shown['Launch pad']
    .filter((it) => !it.grounded)
    .map((it) => ({ ...it, at: new Vec3(it.position) }));
  expect(flight[0].at.distance(flight.at(-1).at)).toBeGreaterThan(30);
  const landed = shown['Launch pad'].find((it) => it.grounded && it.position[1] < 1);
  expect(new Vec3(landed.position).distance(player.find('Landing point').getPosition())).toBeLessThan(0.2);
  expect(
    most(flight, ({ chestOnScreen }) => Math.max(...chestOnScreen.slice(0, 2).map(Math.abs))),
  ).toBeLessThan(0.8);
});

test('a player who falls off the wall comes back upright, at the last station reached', async () => {
  const { game, player } = await openPlayground();
  const checkpoint = player.find('Twist checkpoint').getPosition();
  player.body.setPosition(checkpoint);
  player.rig.rotateTo(90, -12);
  play(game, player.runTo([-24, 39], [-33, 38, 14]));
  expect(player.body.up.z).toBeCloseTo(1);
  play(
    game,
    player.until(
      () => player.position.y < -4,
      (frame) => ({ x: -1, jump: frame % 30 < 20 }),
    ),
  );
  play(game, player.wait(1));
  expect(player.position.distance(checkpoint)).toBeLessThan(0.5);
  expect([player.body.up.y, player.camera.forward.x]).toEqual([expect.closeTo(1), expect.closeTo(-1, 1)]);
});

test("the engine's camera is swapped in and out, keeps the view, and the walker steers by either", async () => {
  const { game, player } = await openPlayground();
  const { camera, rig, find } = player;
  const overlay = camera.script.fathomDebugOverlay;
  function swap() {
    const [eye, view] = [camera.getPosition().clone(), camera.forward.clone()];
    camera.script.cameraSwap.swap();
    game.step();
    expect(camera.getPosition().distance(eye)).toBeLessThan(0.3);
    expect(camera.forward.dot(view)).toBeGreaterThan(0.999);
  }
  /** Degrees by which the view turns by itself as the walker runs to the side and back. */
  function turnByItself() {
    const yaws = [];
    const { x, z } = player.position;
    play(game, player.runTo([x + 3, z], [x, z]), () => yaws.push(new View(camera).yaw));
    play(game, player.wait(2));
    return Math.max(...yaws) - Math.min(...yaws);
  }
  rig.rotateTo(20, -25);
  game.run(0.5);
  for (let round = 0; round < 2; round++) {
    swap();
    expect(rig.enabled).toBe(false);
    overlay.visible = true;
    game.step();
    expect(overlay.explain()).toBeNull();
    expect(turnByItself()).toBeLessThan(0.01);
    const before = camera.forward.clone();
    find('Stock look').script.fathomOrbitCamera.rotate(-20, 0);
    game.run(0.2);
    expect(new Vec3().cross(before, camera.forward).y).toBeLessThan(-0.2);
    swap();
    expect(find('Stock camera mount').script.scripts).toEqual([]);
    expect(turnByItself()).toBeGreaterThan(10);
  }

  swap();
  player.body.setPosition(0, 0, -32);
  find('Stock look').script.fathomOrbitCamera.rotateTo(90, -12);
  game.run(1);
  // It meets the corridor's wall, a metre from the walker, as it would in any game.
  expect(camera.getPosition().x).toBeCloseTo(0.75, 1);
});
