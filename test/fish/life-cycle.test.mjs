import { Color, LAYERID_WORLD, Vec3 } from 'playcanvas';
import { FishSchool, registerFathom } from 'playcanvas-fathom';
import { fishSystemOf } from '../../src/fish/system-runtime.ts';
import { Random } from '../../src/math/random.ts';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addSchool, box, positionsOf } from './support.mjs';

const layerOf = (game) => game.app.scene.layers.getLayerById(LAYERID_WORLD);
const drawn = (game) => layerOf(game).meshInstances.flatMap((it) => (it.visible ? it.instancingCount : []));
const memoryOf = (game) => fishSystemOf(game.app).world.heap.memory.buffer.byteLength;
const allFinite = (school) => positionsOf(school).every((it) => Number.isFinite(it.length()));

describe('drawing', () => {
  test('is one call, of fish that differ in size and stroke, inside its bounds', async () => {
    const game = await createGame();
    game.add('camera', { position: [0, 0, 40], camera: {} });
    const school = addSchool(game, { count: 301, maxFlockSize: 50, lod: false });
    game.run(2, { hz: 144 });
    game.step(0.005);
    game.app.render();
    expect(drawn(game)).toEqual([301]);
    const [{ aabb, instancingData, visibleThisFrame }] = layerOf(game).meshInstances;
    expect(visibleThisFrame).toBe(true);
    const data = instancingData.vertexBuffer.lock();
    const [lengths, phases] = [[], []];
    positionsOf(school).forEach((position, index) => {
      expect(position.distance(new Vec3().fromArray(data, index * 8))).toBeLessThan(1e-5);
      const forward = new Vec3().fromArray(data, index * 8 + 4);
      for (const end of [-0.5, 0.5])
        expect(aabb.containsPoint(position.clone().addScaled(forward, end))).toBe(true);
      lengths.push(forward.length() / school.fishLength);
      phases.push(Math.floor((data[index * 8 + 3] % 1) * 10));
    });
    expect(Math.min(...lengths)).toBeGreaterThan(0.74);
    expect(Math.max(...lengths)).toBeLessThan(1.26);
    expect(Math.max(...lengths) - Math.min(...lengths)).toBeGreaterThan(0.3);
    expect(new Set(phases).size).toBe(10);
  });

  test('follows edits to the colours and shadows', async () => {
    const game = await createGame();
    const school = addSchool(game, { look: { finColor: new Color(1, 0, 1) } });
    const colors = () => {
      game.step();
      const bytes = [];
      layerOf(game).meshInstances[0].mesh.getColors(bytes);
      return bytes.join();
    };
    expect(colors()).toContain('255,0,255,255');
    expect(layerOf(game).shadowCasters).toHaveLength(0);
    school.look.finColor.set(0, 1, 0.2);
    school.look.castShadows = true;
    expect(colors()).toContain('0,255,51,255');
    expect(layerOf(game).shadowCasters).toEqual(layerOf(game).meshInstances);
  });
});

describe('edits while running', () => {
  test('a new count keeps the fish that remain, in this school and the next', async () => {
    const game = await createGame();
    const [school, other] = [addSchool(game, { count: 50 }), addSchool(game, { count: 30, seed: 2 })];
    for (const count of [5001, 7, 8, 600]) {
      game.run(0.1);
      const [before, others] = [positionsOf(school), positionsOf(other)];
      school.count = count;
      expect(positionsOf(school).slice(0, before.length)).toEqual(before.slice(0, count));
      expect(positionsOf(other)).toEqual(others);
      game.step();
      expect(drawn(game)).toEqual([count, 30]);
      expect(allFinite(school)).toBe(true);
    }
  });

  test('a new flock size regroups the fish where they are, and a new seed starts again', async () => {
    const game = await createGame();
    const school = addSchool(game, { count: 24 });
    const start = positionsOf(school);
    game.run(1);
    const before = positionsOf(school);
    school.maxFlockSize = 1;
    expect(school.getFlock(23)).toBe(23);
    expect(positionsOf(school)).toEqual(before);
    school.maxFlockSize = 2000;
    school.seed = 2;
    game.step();
    school.seed = 1;
    expect(positionsOf(school)).toEqual(start);
  });
});

