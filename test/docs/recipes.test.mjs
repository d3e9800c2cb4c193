import * as playcanvas from 'playcanvas';
import { CameraShot } from 'playcanvas-fathom';
import { inputLayerOf } from '../../src/input/input-runtime.ts';
import { CONTROL_NAMES } from '../../src/input/control-names.ts';
import { cornersOn } from '../camera/flat/support.mjs';
import { fishModel } from '../fish/models.mjs';
import { tap } from '../support/keys.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { drawnLook } from '../support/picture.mjs';
import { PAGES, samplesIn } from './pages.mjs';
import { openRecipe, runSample } from './reader.mjs';
import { drawnLens } from '../judge/view.mjs';

const { Application, Asset, KEY_D, KEY_W, LAYERID_WORLD, NullGraphicsDevice, Vec3 } = playcanvas;

const hold = (app, key, level = 1) => inputLayerOf(app).state.set(CONTROL_NAMES.indexOf(key), level);
const apart = (a, b) => a.getPosition().distance(b.getPosition());
const degrees = (a, b) => (Math.acos(Math.min(1, a.clone().normalize().dot(b))) * 180) / Math.PI;
/** Degrees from the middle of the camera's view. */
const offCentre = (camera, entity) =>
  degrees(entity.getPosition().clone().sub(camera.getPosition()), camera.forward);
const addFloor = (game) => game.box('Floor', [0, -0.5, 0], [900, 0.5, 900]);

test('a boss arena shows the boss once, keeps it in view, shakes, and lets go when it dies', async () => {
  const { game, app, build, run, find } = await openRecipe('A boss arena', ['walker-with-camera']);
  addFloor(game);
  app.assets.add(new Asset('drums.mp3', 'audio'));
  app.scene.ambientLight.set(1, 1, 1);
  build(game.add('Fight'));
  const [camera, walker, boss] = ['Camera', 'Walker', 'Boss'].map(find);
  const rig = camera.script.fathomOrbitCamera;
  hold(app, 'KeyW');
  game.run(7);
  expect(apart(camera, find('Reveal'))).toBeLessThan(0.01);
  expect(walker.getPosition().z).toBeCloseTo(-22.4, 0);
  hold(app, 'KeyW', 0);
  game.run(2.5);
  hold(app, 'KeyW');
  game.run(1.5);
  hold(app, 'KeyW', 0);
  hold(app, 'KeyD');
  game.run(3, { after: () => expect(offCentre(camera, boss)).toBeLessThan(20) });
  hold(app, 'KeyD', 0);
  rig.lockOn();
  game.run(3);
  expect(rig.lockTarget?.name).toBe('Boss');
  expect(drawnLook(app).ambientLight.g).toBeCloseTo(0.6, 1);

  const calm = camera.getPosition().clone();
  let shaken = 0;
  run();
  game.run(0.3, { after: () => (shaken = Math.max(shaken, calm.distance(camera.getPosition()))) });
  expect(shaken).toBeGreaterThan(0.05);
  app.fire('boss:die');
  game.run(4);
  expect([rig.lockTarget?.name, drawnLook(app).ambientLight.g, rig.cuts]).toEqual([undefined, 1, 0]);
  expect(apart(camera, walker)).toBeLessThan(6);
});

test('a cave brings the camera close and the dark, and gives both back', async () => {
  const { game, app, build, find } = await openRecipe('A cave', ['diver-with-camera', 'sea']);
  app.assets.add(new Asset('cave.wav', 'audio'));
  for (const side of [-3, 3]) {
    game.box('Wall', [side, 2, -40], [1, 4, 20]);
    game.box('Roof or floor', [0, 2 + side, -40], [4, 1, 20]);
  }
  build();
  const [camera, diver] = ['Camera', 'Diver'].map(find);
  hold(app, 'KeyW');
  game.run(3);
  const free = apart(camera, diver);
  game.run(8);
  expect(free - apart(camera, diver)).toBeCloseTo(5 - 3, 0);
  expect(3 / drawnLook(app).fog.density).toBeCloseTo(18);
  game.run(10);
  expect(apart(camera, diver)).toBeCloseTo(free, 1);
  expect(3 / drawnLook(app).fog.density).toBeCloseTo(70);
  expect(camera.script.fathomOrbitCamera.cuts).toBe(0);
});

