import type { Entity } from 'playcanvas';
import type { Pipeline } from '../pipeline.ts';
import type { Switch } from '../shots/cues.ts';

/** Metres. A target that has gone further since the call was put there. */
const FURTHEST = 2;

/**
 * Settles the orbit on a new target where that was when the game asked for it, so that the frame since is one of
 * following it. Settled at the frame's end, the orbit would start later at a low frame rate.
 */
export function rehearse(pipeline: Pipeline, { entity, start }: Switch): void {
  const { state } = pipeline;
  const { dt, real, target, look } = state;
  const realDt = real.dt;
  if (!(start.sub((entity as Entity).getPosition()).length() < FURTHEST)) return;
  target.position.add(start);
  state.dt = real.dt = 0;
  const hand = { ...look };
  look.clear();
  pipeline.solve(false);
  Object.assign(look, hand);
  state.cut = null;
  target.position.sub(start);
  state.dt = dt;
  real.dt = realDt;
}
