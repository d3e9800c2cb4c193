import { Color, Vec3 } from 'playcanvas';
import { AmbienceZone, registerFathom, WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { drawnLook, lookOf } from '../support/picture.mjs';

const CAVE = { visibility: 10, tint: new Color(0.2, 0.3, 0.5), exposure: 0.5 };
const PLACES = {
  'in a zone': (game) => game.attach(game.add('Cave'), AmbienceZone, CAVE),
  'under water': (game) => game.attach(game.add('Sea', { position: [0, 9, 0] }), WaterVolume),
};

const GAMES = {
  'adds to its values': ({ scene }, sun) => {
    scene.exposure += 0.1;
    scene.fog.density *= 1.01;
    scene.fog.end -= 1;
    scene.ambientLight.r += 0.01;
    sun.color = sun.color.clone().mulScalar(0.99);
  },
  'eases them': ({ scene }, sun) => {
    scene.exposure += (2 - scene.exposure) * 0.1;
    scene.fog.color.lerp(scene.fog.color, Color.RED, 0.1);
    scene.ambientLight.lerp(scene.ambientLight, Color.WHITE, 0.1);
    sun.color = new Color().lerp(sun.color, Color.YELLOW, 0.1);
  },
  'saves them for a flash and restores them': (app, sun, frame, memory) => {
    if (frame % 10 === 3) memory.saved = lookOf(app);
    if (frame % 10 !== 3 && frame % 10 !== 6) return;
    const flash = { exposure: 5, ambientLight: Color.WHITE, lights: [Color.WHITE], fog: { density: 0 } };
    const { exposure, ambientLight, lights, fog } = frame % 10 === 3 ? flash : memory.saved;
    Object.assign(app.scene, { exposure, ambientLight: ambientLight.clone() });
    Object.assign(app.scene.fog, fog);
    sun.color = lights[0];
  },
};

async function play(edit, event, addPlace) {
  const game = await createGame();
  const { app } = game;
  Object.assign(app.scene.fog, { type: 'exp', density: 0.01, end: 300, color: new Color(0.9, 0.8, 0.7) });
  app.scene.ambientLight.set(0.3, 0.4, 0.5);
  const { light } = game.add('Sun', { light: { color: new Color(1, 0.9, 0.8) } });
  game.add('Camera', { camera: {} });
  addPlace?.(game);
  let frame = 0;
  const memory = {};
  const editing = app.on(event, () => edit(app, light, frame++, memory));
  game.run(0.5, { after: () => app.render() });
  editing.off();
  return app;
}

describe.each(Object.keys(PLACES))('%s', (place) => {
  const cases = Object.keys(GAMES).flatMap((it) =>
    ['update', 'prerender', 'postrender'].map((on) => [it, on]),
  );

  test.each(cases)(
    'a game that %s on %s keeps them, and they are what the picture starts from',
    async (name, on) => {
      const own = lookOf(await play(GAMES[name], on));
      const app = await play(GAMES[name], on, PLACES[place]);
      expect(lookOf(app)).toEqual(own);
      const [tint, exposure, visibility] = place === 'in a zone' ? [0.2, 0.5, 10] : [0.78, 1, 70];
      const drawn = drawnLook(app);
      expect([drawn.ambientLight.r, drawn.lights[0].r, drawn.exposure, drawn.fog.density]).toEqual(
        [own.ambientLight.r * tint, own.lights[0].r * tint, own.exposure * exposure, 3 / visibility].map(
          (it) => expect.closeTo(it, 9),
        ),
      );
    },
  );
});

test("the shaders get the zone's exposure and fog", async () => {
  const game = await createGame();
  game.add('Camera', { camera: {} });
  game.add('Rock', { position: [0, 0, -5], render: { type: 'box' } });
  PLACES['in a zone'](game);
  game.step();
  game.app.render();
  const { scope } = game.app.graphicsDevice;
  expect(['exposure', 'fog_density'].map((it) => scope.resolve(it).value)).toEqual([
    0.5,
    expect.closeTo(0.3),
  ]);
});

describe('a zone within a dark one', () => {
  async function lightIn(addInner) {
    const game = await createGame();
    registerFathom(game.app);
    game.app.scene.ambientLight.set(1, 1, 1);
    game.add('Camera', { camera: {} });
    PLACES['in a zone'](game);
    addInner(game, game.add('Clearing', { collision: { halfExtents: new Vec3(5, 5, 5) }, script: {} }));
    game.run(1);
    const { exposure, ambientLight } = drawnLook(game.app);
    return [exposure, ambientLight.r];
  }
  const made = (properties) => (game, entity) => game.attach(entity, AmbienceZone, properties);
  const stored = (attributes) => (_, entity) => entity.script.create('fathomAmbienceZone', { attributes });

  test('gives daylight with an exposure of 1 and a white tint, and otherwise leaves the dark', async () => {
    expect(await lightIn(made({ exposure: 1, tint: Color.WHITE }))).toEqual([1, 1]);
    expect(await lightIn(made({ exposure: 1 }))).toEqual([1, 0.2]);
    expect(await lightIn(made({ visibility: 50 }))).toEqual([0.5, 0.2]);
    expect(await lightIn(stored({ exposure: 1, tint: [1, 1, 1, 1], volume: -1 }))).toEqual([1, 1]);
    expect(await lightIn(stored({ exposure: -1, tint: [0, 0, 0, 0], volume: -1 }))).toEqual([0.5, 0.2]);
  });

  test('plays as it did if 0.1.0 stored it', async () => {
    expect(await lightIn(stored({ exposure: 1, tint: [1, 1, 1, 1], volume: 1 }))).toEqual([0.5, 0.2]);
    expect(await lightIn(stored({ exposure: 0.99, tint: [1, 1, 1, 1], volume: 0.5 }))).toEqual([0.99, 0.2]);
    expect(await lightIn(stored({ exposure: 1, tint: [0.9, 1, 1, 1], volume: 1 }))).toEqual([0.5, 0.9]);
  });
});
