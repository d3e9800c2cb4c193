import { automatic } from '../core/attributes/automatic.ts';
import { choice, color, flag, group, number, vector, type SettingsOf } from '../core/attributes/declare.ts';
import { keepColliderField } from '../collision/keep-collider.ts';

const strength = (initial = 1) => number(initial, { min: 0, max: 10, slider: [0, 2] });

export const waterAttributes = group({
  /** Metres a second that the water flows, along the entity's own axes. It carries swimmers, fish and floating bodies. */
  current: vector(0, 0, 0),
  /** Draws the surface. Switch it off if the game draws its own water. */
  drawSurface: flag(true),
  /** How much detail the sea and all plants are drawn with. Auto steps down on a slow device. Play is the same in each. */
  quality: choice('auto', ['auto', 'high', 'medium', 'low']),
  /** The parts of the sea's picture. Each costs nothing at 0. */
  look: group({
    /** Multiplies all of these. Automatic is 1, and 0 for water that was saved with Fathom 0.1. */
    strength: automatic(number(1, { min: 0, max: 1 })),
    /** The net of sunlight on all that lies under the water. Higher is brighter. */
    caustics: strength(),
    /** Shafts of sunlight. Higher is brighter. */
    shafts: strength(),
    /** Specks that drift with the current, and streak at speed. Higher is brighter. */
    motes: strength(),
    /** Red, then green, is lost with depth and distance, and comes back as blue light. Higher loses it sooner. */
    colorLoss: strength(),
    /** From below, the sky is a bright window with a mirror round it. Higher makes that plainer. */
    window: number(1, { min: 0, max: 1 }),
    /**
     * Foam where the surface meets a solid. Higher is wider. It is drawn within about 50 m, and finds a new solid within
     * 2 s.
     */
    foam: number(1, { min: 0, max: 2 }),
    /** Bubbles behind a swimmer, most in a boost. Higher makes more. */
    bubbles: strength(),
    /** Drops and rings where something breaks the surface. Higher is larger. */
    splashes: strength(),
    /** The water darkens with the scene's light, as at night. Lower keeps it brighter. */
    dimming: number(1, { min: 0, max: 1 }),
    /**
     * The surface mirrors the scene, which is drawn twice while the camera is near it. Higher is clearer. It works in
     * one water at a time, for the main camera, in perspective.
     */
    reflections: number(0, { min: 0, max: 1 }),
  }),
  /** The waves on the surface. */
  waves: group({
    /** Metres from the lowest trough to the highest crest. Higher is rougher; 0 is flat. */
    height: number(0.4, { min: 0, max: 100, slider: [0, 5] }),
    /** Metres between the crests of the longest wave. Higher makes a rolling swell; lower, a chop. */
    length: number(11, { min: 0.5, max: 1000, slider: [1, 100] }).visibleIf('height > 0'),
    /** Metres a second that the longest wave travels. Higher is livelier. */
    speed: number(2, { min: 0, max: 100, slider: [0, 10] }).visibleIf('height > 0'),
    /** The way that the waves travel, in degrees. 0 is along -Z, and higher turns left. */
    heading: number(30, { slider: [-180, 180] }).visibleIf('height > 0'),
  }),
  /** The slow rise and fall of the whole surface. */
  tide: group({
    /** Metres from low tide to high tide. Higher lifts and drops the whole surface further; 0 is no tide. */
    height: number(0, { min: 0, max: 1000, slider: [0, 10] }),
    /** Seconds from one high tide to the next. Higher is slower. */
    period: number(30, { min: 1, slider: [1, 600] }).visibleIf('height > 0'),
  }),
  /** How the surface is drawn. */
  surface: group({
    /** The colour of the water, seen from above. */
    color: color(0.01, 0.58, 0.76),
    /** The colour of the sky that it reflects, and that shows through it from below. */
    skyColor: color(0.72, 0.92, 1),
    /**
     * How much it hides when seen from straight above. Higher is murkier. At a slant it always hides more.
     */
    opacity: automatic(number(0.78, { min: 0, max: 1 })),
    /**
     * Metres along the side of a facet. Higher is bolder. Keep it under a fifth of the waves' length. Waves flatten
     * beyond 38 facets from the camera.
     */
    facetSize: automatic(number(1.1, { min: 0.2, max: 50, slider: [0.2, 10] })),
  }).visibleIf('drawSurface'),
  /** The fog, light and sound under water. */
  underwater: group({
    /** Changes the scene's fog, light and sound while the camera is in this water. */
    enabled: flag(true),
    /** Metres that the camera can see. Higher is clearer; 0 leaves the scene's own fog and sky. */
    visibility: number(70, { min: 0, slider: [0, 300] }).visibleIf('enabled'),
    /** The colour of the fog just under the surface. */
    color: color(0.08, 0.58, 0.7).visibleIf('enabled && visibility > 0'),
    /** The colour of the fog in the deep. */
    deepColor: color(0.02, 0.2, 0.42).visibleIf('enabled && visibility > 0'),
    /** Metres down at which the fog has its deep colour. Higher keeps the water bright for longer. */
    deepAt: automatic(number(45, { min: 0.1, slider: [1, 200] })).visibleIf('enabled && visibility > 0'),
    /** Multiplies the ambient and directional light. White changes nothing. */
    tint: color(0.78, 0.96, 1).visibleIf('enabled'),
    /**
     * How much all sound is muffled, but for entities tagged fathom-unmuffled. Higher is duller; 0 leaves it
     * clear.
     */
    muffle: automatic(number(0.6, { min: 0, max: 1 })).visibleIf('enabled'),
    /** Against other things that change the fog and light, a higher priority wins and equal ones mix. */
    priority: number(-1, { step: 1 }).visibleIf('enabled'),
  }),
  ...keepColliderField,
});

export type WaterSettings = SettingsOf<typeof waterAttributes>;
