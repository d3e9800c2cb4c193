import type { AnimParameters } from '../../entity/anim-parameters.ts';
import type { DiverState, ModeName } from '../state.ts';

const MODES: readonly ModeName[] = ['swimming', 'floating', 'airborne', 'walking', 'riding'];

/** Tells the state graph what the diver does. With `active` false, another controller has the entity. */
export function setAnimParameters(parameters: AnimParameters, diver: DiverState, active: boolean): void {
  if (!parameters.find()) return;
  const { mode, boost, flip } = diver;
  for (let i = 0; i < MODES.length; i++) parameters.set(MODES[i], active && MODES[i] === mode);
  parameters.set('boosting', active && boost.active);
  parameters.set('flipping', active && flip.active);
  parameters.set('boostChain', active ? boost.level : 0);
  parameters.set('speed', mode === 'walking' ? diver.groundSpeed : diver.waterSpeed);
  parameters.set('effort', diver.effort);
  parameters.set('turn', -diver.turnShare);
  parameters.set('pitch', diver.pitchShare);
}
