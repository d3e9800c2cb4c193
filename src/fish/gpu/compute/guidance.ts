import { Vec3 } from 'playcanvas';
import type { SchoolSettings } from '../../attributes.ts';
import type { Boids } from '../../flocks/boids.ts';
import { Route } from '../../flocks/route.ts';
import { Fish, School } from '../../layout.ts';
import { ANTICIPATION } from '../../rules.ts';
import type { Member } from '../../system-runtime.ts';
import { FRAME, MOST_STRANGERS, PATH_POINTS } from './records.ts';
import { Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

const { at } = FRAME;
const point = new Vec3();
const heading = new Vec3();

/** Tells the GPU what a school steers by in the scene: its leader or its waypoints, and the fish of other schools. */
export class Guidance {
  private readonly route: Route;
  private readonly points = new Words(PATH_POINTS * 4);
  /** The sum of the path's coordinates, by which a change to it is seen. */
  private checksum = NaN;

  constructor(
    private readonly workshop: Workshop,
    private readonly frame: Words,
    private readonly blueprint: Boids,
  ) {
    this.route = new Route(blueprint);
  }

  followRoute(settings: SchoolSettings): void {
    const { frame, points, route } = this;
    const { path } = route;
    const { leader, waypoints } = settings;
    route.step(settings);
    frame.setVector(at.leader, (leader ?? waypoints[0])?.getPosition() ?? Vec3.ZERO);
    frame.floats[at.pathLength] = leader ? 0 : path.length;
    let checksum = path.length;
    for (let i = 0; i < path.samples.length; i++) {
      const { x, y, z } = path.samples[i];
      checksum += (x + y * Math.E + z * Math.PI) * (i + 1);
    }
    if (checksum === this.checksum || path.length === 0) return;
    this.checksum = checksum;
    for (let i = 0; i < PATH_POINTS; i++)
      points.setVector(i * 4, path.pointAt((i / PATH_POINTS) * path.length, point));
    this.workshop.write('path', points.integers);
  }

  /** Lists the fish of the smallest schools, which are the large fish that it would show to swim through. */
  noticeStrangers(members: readonly Member[]): void {
    const { frame, blueprint } = this;
    const { floats } = blueprint.world.heap;
    const ownSpace = floats[blueprint.record + School.PersonalSpace];
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const { boids, onGpu } = members[i].wildlife.simulation;
      if (onGpu || boids.count > MOST_STRANGERS) continue;
      for (let index = 0; index < boids.count && count < MOST_STRANGERS; index++) {
        if (!blueprint.holds(boids.read(index, Fish.X, point))) continue;
        point.addScaled(
          boids.read(index, Fish.HeadingX, heading),
          boids.get(index, Fish.Speed) * ANTICIPATION,
        );
        frame.setVector(at.strangers + count * 4, point);
        frame.floats[at.strangers + count++ * 4 + 3] =
          (ownSpace + floats[boids.record + School.PersonalSpace]) / 2;
      }
    }
    frame.integers[at.strangerCount] = count;
  }
}
