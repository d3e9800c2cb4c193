import { BoundingBox, Mat4, Quat, Vec3 } from 'playcanvas';
import { overlap } from './geometry.ts';
import type { Proof } from './jobs.ts';
import type { NewVolume } from './report.ts';

/** Metres outside its box to which a volume has a say. */
const FRINGE = 1;

function boxOf({ position, yaw, halfExtents }: NewVolume): BoundingBox {
  const box = new BoundingBox();
  box.setFromTransformedAabb(
    new BoundingBox(new Vec3(), new Vec3(halfExtents).addScalar(FRINGE)),
    new Mat4().setTRS(new Vec3(position), new Quat().setFromEulerAngles(0, yaw, 0), Vec3.ONE),
  );
  return box;
}

/**
 * Each fix is proved alone, so two new volumes could fight. Where they meet, the worse place's gets the higher priority.
 * @param proofs worst first
 */
export function withPrecedence(proofs: readonly Proof[]): Proof[] {
  const lesser: { box: BoundingBox; priority: number }[] = [];
  const rank = (proof: Proof): Proof => {
    const { fix } = proof;
    if (!fix?.volume) return proof;
    const box = boxOf(fix.volume);
    const priority = Math.max(0, ...lesser.filter((it) => overlap(it.box, box)).map((it) => it.priority + 1));
    lesser.push({ box, priority });
    const volume = { ...fix.volume, attributes: { ...fix.volume.attributes, priority } };
    return priority === 0 ? proof : { ...proof, fix: { ...fix, volume } };
  };
  return [...proofs].reverse().map(rank).reverse();
}
