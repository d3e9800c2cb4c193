import { Vec3 } from 'playcanvas';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { DEGREES } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import {
  addDiver,
  addWater,
  angleBetween,
  createDiver,
  distanceTo,
  headingOf,
  listen,
  swim,
  tap,
} from './support.mjs';

async function createSea(options, water) {
  const stage = await createDiver(options);
  return { ...stage, water: addWater(stage.game, water), heard: listen(stage.diver) };
}

describe('a chain of boosts', () => {
  const boostEvery = async (seconds) => {
    const stage = await createDiver();
    const chain = [];
    stage.diver.on('boost', (place) => chain.push(place));
    let top = 0;
    for (let i = 0; i < 5; i++) {
      tap(stage, 'boost', { swim: 1 });
      stage.game.run(seconds, { after: () => (top = Math.max(top, stage.diver.velocity.length())) });
    }
    return { chain, top };
  };

  test('builds speed when it is well timed', async () => {
    const { chain, top } = await boostEvery(0.7);
    expect(chain).toEqual([1, 2, 3, 3, 3]);
    expect(top).toBeCloseTo(13.5, 0);
  });

  test.each([0.15, 1.5])('does not with a press every %f s', async (seconds) => {
    const { chain, top } = await boostEvery(seconds);
    expect(chain).toEqual([1, 1, 1, 1, 1]);
    expect(top).toBeLessThan(9.01);
  });

  test('is cued by boostready', async () => {
    const stage = await createDiver();
    stage.diver.on('boostready', () => {
      stage.diver.setInput({ boost: true });
      stage.diver.setInput({});
    });
    tap(stage, 'boost');
    stage.game.run(1.2);
    expect(stage.diver.boostChain).toBe(3);
  });
});

test('a flip turns the diver right over once, smoothly, and leaves its heading and its path alone', async () => {
  const stage = await createDiver({ rotation: [0, 30, 0] });
  const { game, entity, diver } = stage;
  const heard = listen(diver);
  let [turned, largest, last] = [0, 0, entity.getRotation().clone()];
  const after = () => {
    const step = angleBetween(last, entity.getRotation());
    [turned, largest, last] = [turned + step, Math.max(largest, step), entity.getRotation().clone()];
    expect(diver.predictedYaw).toBeCloseTo(30, 3);
  };
  swim(stage, { swim: 1, flip: true }, 2, { hz: 144, after });
  expect(Math.abs(turned - 360)).toBeLessThan(5);
  expect(largest).toBeLessThan(4);
  expect(entity.getPosition().y).toBeCloseTo(0, 5);
  game.run(1);
  expect(heard).toEqual(['flip']);
});

describe('the surface', () => {
  test('at a boost the diver leaps on a parabola, nose along it, and splashes back in', async () => {
    const stage = await createSea({ position: [0, -6, 0], rotation: [55, 0, 0] }, { waves: { height: 0 } });
    const { game, entity, diver, heard } = stage;
    const arc = [];
    const after = () => {
      if (diver.mode === 'airborne') arc.push([entity.getPosition().clone(), entity.forward.y]);
    };
    swim(stage, { boost: true }, 1.5, { after });
    swim(stage, {}, 2, { after });
    expect(heard).toEqual(['boost', 'breach', 'splash']);
    expect(Math.max(...arc.map(([at]) => at.y))).toBeGreaterThan(1.8);
    for (let i = 2; i < arc.length; i++) {
      const pull = arc[i][0]
        .clone()
        .add(arc[i - 2][0])
        .addScaled(arc[i - 1][0], -2)
        .mulScalar(3600);
      expect(pull.distance(new Vec3(0, -9.8, 0))).toBeLessThan(0.05);
    }
    expect(arc[0][1]).toBeGreaterThan(0.6);
    expect(arc.at(-1)[1]).toBeLessThan(-0.6);
    game.run(3);
    expect([diver.mode, Math.round(headingOf(entity)) + 0]).toEqual(['swimming', 0]);
  });

  test.each([0.3, 2])(
    'more slowly the diver floats, rides waves of %f m and a tide, and dives',
    async (height) => {
      const settings = { waves: { height, length: 20 }, tide: { height: 2, period: 15 } };
      const stage = await createSea({ position: [0, -4, 0], rotation: [60, 0, 0] }, settings);
      const { entity, water, heard } = stage;
      const depth = () => water.heightAt(entity.getPosition()) - entity.getPosition().y;
      swim(stage, { swim: 1 }, 4);
      const after = () => expect(Math.abs(depth() - 0.1)).toBeLessThan(0.05 + 0.15 * height);
      swim(stage, {}, 10, { hz: 20, after });
      swim(stage, { swim: 1, steer: 0.3, pitch: 1 }, 5, { hz: 20, after });
      expect(heard).toEqual(['surface']);
      swim(stage, { swim: 1, pitch: -1 }, 0.5);
      swim(stage, { swim: 1 }, 2);
      expect(depth()).toBeGreaterThan(2.5);
      expect(heard).toEqual(['surface', 'dive']);
    },
  );

  test('afloat, boost and up make the diver porpoise', async () => {
    const stage = await createSea();
    swim(stage, { boost: true, pitch: 0.7 }, 8);
    expect(stage.heard.filter((it) => it === 'breach').length).toBeGreaterThan(2);
  });

  test('a held loop that meets it carries on under it', async () => {
    const stage = await createSea({ position: [0, -4, 0] });
    swim(stage, { swim: 1, pitch: 1 }, 7.2);
    expect(stage.heard).toEqual([]);
  });
});

