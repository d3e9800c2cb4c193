import { Vec3 } from 'playcanvas';
import { clamp } from '../../../math/scalar.ts';
import { flatten } from '../../../math/vector.ts';
import { Boundary } from '../corrections/boundary.ts';
import { STANDING_HEIGHT } from '../ground-probe.ts';
import type { DiverState, Mode, ModeName } from '../state.ts';
import { followAim, level, steer } from './movement.ts';
import { grabMount } from './riding.ts';

/** Seconds in which the diver takes up a speed, and in which its legs take up a change in the ground. */
const SPEED_LAG = 0.18;
const LEG_LAG = 0.12;
/** In radii: the fastest that the legs lift in a second, and the length of a step. */
const FASTEST_LIFT = 4;
const STEP_LENGTH = 1.3;
/** Pitch input beyond this pushes off the floor, at this many degrees and this share of `speed`. */
const PULLING_UP = 0.5;
const PUSH_PITCH = 35;
const PUSH_SHARE = 0.8;

const wanted = new Vec3();
const downhill = new Vec3();

/** On foot, on the sea floor or a shore. The entity stays level, at the height of the chest. */
export class Walking implements Mode {
  private readonly boundary = new Boundary();

  reset(diver: DiverState): void {
    diver.groundSpeed = 0;
  }

  enter({ events, mover }: DiverState): void {
    events.push(['land', mover.attemptedVelocity.length()]);
  }

  step(diver: DiverState, dt: number): void {
    const { settings, mover, ground, body, input } = diver;
    const { up } = diver.frame;
    const { velocity, radius } = mover;
    steer(diver, settings.steering.turnRate, 0, dt);
    this.boundary.apply(diver, dt);
    level(diver, dt);
    followAim(diver, dt);
    diver.effort = input.swim;

    const { normal, velocity: groundVelocity } = ground.hit;
    flatten(wanted.copy(body.forward), up).normalize();
    flatten(downhill.copy(normal), up).normalize();
    if (!ground.walkable) wanted.addScaled(downhill, -Math.min(0, wanted.dot(downhill)));
    wanted.mulScalar(settings.moves.walkSpeed * diver.timed.swim);
    flatten(velocity.sub(groundVelocity), up).lerp(velocity, wanted, 1 - Math.exp(-dt / SPEED_LAG));

    // The diver follows the slope as it goes, so its legs have only bumps to take up.
    const slope = ground.walkable ? velocity.dot(normal) / normal.dot(up) : 0;
    const legs = clamp((STANDING_HEIGHT - ground.height) / LEG_LAG, -FASTEST_LIFT, FASTEST_LIFT);
    velocity.add(wanted.copy(groundVelocity).addScaled(up, legs * radius - slope));
  }

  afterMove(diver: DiverState, dt: number): ModeName | null {
    const { ground, water, mover, presses, aim, events } = diver;
    const before = Math.floor(diver.stride);
    diver.groundSpeed = flatten(wanted.sub2(mover.velocity, ground.hit.velocity), diver.frame.up).length();
    diver.stride += (diver.groundSpeed * dt) / (STEP_LENGTH * mover.radius);
    if (Math.floor(diver.stride) > before)
      events.push(['step', before % 2 ? 'right' : 'left', ground.hit.solid?.owner]);

    const standing = ground.update(ground.slack).height < Infinity;
    if (!(water.depth > 0)) return standing ? null : 'airborne';
    if (standing) {
      if (grabMount(diver)) return 'riding';
      if (!presses.boost && !presses.flip && diver.input.pitch < PULLING_UP) return null;
      aim.pitch = PUSH_PITCH;
      aim.applyAngles();
      mover.velocity.copy(ground.hit.velocity).addScaled(aim.forward, PUSH_SHARE * diver.settings.speed);
    }
    events.push(['pushoff']);
    return 'swimming';
  }
}
