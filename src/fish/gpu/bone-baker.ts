// Samples a model's clips into a texture of bone matrices, laid out as fish-shader.ts reads it.
import {
  ADDRESS_CLAMP_TO_EDGE,
  FILTER_LINEAR,
  FloatPacking,
  type Mat4,
  PIXELFORMAT_RGBA16F,
  Texture,
  type AnimTrack,
  type GraphicsDevice,
  type GraphNode,
} from 'playcanvas';
import { nodeFinder, pathsOf, TrackSampler } from '../../core/engine-internals.ts';
import { FRAMES, ROWS } from './fish-shader.ts';

/** Idle, cruise, dash, sick, left and right. Without one, the model keeps its rest pose. */
export type Clips = readonly (AnimTrack | undefined)[];

const SETTERS: Record<string, 'setLocalPosition' | 'setLocalRotation' | 'setLocalScale' | undefined> = {
  localPosition: 'setLocalPosition',
  localRotation: 'setLocalRotation',
  localScale: 'setLocalScale',
};

/** Calls `read` with the model posed as at a share of the clip, and then puts it back. */
function sample<Result>(
  findNode: ReturnType<typeof nodeFinder>,
  clip: AnimTrack | undefined,
  share: number,
  read: () => Result,
): Result {
  if (!clip) return read();
  const sampler = new TrackSampler(clip);
  sampler.sample(share * clip.duration);
  const undo: (() => void)[] = [];
  clip.curves.forEach((curve, index) => {
    for (const path of pathsOf(curve)) {
      const { propertyPath } = path;
      const node = findNode(path);
      const setter = SETTERS[propertyPath[0]];
      if (!node || !setter) continue;
      const set = (values: number[]) => (node[setter] as (...values: number[]) => void)(...values);
      const rest = (node as unknown as Record<string, { toArray(): number[] }>)[propertyPath[0]].toArray();
      undo.unshift(() => set(rest));
      set(sampler.values[index]);
    }
  });
  const result = read();
  for (const step of undo) step();
  return result;
}

/** @param readBones gives each bone's matrix, within the fish's own space, for the model's present pose */
export function bakeBones(
  device: GraphicsDevice,
  root: GraphNode,
  clips: Clips,
  readBones: () => Mat4[],
): Texture {
  const findNode = nodeFinder(root);
  const rest = readBones();
  const width = 3 * FRAMES;
  const texels = new Uint16Array(width * ROWS * rest.length * 4);
  const write = (row: number, column: number, bones: Mat4[], relative: boolean): void =>
    bones.forEach(({ data }, bone) => {
      for (let i = 0; i < 12; i++) {
        const [line, element] = [i >> 2, (i & 3) * 4 + (i >> 2)];
        const value = data[element] - (relative ? rest[bone].data[element] : 0);
        texels[((bone * ROWS + row) * width + line * FRAMES + column) * 4 + (i & 3)] =
          FloatPacking.float2Half(value);
      }
    });
  for (let gait = 0; gait < 4; gait++) {
    for (let frame = 0; frame < FRAMES; frame++) {
      write(gait, frame, sample(findNode, clips[gait], (frame / (FRAMES - 1)) % 1, readBones), false);
    }
  }
  // Bends are added to the gait: right, none and left.
  write(4, 0, sample(findNode, clips[5], 1, readBones), true);
  write(4, 2, sample(findNode, clips[4], 1, readBones), true);
  return new Texture(device, {
    name: 'Fathom fish bones',
    width,
    height: ROWS * rest.length,
    format: PIXELFORMAT_RGBA16F,
    mipmaps: false,
    minFilter: FILTER_LINEAR,
    magFilter: FILTER_LINEAR,
    addressU: ADDRESS_CLAMP_TO_EDGE,
    addressV: ADDRESS_CLAMP_TO_EDGE,
    levels: [texels],
  });
}
