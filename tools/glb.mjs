import { Document, WebIO } from '@gltf-transform/core';

/** Dropping bits that no one can see makes the file compress far better. */
export const coarse = (steps) => (value) => Math.round(value * steps) / steps;

/** A glTF document with one scene, written as a GLB. */
export class Glb {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(type, array) {
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  /** A node with a mesh. `attributes` maps a glTF semantic to an accessor's type and array. */
  meshNode(name, attributes, { indices, material = null } = {}) {
    const primitive = this.document.createPrimitive().setMaterial(material);
    for (const [semantic, data] of Object.entries(attributes)) {
      primitive.setAttribute(semantic, this.accessor(...data));
    }
    if (indices) primitive.setIndices(this.accessor('SCALAR', indices));
    return this.document.createNode(name).setMesh(this.document.createMesh(name).addPrimitive(primitive));
  }

  bytes() {
    this.document.getRoot().setDefaultScene(this.scene);
    return new WebIO().writeBinary(this.document);
  }
}

/** A GLB with one mesh for each `{ points, colors, indices }`, in order. */
export function toGlb(shapes, { matte = false } = {}) {
  const glb = new Glb();
  const material = matte ? glb.document.createMaterial().setMetallicFactor(0) : null;
  for (const { points, colors, indices } of shapes) {
    const attributes = {
      POSITION: [
        'VEC3',
        Float32Array.from(
          points.flatMap(({ x, y, z }) => [x, y, z]),
          coarse(512),
        ),
      ],
      COLOR_0: [
        'VEC4',
        Float32Array.from(
          colors.flatMap(({ r, g, b, a }) => [r, g, b, a]),
          coarse(256),
        ),
      ],
    };
    const Indices = points.length > 0xffff ? Uint32Array : Uint16Array;
    glb.scene.addChild(glb.meshNode('mesh', attributes, { indices: Indices.from(indices), material }));
  }
  return glb.bytes();
}
