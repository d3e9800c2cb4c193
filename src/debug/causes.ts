import type { Entity } from 'playcanvas';
import type { HubDetector } from '../camera/follow/hub.ts';
import type { CameraVolume } from '../camera/volumes/volume.ts';
import { volumesOf } from '../camera/volumes/volume-registry.ts';
import type { Ask, CameraTrace, Effect } from './camera-trace.ts';

/** How much a cause does, or asks for. */
export interface CameraEffect {
  /** Such as "yaw", "distance" or "eye moved". */
  what: string;
  amount: number;
  unit: '°' | '°/s' | 'm';
}

/** A stage of the camera, or a volume, that is acting on it. */
export interface CameraCause {
  /** The stage's name in the pipeline, such as "boom", "leash" or "hints". */
  stage: string;
  /** The volume, the locked target, or the colliders that the stage met. */
  entities: Entity[];
  /** For a wish, from 0 to 1: how much of the result it decides, after fading and priorities. Otherwise null. */
  weight: number | null;
  effects: CameraEffect[];
}

/** Less than this is not worth a line. */
const NOTICEABLE = { '°': 0.3, '°/s': 0.3, m: 0.01 };
/** Stages that act on what an earlier one found. */
const PROBED_BY: Readonly<Record<string, string>> = { duck: 'hub', slope: 'ground' };
/** Delegates' turns are taken back each frame, so they are offsets and not rates. */
const BORROWS = 'afterSolvers';
const MOST_COLLIDERS = 3;

const effect = (what: string, amount: number, unit: CameraEffect['unit']): CameraEffect => ({
  what,
  amount,
  unit,
});

export function collidersOf(trace: CameraTrace, stage: string): Entity[] {
  // A ceiling is met from below, and the hub's other probes only look about.
  const { up } = trace.camera.state.subject.frame;
  const prober = PROBED_BY[stage] ?? stage;
  const met = trace.queries
    .list()
    .filter((it) => it.stage === prober && (prober !== 'hub' || it.probe.direction.dot(up) > 0.9));
  return [...new Set(met.flatMap((it) => it.collider ?? []))].slice(0, MOST_COLLIDERS);
}

function effectsOf(trace: CameraTrace, stage: string, change: Effect): CameraEffect[] {
  const { state } = trace.camera;
  const { orbit, wishes, settings, dt } = state;
  // These start a value afresh, so what it was before says nothing.
  if (stage === 'framing') return [];
  if (stage === 'playerZoom') return [effect('distance', settings.distance * (state.zoom - 1), 'm')];
  if (stage === 'boom') {
    return [effect('distance', (state.boomShare - 1) * trace.wanted.distance(state.hub.position), 'm')];
  }
  if (stage === 'damping') return [effect('trails', orbit.lag.length(), 'm')];
  if (stage === 'hub') {
    return [effect('pivot height', -(trace.camera['pipeline'].named.hub as HubDetector)['drop'].value, 'm')];
  }

  const [rate, unit] =
    stage === BORROWS ? [1, '°' as const] : [dt > 0 && !trace.placed ? 1 / dt : 0, '°/s' as const];
  const preferred = state.elevation + wishes.terrainPitch + wishes.passingPitch;
  return [
    effect('yaw', (change.yaw + change.drift * state.following) * rate, unit),
    effect('pitch', change.pitch * rate, unit),
    effect('pitch', change.tilt * Math.max(state.following, state.lock), '°'),
    effect('pitch', change.steepest > 0 ? Math.max(0, wishes.steepest - preferred) : 0, '°'),
    effect('distance', change.distance, 'm'),
    effect('side', change.side, 'm'),
    effect('height', change.rise, 'm'),
    effect('field of view', change.fov, '°'),
    effect('eye moved', change.moved, 'm'),
    effect('view turned', change.turned, '°'),
  ];
}

/** How much of its blend a wish decides. Nudging it finds that out by the blend's own rules. */
function shareOf({ blend, wish }: Ask): number {
  const { value } = wish;
  const total = blend.resolve().value * blend.weight;
  wish.value = value + 1;
  const share = blend.resolve().value * blend.weight - total;
  wish.value = value;
  blend.resolve();
  return Math.round(share * 1e6) / 1e6;
}

function describeWish({ camera }: CameraTrace, { blend, wish }: Ask): CameraEffect | [] {
  const { wishes } = camera.state;
  if (blend === wishes.yaw) return effect('wants yaw by', wish.value, '°');
  if (blend === wishes.pitch) return effect('wants pitch', wish.value, '°');
  if (blend === wishes.distance) return effect('wants distance', wish.value, 'm');
  return blend === wishes.fov ? effect('wants field of view', wish.value, '°') : [];
}

function entitiesOf({ camera }: CameraTrace, stage: string, volume: CameraVolume | null): Entity[] {
  if (!volume)
    return stage === 'lockFraming' && camera.locker.locked ? [camera.locker.locked.host.entity] : [];
  const runtime = volumesOf(camera['host'].app).all.find((it) => it.volume === volume);
  return runtime ? [runtime['host'].entity] : [];
}

/** One cause for each volume that wished in a stage, or for the stage if it wished for itself. */
function wishersIn(trace: CameraTrace, stage: string, done: CameraEffect[]): CameraCause[] {
  const { following, lock, wishes } = trace.camera.state;
  const asks = trace.asks.list().filter((it) => it.stage === stage && it.wish.weight > 0);
  // A view that the player has freed heeds no wish to turn.
  const heeded = ({ blend }: Ask): number =>
    blend === wishes.yaw || blend === wishes.pitch ? Math.max(following, lock) : 1;
  const groups = [...new Set(asks.map((it) => it.volume))].map((volume) => {
    const own = asks.filter((it) => it.volume === volume);
    return { volume, own, weight: Math.max(...own.map((it) => shareOf(it) * heeded(it))) };
  });
  const total = groups.reduce((sum, it) => sum + it.weight, 0);
  return groups.map(({ volume, own, weight }) => ({
    stage,
    entities: entitiesOf(trace, stage, volume),
    weight,
    effects: [
      ...own.flatMap((it) => describeWish(trace, it)),
      ...(weight > 0 ? done.map((it) => ({ ...it, amount: (it.amount * weight) / total })) : []),
    ],
  }));
}

/** What acted on the camera in its last frame, in the order of the stages. */
export function findCauses(trace: CameraTrace): CameraCause[] {
  const stages = [...trace.effects];
  const first = trace.camera.state.hasSubject ? 0 : stages.findIndex(([name]) => name === 'blender');
  return stages.slice(first).flatMap(([stage, change]) => {
    // That stage only weighs the volumes.
    if (stage === 'volumes') return [];
    const effects = effectsOf(trace, stage, change).filter(
      (it) => Math.abs(it.amount) >= NOTICEABLE[it.unit],
    );
    const wishers = wishersIn(trace, stage, effects);
    if (wishers.length > 0 || effects.length === 0) return wishers;
    return { stage, entities: collidersOf(trace, stage), weight: null, effects };
  });
}
