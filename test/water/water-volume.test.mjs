import { Color, Vec3 } from 'playcanvas';
import { WaterVolume } from 'playcanvas-fathom';
import { AmbienceLayer } from '../../src/core/records/ambience.ts';
import { ambienceFor } from '../../src/ambience/scene-ambience.ts';
import { addDiver, addWater, swim } from '../character/diver/support.mjs';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { drawnLook } from '../support/picture.mjs';

const FLAT = { waves: { height: 0 } };
const at = (x, y, z) => new Vec3(x, y, z);

test('waves and tide reach their heights and no further, at any frame rate', async () => {
  const ends = [];
  for (const hz of [30, 144]) {
    const game = await createGame();
    const waves = addWater(game, { waves: { height: 1 } }, { position: [0, 3, 0] });
    const tide = addWater(game, { ...FLAT, tide: { height: 2, period: 8 } });
    const seen = [[], []];
    const after = () => [waves, tide].forEach((it, i) => seen[i].push(it.heightAt(at(3.3, 0, -7))));
    game.run(20, { hz, after });
    expect(Math.max(...seen[0].map((it) => Math.abs(it - 3)))).toBeLessThanOrEqual(0.5);
    expect(Math.max(...seen[0]) - Math.min(...seen[0])).toBeGreaterThan(0.7);
    expect([Math.min(...seen[1]), Math.max(...seen[1])]).toEqual([expect.closeTo(-1), expect.closeTo(1)]);
    ends.push(seen[0].at(-1));
  }
  expect(ends[0]).toBeCloseTo(ends[1], 6);
});

test.each(PHYSICS)(
  'a turned box and a cylinder hold water to their tops, and follow edits, %s',
  async (_, ammo) => {
    const game = await createGame({ ammo });
    const canal = addWater(game, FLAT, { position: [0, 4, 0], size: [10, 1, 1], rotation: [0, 45, 0] });
    const collision = { type: 'cylinder', radius: 2, height: 2 };
    const well = addWater(game, FLAT, { position: [20, 0, 0], collision });
    expect([at(5, 0, -5), at(5, 0, 5)].map((it) => canal.heightAt(it))).toEqual([
      expect.closeTo(5),
      -Infinity,
    ]);
    expect([at(21.9, 9, 0), at(21.6, 0, 1.6)].map((it) => well.heightAt(it))).toEqual([1, -Infinity]);
    well.entity.setPosition(20, 3, 0);
    well.entity.collision.radius = 3;
    game.step();
    expect(well.heightAt(at(21.6, 0, 1.6))).toBe(4);
    well.enabled = false;
    expect(well.heightAt(at(20, 0, 0))).toBe(-Infinity);
  },
);

test('any other shape fills its box, with one warning', async () => {
  const game = await createGame();
  const water = addWater(game, FLAT, { collision: { type: 'sphere', radius: 2 } });
  game.run(0.2);
  expect(water.heightAt(at(1.9, 0, 1.9))).toBe(2);
  expect(takeWarnings()).toEqual([expect.stringContaining('collision is not one upright box or cylinder')]);
});

test('it fires as the diver leaves and enters, not at each bob, and when it is switched off', async () => {
  const game = await createGame();
  const water = addWater(game, { waves: { height: 1 } });
  const stage = addDiver(game, { position: [0, -0.5, 0] });
  const heard = [];
  for (const name of ['enter', 'leave']) water.on(name, (entity) => heard.push(`${name} ${entity.name}`));
  swim(stage, {}, 10);
  expect(heard).toEqual(['enter Diver']);
  swim(stage, { boost: true, pitch: 1 }, 0.7);
  swim(stage, {}, 3);
  water.enabled = false;
  expect(heard).toEqual(['enter Diver', 'leave Diver', 'enter Diver', 'leave Diver']);
  stage.entity.setPosition(0, 50, 0);
  game.run(1);
  expect(stage.diver.mode).toBe('swimming');
});

test('a scene whose settings give no fog density gets the fog of the water', async () => {
  const game = await createGame();
  game.app.scene.fog.density = undefined;
  addWater(game);
  game.add('Camera', { position: [0, -5, 0], camera: {} });
  game.run(0.1);
  expect(drawnLook(game.app).fog.density).toBeCloseTo(3 / 70, 6);
});

