// Paints one floor: its ground in relief, coloured by how the camera fares, with the walls over that.
import type { PageData } from '../page-data.ts';
import type { Triangles } from '../../../audit/level.ts';
import { COLOURS, ramp } from './colours.ts';
import type { Field } from './field.ts';
import { keepToRooms } from './rooms.ts';
import { Section, type Window } from './section.ts';

/** Metres by which ground may lie under a floor and still be part of it. */
const STEP_DOWN = 2.2;
/** A wall throws the shadow of one this much above the cut, and the light falls this much in a metre. */
const SHADOW = { wall: 1.2, fall: 1.6, darkness: 0.36 };

const clamp = (value: number, low = 0, high = 1): number => Math.max(low, Math.min(high, value));
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The gentler of the slopes to either side, so that a step has no slope. */
function slope(heights: Float32Array, pixel: number, stride: number): number {
  const before = heights[pixel] - heights[pixel - stride];
  const after = heights[pixel + stride] - heights[pixel];
  const gentler = Math.abs(before) < Math.abs(after) ? before : after;
  return Number.isFinite(gentler) ? gentler : 0;
}

/** Lit from the top left; 1 on the level. */
function relief(heights: Float32Array, pixel: number, { width, scale }: Window): number {
  const x = slope(heights, pixel, 1) * scale;
  const z = slope(heights, pixel, width) * scale;
  return 0.6 + (0.4 * (1 + 0.7 * (x + z))) / Math.sqrt(1 + x * x + z * z);
}

/** From 0 to 255, how much of the floor's colour each pixel takes. A walker's ends where the ground is `deepest` below the cut. */
function findCover(
  { left, top, scale, width }: Window,
  section: Section,
  field: Field,
  deepest: number | null,
): Uint8Array {
  const { cut, ground, walls } = section;
  const cover = walls.map((isWall, pixel) => {
    if (isWall) return 0;
    const reached = field.read(
      field.reached,
      left + ((pixel % width) + 0.5) / scale,
      top + (Math.floor(pixel / width) + 0.5) / scale,
    );
    if (deepest === null) return 255 * clamp((reached - 0.2) * 4);
    return 255 * clamp(reached * 6 - 0.2) * clamp((deepest - cut[pixel] + ground[pixel]) * 2);
  });
  keepToRooms(cover, section, field, width);
  return cover;
}

export function paintPlan(
  window: Window,
  geometry: Triangles,
  field: Field,
  swims: boolean,
  { bottom, top: crown }: PageData['character'],
): ImageData {
  const { left, top, scale, width, height } = window;
  const section = new Section(window, geometry, field, (bottom + crown) / 2);
  const { cut, ground, roof, walls } = section;
  const covers = findCover(window, section, field, swims ? null : STEP_DOWN + (crown - bottom) / 2);
  const image = new ImageData(width, height);
  const shade = new Float32Array(width * height);
  const fall = (SHADOW.fall * Math.SQRT2) / scale;
  const ledge = Math.max(0.12, 3 / scale);

  for (let row = 0, pixel = 0; row < height; row++) {
    for (let column = 0; column < width; column++, pixel++) {
      const x = left + (column + 0.5) / scale;
      const z = top + (row + 0.5) / scale;
      const isInner = row > 0 && column > 0 && row < height - 1 && column < width - 1;
      const level = walls[pixel] ? cut[pixel] + SHADOW.wall : ground[pixel];
      shade[pixel] = isInner ? Math.max(level, shade[pixel - width - 1] - fall) : level;
      const depth = cut[pixel] - ground[pixel];

      let base = COLOURS.ground;
      let light = 1;
      let presence = 1;
      const cover = covers[pixel] / 255;
      if (walls[pixel]) {
        const isEdge =
          isInner && !(walls[pixel - 1] && walls[pixel + 1] && walls[pixel - width] && walls[pixel + width]);
        base = isEdge ? COLOURS.outline : COLOURS.wall;
        if (!isEdge) light = relief(roof, pixel, window);
        // Walls that the player never comes near are only a backdrop.
        presence = isEdge ? 0.45 + 0.55 * clamp(20 * field.read(field.reached, x, z)) : 1;
      } else {
        // What is far below fades into the void.
        presence = depth < Infinity ? 0.3 + 0.7 / (1 + depth / 12) : 0;
        if (presence > 0) {
          light = relief(ground, pixel, window) * (1 - SHADOW.darkness * clamp((shade[pixel] - level) / 0.8));
          const drop =
            level -
            Math.min(ground[pixel - 1], ground[pixel + 1], ground[pixel - width], ground[pixel + width]);
          if (drop > ledge) light *= 1.35;
        }
        if (swims) light = mix(1, light, 0.6);
      }

      const played = cover > 0 ? field.read(field.played, x, z) : 0;
      const heat = played > 0 ? clamp(field.read(field.heat, x, z) / played) : 0;
      const known = played > 0 ? clamp((4 * played) / field.read(field.reached, x, z)) : 0;
      for (let channel = 0; channel < 3; channel++) {
        const under = mix(COLOURS.void[channel], base[channel] * light, presence);
        const over = cover > 0 ? mix(COLOURS.unplayed[channel], ramp(heat, channel), known) * light : 0;
        image.data[4 * pixel + channel] = mix(under, over, cover);
      }
      image.data[4 * pixel + 3] = 255;
    }
  }
  return image;
}
