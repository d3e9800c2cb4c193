// Runs compute passes through the engine. A shader declares its buffers, and is given those of the same names.
import {
  BindGroupFormat,
  BindStorageBufferFormat,
  BUFFERUSAGE_COPY_DST,
  BUFFERUSAGE_COPY_SRC,
  Compute,
  Shader,
  SHADERLANGUAGE_WGSL,
  SHADERSTAGE_COMPUTE,
  StorageBuffer,
  type GraphicsDevice,
  type VertexBuffer,
} from 'playcanvas';
import { submitCommands } from '../../../core/engine-internals.ts';
import { GROUP } from './records.ts';
import { COMMON } from './wgsl/common.ts';

/** Words. A buffer must hold one of whatever a shader takes it to be an array of. */
const SMALLEST = 64;

class Pass {
  /** The names of its buffers, in the order of their bindings. */
  readonly names: string[] = [];
  /** Alone, as the engine wants a list. */
  readonly computes: Compute[];
  private readonly shader: Shader;
  private readonly format: BindGroupFormat;

  constructor(device: GraphicsDevice, code: string) {
    const formats: BindStorageBufferFormat[] = [];
    const cshader = (COMMON + code).replace(/var<storage, ?(\w+)> (\w+)/g, (declaration, access, name) => {
      formats.push(new BindStorageBufferFormat(name, SHADERSTAGE_COMPUTE, access === 'read'));
      return `@group(0) @binding(${this.names.push(name) - 1}) ${declaration}`;
    });
    const computeBindGroupFormat = (this.format = new BindGroupFormat(device, formats));
    const definition = {
      name: 'Fathom fish',
      shaderLanguage: SHADERLANGUAGE_WGSL,
      cshader,
      computeBindGroupFormat,
    };
    this.shader = new Shader(device, definition);
    this.computes = [new Compute(device, this.shader, definition.name)];
  }

  destroy(): void {
    // Older engines have no such method.
    this.computes[0].destroy?.();
    this.shader.destroy();
    this.format.destroy();
  }
}

/** One school's buffers and passes. Each is made when it is first needed. */
export class Workshop {
  private readonly buffers = new Map<string, StorageBuffer>();
  private readonly sizes = new Map<string, number>();
  private readonly passes = new Map<string, Pass>();
  /** Buffers that the passes may use too, but that are someone else's to destroy. */
  readonly borrowed = new Map<string, VertexBuffer>();

  constructor(readonly device: GraphicsDevice) {}

  buffer(name: string): StorageBuffer {
    return this.buffers.get(name) ?? this.resize(name, 0);
  }

  /** In words. */
  sizeOf(name: string): number {
    return this.sizes.get(name) ?? 0;
  }

  /** Replaces a buffer with one of so many words, all zeros but for the first few that are kept. */
  resize(name: string, words: number, kept = 0): StorageBuffer {
    const old = this.buffers.get(name);
    const bytes = Math.max(words, SMALLEST) * 4;
    if (old && this.sizeOf(name) * 4 === bytes) {
      if (kept * 4 < bytes) old.clear(kept * 4, bytes - kept * 4);
      return old;
    }
    const buffer = new StorageBuffer(this.device, bytes, BUFFERUSAGE_COPY_SRC | BUFFERUSAGE_COPY_DST);
    if (old && kept > 0) buffer.copy(old, 0, 0, kept * 4);
    old?.destroy();
    this.buffers.set(name, buffer);
    this.sizes.set(name, bytes / 4);
    return buffer;
  }

  /** Writes the first words of a buffer, which grows to hold all of `data`. */
  write(name: string, data: Int32Array, words = data.length): void {
    if (this.sizeOf(name) < data.length) {
      this.resize(name, data.length);
      words = data.length;
    }
    this.buffer(name).write(0, data, 0, words);
  }

  run(code: string, threads: number, group = GROUP): void {
    let pass = this.passes.get(code);
    if (!pass) this.passes.set(code, (pass = new Pass(this.device, code)));
    const { names, computes } = pass;
    for (let i = 0; i < names.length; i++)
      computes[0].setParameter(names[i], this.borrowed.get(names[i]) ?? this.buffer(names[i]));
    computes[0].setupDispatch(Math.ceil(threads / group), 1, 1);
    this.device.computeDispatch(computes, 'Fathom fish');
  }

  /** A write overtakes every pass that is not yet submitted, so call this before writing again what a pass reads. */
  submit(): void {
    submitCommands(this.device);
  }

  destroy(): void {
    for (const it of [...this.passes.values(), ...this.buffers.values()]) it.destroy();
    this.passes.clear();
    this.buffers.clear();
  }
}
