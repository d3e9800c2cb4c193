import type { Entity } from 'playcanvas';
import type { Wish, Wishes } from '../camera/wishes.ts';
import type { CameraTrace, StepRecord } from './camera-trace.ts';
import { nameOf } from './behaviour-names.ts';

/** How much a cause does, or asks for. */
export interface CameraEffect {
  /** Such as "yaw", "distance" or "eye moved". */
  what: string;
  amount: number;
  unit: '°' | '°/s' | 'm';
}

/** A behaviour of the camera, or a volume, that is acting on it. */
export interface CameraCause {
  /** The behaviour's name, such as "boom", "leash" or "hints". */
  stage: string;
  /** The volume, the locked target, or the colliders that it met. */
  entities: Entity[];
  /** For a wish, from 0 to 1: how much of the result it decides, after fading and priorities. Otherwise null. */
  weight: number | null;
  effects: CameraEffect[];
}

/** Less than this is not worth a line. */
const NOTICEABLE = { '°': 0.3, '°/s': 0.3, m: 0.01 };
const MOST_COLLIDERS = 3;

const effect = (what: string, amount: number, unit: CameraEffect['unit']): CameraEffect => ({
  what,
  amount,
  unit,
});

export function collidersOf({ queries, blamed }: StepRecord): Entity[] {
  const met = blamed === undefined ? queries.map((it) => it.collider) : [blamed];
  return [...new Set(met.flatMap((it) => it ?? []))].slice(0, MOST_COLLIDERS);
}

function effectsOf(
  { camera, tilt, placed }: CameraTrace,
  { step, stated, change }: StepRecord,
): CameraEffect[] {
  if (stated.length > 0) return stated.map(({ what, metres }) => effect(what, metres, 'm'));
  const { goals, dt } = camera.state;
  // These turns are taken back as the frame ends, so they are offsets and not rates.
  const borrows = step.slot === 'afterSolvers' || step.slot === 'lean' || step.slot === 'makeRoom';
  const [rate, unit] = borrows ? [1, '°' as const] : [dt > 0 && !placed ? 1 / dt : 0, '°/s' as const];
  const preferred = tilt.elevation + tilt.terrain + tilt.passing;
  return [
    effect('yaw', (change.yaw + change.drift * goals.following) * rate, unit),
    effect('pitch', change.pitch * rate, unit),
    effect('pitch', change.tilt * Math.max(goals.following, goals.lock), '°'),
    effect('pitch', change.steepest > 0 ? Math.max(0, tilt.steepest - preferred) : 0, '°'),
    effect('distance', change.distance, 'm'),
    effect('side', change.side, 'm'),
    effect('height', change.rise, 'm'),
    effect('field of view', change.fov, '°'),
    effect('eye moved', change.moved, 'm'),
    effect('view turned', change.turned, '°'),
  ];
}

/** How much of the result a wish decides. Nudging it finds that out by the mix's own rules. */
function shareOf({ camera, turn, tilt }: CameraTrace, among: Wishes, wish: Wish): number {
  const { following, lock } = camera.state.goals;
  const { value } = wish;
  const total = among.resolve().value * among.weight;
  wish.value = value + 1;
  const share = among.resolve().value * among.weight - total;
  wish.value = value;
  among.resolve();
  // A view that the player has freed heeds no wish to turn.
  const heeded = among === turn.wishes || among === tilt.wishes ? Math.max(following, lock) : 1;
  return (Math.round(share * 1e6) / 1e6) * heeded;
}

function describeWish({ turn, tilt, reach }: CameraTrace, among: Wishes, { value }: Wish): CameraEffect | [] {
  if (among === turn.wishes) return effect('wants yaw by', value, '°');
  if (among === tilt.wishes) return effect('wants pitch', value, '°');
  if (among === reach.distances) return effect('wants distance', value, 'm');
  return among === reach.fovs ? effect('wants field of view', value, '°') : [];
}

/** One cause for each source that wished in a step. They share what the step did, by their weights. */
function wishersIn(trace: CameraTrace, record: StepRecord, done: CameraEffect[]): CameraCause[] {
  const made = record.wishes.filter(({ wish }) => wish.weight > 0);
  const sources = [...new Set(made.map(({ wish }) => wish.source))].map((source) => {
    const own = made.filter(({ wish }) => wish.source === source);
    return { source, own, weight: Math.max(...own.map(({ among, wish }) => shareOf(trace, among, wish))) };
  });
  const total = sources.reduce((sum, it) => sum + it.weight, 0);
  return sources.map(({ source, own, weight }) => ({
    stage: nameOf(record.step),
    entities: source ? [source as Entity] : [],
    weight,
    effects: [
      ...own.flatMap(({ among, wish }) => describeWish(trace, among, wish)),
      ...(weight > 0 ? done.map((it) => ({ ...it, amount: (it.amount * weight) / total })) : []),
    ],
  }));
}

/** How one step acted on the camera in its last frame, if it did. */
export function causesIn(trace: CameraTrace, record: StepRecord): CameraCause[] {
  const effects = effectsOf(trace, record).filter((it) => Math.abs(it.amount) >= NOTICEABLE[it.unit]);
  const wishers = wishersIn(trace, record, effects);
  if (wishers.length > 0 || effects.length === 0) return wishers;
  return [{ stage: nameOf(record.step), entities: collidersOf(record), weight: null, effects }];
}
