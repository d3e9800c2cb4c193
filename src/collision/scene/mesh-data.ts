// Reads a mesh as the GPU does. The engine's own getters give normalised integers raw, and half floats as bits.
import { PRIMITIVE_TRIANGLES, PRIMITIVE_TRIFAN, type Mesh } from 'playcanvas';
import { elementOf } from '../../core/engine-internals.ts';

/** By the engine's `TYPE_` constants, of which the half float is the next, and by its `INDEXFORMAT_` ones. */
const VERTEX_ARRAYS = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array];
const INDEX_ARRAYS = [Uint8Array, Uint16Array, Uint32Array];

type ArrayClass = (typeof VERTEX_ARRAYS)[number];

function view(storage: ArrayBuffer | ArrayBufferView, Class: ArrayClass): InstanceType<ArrayClass> {
  const { buffer = storage, byteOffset } = storage as Partial<ArrayBufferView>;
  return new Class(
    buffer as ArrayBuffer,
    byteOffset,
    Math.floor(storage.byteLength / Class.BYTES_PER_ELEMENT),
  );
}

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent === 31 ? NaN : exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}

function gather(
  source: ArrayLike<number>,
  stride: number,
  parts: number,
  values: Float32Array,
  size: number,
): void {
  for (let to = 0, from = 0; to < values.length; to += size, from += stride)
    for (let part = 0; part < parts; part++) values[to + part] = source[from + part];
}

/** `size` numbers for each vertex, with 0 for those that it lacks; none if the mesh has no such stream. */
export function readStream(mesh: Mesh, semantic: string, size: number): Float32Array {
  const { vertexBuffer } = mesh;
  const element = vertexBuffer && elementOf(vertexBuffer, semantic);
  if (!element) return new Float32Array(0);
  const { dataType, normalize, numComponents } = element;
  const half = !VERTEX_ARRAYS[dataType];
  const Class = half ? Uint16Array : VERTEX_ARRAYS[dataType];
  const bytes = Class.BYTES_PER_ELEMENT;
  const source = view(vertexBuffer.lock(), Class);
  const stride = element.stride / bytes;
  // The even types are signed.
  const unit = normalize && dataType < 6 ? 2 ** (8 * bytes - 1 + (dataType & 1)) - 1 : 0;
  const values = new Float32Array(vertexBuffer.getNumVertices() * size);
  gather(source.subarray(element.offset / bytes), stride, Math.min(size, numComponents), values, size);
  for (let i = half || unit ? values.length : 0; i-- > 0;)
    values[i] = half ? fromHalf(values[i]) : Math.max(values[i] / unit, -1);
  return values;
}

/** Three vertices for each triangle that is drawn, from a list, a strip or a fan. Null for points and lines. */
export function readTriangles(mesh: Mesh): Uint32Array | null {
  const { type, base = 0, count = 0, indexed, baseVertex = 0 } = mesh.primitive[0] ?? {};
  if (!(type >= PRIMITIVE_TRIANGLES)) return null;
  const buffer = indexed ? mesh.indexBuffer[0] : null;
  const order = buffer
    ? new Uint32Array(view(buffer.lock(), INDEX_ARRAYS[buffer.getFormat()]).subarray(base, base + count))
    : new Uint32Array(count).map((_, index) => base + index);
  if (buffer && baseVertex) order.forEach((it, index) => (order[index] = it + baseVertex));
  if (type === PRIMITIVE_TRIANGLES) return order;
  return new Uint32Array(3 * Math.max(0, count - 2)).map((_, index) => {
    const triangle = Math.floor(index / 3);
    const corner = index % 3;
    if (type === PRIMITIVE_TRIFAN) return order[corner && triangle + corner];
    // Every second triangle of a strip is wound the other way.
    return order[triangle + (triangle & 1 ? 2 - corner : corner)];
  });
}
