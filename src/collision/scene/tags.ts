import type { GraphNode } from 'playcanvas';
import { Trait } from '../queries.ts';
import { ALL_TRAITS } from '../solid.ts';
import { hasTag } from '../../core/engine-internals.ts';

export const TAG_PREFIX = 'fathom-';
/** Stops characters and fish, but the camera does not see it. */
const TAG_CAMERA_IGNORE = 'fathom-camera-ignore';
const TAG_THIN = 'fathom-thin';
const TAG_THICK = 'fathom-thick';
/** Dithers away while it hides a camera's target, and does not push that camera. */
export const TAG_FADE = 'fathom-fade';
/** Stops the camera alone, and needs no rigidbody. */
export const TAG_CAMERA_BLOCKER = 'fathom-camera-blocker';
/** Makes solids of render and model meshes. */
export const TAG_SOLID = 'fathom-solid';
/** The diver slows down near it. */
export const TAG_CREATURE = 'fathom-creature';
/** A creature that the diver can also ride. */
export const TAG_MOUNT = 'fathom-mount';
/** Fish scatter from it. */
export const TAG_THREAT = 'fathom-threat';
/** Its sound component is not muffled under water. */
export const TAG_UNMUFFLED = 'fathom-unmuffled';

/** The node itself or its nearest ancestor with a tag: a tag for solids covers all that lies below it. */
export function findTagged(start: GraphNode, tag: string): GraphNode | null {
  let node: GraphNode | null = start;
  while (node && !hasTag(node, tag)) node = node.parent;
  return node;
}

/** The `Trait` bits that tags allow. The nearest tag decides how the camera sees it. */
export function traitsOf(start: GraphNode): number {
  const physical = findTagged(start, TAG_CAMERA_BLOCKER) ? 0 : Trait.PHYSICAL;
  for (let node: GraphNode | null = start; node; node = node.parent) {
    if (hasTag(node, TAG_CAMERA_IGNORE)) return physical;
    if (hasTag(node, TAG_FADE)) return physical | Trait.THICK | Trait.FADES;
    if (hasTag(node, TAG_THIN)) return physical | Trait.THIN;
    if (hasTag(node, TAG_THICK) || hasTag(node, TAG_CAMERA_BLOCKER)) return physical | Trait.THICK;
  }
  return ALL_TRAITS;
}
