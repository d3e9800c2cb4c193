import { Vec3, type Entity } from 'playcanvas';
import type { CustomCamera } from '../shots/cues.ts';
import { shakeOptions } from '../shake/options.ts';
import { Shakes, type ShakeOptions } from '../shake/shakes.ts';
import type { Report } from '../../core/report.ts';
import { initialValue } from '../../core/attributes/declare.ts';
import { sanitize } from '../../core/attributes/sanitize.ts';
import { twistOf, twists } from '../../core/records/twists.ts';
import type { CameraRuntime } from '../camera-runtime.ts';

// The calls of `OrbitCamera` that need more than a line.

export function playCamera({ cues, host }: CameraRuntime, camera: CustomCamera): Promise<boolean> {
  if (typeof camera?.pointOfView === 'function') return cues.play(camera).arrival.promise;
  host.report(
    'play()',
    'was given something with no pointOfView method',
    'For a CameraShot, call its own play()',
  );
  return Promise.resolve(false);
}

export function shakeCamera(runtime: CameraRuntime, options: ShakeOptions): void {
  const report: Report = (name, problem, fix) => runtime.host.report(`shake() ${name}`, problem, fix);
  const shake = { ...initialValue(shakeOptions), source: null, time: 0 };
  sanitize(shakeOptions, { ...options }, shake, report);
  runtime.pipeline.use(Shakes).add(shake);
}

export function twistTarget({ target, state, host }: CameraRuntime, up: Vec3, duration: number): void {
  const { report } = host;
  const length = up instanceof Vec3 ? up.length() : NaN;
  if (!(length > 0 && length < Infinity) || !Number.isFinite(duration)) {
    report('twistTo()', 'was given a senseless direction or duration, and ignored', 'Check its arguments');
  } else if (!target) report('twistTo()', 'was ignored, as there is no target', 'Set the target first');
  // A half turn rolls the view, which is easier to follow than a somersault.
  else twistOf(target).turnTo(up, duration, state.target.frame.direction(state.orbit.yaw, 0, new Vec3()));
}

export function upOf(target: Entity | null, out: Vec3): Vec3 {
  return (target && twists.get(target)?.rotation.transformVector(Vec3.UP, out)) ?? out.copy(Vec3.UP);
}