describe('a cutscene', () => {
  async function start() {
    const recipe = await openRecipe('A cutscene', ['walker-with-camera']);
    recipe.build();
    recipe.game.run(1);
    recipe.run();
    recipe.game.step();
    hold(recipe.app, 'KeyW');
    return { ...recipe, camera: recipe.find('Camera'), walker: recipe.find('Walker') };
  }

  test('plays its shots in turn while the player waits, and gives back the view that they had', async () => {
    const { game, find, camera, walker } = await start();
    game.run(3.95);
    expect(apart(camera, find('Rail end'))).toBeLessThan(0.1);
    expect(offCentre(camera, find('Gate'))).toBeLessThan(1);
    game.run(1.9);
    expect(apart(camera, find('Close-up'))).toBeLessThan(0.01);
    expect(walker.getPosition().length()).toBeLessThan(0.02);
    game.run(3);
    expect(walker.getPosition().z).toBeLessThan(-5);
    expect(camera.forward.z).toBeLessThan(-0.9);
  });

  test.each([
    ['skipped', ({ app }) => app.fire('skip')],
    ['destroyed', ({ find }) => find('Close-up').destroy()],
  ])('that is %s frees the player', async (_, end) => {
    const scene = await start();
    scene.game.run(2);
    end(scene);
    scene.game.run(2);
    expect(scene.walker.getPosition().length()).toBeGreaterThan(3);
  });

  test('that would trap the player in its trigger warns, and does not', async () => {
    const { game, find, walker } = await start();
    const trigger = game.add('Porch', { collision: { halfExtents: new Vec3(2, 2, 2) } });
    Object.assign(find('Close-up').script.fathomCameraShot, { trigger, hold: 0 });
    game.run(1);
    expect(walker.getPosition().length()).toBeGreaterThan(3);
    expect(takeWarnings()).toEqual([expect.stringMatching(/pausePlayer would keep .* Set a hold/)]);
  });

  test("that waits under a room's fixed shot lets the player leave the room, and then plays", async () => {
    const { game, find, camera, walker } = await start();
    const trigger = game.add('Room', { collision: { halfExtents: new Vec3(2, 2, 2) } });
    game.attach(game.add('Fixed view', { position: [3, 3, 3] }), CameraShot, { trigger, priority: 9 });
    game.run(3);
    expect(walker.getPosition().z).toBeLessThan(-2);
    expect(walker.getPosition().z).toBeGreaterThan(-4);
    let nearest = Infinity;
    game.run(6, { after: () => (nearest = Math.min(nearest, apart(camera, find('Close-up')))) });
    expect(nearest).toBeLessThan(0.01);
  });
});

test('your own fish are drawn with their own materials, and swim', async () => {
  const { game, app, build, find } = await openRecipe('Your own fish', ['diver-with-camera']);
  const contents = new Uint8Array(await fishModel(false)).buffer;
  const asset = new Asset('clownfish.glb', 'container', { url: 'clownfish.glb', contents });
  app.assets.add(asset);
  build();
  game.step();
  await new Promise((resolve) => asset.ready(resolve));
  const school = find('Clownfish').script.fathomFishSchool;
  const start = school.getPosition(119, new Vec3());
  game.run(2);
  app.render();
  expect(school.getPosition(119, new Vec3()).distance(start)).toBeGreaterThan(0.3);
  const drawn = app.scene.layers
    .getLayerById(LAYERID_WORLD)
    .meshInstances.filter((it) => it.instancingCount > 0);
  expect(drawn.map(({ material }) => material.name).join()).toMatch(/band 0.*band 1/);
});

