import { Vec3, type Entity, type Ray } from 'playcanvas';
import { Blender } from '../shots/blender.ts';
import { Switch, type CustomCamera } from '../shots/cues.ts';
import { standOff } from '../shots/stand-off.ts';
import { Pivot } from '../target/pivot.ts';
import { isWithin, resolveEntity } from '../../core/entities.ts';
import { reporterFor } from '../../core/warnings.ts';
import { shakeOptions } from '../shake/options.ts';
import { Shakes, type ShakeOptions } from '../shake/shakes.ts';
import type { Report } from '../../core/report.ts';
import { initialValue } from '../../core/attributes/declare.ts';
import { sanitize } from '../../core/attributes/sanitize.ts';
import { twistOf, twists } from '../../core/records/twists.ts';
import type { CameraRuntime } from '../camera-runtime.ts';

// The calls of `OrbitCamera` that need more than a line.

/** Metres from a pivot within which the eye may be in the target's own collider. */
const IN_BODY = 1.5;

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

export function changeTarget(
  camera: { readonly entity: Entity; target: Entity | null },
  runtime: CameraRuntime | null,
  entity: Entity,
  seconds: number,
): Promise<boolean> {
  if (resolveEntity(entity) !== 'entity' || isWithin(entity, camera.entity) || !Number.isFinite(seconds)) {
    const report = reporterFor(camera.entity, 'OrbitCamera');
    report('switchTarget()', 'was given a senseless entity or duration, and ignored', 'Check its arguments');
    return Promise.resolve(false);
  }
  camera.target = entity;
  if (runtime) {
    const { cues, state, pipeline } = runtime;
    const isThere = entity === state.followed && !cues.switching;
    cues.endSwitch(false);
    if (!state.followed) pipeline.use(Blender).holdStill(state);
    const from = pipeline.use(Pivot).position.clone();
    const inside = state.view.position.distance(from) < IN_BODY ? state.followed : null;
    if (seconds > 0 && !isThere) {
      const to = state.target.frame.toWorld(state.settings.pivotOffset, new Vec3()).add(entity.getPosition());
      cues.switching = new Switch(entity, seconds, from, inside, standOff(state, to));
      cues.switching.start.copy(entity.getPosition());
      return cues.switching.promise;
    }
  }
  return Promise.resolve(true);
}

export function aimRay(entity: Entity, runtime: CameraRuntime | null, out: Ray): Ray {
  if (!runtime?.state.followed) return out.set(entity.getPosition(), entity.forward);
  const { view } = runtime.state;
  const { origin, direction } = out;
  view.rotation.transformVector(Vec3.FORWARD, direction);
  const behind = origin.sub2(runtime.pipeline.use(Pivot).position, view.position).dot(direction);
  origin.copy(view.position).addScaled(direction, Math.max(0, behind) * view.attachment);
  return out;
}

export function upOf(target: Entity | null, out: Vec3): Vec3 {
  return (target && twists.get(target)?.rotation.transformVector(Vec3.UP, out)) ?? out.copy(Vec3.UP);
}
