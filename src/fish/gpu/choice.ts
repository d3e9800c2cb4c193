import { StorageBuffer, type GraphicsDevice } from 'playcanvas';
import { largestStorageBuffer } from '../../core/engine-internals.ts';
import type { Report } from '../../core/report.ts';
import { LARGE_COUNT, MAX_COUNT, MAX_GPU_COUNT, type SchoolSettings } from '../attributes.ts';
import { FISH } from './compute/records.ts';

export interface Choice {
  readonly onGpu: boolean;
  readonly count: number;
}

/** How many fish a device's compute shaders can take: 0 if it has none, or if the engine cannot draw indirectly or copy a buffer. */
export function gpuCapacity(device: GraphicsDevice): number {
  if (!device.supportsCompute || !('getIndirectDrawSlot' in device && 'copy' in StorageBuffer.prototype))
    return 0;
  // A report of every fish has a header too.
  return Math.min(Math.floor(largestStorageBuffer(device) / (FISH.size * 4)) - 1, MAX_GPU_COUNT);
}

/**
 * Decides where a school runs, and with how many fish. Null if its count is refused.
 * @param capacity as `gpuCapacity`
 * @param isShown false with no display, where nobody misses a school that was sized for a GPU
 */
export function choose(
  settings: SchoolSettings,
  capacity: number,
  isShown: boolean,
  report: Report,
): Choice | null {
  const { simulation, count, showForces } = settings;
  if (count > MAX_GPU_COUNT) return null;
  // Only the CPU kernel can show its forces.
  const isLarge = count > MAX_COUNT || (count >= LARGE_COUNT && !showForces);
  const onGpu = capacity > 0 && (simulation === 'gpu' || (simulation === 'auto' && isLarge));
  const limit = onGpu ? capacity : MAX_COUNT;
  if (count <= limit) return { onGpu, count };

  const problem = `is ${count}, above the limit of ${limit.toLocaleString('en')} on ${onGpu ? 'this GPU' : 'the CPU'}`;
  if (simulation === 'cpu' || (simulation === 'auto' && !isShown)) {
    report('count', `${problem}, so it is refused`, 'Lower it, or set simulation to gpu');
    return null;
  }
  report('count', `${problem}, so only that many swim`, 'Lower it on such devices');
  return { onGpu, count: limit };
}
