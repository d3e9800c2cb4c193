import { Vec3 } from 'playcanvas';
import { CameraShot } from 'playcanvas-fathom';
import { drawnLens, View } from '../../judge/view.mjs';
import { changes, largest, RADIANS } from '../../support/numbers.mjs';

/** A shot at `position`, looking at a point, or with a rotation. */
export function addShot({ game }, position, { at = [0, 1.5, 0], rotation, ...properties } = {}) {
  const entity = game.add('Shot', { position, rotation });
  if (!rotation) entity.lookAt(new Vec3(at));
  return game.attach(entity, CameraShot, properties);
}

/** Where a camera is that looks along `yaw` at the pivot. */
export const behind = (yaw, radius = 5) => [
  radius * Math.sin(yaw * RADIANS),
  1.5,
  radius * Math.cos(yaw * RADIANS),
];

/** Plays, doing each of `script`'s actions once its time has come. Returns each frame. */
export function film(stage, seconds, { hz = 60, script = {}, velocity = [0, 0, 0], before } = {}) {
  const due = Object.entries(script).map(([time, action]) => ({ time: Number(time), action }));
  const frames = [];
  const take = (time) => {
    const view = new View(stage.camera);
    const { eye, distance } = stage;
    const { fov } = drawnLens(stage.camera.camera);
    const forward = stage.camera.forward.clone();
    frames.push({ time, view, eye, forward, fov, distance, yaw: view.yaw, screen: stage.screen() });
  };
  take(0);
  stage.game.run(seconds, {
    hz,
    before(time, dt) {
      for (const it of due.filter((it) => it.time < time - dt / 2))
        due.splice(due.indexOf(it), 1)[0].action();
      stage.player.translate(...velocity.map((it) => it * dt));
      before?.(time);
    },
    after: take,
  });
  return frames;
}

/** The largest change of a vector's velocity from one frame to the next. */
export function jolt(frames, name = 'eye') {
  const dt = frames[2].time - frames[1].time;
  const steps = changes(frames, (a, b) => a[name].clone().sub(b[name]));
  return largest(changes(steps, (a, b) => a.distance(b))) / dt;
}

export const isClear = (geometry, view) =>
  !geometry.holding(view.eye) && !geometry.touching(...view.nearPlane());

/** Follows a promise: `value` is 'pending' until it has resolved and `flush` has been awaited. */
export function watch(promise) {
  const outcome = { value: 'pending' };
  promise.then((value) => (outcome.value = value));
  return outcome;
}

export const flush = () => new Promise((resolve) => setImmediate(resolve));
