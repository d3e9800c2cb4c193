import {
  choice,
  entity,
  flag,
  group,
  number,
  text,
  whole,
  type SettingsOf,
} from '../../core/attributes/declare.ts';
import { DEVICES } from '../../input/claim.ts';

export const swimControls = group({
  /** Lets the player work the diver. Switch it off for a menu or a cutscene; setInput works either way. */
  enabled: flag(true),
  /** Whose character it is, in a game for several players. Auto takes that from the camera that follows it. */
  devices: choice('auto', ['auto', ...DEVICES]).visibleIf('enabled'),
  /**
   * Swaps up and down on sticks, so that pushing forward dives, as in an aircraft. Keys keep their meaning.
   */
  invertPitch: flag(false).visibleIf('enabled'),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }).visibleIf('enabled'),
  /** Power to which a stick's tilt is raised. 1 is linear; higher gives finer steering near the centre. */
  responseCurve: number(1.5, { min: 0.2, max: 5 }).visibleIf('enabled'),
  /** Controls that swim forward, separated by spaces. */
  swim: text('KeyW ArrowUp PadRT Touch1').visibleIf('enabled'),
  /** Controls that boost. */
  boost: text('Shift PadA Touch2').visibleIf('enabled'),
  /** Controls that flip. */
  flip: text('KeyF PadB Touch3').visibleIf('enabled'),
  /** Controls that grab a mount and let it go, or land on a floor that is near. */
  grab: text('KeyG PadLT Touch4').visibleIf('enabled'),
  /** Controls that steer left. */
  steerLeft: text('KeyA ArrowLeft LeftStickLeft TouchStickLeft').visibleIf('enabled'),
  /** Controls that steer right. */
  steerRight: text('KeyD ArrowRight LeftStickRight TouchStickRight').visibleIf('enabled'),
  /** Controls that pitch up, towards the surface. */
  pitchUp: text('KeyE Space LeftStickUp TouchStickUp').visibleIf('enabled'),
  /** Controls that pitch down. */
  pitchDown: text('KeyQ KeyC LeftStickDown TouchStickDown').visibleIf('enabled'),
  /** Text on the touch button that swims. */
  swimLabel: text('Swim').visibleIf('enabled'),
  /** Text on the touch button that boosts. */
  boostLabel: text('Boost').visibleIf('enabled'),
  /** Text on the touch button that flips. */
  flipLabel: text('Flip').visibleIf('enabled'),
  /** Text on the touch button that grabs. */
  grabLabel: text('Grab').visibleIf('enabled'),
});

