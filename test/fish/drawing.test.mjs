import { Asset, LAYERID_WORLD, Template, Vec3 } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import { loadGlb } from '../support/assets.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { fishModel } from './models.mjs';
import { addSchool, box, positionsOf } from './support.mjs';

const drawn = (game) =>
  game.app.scene.layers.getLayerById(LAYERID_WORLD).meshInstances.filter((it) => it.visible);

const loadModel = async ({ app }, skinned) => loadGlb(app, await fishModel(skinned));

test.each([500, 20_000])(
  'with lod, each of %d fish is drawn once, in two calls, the far ones more simply',
  async (count) => {
    const game = await createGame();
    const camera = game.add('camera', { position: [0, 0, 20], camera: {} });
    const school = addSchool(game, { count, maxFlockSize: 20 }, { collision: box(20, 5, 20) });
    game.run(0.1);
    const [near, far, ...more] = drawn(game);
    expect(more).toEqual([]);
    expect(far.mesh.primitive[0].count).toBeLessThan(near.mesh.primitive[0].count / 3);
    const placesOf = ({ instancingCount: length, instancingData }) =>
      Array.from({ length }, (_, index) =>
        new Vec3().fromArray(instancingData.vertexBuffer.lock(), index * 8),
      );
    const xs = (places) => Float32Array.from(places, (it) => it.x).sort();
    const all = xs([...placesOf(near), ...placesOf(far)]);
    expect(all).toHaveLength(count);
    expect(xs(positionsOf(school)).every((x, index) => Math.abs(x - all[index]) < 1e-4)).toBe(true);
    const plain = placesOf(far).map((it) => it.sub(camera.getPosition()));
    expect(plain.filter((it) => it.length() < 12 && -it.z > 0.75 * it.length())).toEqual([]);
  },
);

test.each([false, true])(
  'a model keeps its materials, is fitted nose first and leaves nothing behind; skinned: %s',
  async (skinned) => {
    const game = await createGame();
    const model = await loadModel(game, skinned);
    const { buffers, textures } = game.app.graphicsDevice;
    const held = () => [buffers.size, textures.size ?? textures.length];
    const idle = held();
    for (let twice = 0; twice < 2; twice++) {
      const school = addSchool(game, { model, modelOptions: { facing: '+x' } });
      game.step();
      const parts = drawn(game);
      expect(parts.map((it) => [it.material.name, it.instancingCount])).toEqual([
        ['band 0', 500],
        ['band 1', 500],
      ]);
      const fit = Object.assign(parts[0].node.getWorldTransform().clone(), {
        data: parts[0].getParameter('fish_fit').data,
      });
      expect(fit.transformPoint(new Vec3(20, 0, 0)).distance(new Vec3(0, 0, -0.5))).toBeLessThan(1e-3);
      expect(fit.transformPoint(new Vec3(-20, 4, 0)).distance(new Vec3(0, 0.1, 0.5))).toBeLessThan(1e-3);
      school.entity.destroy();
      expect(held()).toEqual(idle);
    }
    expect(model.resource.materials[0].resource.hasShaderChunks).toBe(false);
  },
);

test('a render asset and a template, as the Editor imports them, are models too', async () => {
  const game = await createGame();
  const { renders, materials, animations } = (await loadModel(game, true)).resource;
  const render = { type: 'asset', asset: renders[0].id, materialAssets: materials.map((it) => it.id) };
  const entities = {
    a: {
      name: 'fish',
      resource_id: 'a',
      parent: null,
      children: ['b'],
      position: [0, 0, 0],
      rotation: [0, 0, 0],
      scale: [1, 1, 1],
      components: { render },
    },
  };
  entities.b = {
    ...entities.a,
    name: 'spine 1',
    resource_id: 'b',
    parent: 'a',
    children: [],
    components: {},
  };
  const template = Object.assign(new Asset('fish', 'template'), {
    loaded: true,
    resource: new Template(game.app, { entities }),
  });
  const school = addSchool(game, { model: renders[0] });
  game.step();
  expect(drawn(game)).toHaveLength(2);
  school.model = template;
  school.modelOptions.cruise = animations[0];
  game.step();
  expect(drawn(game).map((it) => it.material.name)).toEqual(['band 0', 'band 1']);
  expect(drawn(game)[0].getParameter('fish_bones')).toBeDefined();
});

test.each([
  ['was deleted from the project', 4242, /model refers to an asset that is not in the project/],
  ['has no file', new Asset('empty', 'container'), /model holds no loaded mesh/],
  [
    'is not a model',
    Object.assign(new Asset('note', 'text'), { loaded: true, resource: 'hello' }),
    /model holds no loaded mesh/,
  ],
])('a model that %s warns once, and the built-in fish swim', async (_, model, message) => {
  const game = await createGame();
  registerFathom(game.app);
  const entity = game.add('school', { collision: box(9, 4, 9), script: {} });
  entity.script.create('fathomFishSchool', { attributes: { model } });
  game.run(0.2);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
  expect(drawn(game).map((it) => it.instancingCount)).toEqual([500]);
});
