// Samples a model's clips into a texture of bone matrices and morph weights, laid out as fish-shader.ts reads it.
import {
  ADDRESS_CLAMP_TO_EDGE,
  FILTER_LINEAR,
  FloatPacking,
  type Mat4,
  PIXELFORMAT_RGBA16F,
  Texture,
  type GraphicsDevice,
} from 'playcanvas';
import type { Clips } from './clips.ts';
import { BONE_VALUES, FRAMES, ROWS } from './fish-shader.ts';
import type { Poser } from './poser.ts';

/** The top three rows of a matrix. */
export const valuesOf = ({ data }: Mat4): number[] =>
  Array.from({ length: BONE_VALUES }, (_, i) => data[(i & 3) * 4 + (i >> 2)]);

/** Calls `read` for each pose that is baked: the frames of the four gaits in turn, then the right and the left bend. */
export function samplePoses(poser: Poser, clips: Clips, read: () => number[]): number[][] {
  const loops = [clips[0], clips[1], clips[2], clips[3] ?? clips[1]].flatMap((clip) =>
    Array.from({ length: FRAMES }, (_, frame) => poser.sample(clip, (frame / (FRAMES - 1)) % 1, read)),
  );
  return [...loops, poser.sample(clips[5], 1, read), poser.sample(clips[4], 1, read)];
}

/** @param read gives the values of each bone, within the fish's own space, for the model's present pose */
export function bakeBones(device: GraphicsDevice, poser: Poser, clips: Clips, read: () => number[]): Texture {
  const rest = read();
  const width = 3 * FRAMES;
  const height = ROWS * Math.ceil(rest.length / BONE_VALUES);
  const texels = new Uint16Array(width * height * 4);
  samplePoses(poser, clips, read).forEach((values, pose) => {
    const row = Math.floor(pose / FRAMES);
    // Bends are added to the gait: right, none and left.
    const bend = row === ROWS - 1;
    const column = (pose % FRAMES) * (bend ? 2 : 1);
    values.forEach((value, at) => {
      const [bone, line] = [Math.floor(at / BONE_VALUES), (at % BONE_VALUES) >> 2];
      texels[((bone * ROWS + row) * width + line * FRAMES + column) * 4 + (at & 3)] = FloatPacking.float2Half(
        bend ? value - rest[at] : value,
      );
    });
  });
  return new Texture(device, {
    name: 'Fathom fish bones',
    width,
    height,
    format: PIXELFORMAT_RGBA16F,
    mipmaps: false,
    minFilter: FILTER_LINEAR,
    magFilter: FILTER_LINEAR,
    addressU: ADDRESS_CLAMP_TO_EDGE,
    addressV: ADDRESS_CLAMP_TO_EDGE,
    levels: [texels],
  });
}