export const diverAttributes = group({
  /**
   * Metres from the diver's centre that stay clear of solids. Higher needs wider gaps, and enlarges the
   * built-in body.
   */
  radius: number(0.5, { min: 0.05, max: 50, slider: [0.05, 5] }),
  /** Metres a second that the diver swims. Higher is faster, with wider turns. */
  speed: number(4, { min: 0, max: 200, slider: [0, 20] }),
  /** Metres a second during a boost. Higher gives a stronger burst. */
  boostSpeed: number(9, { min: 0, max: 200, slider: [0, 40] }),
  /**
   * The diver's weight in kilograms, against the dynamic bodies that it pushes. Higher shoves harder; 0 moves
   * nothing.
   */
  mass: number(70, { min: 0, slider: [0, 500] }),
  /** Keeps other characters from passing through it, and it through them. The lighter of two gives way more. */
  blocksCharacters: flag(true),
  /** An entity whose collision shape the diver stays inside. It turns back near its edge. */
  playArea: entity(),
  // The body must trail the aim by less than half a turn, or it would follow the other way round.
  /** How the diver turns. */
  steering: group({
    /** Degrees a second that the diver turns left or right at full input. Higher makes tighter turns. */
    turnRate: number(100, { min: 0, max: 240 }),
    /** Degrees a second that the diver turns up or down at full input. Higher makes tighter loops. */
    pitchRate: number(100, { min: 0, max: 240 }),
    /**
     * Seconds that the diver's body trails the steering. Higher is more fluid, and turns further after
     * release.
     */
    drift: number(0.2, { min: 0, max: 0.5 }),
    /**
     * Degrees that the diver leans into a full turn at speed. Higher leans further; the path stays the same.
     */
    bank: number(35, { min: 0, max: 80 }),
  }),
  /** How the diver gains and loses speed. */
  stroke: group({
    /** Seconds to reach 90% of the diver's speed. Higher feels heavier. */
    accelerationTime: number(0.8, { min: 0, slider: [0, 5] }),
    /** Seconds to lose 90% of the diver's speed once it stops kicking. Higher glides further. */
    glideTime: number(1.4, { min: 0, slider: [0, 10] }),
    /**
     * Seconds that one tap of boost lasts. Higher carries the diver further. A held boost does not run out.
     */
    boostTime: number(0.7, { min: 0, slider: [0, 5] }),
    /** Seconds after a boost before the next can add to a chain. Higher asks for a slower rhythm. */
    chainDelay: number(0.45, { min: 0, slider: [0, 3] }).visibleIf('chainLength > 1'),
    /** Seconds for which a press then counts as well timed. Higher is more forgiving. */
    chainWindow: number(0.65, { min: 0, slider: [0, 3] }).visibleIf('chainLength > 1'),
    /** The most boosts in a chain that add speed. 1 switches chains off. */
    chainLength: whole(3, { min: 1, max: 10 }),
    /** Share of boostSpeed that each further boost in a chain adds. Higher builds more speed. */
    chainGain: number(0.25, { min: 0, max: 1 }).visibleIf('chainLength > 1'),
  }),
  /** The soft nudges that keep the diver level, clear of rocks and in the play area. */
  corrections: group({
    /** Seconds to come 90% level while the diver is not swimming. Higher is lazier; 0 switches it off. */
    levelTime: number(2, { min: 0, slider: [0, 20] }),
    /**
     * Seconds to come 90% level while the diver swims. Higher holds a climb or a dive longer; 0 holds it for
     * good.
     */
    swimLevelTime: number(8, { min: 0, slider: [0, 30] }),
    /** Seconds to twist from belly-up to nearly belly-down. Higher is calmer, but steering returns later. */
    unrollTime: number(0.9, { min: 0.3, slider: [0.3, 5] }),
    /**
     * Degrees a second that the diver turns from a solid just ahead. Higher keeps further off; 0 switches it
     * off.
     */
    avoidRate: number(110, { min: 0, max: 240 }),
    /** Seconds ahead that the diver looks for solids. Higher starts the turn sooner. */
    avoidTime: number(0.8, { min: 0.1, max: 10, slider: [0.1, 3] }).visibleIf('avoidRate > 0'),
    /**
     * A climb or dive within this many degrees of the vertical is made vertical, and held. 0 switches it off.
     */
    verticalAngle: number(15, { min: 0, max: 45 }),
    /** Share of speed that the diver loses beside a creature, unless boosting. Higher lingers more. */
    creatureSlowing: number(0.45, { min: 0, max: 0.95 }),
    /** Metres from a creature at which the diver starts to slow. Higher starts further away. */
    creatureDistance: number(3, { min: 0.1, max: 100, slider: [0.1, 20] }).visibleIf('creatureSlowing > 0'),
    /** Metres inside the edge of playArea at which the diver starts to turn back. Higher is gentler. */
    boundaryDistance: number(6, { min: 0.1, slider: [0.1, 30] }),
    /**
     * Degrees a second that the diver turns back at the very edge. Higher turns it sooner; at 0 it only
     * stops.
     */
    boundaryRate: number(120, { min: 0, max: 240 }),
    /** Share of a current that carries the diver. Higher sweeps it along faster; 0 ignores currents. */
    currentShare: number(1, { min: 0, max: 10, slider: [0, 2] }),
  }),
  /** Flips, leaps, walking and riding. */
  moves: group({
    /** Seconds that a flip takes. Higher is more stately. */
    flipTime: number(1.1, { min: 0.3, slider: [0.3, 3] }),
    /**
     * Metres a second that the diver needs to leap from the water. Slower, it floats. Higher makes leaps
     * rarer.
     */
    breachSpeed: number(5, { min: 0, slider: [0, 40] }),
    /**
     * Metres a second that the diver gains in each second of a fall. Higher makes leaps lower and shorter.
     */
    gravity: number(9.8, { min: 0.1, max: 200, slider: [1, 40] }),
    /** Lets the diver land on the sea floor. Out of the water it walks either way. */
    landing: flag(true),
    /** Metres a second that the diver walks. Higher is brisker. */
    walkSpeed: number(1.4, { min: 0, max: 200, slider: [0, 10] }),
    /** Metres from a mount within which the diver can grab it. Higher is more forgiving. */
    grabDistance: number(2.5, { min: 0, slider: [0, 20] }),
    /** Metres a second that a mount swims when the diver urges it on. Higher is faster. */
    rideSpeed: number(5.5, { min: 0, max: 200, slider: [0, 40] }),
    /** Degrees a second that a mount turns. Higher is nimbler. */
    rideTurnRate: number(55, { min: 0, max: 240 }),
  }),
  /** The bones of your model that curve into a turn, on top of its animation. */
  curve: group({
    /** Names of the neck and head bones, separated by commas. They look into a turn. */
    head: text(),
    /** Names of the spine bones ahead of the diver's hips, separated by commas. They bend into a turn. */
    spine: text(),
    /** Names of bones that trail, such as thighs, separated by commas. They swing to the inside of a turn. */
    tail: text(),
    /** Degrees that the head turns in a full turn. Higher shows the drift more plainly. */
    headAngle: number(30, { min: 0, max: 90 }).visibleIf('head'),
    /** Degrees that the spine bends, and the tail, in a full turn. Higher is more supple. */
    bodyAngle: number(20, { min: 0, max: 90 }).visibleIf('spine || tail'),
  }),
  /** How a camera that follows the diver answers its moves. */
  view: group({
    /** Holds the view steady through loops and flips. */
    holdInStunts: flag(true),
    /** Multiplies the distance of the camera in a loop. Higher dollies further out. */
    loopDistance: number(1.7, { min: 0.1, max: 20, slider: [1, 4] }),
    /** Multiplies that distance in a flip. Higher dollies further out. */
    flipDistance: number(1.35, { min: 0.1, max: 20, slider: [1, 4] }),
    /** Multiplies that distance in a leap. Higher dollies further out. */
    breachDistance: number(1.3, { min: 0.1, max: 20, slider: [1, 4] }),
    /** Multiplies that distance in a ride. Raise it for a large mount. */
    rideDistance: number(1.5, { min: 0.1, max: 20, slider: [1, 6] }),
    /** Degrees that the view widens for each further boost in a chain. Higher feels faster. */
    chainFov: number(5, { min: 0, max: 20 }),
  }),
  /** The keys, gamepad and touch that steer the diver. */
  controls: swimControls,
}).checkedBy((settings, report) => {
  const { speed, boostSpeed } = settings;
  if (boostSpeed >= speed) return;
  report(
    'boostSpeed',
    `is ${boostSpeed}, below speed, so ${speed} is used`,
    'Raise boostSpeed or lower speed',
  );
  settings.boostSpeed = speed;
});

export type DiverSettings = SettingsOf<typeof diverAttributes>;
