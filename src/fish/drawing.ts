import { Color, Quat, Vec3 } from 'playcanvas';
import { FAINT, type Drawing, type Placed } from '../core/drawing.ts';
import { curve, middleOf } from '../core/figures.ts';
import type { Pen } from '../core/pen.ts';
import { Path } from '../math/path.ts';
import { ReferenceFrame } from '../math/reference-frame.ts';
import { isFiniteVector } from '../math/vector.ts';
import type { SchoolSettings, SpeciesName } from './attributes.ts';
import { Body } from './gpu/body.ts';

/** Where each fish of the sample swims, in spacings: right, up and back. */
const FORMATION = [
  [0, 0, 0],
  [0.8, 0.3, 0.7],
  [-0.8, -0.2, 0.8],
  [0.1, -0.7, 1.4],
  [-0.2, 0.7, 1.5],
];

const level = new ReferenceFrame();
const rotation = new Quat();
const middle = new Vec3();
const place = new Vec3();
const point = new Vec3();
const way = new Vec3();
const wireframes = new Map<SpeciesName, Vec3[]>();
const routes = new WeakMap<Placed, { path: Path; points: Vec3[] }>();

export const schoolDrawing: Drawing<SchoolSettings> = {
  color: new Color(0.3, 1, 1),
  draw(pen, entity, settings, { volume }) {
    const { leader, waypoints } = settings;
    const route = leader ? null : routeOf(entity, waypoints);
    const goal = (leader ?? waypoints[0])?.getPosition();
    middleOf(volume, entity, middle);
    if (goal) way.sub2(goal, middle);
    rotation.copy(entity.getRotation());
    if (goal && way.lengthSq() > 0) level.orientation(level.yawOf(way), 0, rotation);
    drawSample(pen, settings);
    if (route && route.length > 0) curve(pen, route, true);
    if (goal) pen.cross(goal, 0.3);
    if (goal) pen.use(this.color, FAINT).moveTo(middle).lineTo(goal);
  },
};

/** A few fish at their true size and spacing. */
function drawSample(pen: Pen, settings: SchoolSettings): void {
  const { count, fishLength, flocking } = settings;
  const ends = wireframeOf(settings);
  for (let fish = 0; fish < Math.min(count, FORMATION.length); fish++) {
    place.fromArray(FORMATION[fish]).mulScalar(flocking.spacing);
    for (let i = 0; i < ends.length; i++) {
      rotation.transformVector(point.add2(ends[i], place).mulScalar(fishLength), point).add(middle);
      if (i % 2 === 0) pen.moveTo(point);
      else pen.lineTo(point);
    }
  }
}

/** The ends of each edge of the species' simple body, one unit long. */
function wireframeOf({ species, look }: SchoolSettings): Vec3[] {
  let ends = wireframes.get(species);
  if (ends) return ends;
  const { positions } = new Body(species, look, true);
  const edges = new Map<string, Vec3[]>();
  for (let corner = 0; corner < positions.length / 3; corner++) {
    const next = corner % 3 === 2 ? corner - 2 : corner + 1;
    const edge = [corner, next].map((it) => new Vec3().fromArray(positions, it * 3));
    edges.set(edge.map(String).sort().join(), edge);
  }
  wireframes.set(species, (ends = [...edges.values()].flat()));
  return ends;
}

/** The loop through the waypoints, built again only when one moves. */
function routeOf(entity: Placed, waypoints: readonly Placed[]): Path {
  let route = routes.get(entity);
  if (!route) routes.set(entity, (route = { path: new Path(), points: [] }));
  let same = waypoints.length === route.points.length;
  for (let i = 0; same && i < waypoints.length; i++)
    same = waypoints[i].getPosition().equals(route.points[i]);
  if (same) return route.path;
  route.points = waypoints.map((it) => it.getPosition().clone());
  const sound = route.points.filter(isFiniteVector);
  route.path.build([...sound, ...sound.slice(0, 1)]);
  return route.path;
}
