import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import type { Surroundings } from '../surroundings.ts';

/** Bounds the search, which must fit in one frame. */
const MOST_TRIES = 600;
/** Metres round the two ends that are searched, and the least that a branch must gain. */
const MARGIN = 7;
const SHORTEST_BRANCH = 0.25;
/** A branch stops this share of the way to what it meets, so that its end has room to turn. */
const BRANCH_SHARE = 0.8;
/** Most ways round lie level, so most tries stay between the heights of the ends. */
const LEVEL_SHARE = 0.7;

interface Node {
  readonly place: Vec3;
  readonly parent: Node | null;
}

const nearestTo = (tree: Node[], place: Vec3): Node =>
  tree.reduce((best, it) => (it.place.distance(place) < best.place.distance(place) ? it : best));
const placesOf = (node: Node | null): Vec3[] => (node ? [node.place, ...placesOf(node.parent)] : []);

/** Searches for a way that a sphere fits along, by growing a random tree from each end until the two meet. */
export class DetourSearch {
  private readonly random = new Random(1);
  private tries = 0;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly up: Readonly<Vec3>,
    private readonly radius: number,
    private readonly isLinked: (from: Vec3, to: Vec3) => boolean,
  ) {}

  /** The corners of a way, or null once the search is spent. Another call finds another. */
  find(start: Vec3, end: Vec3): Vec3[] | null {
    const trees: Node[][] = [[{ place: start, parent: null }], [{ place: end, parent: null }]];
    while (this.tries++ < MOST_TRIES) {
      // The smaller tree is the one that is shut in.
      const side = this.tries % 3 === 0 ? this.tries % 2 : Number(trees[1].length < trees[0].length);
      const grown = this.grow(trees[side], this.pick(start, end, trees[side]));
      if (!grown) continue;
      const others = trees[1 - side];
      const met = [
        nearestTo(others, grown.place),
        others[Math.floor(this.random.range(0, others.length))],
      ].find((it) => this.isLinked(it.place, grown.place));
      if (!met) continue;
      const [first, second] = side === 0 ? [grown, met] : [met, grown];
      return this.straighten([...placesOf(first).reverse(), ...placesOf(second)]);
    }
    return null;
  }

  private pick(start: Vec3, end: Vec3, tree: Node[]): Vec3 {
    const { random, up } = this;
    const onLine = new Vec3().lerp(start, end, random.range(0, 1));
    const local = random.range(0, 1) < 0.5;
    const centre = local ? tree[Math.floor(random.range(0, tree.length))].place : onLine;
    const step = new Vec3(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)).mulScalar(MARGIN);
    if (random.range(0, 1) < LEVEL_SHARE) step.addScaled(up, -0.9 * step.dot(up));
    return step.add(centre);
  }

  private grow(tree: Node[], toward: Vec3): Node | null {
    const { surroundings } = this;
    const parent = nearestTo(tree, toward);
    const place = surroundings.advance(parent.place, toward, this.radius, surroundings.all, toward);
    place.lerp(parent.place, place, BRANCH_SHARE);
    if (place.distance(parent.place) < SHORTEST_BRANCH || !this.isLinked(parent.place, place)) return null;
    return tree[tree.push({ place, parent }) - 1];
  }

  /** Leaves out the ends, and every corner that can be cut. */
  private straighten(places: Vec3[]): Vec3[] {
    const corners: Vec3[] = [];
    for (let from = 0; from < places.length - 1;) {
      let to = places.length - 1;
      while (to > from + 1 && !this.isLinked(places[from], places[to])) to--;
      corners.push(places[(from = to)]);
    }
    return corners.length > 1 ? corners.slice(0, -1) : [new Vec3().lerp(places[0], corners[0], 0.5)];
  }
}