describe.each(PHYSICS)('the sea floor, %s', (_, ammo) => {
  const createFloor = async (options) => {
    const stage = await createDiver({ ammo, position: [0, 2, 0], ...options });
    stage.game.box('Floor', [0, -1, 0], [50, 1, 50]);
    return { ...stage, heard: listen(stage.diver) };
  };

  test('the diver lands, stands still, walks over a step, turns and pushes off', async () => {
    const stage = await createFloor();
    const { game, entity, diver, heard, target } = stage;
    game.box('Step', [0, 0, -10], [5, 0.35, 4]);
    const steps = listen(diver, ['step']);
    swim(stage, { swim: 0.6, pitch: -0.6 }, 2);
    swim(stage, {}, 2);
    const standing = entity.getPosition().clone();
    expect([diver.mode, target().grounded, target().swimming]).toEqual(['walking', true, false]);
    expect(standing.y).toBeCloseTo(1.125, 2);
    expect(entity.up.y).toBeGreaterThan(0.999);
    game.run(1);
    expect(entity.getPosition().distance(standing)).toBeLessThan(1e-3);
    swim(stage, { swim: 1 }, 5);
    expect(entity.getPosition().y).toBeCloseTo(1.475, 2);
    expect(standing.z - entity.getPosition().z).toBeCloseTo(6.75, 0);
    expect(steps.length).toBeGreaterThan(8);
    swim(stage, { steer: 1 }, 0.9);
    swim(stage, { swim: 1, pitch: 1 }, 0.1);
    swim(stage, { swim: 1 }, 2);
    expect(headingOf(entity)).toBeCloseTo(-90, 0);
    expect(entity.getPosition().y).toBeGreaterThan(4);
    expect(heard).toEqual(['land', 'pushoff']);
  });

  test('skimming it does not land the diver, grab does, and `landing` switches that off', async () => {
    const stage = await createFloor({ rotation: [-40, 0, 0] });
    swim(stage, { swim: 1 }, 3);
    stage.diver.moves.landing = false;
    tap(stage, 'grab');
    expect(stage.heard).toEqual([]);
    stage.diver.moves.landing = true;
    tap(stage, 'grab');
    expect(stage.heard).toEqual(['land']);
  });

  test('a moving floor carries the diver, and past its edge it swims', async () => {
    const stage = await createDiver({ ammo, position: [0, 1, 0] });
    const deck = stage.game.box('Deck', [0, -1, 0], [3, 1, 3], { type: 'kinematic' });
    tap(stage, 'grab');
    stage.game.run(4, { before: (time) => deck.setPosition(time, time / 4 - 1, 0) });
    expect(stage.entity.getPosition().distance(new Vec3(4, 2.125, 0))).toBeLessThan(0.3);
    swim(stage, { swim: 1 }, 4);
    expect(stage.diver.mode).toBe('swimming');
  });

  test('the diver wades up a beach, and walks back under the water', async () => {
    const stage = await createSea({ ammo, position: [0, -0.1, 14] });
    const { game, entity, diver } = stage;
    game.box('Beach', [0, -1, 0], [30, 1, 40], { rotation: [15, 0, 0] });
    swim(stage, { swim: 1 }, 10);
    expect(entity.getPosition().y).toBeGreaterThan(2);
    expect(diver.mode).toBe('walking');
    swim(stage, { steer: 1 }, 1.8);
    swim(stage, { swim: 1 }, 15);
    expect(entity.getPosition().y).toBeLessThan(-1);
    expect(stage.heard).toEqual(['surface', 'land']);
  });
});

