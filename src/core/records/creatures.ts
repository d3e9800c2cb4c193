import { Vec3, type AppBase, type Quat } from 'playcanvas';
import { perApp } from '../per-app.ts';
import { enlist } from '../lease.ts';

/** Asks for the creature nearest to a point. Whoever finds a nearer one lowers `distance`. */
export class CreatureSearch {
  readonly point = new Vec3();
  /** Metres to its skin. Set it to the furthest that matters before each search. */
  distance = 0;
}

export interface MountPose {
  /** Of the middle of its body. */
  readonly position: Readonly<Vec3>;
  /** It faces along -Z, with its back to +Y. */
  readonly rotation: Readonly<Quat>;
  readonly velocity: Readonly<Vec3>;
}

/** A creature that can be ridden. Its pose is the one that it had when it was found. */
export interface Mount extends MountPose {
  /** The entity that it is, or that it belongs to. The simulation only compares it. */
  readonly owner: object;
  /** Which of its owner's creatures it is; 0 if it is the only one. */
  readonly index: number;
  /** The entity whose colliders, and all under it, are its own body and stop neither rider nor camera. */
  readonly colliders?: object;
  /** Metres from its middle to its back. The rider keeps a sphere of this size clear of solids. */
  readonly radius: number;
  /** It was destroyed, disabled or eaten, so the rider must let go. */
  readonly gone: boolean;
  /** It stops moving by itself, and no search finds it, until `release`. */
  hold(): void;
  /** Called in each fixed step, before the fish take theirs, with where it is to be at that step's end. */
  steer(pose: MountPose): void;
  /** The level and the rider have been moved together, for a mount that would not notice by itself. */
  shiftOrigin?(by: Readonly<Vec3>): void;
  /** Called once after each `hold`, even if it is gone. */
  release(): void;
}

/** A source of creatures, such as a school of fish. */
export interface Herd {
  /** Called in every fixed step, so it must be quick and make no garbage. */
  findNearest(search: CreatureSearch): void;
  /** Returns its nearest mount, if that is nearer than `search.distance`. Called only when a player grabs. */
  findMount(search: CreatureSearch): Mount | null;
}

/** All the creatures of a level. */
class Creatures implements Herd {
  readonly herds: Herd[] = [];

  findNearest(search: CreatureSearch): void {
    for (let i = 0; i < this.herds.length; i++) this.herds[i].findNearest(search);
  }

  findMount(search: CreatureSearch): Mount | null {
    return this.herds.reduce<Mount | null>((nearest, herd) => herd.findMount(search) ?? nearest, null);
  }
}

export const creaturesOf = perApp(() => new Creatures());

/** Offers a herd to the app's divers. Returns the function that withdraws it. */
export function addHerd(app: AppBase, herd: Herd): () => void {
  return enlist(creaturesOf(app).herds, herd);
}
