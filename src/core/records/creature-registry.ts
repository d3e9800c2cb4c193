import type { AppBase } from 'playcanvas';
import { Creatures, type Herd } from './creatures.ts';
import { perApp } from '../per-app.ts';

export const creaturesOf = perApp(() => new Creatures());

/** Offers a herd to the app's divers. Returns the function that withdraws it. */
export function addHerd(app: AppBase, herd: Herd): () => void {
  const { herds } = creaturesOf(app);
  herds.push(herd);
  return () => void herds.splice(herds.indexOf(herd), 1);
}