test('your own controller runs away from the camera, wherever that looks', async () => {
  const { game, app, build, run, find } = await openRecipe('Your own controller', []);
  addFloor(game);
  let pressed = KEY_W;
  app.keyboard = { isPressed: (key) => key === pressed, update() {}, detach() {}, off() {} };
  const { Hero } = run();
  app.scripts.add(Hero);
  app.scripts.addSchema('hero', { attributes: { camera: { type: 'entity' } } });
  build();
  const [camera, hero] = ['Camera', 'Hero'].map(find);
  camera.script.fathomOrbitCamera.rotateTo(90, -15);
  game.run(2);
  expect(hero.getPosition().distance(new Vec3(-10, 0, 0))).toBeLessThan(0.3);
  pressed = KEY_D;
  game.run(4, { after: () => expect(offCentre(camera, hero)).toBeLessThan(25) });
  expect(degrees(hero.forward, camera.right)).toBeLessThan(3);
});

test('aiming comes close while the button is held, and the walker strafes', async () => {
  const { game, app, build, find } = await openRecipe(
    'A shooter: aiming over the shoulder, with a crosshair',
    ['walker-with-camera'],
  );
  build();
  const [camera, walker] = ['Camera', 'Walker'].map(find);
  game.run(0.5);
  const free = apart(camera, walker);
  hold(app, 'MouseRight');
  hold(app, 'KeyD');
  game.run(1);
  expect(apart(camera, walker)).toBeLessThan(free * 0.65);
  expect(degrees(walker.forward, new Vec3(camera.forward.x, 0, camera.forward.z).normalize())).toBeLessThan(
    2,
  );
  hold(app, 'MouseRight', 0);
  hold(app, 'KeyD', 0);
  game.run(4);
  expect(apart(camera, walker)).toBeCloseTo(free, 0);
});

test('a top-down dungeon shows one room, then the next', async () => {
  const { game, app, build, find } = await openRecipe('A top-down or isometric dungeon', [
    'walker-with-camera',
  ]);
  addFloor(game);
  build();
  const edges = () => cornersOn(find('Camera'), 'y').map((it) => it.x);
  hold(app, 'KeyD');
  for (let i = 0; i < 600 && find('Walker').getPosition().x < 9; i++) game.step();
  expect(Math.max(...edges())).toBeCloseTo(10, 1);
  game.run(0.6);
  hold(app, 'KeyD', 0);
  game.run(2);
  expect(Math.min(...edges())).toBeCloseTo(10, 1);
});

test('a side-scroller follows to the right, and stops at the end of the level', async () => {
  const { game, app, build, find } = await openRecipe('A side-scroller or a 2.5D platformer', [
    'walker-with-camera',
  ]);
  addFloor(game);
  build();
  const [camera, walker] = ['Camera', 'Walker'].map(find);
  hold(app, 'KeyD');
  game.run(3);
  expect(camera.getPosition().x).toBeGreaterThan(walker.getPosition().x);
  for (let i = 0; i < 900 && walker.getPosition().x < 43; i++) game.step();
  expect(camera.getPosition().x).toBeCloseTo(41.9, 1);
  expect(degrees(camera.right, Vec3.RIGHT)).toBeLessThan(0.1);
});

test('a tagged hedge fades, and leaves the camera where it is', async () => {
  const { game, run, find } = await openRecipe('Occlusion: fading what hides the player', [
    'walker-with-camera',
  ]);
  const hedge = game.box('Hedge', [0, 1.5, 2.5], [2, 1.5, 0.3], { render: { type: 'box' } });
  game.run(0.5);
  expect(apart(find('Camera'), find('Walker'))).toBeLessThan(3.5);
  run();
  game.run(3);
  expect(apart(find('Camera'), find('Walker'))).toBeGreaterThan(5);
  expect(hedge.render.meshInstances[0].material.opacity).toBeLessThan(0.3);
});

