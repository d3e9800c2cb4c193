import { Color, type Sound } from 'playcanvas';

/**
 * How one part of the game would like the scene to look and sound. Its owner edits it before the `ambience` phase.
 * Fog, tint, exposure and sound are each mixed on their own, and one that is as it starts here has no say.
 */
export class AmbienceWish {
  /** From 0, for no effect, to 1. */
  weight = 0;
  /** A higher priority is laid over a lower one, by its weight. Equal ones mix. */
  priority = 0;
  /** Metres at which the fog hides nearly everything. */
  visibility = 0;
  readonly fogColor = new Color();
  /** Multiplies the scene's own ambient and directional light. */
  readonly tint = new Color(1, 1, 1);
  /** Multiplies the scene's own exposure. */
  exposure = 1;
  sound: Sound | null = null;
  volume = 1;
  muffled = true;
  /** Its part in whichever of them was last apportioned. */
  share = 0;
}

export type HasSay = (wish: AmbienceWish) => boolean;

export const wantsFog: HasSay = ({ visibility }) => visibility > 0;
export const wantsTint: HasSay = ({ tint }) => tint.r !== 1 || tint.g !== 1 || tint.b !== 1;
export const wantsExposure: HasSay = ({ exposure }) => exposure !== 1;
export const wantsSound: HasSay = ({ sound, volume }) => sound !== null || volume === 0;

const rest = { kept: 1 };

/** Sets each wish's `share`, giving each priority what the higher ones left. What no wish takes is `kept`. */
export function apportion(wishes: AmbienceWish[], hasSay: HasSay): { readonly kept: number } {
  sortByPriority(wishes);
  rest.kept = 1;
  for (let first = 0, end = 0; first < wishes.length; first = end) {
    let total = 0;
    do {
      const wish = wishes[end];
      wish.share = wish.weight * Number(hasSay(wish));
      total += wish.share;
    } while (++end < wishes.length && wishes[end].priority === wishes[first].priority);
    for (let i = first; i < end; i++) wishes[i].share *= rest.kept / Math.max(1, total);
    rest.kept *= Math.max(0, 1 - total);
  }
  return rest;
}

/** The built-in sort makes garbage, and the list is nearly always in order. */
function sortByPriority(wishes: AmbienceWish[]): void {
  for (let i = 1; i < wishes.length; i++) {
    const wish = wishes[i];
    let slot = i;
    for (; slot > 0 && wishes[slot - 1].priority < wish.priority; slot--) wishes[slot] = wishes[slot - 1];
    wishes[slot] = wish;
  }
}