describe.each(PHYSICS)('a ride, %s', (_, ammo) => {
  async function createRide({ type = 'kinematic', at = [1.5, -1, -1] } = {}) {
    const game = await createGame({ ammo });
    const ray = game.box('Ray', at, [1.5, 0.3, 1], { type, rotation: [0, 40, 0], tags: ['fathom-mount'] });
    const stage = addDiver(game);
    game.step();
    return { ...stage, ray, heard: listen(stage.diver) };
  }
  const seatOf = ({ ray, entity }) =>
    ray.getWorldTransform().clone().invert().transformPoint(entity.getPosition());

  test.each(['kinematic', 'dynamic'])(
    'the diver glides onto a %s mount, steers it and lets go',
    async (type) => {
      const stage = await createRide({ type });
      const { game, entity, diver, ray, heard } = stage;
      const told = listen(ray, ['fathom:grab', 'fathom:release']);
      let last = [entity, ray].map((it) => it.getPosition().clone());
      const after = () => {
        const now = [entity, ray].map((it) => it.getPosition().clone());
        for (const i of [0, 1]) expect(now[i].distance(last[i])).toBeLessThan(0.12);
        last = now;
      };
      swim(stage, { grab: true }, 2, { hz: 144, after });
      expect([diver.mode, diver.mount === ray]).toEqual(['riding', true]);
      expect(headingOf(ray)).toBeCloseTo(40, 0);
      swim(stage, { swim: 1, steer: 1 }, 2, {
        hz: 144,
        after: () => expect(seatOf(stage).distance(new Vec3(0, 0.475, 0))).toBeLessThan(0.01),
      });
      swim(stage, { swim: 1 }, 2);
      expect(headingOf(ray)).toBeCloseTo(-70, 0);
      expect(diver.velocity.length()).toBeCloseTo(5.5, 1);
      swim(stage, { swim: 1, pitch: 1 }, 3);
      expect(Math.asin(ray.forward.y) * DEGREES).toBeLessThan(57);
      tap(stage, 'grab');
      game.run(1);
      expect([diver.mode, diver.mount, ray.rigidbody.type]).toEqual(['swimming', null, type]);
      expect(heard).toEqual(['grab', 'release']);
      expect(told).toEqual(['fathom:grab', 'fathom:release']);
    },
  );

  test('a floor stops the mount under the diver', async () => {
    const stage = await createRide();
    const floor = stage.game.box('Floor', [0, -5, 0], [99, 1, 99]);
    tap(stage, 'grab');
    const after = () => expect(distanceTo(floor, stage.ray.getPosition())).toBeGreaterThan(0.29);
    swim(stage, { boost: true, pitch: -1 }, 4, { after });
    expect(distanceTo(floor, stage.ray.getPosition())).toBeLessThan(0.35);
    expect(stage.diver.mode).toBe('riding');
  });

  test('one out of reach, behind a wall or not tagged cannot be grabbed', async () => {
    const stage = await createRide({ at: [0, 0, -6] });
    tap(stage, 'grab');
    stage.ray.setPosition(0, 0, -3);
    const wall = stage.game.box('Wall', [0, 0, -0.7], [9, 9, 0.05]);
    tap(stage, 'grab');
    wall.destroy();
    stage.ray.tags.clear();
    tap(stage, 'grab');
    expect(stage.heard).toEqual([]);
  });

  test.each([
    ['destroyed', ({ ray }) => ray.destroy(), [expect.stringContaining('mount was destroyed')]],
    ['disabled', ({ ray }) => (ray.enabled = false), []],
    ['let go by code', ({ diver }) => diver.letGo(), []],
    ['left by a teleport', ({ entity }) => entity.setPosition(0, 90, 0), []],
    ['left by a disabled diver', ({ diver }) => ((diver.enabled = false), (diver.enabled = true)), []],
  ])('the diver swims on when the mount is %s', async (_, end, warnings) => {
    const stage = await createRide();
    tap(stage, 'grab');
    swim(stage, { swim: 1 }, 1);
    end(stage);
    stage.game.run(4);
    expect(stage.heard).toEqual(['grab', 'release']);
    expect(stage.diver.velocity.length()).toBeCloseTo(stage.diver.speed, 1);
    expect(takeWarnings()).toEqual(warnings);
  });
});

describe('out of the water', () => {
  test('a spawn in the air falls in, with one warning', async () => {
    const { game, diver, heard } = await createSea({ position: [0, 12, 0] });
    game.run(5);
    expect([diver.mode, ...heard]).toEqual(['swimming', 'splash']);
    expect(takeWarnings()).toEqual([expect.stringContaining('position is in the air')]);
  });

  test.each([[[30, 5, 0]], [[0, 0, 0]]])(
    'from %j, a fall past all water ends back in it',
    async (position) => {
      const stage = await createDiver({ position });
      addWater(stage.game, {}, { size: [5, 5, 5], rotation: [0, 20, 0] });
      swim(stage, { swim: position[0] === 0 ? 1 : 0 }, 2);
      swim(stage, {}, 4);
      expect(stage.diver.mode).toBe('swimming');
      expect(stage.entity.getPosition().length()).toBeLessThan(6);
      const faults = position[0] === 0 ? ['has neither water'] : ['is in the air', 'has neither water'];
      expect(takeWarnings()).toEqual(faults.map((it) => expect.stringContaining(`position ${it}`)));
    },
  );

  test('the diver falls from one pool into a lower one', async () => {
    const stage = await createDiver({ position: [0, 8, 0] });
    addWater(stage.game, {}, { position: [0, 8, 0], size: [3, 2, 3] });
    addWater(stage.game, {}, { position: [0, -20, 0], size: [50, 20, 50] });
    const heard = listen(stage.diver);
    swim(stage, { swim: 1 }, 3);
    expect(heard).toEqual(['splash']);
    expect(stage.entity.getPosition().y).toBeLessThan(0);
  });
});
