import { Asset, Color, Entity, Vec3 } from 'playcanvas';
import { AmbienceZone, OrbitCamera, WaterVolume } from 'playcanvas-fathom';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { drawnLook } from '../support/picture.mjs';

const CAVE = {
  visibility: 10,
  fogColor: new Color(0, 0, 0.2),
  tint: new Color(0.2, 0.3, 0.5),
  exposure: 0.5,
};
const FOGS = ['none', 'linear', 'exp', 'exp2'];

async function createScene({ fog = 'none', ammo, at = [100, 0, 0] } = {}) {
  const game = await createGame({ ammo });
  const { scene } = game.app;
  Object.assign(scene.fog, {
    type: fog,
    density: 0.011,
    start: 7,
    end: 170,
    color: new Color(0.9, 0.8, 0.7),
  });
  scene.ambientLight.set(0.31, 0.42, 0.53);
  scene.exposure = 1.3;
  const sun = game.add('Sun', { light: { color: new Color(0.97, 0.91, 0.83) } });
  const camera = game.add('Camera', { position: at, camera: {} });
  const look = () => drawnLook(game.app);
  /** A cube of this half-size about the origin; with none, everywhere. */
  const addZone = (size, properties) => {
    const shape = size ? { collision: { halfExtents: new Vec3(size, size, size) } } : {};
    return game.attach(game.add('Zone', shape), AmbienceZone, properties);
  };
  const settleAt = (...position) => {
    camera.setPosition(...position);
    game.run(1);
    return Number((look().exposure / 1.3).toFixed(6));
  };
  /** How much of the fog's colour covers a thing 10 m away, and the light. */
  const seen = () => {
    const { fog, exposure, ambientLight, lights } = look();
    const { type, density, start, end } = fog;
    const clear = { none: 1, linear: (end - 10) / (end - start), exp: Math.exp(-10 * density) }[type];
    const veil = 1 - Math.min(1, clear ?? Math.exp(-((10 * density) ** 2)));
    return [veil, veil * fog.color.r, exposure, ambientLight.r, lights[0].r];
  };
  /** The most that any of those changes in one frame. */
  const largestStep = (seconds, before) => {
    let [last, largest] = [seen(), 0];
    const after = () => {
      largest = Math.max(largest, ...seen().map((it, index) => Math.abs(it - last[index])));
      last = seen();
    };
    game.run(seconds, { before, after });
    return largest;
  };
  return { game, scene, camera, sun, look, addZone, settleAt, largestStep };
}

test.each(FOGS)(
  'a walk through a zone makes no step, and leaves a scene with %s fog exactly',
  async (fog) => {
    const { camera, look, addZone, largestStep } = await createScene({ fog, at: [15, 0, 0] });
    const own = look();
    addZone(5, CAVE);
    expect(largestStep(5, (time) => camera.setPosition(15 - 3 * time, 0, 0))).toBeLessThan(0.03);
    expect([look().exposure, look().ambientLight.r, look().fog.color.b]).toEqual([0.65, 0.31 * 0.2, 0.2]);
    expect(largestStep(5, (time) => camera.setPosition(-3 * time, 0, 0))).toBeLessThan(0.03);
    expect(look()).toEqual(own);
  },
);

test.each(PHYSICS)('%s, a cut and a switch fade, and so does a switch in mid-fade', async (_, ammo) => {
  const { game, camera, look, addZone, largestStep } = await createScene({ ammo });
  const own = look();
  const zone = addZone(5, CAVE);
  game.step();
  const fadesTo = (exposure, change, seconds = 0.7) => {
    expect(largestStep(seconds, (time, dt) => time === dt && change())).toBeLessThan(0.09);
    expect(look().exposure / 1.3).toBeCloseTo(exposure, 5);
  };
  fadesTo(0.5, () => camera.setPosition(0, 0, 0));
  fadesTo(1, () => (zone.entity.enabled = false));
  expect(look()).toEqual(own);
  fadesTo(0.5, () => (zone.entity.enabled = true));
  fadesTo(0.75, () => (zone.enabled = false), 0.3);
  fadesTo(0.5, () => (zone.enabled = true));
  fadesTo(1, () => camera.setPosition(100, 0, 0));
  expect(look()).toEqual(own);
});

