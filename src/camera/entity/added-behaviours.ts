import type { AppBase } from 'playcanvas';
import { perApp } from '../../core/per-app.ts';
import type { BehaviourClass } from '../behaviour.ts';

export const addedBehavioursOf = perApp((): BehaviourClass[] => []);

/** Gives every camera of an app a behaviour, from its next frame. A game without the caller carries none of it. */
export function addBehaviour(app: AppBase, Class: BehaviourClass): void {
  const added = addedBehavioursOf(app);
  if (!added.includes(Class)) added.push(Class);
}