test('a blast throws the walker away, and it can dash and jump twice', async () => {
  const { game, app, run, find } = await openRecipe('Knockback, dash and double jump', [
    'walker-with-camera',
  ]);
  const walker = find('Walker').script.fathomWalkerController;
  const heard = [];
  for (const event of ['dash', 'airjump']) walker.on(event, () => heard.push(event));
  run({ walker });
  game.run(0.2);
  app.fire('blast', new Vec3(2, 0, 0));
  game.run(1.5);
  expect(walker.entity.getPosition().x).toBeLessThan(-1.5);
  for (const key of ['Space', 'Space', 'KeyE']) (tap(app, key), game.run(0.15));
  expect(heard).toEqual(['airjump', 'dash']);
});

test('birds fly over dry land', async () => {
  const { game, build, find } = await openRecipe('Birds: a flock of boids', ['walker-with-camera']);
  build();
  game.step();
  const flock = find('Gulls').script.fathomFishSchool;
  const start = flock.getPosition(149, new Vec3());
  game.run(2);
  expect(flock.getPosition(149, new Vec3()).distance(start)).toBeGreaterThan(3);
  expect(flock.getPosition(149, new Vec3()).y).toBeGreaterThan(2);
});

test('a jump pad, a launch pad and wind take a walker that only holds forward up, across and aside', async () => {
  const { game, app, build, find } = await openRecipe('A launch pad, a jump pad and wind', [
    'walker-with-camera',
  ]);
  addFloor(game);
  build();
  const walker = find('Walker');
  const landings = [];
  walker.script.fathomWalkerController.on('land', () => landings.push(walker.getPosition().clone()));
  hold(app, 'KeyW');
  game.run(6);
  expect(landings.at(-2).z).toBeLessThan(-6);
  expect(landings.at(-1).distance(find('Far side').getPosition())).toBeLessThan(0.2);
  expect(walker.getPosition().x).toBeGreaterThan(2);
});

test('a vehicle is trailed round a bend, with a wider lens at speed, and reverses with no swing', async () => {
  const { game, app, build, run, find } = await openRecipe(
    'A vehicle: a chase camera for driving or racing',
    [],
    { ammo: true },
  );
  addFloor(game).rigidbody.friction = 0;
  const car = game.add('Car', {
    position: [0, 0.5, 0],
    collision: { halfExtents: new Vec3(1, 0.5, 2) },
    rigidbody: { type: 'dynamic', mass: 1 },
  });
  build();
  const camera = find('Camera');
  const rig = camera.script.fathomOrbitCamera;
  const player = (rig.target = game.add('Player', { position: [3, 0, 0] }));
  game.run(0.5);
  run({ rig, car, player });
  app.fire('car:enter');
  const drive = (seconds, speed, turn) =>
    game.run(seconds, {
      before() {
        car.rigidbody.applyForce(
          car.forward.clone().mulScalar(speed).sub(car.rigidbody.linearVelocity).mulScalar(2),
        );
        car.rigidbody.angularVelocity = new Vec3(0, turn, 0);
      },
      after: () => expect(offCentre(camera, car)).toBeLessThan(20),
    });
  drive(3, 25, 0);
  drive(2, 25, Math.PI / 4);
  drive(3, 25, 0);
  expect(rig.yaw).toBeCloseTo(90, -1);
  expect(drawnLens(camera.camera).fov).toBeGreaterThan(45 + 12);
  drive(6, -6, 0);
  expect(rig.yaw).toBeCloseTo(90, -1);
  app.fire('car:leave');
  drive(3, 0, 0);
  expect(drawnLens(camera.camera).fov).toBeCloseTo(45, 0);
  expect(rig.cuts).toBe(1);
});