test.each([20, 60, 240])('at %i frames a second, a fade takes its time', async (hz) => {
  const { game, camera, addZone } = await createScene();
  const zone = addZone(5, { fadeTime: 2 });
  game.step();
  camera.setPosition(0, 0, 0);
  game.run(0.5, { hz });
  expect(zone.weight).toBeCloseTo(0.25, 9);
});

test('a scene opens in its zone, but the first zone to join a scene that has been drawn fades in', async () => {
  const opening = await createScene();
  opening.addZone(0, CAVE);
  opening.game.step();
  expect(opening.look().exposure).toBe(0.65);

  const { game, addZone, largestStep, look } = await createScene();
  game.step();
  game.app.render();
  addZone(0, CAVE);
  expect(largestStep(1)).toBeLessThan(0.09);
  expect(look().exposure).toBe(0.65);
});

test('a change of scene gets its own settings, even in mid-fade, and opens in its own zone', async () => {
  const { game, camera, look, addZone } = await createScene();
  const own = look();
  const zones = [addZone(0, CAVE), addZone(0, { exposure: 3 })];
  game.run(0.1);
  zones[0].enabled = false;
  game.run(0.1);
  for (const { entity } of [...zones, { entity: camera }]) entity.destroy();
  expect(look()).toEqual(own);
  game.add('Next camera', { camera: {} });
  addZone(0, { exposure: 2 });
  game.step();
  expect(look().exposure).toBe(2.6);
});

test.each([CAVE, {}])("a zone's weight follows its fade when it is switched: %j", async (look) => {
  const { game, addZone } = await createScene();
  const zone = addZone(0, { ...look, fadeTime: 1 });
  game.step();
  const weights = [false, true, false, false, false].map((enabled, index) => {
    zone.enabled = enabled;
    game.run(index === 1 ? 0.25 : 0.5);
    return Number(zone.weight.toFixed(6));
  });
  expect(weights).toEqual([0.5, 0.75, 0.25, 0, 0]);
});

test('a sun that is cloned, comes from a template or becomes a lamp in a zone gets its own colour back', async () => {
  const { game, sun, addZone, settleAt, look } = await createScene({ at: [0, 0, 0] });
  const own = sun.light.color.clone();
  const template = new Entity('Template', game.app);
  template.addComponent('light', { color: own });
  addZone(5, CAVE);
  game.run(1);
  expect(template.light.color).toEqual(own);
  const copies = [sun.clone(), template.clone()];
  for (const copy of copies) game.app.root.addChild(copy);
  game.step();
  expect(look().lights.map((it) => it.r)).toEqual(Array(3).fill(own.r * CAVE.tint.r));
  sun.light.type = 'omni';
  settleAt(100, 0, 0);
  expect(look().lights).toEqual([own, own, own]);
});

test.each([
  ['none', { type: 'exp', density: 0.02 }],
  ['linear', { start: 0, end: 50 }],
])('over %s fog, the %j that the game sets in a zone is what returns', async (fog, set) => {
  const { game, scene, addZone, settleAt, look } = await createScene({ fog, at: [0, 0, 0] });
  addZone(5, CAVE);
  game.run(1);
  Object.assign(scene.fog, set);
  settleAt(100, 0, 0);
  expect(look().fog).toMatchObject(set);
});

test.each([[[0, 1, 2]], [[2, 1, 0]]])('zones nest by priority, made in the order %j', async (order) => {
  const { addZone, settleAt } = await createScene();
  const zones = [
    [0, { exposure: 2 }],
    [30, { exposure: 0.6 }],
    [5, { exposure: 0.2, priority: 1 }],
  ];
  const inner = order.map((index) => addZone(...zones[index]))[order.indexOf(2)];
  expect([50, 32.5, 20, 7.5, 0].map((x) => settleAt(x, 0, 0))).toEqual([2, 1.3, 0.6, 0.4, 0.2]);
  inner.strength = 0.25;
  expect(settleAt(0, 0, 0)).toBe(0.5);
  Object.assign(inner, { strength: 1, priority: 0 });
  expect(settleAt(0, 0, 0)).toBe(0.4);
});

