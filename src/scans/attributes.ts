import { asset, group, type SettingsOf } from '../core/attributes/declare.ts';

export const voxelColliderAttributes = group({
  /** The .voxel.json that splat-transform wrote. Its .voxel.bin is found by name, among the assets or beside the file. */
  voxels: asset('json'),
});

export type VoxelColliderSettings = SettingsOf<typeof voxelColliderAttributes>;