test('fog follows the camera that is seen: not one painted over, an overlay or an inset', async () => {
  const game = await createGame();
  const water = addWater(game);
  const entered = [];
  water.on('cameraenter', ({ name }) => entered.push(name));
  const position = [0, 5, 0];
  game.add('Left over', { position, camera: {} });
  const main = game.add('Main', { position: [0, -5, 0], camera: { priority: 1 } });
  game.add('Overlay', { position, camera: { priority: 2, clearColorBuffer: false } });
  game.add('Map', { position, camera: { priority: 3, rect: [0, 0, 0.3, 0.3] } });
  game.step();
  expect([drawnLook(game.app).fog.type, entered]).toEqual(['exp', ['Main']]);
  main.enabled = false;
  game.step();
  expect(drawnLook(game.app).fog.type).toBe('none');
});

describe('fog and light', () => {
  async function createScene(fog) {
    const game = await createGame();
    const { scene } = game.app;
    Object.assign(scene.fog, { color: new Color(0.9, 0.8, 0.7), density: 0.003, start: 30, end: 400 }, fog);
    scene.ambientLight = new Color(0.31, 0.27, 0.23);
    scene.exposure = 1.3;
    const sun = game.add('Sun', { light: { color: new Color(1, 0.9, 0.7) } });
    const camera = game.add('Camera', { position: [0, 2, 0], camera: {} });
    const look = () => drawnLook(game.app);
    const moveTo = (y) => (camera.setPosition(0, y, 0), game.step());
    return { game, scene, sun, look, moveTo };
  }

  test.each(['none', 'linear', 'exp', 'exp2'])(
    'change under water, and fog of type %s returns exactly',
    async (type) => {
      const { game, look, moveTo } = await createScene({ type });
      const own = look();
      const water = addWater(game);
      for (const leave of [
        () => moveTo(2),
        () => (water.underwater.enabled = false),
        () => water.entity.destroy(),
      ]) {
        water.underwater.enabled = true;
        moveTo(-1);
        const { type, end, density, color } = look().fog;
        const left = {
          linear: 1 - 70 / end,
          exp: Math.exp(-70 * density),
          exp2: Math.exp(-((70 * density) ** 2)),
        };
        expect(Math.abs(left[type])).toBeLessThan(0.06);
        const shallow = color.g;
        moveTo(-40);
        expect(look().fog.color.g).toBeLessThan(shallow - 0.2);
        expect([look().ambientLight.r, look().lights[0].r]).toEqual([0.31 * 0.78, 0.78]);
        leave();
        game.step();
        expect(look()).toEqual(own);
      }
    },
  );

  test('what the game sets under water is what returns', async () => {
    const { game, scene, sun, look, moveTo } = await createScene({ type: 'exp' });
    game.attach(game.add('Sea'), WaterVolume);
    moveTo(-3);
    scene.fog.density = 0.5;
    sun.light.color = new Color(0.5, 0.1, 0.1);
    moveTo(-4);
    expect([look().fog.density, look().lights[0].r]).toEqual([3 / 70, 0.39]);
    moveTo(3);
    expect([look().fog.density, look().lights[0].r, look().fog.color.r]).toEqual([0.5, 0.5, 0.9]);
  });

  test('a higher priority is laid over a lower one, equal ones mix, and a weight fades with no step', async () => {
    const { game, look } = await createScene({ type: 'none' });
    const own = look();
    const [low, high, twin] = [2, 4, 6].map((exposure) =>
      Object.assign(new AmbienceLayer(), { exposure, setsExposure: true, visibility: 30 }),
    );
    const lease = { app: game.app, onEnd() {} };
    for (const layer of [high, low, twin]) ambienceFor(lease).add(lease, layer);
    high.priority = twin.priority = 1;
    const exposureAt = (...weights) => {
      [low.weight, high.weight, twin.weight] = weights;
      game.step();
      return Number((look().exposure / 1.3).toFixed(6));
    };
    expect([exposureAt(1, 0.5, 0), exposureAt(1, 1, 1), exposureAt(0.5, 0, 0)]).toEqual([3, 5, 1.5]);
    expect([exposureAt(0.001, 0, 0), look().fog.density]).toEqual([1.001, expect.closeTo(1e-4, 6)]);
    exposureAt(0, 0, 0);
    expect(look()).toEqual(own);
  });
});
