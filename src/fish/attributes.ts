import type { Color } from 'playcanvas';
import { automatic } from '../core/attributes/automatic.ts';
import {
  asset,
  choice,
  color,
  entities,
  entity,
  flag,
  group,
  number,
  whole,
  type Attribute,
  type Range,
  type SettingsOf,
} from '../core/attributes/declare.ts';
import { speciesNamed, type Species } from './species.ts';

/** The most fish in a school on the CPU, and on the GPU. */
export const MAX_COUNT = 250_000;
export const MAX_GPU_COUNT = 2_000_000;
/** From this many fish, `auto` takes the GPU. Fewer cost the CPU little, and there they can be read with no delay. */
export const LARGE_COUNT = 50_000;

const speciesNumber = (name: keyof Species, range: Range & { whole?: true }): Attribute<number> =>
  automatic(number(0, range), ({ species }) => speciesNamed(species)[name] as number);
const speciesColor = (name: keyof Species): Attribute<Color> =>
  automatic(color(0, 0, 0), ({ species }) => speciesNamed(species)[name] as Color);

export const schoolAttributes = group({
  /**
   * The kind of fish, or gull for birds. It gives the body and the stroke, and its own value to every attribute that is
   * automatic.
   */
  species: choice('sardine', ['sardine', 'barb', 'snapper', 'grouper', 'eagleRay', 'gull']),
  // Not clamped to the limit: a slip of the keyboard should not start a quarter of a million fish.
  /**
   * How many fish there are, up to 250,000, or 2,000,000 on the GPU. More cost more time, but no more draw
   * calls. -1 is automatic: the species' own.
   */
  count: speciesNumber('count', { min: 0, slider: [0, 250000], whole: true }),
  /**
   * The most fish that swim together. Higher makes fewer, larger flocks: 24 fish at 6 make four, and 1 is a
   * solitary species. -1 is automatic: the species' own.
   */
  maxFlockSize: speciesNumber('maxFlockSize', { min: 1, whole: true }),
  /**
   * The average fish, from nose to tail, in metres. Longer fish also keep further apart. -1 is automatic:
   * the species' own.
   */
  fishLength: speciesNumber('fishLength', { min: 0.005, max: 50, slider: false }),
  /**
   * The cruising speed, in metres a second. Higher also beats the tails faster and widens the turns. -1 is
   * automatic: the species' own.
   */
  speed: speciesNumber('speed', { min: 0.01, max: 50, slider: false }),
  /**
   * How far a fish sees its flockmates, in metres. Higher makes a flock turn more as one; keep it above two
   * body lengths. In a crowd a fish heeds only the nearest thirty or so. -1 is automatic: the species' own.
   */
  neighborRadius: speciesNumber('neighborRadius', { min: 0.01, max: 200, slider: false }),
  /**
   * From 1, well, to 0, at which the fish lag, list and limp. For one sick fish, give it a school of its own.
   */
  health: number(1, { min: 0, max: 1 }),
  /**
   * Your own fish, static, skinned or morphed: a container, template or render asset. It is scaled to fishLength.
   * Empty uses the species' body.
   */
  model: asset(),
  /** An entity for the flocks to follow, as far as the volume allows. Empty lets them roam. */
  leader: entity(),
  /** Entities that mark a loop for the flocks to swim round, in order. A leader comes first. */
  waypoints: entities().visibleIf('!leader'),
  /** Each whole number gives a different school. Changing it starts the school again. */
  seed: whole(1),
  /**
   * Saves time: fish that are far away or out of view think less often and are drawn more simply. Turn it off for a
   * school that swims the same wherever the camera is. It heeds the first 8 cameras.
   */
  lod: flag(true).titled('LOD'),
  /**
   * Where the fish are simulated. Auto takes the GPU from 50,000 fish. Without WebGPU they always run on the CPU.
   * On the GPU, what code reads of a fish is a few frames old.
   */
  simulation: choice('auto', ['auto', 'cpu', 'gpu'], { cpu: 'CPU', gpu: 'GPU' }),
  /**
   * Leaves this entity's collision component on, as a trigger. Otherwise it is switched off, so that it does
   * not block raycasts.
   */
  keepCollider: flag(false),
  /**
   * Draws what steers a sample of the fish: separation red, cohesion dark blue, alignment pink, the target light blue,
   * and nose rays green, or orange where blocked. It works on the CPU only, which auto then prefers.
   */
  showForces: flag(false),
  /** The colours and sizes of the fish. */
  look: group({
    /**
     * The colour of the back, which fades down the flanks. Black with an alpha of 0 is automatic: the
     * species' own.
     */
    backColor: speciesColor('backColor'),
    /** The colour of the belly and lower flanks. Black with an alpha of 0 is automatic: the species' own. */
    bellyColor: speciesColor('bellyColor'),
    /** The colour of the tail and fins, or of a gull's wing tips. Black with an alpha of 0 is automatic: the species' own. */
    finColor: speciesColor('finColor'),
    /**
     * The colour of the species' stripe, bars or spots. A sardine has none; on a gull, the bill. Black with an alpha of 0 is
     * automatic: the species' own.
     */
    markColor: speciesColor('markColor'),
    /** Higher makes the fish bend further with each stroke. A model's own clips are not affected. */
    stroke: number(1, { min: 0, max: 3 }),
    /**
     * Higher makes the fish differ more in length. At 0.25 they are up to a quarter longer or shorter. -1 is
     * automatic: the species' own.
     */
    sizeVariety: speciesNumber('sizeVariety', { min: 0, max: 0.8 }),
    /** Lets the fish cast shadows, which draws them again for each light that has shadows. */
    castShadows: flag(false),
  }),
  /** How the fish keep together. */
  flocking: group({
    /** Higher pushes fish harder away from any fish that is too close, of any school. 0 lets them overlap. */
    separation: number(1, { min: 0, max: 10 }),
    /**
     * Higher draws each fish harder toward the flockmates round it, for tighter groups with sharper edges.
     */
    cohesion: number(1, { min: 0, max: 10 }),
    /**
     * Higher makes fish match the heading of their flockmates more strictly. 0 gives a ragged flock. -1 is
     * automatic: the species' own.
     */
    alignment: speciesNumber('alignment', { min: 0, max: 10 }),
    /** Higher makes a flock follow its wandering target more closely. At 0 flocks drift and can break up. */
    roaming: number(1, { min: 0, max: 10 }),
    /**
     * The room that a fish likes between itself and the next, in body lengths. Higher makes looser, larger
     * flocks. -1 is automatic: the species' own.
     */
    spacing: speciesNumber('spacing', { min: 0.25, max: 10 }),
    /**
     * Higher makes a flock stop more often to circle on the spot: 0 travels whenever it has room, 1 is a
     * bait ball that stays put. -1 is automatic: the species' own.
     */
    swirl: speciesNumber('swirl', { min: 0, max: 1 }),
  }),
  /** How each fish turns and takes fright. */
  motion: group({
    /**
     * The fastest turn, in degrees a second. Higher makes nimbler fish. A frightened fish turns up to twice
     * as fast. -1 is automatic: the species' own.
     */
    turnRate: speciesNumber('turnRate', { min: 5, max: 720 }),
    /**
     * The steepest climb or dive, in degrees. Higher lets fish change depth faster. -1 is automatic: the
     * species' own.
     */
    maxPitch: speciesNumber('maxPitch', { min: 0, max: 80 }),
    /**
     * Fish dart aside when a character or a threat, or its path, comes within this many metres: less for a
     * slow one, more for a fast one. Higher opens a wider gap; 0 ignores them. -1 is automatic: the species'
     * own.
     */
    shyDistance: speciesNumber('shyDistance', { min: 0, max: 100 }),
    /**
     * Fish try to keep this many metres from a camera, so that they do not fill the picture. Above 0, how
     * they swim depends on the camera even with LOD off.
     */
    cameraClearance: number(0, { min: 0, max: 100 }),
    /**
     * Higher makes fish slow down more while their flock lingers. At 1 they hang still in the water. -1 is
     * automatic: the species' own.
     */
    idleness: speciesNumber('idleness', { min: 0, max: 1 }),
  }),
  /** Hunting, being hunted and being ridden. */
  wildlife: group({
    /**
     * Above 0 these fish are predators: each bites a fish of another school, up to half its own length, that
     * comes within this many metres of its mouth. -1 is automatic: the species' own.
     */
    strikeDistance: speciesNumber('strikeDistance', { min: 0, max: 100 }),
    // Never hidden: a species can be a predator while the Editor shows a strikeDistance of -1.
    /** Seconds after a bite before a predator is hungry again. */
    rest: number(8, { min: 0, max: 3600 }),
    /** Seconds before one of these fish that was eaten may return, which it does out of sight. */
    returnDelay: number(10, { min: 0, max: 3600 }),
    /**
     * A diver can ride those of these fish that are at least this many metres long. Higher leaves fewer to
     * ride.
     */
    rideLength: number(1.2, { min: 0, max: 1000 }),
  }),
  /** How your own model is read. */
  modelOptions: group({
    /**
     * The axis of the model that its nose points along. Its back is toward +Y, or toward +Z if it faces along
     * Y.
     */
    facing: choice('+z', ['+z', '-z', '+x', '-x', '+y', '-y'], {
      '+z': 'PlusZ',
      '-z': 'MinusZ',
      '+x': 'PlusX',
      '-x': 'MinusX',
      '+y': 'PlusY',
      '-y': 'MinusY',
    }),
    /**
     * A simpler model, drawn with LOD for fish that are far away or out of view. Empty draws them all in
     * full.
     */
    farModel: asset(),
    /**
     * The loop for hanging in the water, or for a bird's glide. Empty takes the container's clip with idle in its
     * name; for a bird, glide or soar.
     */
    idle: asset('animation'),
    /**
     * The loop for ordinary swimming. Empty takes the container's clip with cruise or swim in its name (for a
     * bird, fly or flap), or else its first.
     */
    cruise: asset('animation'),
    /** The loop for fleeing. Empty takes the container's clip with dash or fast in its name. */
    dash: asset('animation'),
    /** The loop for a fish with no health. Empty takes the container's clip with sick in its name. */
    sick: asset('animation'),
    /**
     * A clip that ends in the pose of the hardest left turn. Empty takes the container's clip with left in
     * its name.
     */
    bendLeft: asset('animation'),
    /**
     * A clip that ends in the pose of the hardest right turn. Empty takes the container's clip with right in
     * its name.
     */
    bendRight: asset('animation'),
  }).visibleIf('model'),
}).checkedBy(({ count }, report) => {
  if (count > MAX_GPU_COUNT)
    report(
      'count',
      `is ${count}, above the limit of 250,000, or 2,000,000 on the GPU, so it is refused`,
      'Lower it',
    );
  else if (count === 0) report('count', 'is 0, so the school is empty', 'Raise it');
});

export type SchoolSettings = SettingsOf<typeof schoolAttributes>;
export type SpeciesName = SchoolSettings['species'];
export type LookSettings = SchoolSettings['look'];
export type ModelSettings = SchoolSettings['modelOptions'];