test('the first level, in code, can be swum through and leapt from', () => {
  const canvas = { id: 'first', width: 640, height: 360, style: {} };
  let app;
  class Headless extends Application {
    constructor() {
      super(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
      app = this;
    }
    // These two ask the window for its size.
    setCanvasFillMode() {}
    setCanvasResolution() {}
  }
  const document = { querySelector: () => canvas };
  runSample(
    samplesIn(PAGES['docs/getting-started.md'])[0].code,
    { document },
    { ...playcanvas, Application: Headless },
  );
  const diver = app.root.findByName('Diver').script.fathomDiverController;
  const heard = [];
  for (const event of ['breach', 'splash']) diver.on(event, () => heard.push(event));
  const play = (seconds, input) => {
    diver.setInput(input);
    for (let frame = 0; frame < seconds * 60; frame++) app.update(1 / 60);
  };
  play(9, { swim: 1 });
  expect(drawnLook(app).exposure).toBeCloseTo(0.3);
  play(0.5, { boost: true, pitch: 1 });
  play(4, { boost: true });
  play(5, { swim: 1 });
  expect(heard).toEqual(['breach', 'splash']);
  app.destroy();
});

test('a conversation cuts from face to face on one side of the line, and gives the player back', async () => {
  const { game, app, build, run, find } = await openRecipe('Dialogue: a conversation between two', [
    'walker-with-camera',
  ]);
  build();
  const [camera, player, smith] = ['Camera', 'Walker', 'Smith'].map(find);
  run({ shot: find('Talk').script.fathomCameraShot, player });
  game.run(0.2);
  const [first, second] = [smith, player].map(
    (who) => (app.fire('line', who), game.run(1.2), camera.getPosition().clone()),
  );
  expect([first.z > 0, second.z < -2, first.x * second.x > 0, camera.script.fathomOrbitCamera.cuts]).toEqual([
    true,
    true,
    true,
    1,
  ]);
  app.fire('goodbye');
  hold(app, 'KeyS');
  game.run(2.5);
  expect(player.getPosition().z).toBeGreaterThan(2);
});

test('in split screen the keyboard moves one player and the pad the other', async () => {
  const { game, app, build, find } = await openRecipe('Split screen for two players', []);
  addFloor(game);
  build();
  hold(app, 'KeyW');
  inputLayerOf(app).pads[0].set(CONTROL_NAMES.indexOf('LeftStickDown'), 1);
  game.run(1);
  expect(['Red', 'Blue'].map((it) => Math.sign(Math.trunc(find(it).getPosition().z)))).toEqual([-1, 1]);
});

test('a switch hands over both the view and the keys, with no cut', async () => {
  const { game, app, build, run, find } = await openRecipe('Switching between characters', [
    'walker-with-camera',
  ]);
  build();
  const rig = find('Camera').script.fathomOrbitCamera;
  run({ rig });
  game.run(0.5);
  app.fire('switch', find('Friend'));
  game.run(1.2);
  hold(app, 'KeyW');
  game.run(0.5);
  expect(find('Walker').getPosition().length()).toBeLessThan(0.05);
  expect(find('Friend').getPosition().z).toBeLessThan(-4);
  expect(offCentre(find('Camera'), find('Friend'))).toBeLessThan(25);
  expect(rig.cuts).toBe(0);
});

describe('what is kept in storage', () => {
  async function open(title, kept) {
    const recipe = await openRecipe(title, ['walker-with-camera']);
    const [rig, walker] = ['OrbitCamera', 'WalkerController'].map((it) =>
      recipe.app.root.findScript(`fathom${it}`),
    );
    const localStorage = { getItem: (key) => kept[key] ?? null, setItem: (key, text) => (kept[key] = text) };
    recipe.run({ rig, walker, localStorage });
    return { ...recipe, rig, walker };
  }

  test('a rebound control comes back in the next game', async () => {
    const [title, kept] = ['Rebinding controls in an options menu', {}];
    const { game, app } = await open(title, kept);
    const drawn = new Promise((resolve) => app.on('menu:draw', resolve));
    app.fire('menu:rebind', 'walker.jump');
    game.run(0.1);
    tap(app, 'PadY');
    game.step();
    await drawn;
    expect((await open(title, kept)).walker.controls.jump).toMatch(/^PadY Space/);
  });

  test('and so does a saved view', async () => {
    const kept = {};
    const first = await open('A saved game', kept);
    first.rig.rotateTo(70, -30);
    first.game.run(0.5);
    first.app.fire('game:save');
    const second = await open('A saved game', kept);
    second.app.fire('game:load');
    second.game.run(0.1);
    expect(apart(first.rig.entity, second.rig.entity)).toBeLessThan(0.02);
  });
});
