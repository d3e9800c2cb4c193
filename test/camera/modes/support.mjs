import { CameraMode } from 'playcanvas-fathom';
import { changes, largest } from '../../support/numbers.mjs';

/** A mode on an entity of its own, which waits for `play()` unless the properties say otherwise. */
export function addMode({ game }, properties = {}, entity = game.add('Mode')) {
  return game.attach(entity, CameraMode, { playOnStart: false, ...properties });
}

/** The largest change in the eye's velocity from one frame to the next. */
export function jolt(frames, hz) {
  const steps = changes(frames, (a, b) => a.eye.clone().sub(b.eye));
  return largest(changes(steps, (a, b) => a.distance(b))) * hz;
}

/** How far apart the eyes of two runs get, at each sixth of a second. */
export function apart(frames, others) {
  const shared = (all) => all.filter(({ time }) => Math.abs(time * 6 - Math.round(time * 6)) < 1e-6);
  const [a, b] = [shared(frames), shared(others)];
  if (a.length === 0 || a.length !== b.length) throw new Error('The runs do not cover the same time.');
  return largest(a.map((it, i) => it.eye.distance(b[i].eye)));
}

/** For `before`: does each action ahead of the first frame that starts at or after its time. */
export function cues(script) {
  const due = Object.entries(script).map(([time, action]) => ({ time: Number(time), action }));
  return (time, dt) => {
    for (const it of due.filter((it) => it.time < time - dt / 2)) due.splice(due.indexOf(it), 1)[0].action();
  };
}