test("at the defaults a cave covers the water's fog, the water covers the mist, and a bare zone covers nothing", async () => {
  const { game, look, addZone, settleAt } = await createScene();
  game.attach(game.add('Sea', { position: [0, 20, 0] }), WaterVolume, { underwater: { visibility: 60 } });
  addZone(0, { visibility: 200 });
  addZone(5, CAVE);
  const visibilityAt = (...position) => (settleAt(...position), Math.round(3 / look().fog.density));
  expect([visibilityAt(0, 30, 0), visibilityAt(0, 0, 0), visibilityAt(50, 0, 0)]).toEqual([200, 10, 60]);
  const wet = look();
  addZone(100, { priority: 5 });
  game.run(1);
  expect(look()).toEqual(wet);
  addZone(0, { visibility: 30, medium: 'water' });
  expect([visibilityAt(50, 0, 0), visibilityAt(0, 30, 0)]).toEqual([30, 200]);
});

test('enter and leave come once each, for the shape, the medium and a switch', async () => {
  const { game, camera, addZone, settleAt } = await createScene();
  game.attach(game.add('Sea'), WaterVolume);
  const zone = addZone(5, { medium: 'air' });
  const heard = [];
  for (const event of ['enter', 'leave']) zone.on(event, (who) => heard.push(who === camera && event));
  for (const x of [6, 5, 5.05, 4.95, 5.05, 6, 0]) settleAt(x, 2, 0);
  settleAt(0, -2, 0);
  settleAt(0, 2, 0);
  zone.enabled = false;
  game.run(1);
  expect(heard.join()).toBe('enter,leave,enter,leave,enter,leave');
});

test('a shape that cannot be used warns, and the zone is nowhere rather than everywhere', async () => {
  const { game, settleAt } = await createScene();
  game.attach(game.add('Zone', { collision: { type: 'mesh' } }), AmbienceZone, CAVE);
  expect(settleAt(100, 0, 0)).toBe(1);
  expect(takeWarnings()).toEqual([expect.stringContaining('AmbienceZone on "Zone"')]);
});

test('with no audio a sound is no trouble, and what is not a sound warns once', async () => {
  const { game, addZone, settleAt } = await createScene();
  const zone = addZone(0, { ...CAVE, sound: new Asset('sea.wav', 'audio', { url: 'sea.wav' }) });
  expect([settleAt(0, 0, 0), takeWarnings()]).toEqual([0.5, []]);
  zone.sound = new Asset('Sand', 'material');
  game.run(0.1);
  zone.enabled = false;
  zone.enabled = true;
  game.run(0.1);
  expect(takeWarnings()).toEqual([expect.stringMatching(/on "Zone": sound is not an audio asset.*Pick/)]);
});

test("a game's first zone fades in, if it comes in mid-play", async () => {
  const { game, camera, addZone, largestStep, look } = await createScene();
  game.attach(camera, OrbitCamera, { target: game.add('Player') });
  game.run(1);
  addZone(0, { exposure: 0.3, fadeTime: 3 });
  expect(largestStep(4)).toBeLessThan(0.01);
  expect(look().exposure).toBeCloseTo(1.3 * 0.3);
});

test('one channel of a light, set inside a zone, does not keep the tint in the others', async () => {
  const { scene, addZone, settleAt, look } = await createScene();
  addZone(5, CAVE);
  settleAt(0, 0, 0);
  scene.ambientLight.r = 0.9;
  settleAt(100, 0, 0);
  expect(look().ambientLight.toArray()).toEqual([0.9, 0.42, 0.53, 1]);
});
