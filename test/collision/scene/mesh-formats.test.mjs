import * as pc from 'playcanvas';
import { WalkerController } from 'playcanvas-fathom';
import { VertexLayout, WebIO } from '@gltf-transform/core';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Glb } from '../../../tools/glb.mjs';
import { loadGlb } from '../../support/assets.mjs';
import { createGame } from '../../support/game.mjs';
import { sweep } from '../ask.mjs';
import { hostOn } from '../host.mjs';
import { crate } from '../meshes.mjs';

/** A slope within the unit cube, as two triangles: y = 0.2 + 0.6 x. */
const CORNERS = [0, 0.2, 0, 0, 0.2, 1, 1, 0.8, 0, 1, 0.8, 1];
const INDICES = [0, 1, 2, 2, 1, 3];
const SIZE = 10;

function expectSlope(game) {
  const world = solidsFor(hostOn(game));
  const groundAt = (x, z) => sweep(world, [x, 50, z], [x, -50, z]);
  for (const [x, z] of [
    [1, 2],
    [9, 8],
  ]) {
    expect(Math.abs(groundAt(x, z).point.y - (2 + 0.6 * x))).toBeLessThan(0.05);
    expect(groundAt(x, z).behind).toBe(false);
  }
  expect([groundAt(10.2, 5), groundAt(5, -0.2)]).toEqual([null, null]);
}

async function addModel(game, layout, build) {
  const glb = new Glb();
  glb.scene.addChild(build(glb));
  const bytes = await new WebIO().setVertexLayout(layout).writeBinary(glb.document);
  const { resource } = await loadGlb(game.app, bytes);
  game.add('Level', { tags: ['fathom-solid'] }).addChild(resource.instantiateRenderEntity());
}

describe.each([VertexLayout.INTERLEAVED, VertexLayout.SEPARATE])('a glTF with %s vertices', (layout) => {
  test.each([
    ['Float32Array', 1, false],
    ['Int8Array', 127, true],
    ['Uint8Array', 255, true],
    ['Int16Array', 32767, true],
    ['Uint16Array', 65535, true],
    ['Int16Array', 1000, false],
    ['Uint8Array', 100, false],
  ])('is solid where it is drawn: %s up to %i, normalised %s', async (type, most, normalized) => {
    const game = await createGame();
    const values = CORNERS.map((it) => (most > 1 ? Math.round(it * most) : it));
    await addModel(game, layout, (glb) => {
      const attributes = {
        NORMAL: ['VEC3', new Float32Array(12).fill(0.577)],
        POSITION: ['VEC3', globalThis[type].from(values)],
      };
      const node = glb.meshNode('slope', attributes, { indices: Uint8Array.from(INDICES) });
      node.getMesh().listPrimitives()[0].getAttribute('POSITION').setNormalized(normalized);
      return node.setScale(Array(3).fill(normalized ? SIZE : SIZE / most));
    });
    expectSlope(game);
  });
});

test('a walker stands on a quantised floor', async () => {
  const game = await createGame();
  const { positions, indices } = crate(32767, 1638, 32767);
  await addModel(game, VertexLayout.INTERLEAVED, (glb) => {
    const attributes = { POSITION: ['VEC3', Int16Array.from(positions)] };
    const node = glb.meshNode('floor', attributes, { indices: Uint16Array.from(indices) });
    node.getMesh().listPrimitives()[0].getAttribute('POSITION').setNormalized(true);
    return node.setScale([20, 20, 20]).setTranslation([0, 2, 0]);
  });
  const { entity } = game.attach(game.add('Walker', { position: [1, 4, 1] }), WalkerController);
  game.run(2);
  expect(entity.getPosition().y).toBeCloseTo(3, 1);
});

describe('a mesh made in code', () => {
  async function addMesh(elements, data, primitive, indices) {
    const game = await createGame();
    const device = game.app.graphicsDevice;
    const format = new pc.VertexFormat(device, elements);
    const mesh = new pc.Mesh(device);
    mesh.vertexBuffer = new pc.VertexBuffer(device, format, data.byteLength / format.size, { data });
    if (indices)
      mesh.indexBuffer[0] = new pc.IndexBuffer(device, pc.INDEXFORMAT_UINT32, indices.length, 0, indices);
    mesh.primitive[0] = { type: pc.PRIMITIVE_TRIANGLES, base: 0, count: 6, indexed: !!indices, ...primitive };
    game.solid('Slope', { type: 'mesh', render: { meshes: [mesh] } }, { scale: [SIZE, SIZE, SIZE] });
    return game;
  }
  const position = (type, rest) => ({ semantic: pc.SEMANTIC_POSITION, components: 3, type, ...rest });
  const floats = [position(pc.TYPE_FLOAT32)];
  const padded = (before, after, convert) =>
    [0, 3, 6, 9].flatMap((at) => [...before, ...CORNERS.slice(at, at + 3).map(convert), ...after]);

  test('of half floats', async () => {
    const data = Uint16Array.from(padded([], [0], pc.FloatPacking.float2Half));
    expectSlope(
      await addMesh([position(pc.TYPE_FLOAT16, { components: 4 })], data, {}, Uint32Array.from(INDICES)),
    );
  });

  test("laid out as the engine's Draco decoder does it, with offsets and a stride of its own", async () => {
    const data = Uint16Array.from(padded([7, 7], [7], (it) => Math.round(it * 65535))).buffer;
    const elements = [
      { semantic: pc.SEMANTIC_TEXCOORD0, components: 2, type: pc.TYPE_UINT16, offset: 0, stride: 12 },
      position(pc.TYPE_UINT16, { normalize: true, offset: 4, stride: 12 }),
    ];
    expectSlope(await addMesh(elements, data, {}, Uint32Array.from(INDICES)));
  });

  test.each([
    ['a strip', { type: pc.PRIMITIVE_TRISTRIP, count: 4 }, null],
    ['a fan', { type: pc.PRIMITIVE_TRIFAN, count: 4 }, [0, 1, 3, 2]],
    ['a part of its indices', { base: 3 }, [0, 3, 1, ...INDICES]],
  ])('as %s', async (_, primitive, indices) => {
    expectSlope(
      await addMesh(floats, Float32Array.from(CORNERS), primitive, indices && Uint32Array.from(indices)),
    );
  });

  test('with a base vertex', async () => {
    const data = Float32Array.from([5, 5, 5, ...CORNERS]);
    expectSlope(await addMesh(floats, data, { baseVertex: 1 }, Uint32Array.from(INDICES)));
  });
});
