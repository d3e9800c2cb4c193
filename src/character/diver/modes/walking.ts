import { Vec3 } from 'playcanvas';
import { Boundary } from '../corrections/boundary.ts';
import type { Diver, Mode } from '../diver.ts';
import { STANCE } from '../ground-probe.ts';
import { followAim, level, steer, type Handling } from './movement.ts';

/** Seconds in which she takes up a pace, and in which her legs take up a change in the ground. */
const PACE_LAG = 0.18;
const LEG_LAG = 0.12;
/** In radii: the fastest that her legs lift her in a second, and the length of a step. */
const FASTEST_LIFT = 4;
const STEP_LENGTH = 1.3;
/** Pitch input beyond this pushes her off the floor, at this many degrees and this share of her speed. */
const PULLING_UP = 0.5;
const PUSH_PITCH = 35;
const PUSH_SHARE = 0.8;

const wanted = new Vec3();
const downhill = new Vec3();

/** On her feet, on the sea floor or a shore. Her entity stays level, at the height of her chest. */
export class Walking implements Mode {
  readonly name = 'walking';
  /** Steps taken, with the share of the present one. */
  stride = 0;
  /** Metres a second over the ground. */
  groundSpeed = 0;
  private readonly handling: Handling = { turnRate: 0, pitchRate: 0, speed: 0, idle: 0 };
  private readonly boundary = new Boundary();

  reset(): void {
    this.groundSpeed = 0;
  }

  land(diver: Diver): void {
    diver.events.push(['land', diver.mover.approach.length()]);
    diver.enter(this);
  }

  step(diver: Diver, dt: number): void {
    const { settings, mover, floor, body, input } = diver;
    const { up } = diver.frame;
    const { velocity, radius } = mover;
    this.handling.turnRate = settings.steering.turnRate;
    steer(diver, this.handling, dt);
    this.boundary.apply(diver, dt);
    level(diver, dt);
    followAim(diver, dt);
    diver.effort = input.swim;

    const { normal, velocity: ground } = floor.hit;
    onLevel(wanted.copy(body.forward), up).normalize();
    onLevel(downhill.copy(normal), up).normalize();
    const climbing = floor.walkable
      ? 0
      : wanted.x * downhill.x + wanted.y * downhill.y + wanted.z * downhill.z;
    const speed = settings.moves.walkSpeed * diver.timed.swim;
    const share = 1 - Math.exp(-dt / PACE_LAG);
    onLevel(velocity.sub(ground), up);
    velocity.x += ((wanted.x - downhill.x * Math.min(0, climbing)) * speed - velocity.x) * share;
    velocity.y += ((wanted.y - downhill.y * Math.min(0, climbing)) * speed - velocity.y) * share;
    velocity.z += ((wanted.z - downhill.z * Math.min(0, climbing)) * speed - velocity.z) * share;

    // She follows the slope as she goes, so her legs have only bumps to take up.
    const flatness = normal.x * up.x + normal.y * up.y + normal.z * up.z;
    const into = velocity.x * normal.x + velocity.y * normal.y + velocity.z * normal.z;
    const legs = Math.max(-FASTEST_LIFT, Math.min(FASTEST_LIFT, (STANCE - floor.height) / LEG_LAG));
    const lift = legs * radius - (floor.walkable ? into / flatness : 0);
    velocity.x += up.x * lift + ground.x;
    velocity.y += up.y * lift + ground.y;
    velocity.z += up.z * lift + ground.z;
  }

  review(diver: Diver, dt: number): void {
    const { floor, water, mover, modes, presses, aim } = diver;
    const { x, y, z } = onLevel(wanted.sub2(mover.velocity, floor.hit.velocity), diver.frame.up);
    const before = Math.floor(this.stride);
    this.groundSpeed = Math.sqrt(x * x + y * y + z * z);
    this.stride += (this.groundSpeed * dt) / (STEP_LENGTH * mover.radius);
    if (Math.floor(this.stride) > before) {
      diver.events.push(['step', before % 2 ? 'right' : 'left', floor.hit.solid?.owner]);
    }

    floor.feel(diver);
    const wet = water.depth > 0;
    if (floor.height === Infinity) {
      if (wet) diver.events.push(['pushoff']);
      return diver.enter(wet ? modes.swimming : modes.airborne);
    }
    if (!wet || (presses.grab && modes.riding.grab(diver))) return;
    if (!presses.boost && !presses.flip && diver.input.pitch < PULLING_UP) return;
    aim.pitch = PUSH_PITCH;
    aim.applyAngles();
    mover.velocity
      .copy(aim.forward)
      .mulScalar(PUSH_SHARE * diver.settings.speed)
      .add(floor.hit.velocity);
    diver.events.push(['pushoff']);
    diver.enter(modes.swimming);
  }
}

/** Takes out of a vector its part along `up`. Unlike `flatten`, it hands no number to another function. */
function onLevel(vector: Vec3, up: Readonly<Vec3>): Vec3 {
  const height = vector.x * up.x + vector.y * up.y + vector.z * up.z;
  vector.x -= up.x * height;
  vector.y -= up.y * height;
  vector.z -= up.z * height;
  return vector;
}
