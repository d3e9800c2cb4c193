// Small builds, as PlayCanvas exports them.
import { Document, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { BoxGeometry, Vec3 } from 'playcanvas';

/** The files of a build. `scenes` are by name, and `assets` by id. */
export function buildOf(scenes, assets = {}, files = {}) {
  const listed = Object.keys(scenes).map((name, index) => ({ name, url: `${index}.json` }));
  const config = { application_properties: {}, scenes: listed, assets };
  const stored = listed.map(({ name, url }) => [
    url,
    JSON.stringify({ name, entities: scenes[name].entities }),
  ]);
  return { 'config.json': JSON.stringify(config), ...Object.fromEntries(stored), ...files };
}

export const fileAsset = (type, url) => ({ type, name: url, file: { url } });
export const renderAsset = (containerAsset, renderIndex) => ({
  type: 'render',
  name: `Mesh ${renderIndex}`,
  data: { containerAsset, renderIndex },
});

export class Model {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(type, array) {
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  primitive(positions, indices) {
    const primitive = this.document
      .createPrimitive()
      .setAttribute('POSITION', this.accessor('VEC3', positions));
    return indices ? primitive.setIndices(this.accessor('SCALAR', new Uint16Array(indices))) : primitive;
  }

  box(...half) {
    const { positions, indices } = new BoxGeometry({ halfExtents: new Vec3(half) });
    return this.primitive(new Float32Array(positions), indices);
  }

  /** Adds a mesh, and gives its node. */
  add(primitives, parent = this.scene) {
    const mesh = this.document.createMesh();
    for (const it of primitives) mesh.addPrimitive(it);
    const node = this.document.createNode().setMesh(mesh);
    parent?.addChild(node);
    return node;
  }

  async writer(...extensions) {
    const io = new WebIO().registerExtensions(ALL_EXTENSIONS);
    for (const name of extensions) {
      this.document
        .createExtension(ALL_EXTENSIONS.find((it) => it.EXTENSION_NAME === name))
        .setRequired(true);
    }
    await MeshoptEncoder.ready;
    const encoder = extensions.some((it) => /draco/.test(it)) && (await draco.createEncoderModule());
    return io.registerDependencies({ 'draco3d.encoder': encoder, 'meshopt.encoder': MeshoptEncoder });
  }

  async glb(...extensions) {
    return Buffer.from(await (await this.writer(...extensions)).writeBinary(this.document));
  }
}

/** A GLB with its JSON changed. */
export function editGlb(glb, edit) {
  const end = 20 + glb.readUInt32LE(12);
  const json = JSON.parse(glb.toString('utf8', 20, end));
  edit(json);
  const text = JSON.stringify(json);
  const chunk = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const edited = Buffer.concat([glb.subarray(0, 20), chunk, glb.subarray(end)]);
  edited.writeUInt32LE(edited.length, 8);
  edited.writeUInt32LE(chunk.length, 12);
  return edited;
}
