// The camera's simulation alone: no app, no entity, and a floor made of one line of arithmetic.
import { readFileSync } from 'node:fs';
import { cameraAttributes } from '../../src/camera/attributes.ts';
import { Behaviour } from '../../src/camera/behaviour.ts';
import { Tilt } from '../../src/camera/follow/tilt.ts';
import { Choices } from '../../src/camera/choices.ts';
import { Pipeline } from '../../src/camera/pipeline.ts';
import { CameraState } from '../../src/camera/state.ts';
import { Surroundings } from '../../src/camera/surroundings.ts';
import { initialValue } from '../../src/core/attributes/declare.ts';

/** Ground at height 0, for z above `edge`. */
const floorTo = (edge) => ({
  sweep({ origin, direction, length, radius }, _, hit) {
    hit.distance = (origin.y - radius) / -direction.y;
    hit.normal.set(0, 1, 0);
    return direction.y < 0 && hit.distance <= length && origin.z + direction.z * hit.distance > edge;
  },
  overlap: () => false,
});

function standOn(solids) {
  const state = new CameraState(initialValue(cameraAttributes), new Surroundings(solids, () => false));
  Object.assign(state, { dt: 1 / 60, followed: {} });
  state.target.grounded = true;
  const pipeline = new Pipeline(state, null, new Choices());
  const run = (seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) pipeline.solve();
    return state.orbit.pitch;
  };
  return { state, pipeline, run };
}

test("a behaviour's own attribute joins its group, and drives it", () => {
  expect(standOn(floorTo(-50)).run(4)).toBe(0);
  const { state, run } = standOn(floorTo(-0.5));
  expect(run(4)).toBeCloseTo(-25, 1);
  state.settings.pitching.cliffAngle = 40;
  expect(run(3)).toBeCloseTo(-40, 1);
});

test('a behaviour that is added in mid-play acts from the next frame', () => {
  class LookDown extends Behaviour {
    name = 'lookDown';
    tilt = this.use(Tilt);
    follow() {
      this.tilt.passing -= 10;
    }
  }
  const { pipeline, run } = standOn(floorTo(-50));
  run(1);
  pipeline.use(LookDown);
  expect(run(3)).toBeCloseTo(-10, 1);
});

test('slots run in the order that Behaviour lists them, and in each a behaviour follows those that it uses', () => {
  const slots = [...readFileSync('src/camera/behaviour.ts', 'utf8').matchAll(/^ {2}(\w+)\?\(state/gm)].map(
    (it) => it[1],
  );
  const calls = [];
  class First extends Behaviour {
    name = 'first';
  }
  class Second extends First {
    name = 'second';
    after = this.use(First);
  }
  for (const slot of slots) {
    First.prototype[slot] = function () {
      calls.push(`${slot} ${this.name}`);
    };
  }
  const { pipeline } = standOn(floorTo(-50));
  pipeline.use(Second);
  pipeline.run('input');
  pipeline.solve();
  pipeline.run('announce');
  expect(slots).toContain('detect');
  expect(calls).toEqual(slots.flatMap((slot) => [`${slot} first`, `${slot} second`]));
});
