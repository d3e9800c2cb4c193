import { Vec3 } from 'playcanvas';
import { Path } from '../../math/path.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { Flock, School } from '../layout.ts';
import { PATH_CREEP, PATH_HURRY, PATH_LEAD } from '../rules.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { BoidArrays } from './boid-arrays.ts';

/** All that the simulation needs of an entity. */
interface Placed {
  getPosition(): Readonly<Vec3>;
}

const goal = new Vec3();
const target = new Vec3();

/** Sets each flock's goal from the school's leader or its loop of waypoints, if it has either. */
export class Route {
  readonly path = new Path();
  private points: Vec3[] = [];

  constructor(private readonly boids: BoidArrays) {}

  step({ leader, waypoints, speed }: SchoolSettings): void {
    const { boids, path } = this;
    const { floats, integers } = boids.world.heap;
    if (!leader) this.trace(waypoints);
    const place = (leader ?? waypoints[0])?.getPosition();
    const led = place !== undefined && isFiniteVector(place);
    integers[boids.record + School.Led] = led ? 1 : 0;
    for (let flock = 0; led && flock < boids.flockCount; flock++) {
      const at = boids.flockAt(flock);
      goal.copy(place);
      if (!leader && path.length > 0) {
        target.fromArray(floats, at + Flock.X);
        let along = floats[at + Flock.Along];
        if (along < 0) along = path.nearest(target);
        // The goal keeps just far enough ahead that the flock never slows for it, and creeps on regardless,
        // in case the path leaves the volume.
        const near = path.pointAt(along, goal).distance(target) < PATH_LEAD * speed * floats[at + Flock.Lag];
        floats[at + Flock.Along] =
          (along + speed * boids.world.stepSeconds * (near ? PATH_HURRY : PATH_CREEP)) % path.length;
      }
      boids.world.writeVector(at + Flock.GoalX, goal.sub(boids.tank.center));
      floats[at + Flock.GoalTime] = 1;
      floats[at + Flock.GoalSwirl] *= 0;
    }
  }

  private trace(waypoints: readonly Placed[]): void {
    let same = waypoints.length === this.points.length;
    for (let i = 0; same && i < waypoints.length; i++)
      same = waypoints[i].getPosition().equals(this.points[i]);
    if (same) return;
    this.points = waypoints.map((it) => it.getPosition().clone());
    const sound = this.points.filter(isFiniteVector);
    this.path.build([...sound, ...sound.slice(0, 1)]);
  }
}
