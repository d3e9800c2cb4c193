// Reads a GLB or a glTF as the engine would: a render asset is a mesh by its number, and a model is all the scenes.
import path from 'node:path';
import { Accessor, Logger, PlatformIO, type GLTF, type Primitive } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import type { Triangles } from '../../../audit/level.ts';
import type { BuildFiles } from '../../check/build-files.ts';
import { decodeText, parseObject } from '../../json.ts';
import { DRACO, geometryOnly, MESHOPT } from './gltf-geometry.ts';
import { compose, IDENTITY, multiply, type Matrix } from './matrix.ts';
import {
  BadModel,
  countTriangles,
  Mode,
  toTriangles,
  type MeshHeader,
  type ModelFile,
  type Part,
} from './model-file.ts';

const IMAGE = /\.(png|jpe?g|webp|avif|ktx2?|basis|dds)$/i;
/** What a normalised integer is divided by, for each of glTF's component types. */
const UNITS: Record<number, number | undefined> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

export const isGlb = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === 'glTF';

/** Finds what a model refers to among the build's files, and nowhere else. */
class BuildIO extends PlatformIO {
  constructor(
    private readonly files: BuildFiles,
    private readonly url: string,
    private readonly bytes: Uint8Array,
  ) {
    super();
    this.setLogger(new Logger(Logger.Verbosity.SILENT)).setStrictResources(false);
    this.registerExtensions([KHRDracoMeshCompression, EXTMeshoptCompression]);
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    return uri === this.url ? this.bytes : IMAGE.test(uri) ? new Uint8Array() : this.files.bytes(uri);
  }

  protected resolve = path.posix.join;
  protected dirname = path.posix.dirname;
}

/** The library reads only the plainest JSON, and takes a GLB that stops short for a whole one. */
function checked(bytes: Buffer): Uint8Array {
  if (isGlb(bytes)) {
    if (bytes.length < 20 || bytes.readUInt32LE(8) > bytes.length) throw new BadModel('is cut short');
    if (bytes.readUInt32LE(4) !== 2) throw new BadModel('is not glTF 2');
    return bytes;
  }
  const json = parseObject(decodeText(bytes));
  if (typeof json === 'string') throw new BadModel(json.replace(/not JSON$/, 'not a model'));
  if (!json.asset) throw new BadModel('is not a model');
  return Buffer.from(JSON.stringify(json));
}

function headersOf({ meshes = [], accessors = [], nodes = [] }: GLTF.IGLTF): MeshHeader[] {
  const skinned = new Set(nodes.filter(({ skin }) => skin !== undefined).map(({ mesh }) => mesh));
  return meshes.map(({ primitives }, index) => {
    const header = { triangles: 0, vertices: 0, boxes: [] as number[][][], skinned: skinned.has(index) };
    for (const { attributes, indices, mode = Mode.list } of primitives) {
      if (mode < Mode.list || attributes.POSITION === undefined) continue;
      const { count, min, max, normalized, componentType } = accessors[attributes.POSITION];
      header.triangles += countTriangles(mode, indices === undefined ? count : accessors[indices].count);
      header.vertices += count;
      const unit = (normalized && UNITS[componentType]) || 1;
      if (min && max) header.boxes.push([min, max].map((corner) => corner.map((it) => it / unit)));
    }
    return header;
  });
}

function partsOf({ scenes = [], nodes = [] }: GLTF.IGLTF): Part[] {
  const placed = new Map<number, Matrix>(scenes.flatMap((it) => it.nodes ?? []).map((it) => [it, IDENTITY]));
  const parts: Part[] = [];
  for (const [index, above] of placed) {
    const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], ...node } = nodes[index];
    const matrix = multiply(above, node.matrix ?? compose(translation, rotation, scale));
    if (node.mesh !== undefined) parts.push({ mesh: node.mesh, matrix });
    for (const child of node.children ?? []) if (!placed.has(child)) placed.set(child, matrix);
  }
  return parts;
}

function trianglesOf(primitive: Primitive): Triangles {
  const accessor = primitive.getAttribute('POSITION') as Accessor;
  const unit = accessor.getNormalized() && UNITS[accessor.getComponentType()];
  const stored = new Float32Array(accessor.getArray() ?? []);
  const positions = unit ? stored.map((it) => Math.max(it / unit, -1)) : stored;
  const order = primitive.getIndices()?.getArray() ?? new Uint32Array(accessor.getCount()).map((_, i) => i);
  return toTriangles(primitive.getMode(), positions, order);
}

let draco: Promise<unknown> | undefined;

async function decodersFor({ extensionsUsed = [] }: GLTF.IGLTF): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes(DRACO)) {
    draco ??= import('draco3dgltf').then((it) => it.default.createDecoderModule());
    decoders['draco3d.decoder'] = await draco;
  }
  if (extensionsUsed.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}

export async function openGltf(files: BuildFiles, url: string, bytes: Buffer): Promise<ModelFile> {
  const io = new BuildIO(files, url, checked(bytes));
  const { json, resources } = await io.readAsJSON(url);
  return {
    meshes: headersOf(json),
    parts: partsOf(json),
    async decode(wanted) {
      const geometry = geometryOnly(json, wanted);
      io.registerDependencies(await decodersFor(geometry));
      const root = (await io.readJSON({ json: geometry, resources })).getRoot();
      return root.listMeshes().map((mesh) => mesh.listPrimitives().map(trianglesOf));
    },
  };
}
