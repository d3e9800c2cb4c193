import { fathomScript } from '../src/core/fathom-script.ts';
import { voxelColliderAttributes } from '../src/scans/attributes.ts';
import { VoxelRuntime } from '../src/scans/voxel-runtime.ts';

/**
 * Makes a Gaussian splat solid for the camera, the characters and the fish, from the voxels that splat-transform writes.
 * Fires `ready` once they have loaded.
 */
export class VoxelCollider extends fathomScript('VoxelCollider', voxelColliderAttributes, VoxelRuntime) {
  static override scriptName = 'fathomVoxelCollider';

  /** The voxels have loaded, and are solid. */
  get ready(): boolean {
    return this.runtime?.ready ?? false;
  }
}
