import { keepColliderField } from '../../collision/keep-collider.ts';
import { automatic } from '../../core/attributes/automatic.ts';
import {
  asset,
  choice,
  color,
  flag,
  group,
  number,
  whole,
  type SettingsOf,
  type Values,
} from '../../core/attributes/declare.ts';
import { KINDS, type Kind, type KindName } from './kinds.ts';

const kindOf = ({ kind }: Values): Kind =>
  Object.hasOwn(KINDS, kind as string) ? KINDS[kind as KindName] : KINDS.seaGrass;

export const plantPatchAttributes = group({
  /** What grows. Grass keeps to dry land, and the others to water. It also decides the automatic values. */
  kind: choice('seaGrass', ['seaGrass', 'kelp', 'coral', 'grass']),
  /**
   * Your own plant, standing on its origin: a container, template or render asset. It keeps its materials. Its skin,
   * morphs and animation are not played.
   */
  model: asset(),
  /** How many plants grow. Higher is denser, and moves none of those already there. */
  count: automatic(whole(0, { min: 0, max: 200000, slider: [0, 10000] }), (it) => kindOf(it).count),
  /** Metres that the tallest reach. Those under water stop at its surface. */
  height: automatic(number(1, { min: 0.01, max: 100, slider: [0.1, 20] }), (it) => kindOf(it).height),
  /** Higher gathers the plants into clumps with bare ground between; 0 spreads them evenly. */
  clumping: automatic(number(0, { min: 0, max: 1 }), (it) => kindOf(it).clumping),
  /** Another number gives another arrangement. */
  seed: whole(1),
  /** The colour at a plant's foot. */
  footColor: automatic(color(0, 0, 0), (it) => kindOf(it).colors[0][0]).visibleIf(
    "!model && kind !== 'coral'",
  ),
  /** The colour at its tips. */
  tipColor: automatic(color(0, 0, 0), (it) => kindOf(it).colors[0][1]).visibleIf(
    "!model && kind !== 'coral'",
  ),
  /** Higher bends them further in waves, currents and wind; 0 holds them still. */
  sway: number(1, { min: 0, max: 3 }),
  /** Metres from a character within which they bend away; 0 is off. */
  parting: automatic(number(0, { min: 0, max: 20, slider: [0, 5] }), (it) => kindOf(it).parting),
  /** Degrees of the steepest ground on which they root. */
  maxSlope: number(40, { min: 0, max: 75 }),
  /** Lets them cast shadows, which draws them once more. */
  castShadows: flag(false),
  ...keepColliderField,
});

export type PlantPatchSettings = SettingsOf<typeof plantPatchAttributes>;