describe('life cycle', () => {
  test('disabling and destroying leave nothing drawn and no buffer, and the memory is used again', async () => {
    const game = await createGame();
    const { buffers } = game.app.graphicsDevice;
    const idle = buffers.size;
    const keeper = addSchool(game, { count: 10 });
    let memory;
    for (const count of [8000, 3000, 8000, 7999]) {
      const school = addSchool(game, { count });
      game.step();
      memory ??= memoryOf(game);
      school.enabled = false;
      expect(drawn(game)).toEqual([10]);
      school.enabled = true;
      game.step();
      expect(drawn(game)).toEqual([10, count]);
      school.entity.destroy();
      game.step();
    }
    expect(memoryOf(game)).toBe(memory);
    expect(memory / 8000).toBeLessThan(300);
    keeper.entity.destroy();
    expect(layerOf(game).meshInstances).toEqual([]);
    expect(buffers.size).toBe(idle);
  });

  test('a clone is a second school, and a hot reload leaves one', async () => {
    const game = await createGame();
    registerFathom(game.app);
    const entity = game.add('school', { collision: box(9, 4, 9), script: {} });
    entity.script.create('fathomFishSchool', { attributes: { count: 40 } });
    game.step();
    const clone = entity.clone();
    clone.setPosition(100, 0, 0);
    game.app.root.addChild(clone);
    game.step();
    expect(drawn(game)).toEqual([40, 40]);
    expect(clone.script.fathomFishSchool.getPosition(0).x).toBeGreaterThan(90);
    clone.destroy();

    class Reloaded extends FishSchool {
      static scriptName = FishSchool.scriptName;
    }
    game.app.scripts.add(Reloaded);
    await new Promise((resolve) => setTimeout(resolve, 10));
    game.step();
    expect(entity.script.fathomFishSchool).toBeInstanceOf(Reloaded);
    expect(drawn(game)).toEqual([40]);
  });
});

describe('bad input', () => {
  test.each([
    [{ count: 250_001 }, /count is 250001, above the limit of 250,000/, []],
    [{ count: 0 }, /count is 0/, []],
    [{ count: -4 }, /count is -4/, []],
    [{ count: 2.4 }, /count is 2.4/, [2]],
    [{ maxFlockSize: 0 }, /maxFlockSize is 0/, [500]],
    [{ fishLength: NaN }, /fishLength is NaN/, [500]],
    [{ neighborRadius: 0 }, /neighborRadius is 0/, [500]],
    [{ speed: -2 }, /speed is -2/, [500]],
    [{ motion: { turnRate: 0 } }, /motion.turnRate is 0/, [500]],
    [{ fishLength: 40 }, /collision is too small/, [500]],
  ])('%j warns once and the game runs on', async (properties, message, counts) => {
    const game = await createGame();
    const school = addSchool(game, properties);
    game.run(0.5);
    expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
    expect(drawn(game)).toEqual(counts);
    if (counts.length > 0) expect(allFinite(school)).toBe(true);
  });

  test('a refused count leaves the school as it was', async () => {
    const game = await createGame();
    const school = addSchool(game, { count: 20 });
    game.step();
    school.count = 1e9;
    game.step();
    expect(takeWarnings()).toEqual([expect.stringContaining('250,000')]);
    expect(drawn(game)).toEqual([20]);
  });

  test('there is no fish at an index outside the school', async () => {
    const school = addSchool(await createGame(), { count: 3 }, { position: [1, 2, 3] });
    for (const index of [-1, 3, 0.5, NaN]) {
      expect(school.getFlock(index)).toBe(-1);
      expect(school.getPosition(index)).toEqual(new Vec3(1, 2, 3));
    }
  });

  test('every mix of extreme settings keeps the fish in the volume', async () => {
    const game = await createGame();
    const random = new Random(5);
    const pick = (...options) => options[Math.floor(random.next() * options.length)];
    for (let round = 0; round < 60; round++) {
      const radius = pick(0.001, 2, 3000);
      const weight = () => pick(0, 1, 10);
      const school = addSchool(
        game,
        {
          count: pick(1, 6, 90),
          maxFlockSize: pick(1, 7, 1e12),
          fishLength: pick(0.005, 0.3, 50),
          speed: pick(0.01, 50),
          neighborRadius: pick(0.01, 200),
          flocking: { separation: weight(), cohesion: weight(), alignment: weight(), roaming: weight() },
          motion: { turnRate: pick(5, 720), maxPitch: pick(0, 80) },
        },
        { collision: { type: pick('sphere', 'cone', 'cylinder'), radius, height: radius } },
      );
      game.run(1);
      expect(Math.max(...positionsOf(school).map((it) => it.length()))).toBeLessThan(radius * 1.12);
      school.entity.destroy();
    }
    expect(takeWarnings().filter((line) => !line.includes('is too small'))).toEqual([]);
  });

  test('without WebAssembly there is one warning, and no fish', async () => {
    const game = await createGame();
    const { WebAssembly } = globalThis;
    globalThis.WebAssembly = undefined;
    try {
      const school = addSchool(game);
      game.run(0.2);
      expect(school.getFlock(0)).toBe(-1);
    } finally {
      globalThis.WebAssembly = WebAssembly;
    }
    expect(takeWarnings()).toEqual([expect.stringMatching(/WebAssembly cannot run here.*wasm-unsafe-eval/)]);
    expect(drawn(game)).toEqual([]);
  });
});
