import { scalar, simd } from './kernel.generated.js';

/** The kernel's functions. Each argument is the address of a school. */
export interface Kernel {
  senseAll(): void;
  moveAll(): void;
  disturb(school: number): void;
  nearest(school: number): number;
  enclose(school: number): void;
  resetTurns(school: number): void;
  steeringStart(school: number): number;
  steeringEnd(school: number): number;
  carry(school: number): void;
  present(school: number): void;
}

export type Build = 'simd' | 'scalar';

const decode = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export function bestBuild(): Build {
  return WebAssembly.validate(decode(simd)) ? 'simd' : 'scalar';
}

/** Starts the kernel synchronously. Throws where WebAssembly is missing or forbidden. */
export function loadKernel(build: Build, memory: WebAssembly.Memory): Kernel {
  const module = new WebAssembly.Module(decode(build === 'simd' ? simd : scalar));
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernel;
}
