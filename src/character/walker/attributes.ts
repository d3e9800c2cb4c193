import {
  choice,
  entity,
  flag,
  group,
  number,
  orderRange,
  text,
  whole,
  type SettingsOf,
} from '../../core/attributes/declare.ts';
import { DEVICES } from '../../input/claim.ts';

export const walkerAttributes = group({
  /**
   * The camera that the walker moves relative to. Empty takes the one that follows it, or else the scene's
   * first.
   */
  camera: entity(),
  /** Metres a second with the stick fully over. Higher is faster. Clips that travel set their own speed. */
  runSpeed: number(4.5, { min: 0, max: 200, slider: [0, 20] }),
  /** Metres a second in a sprint. Higher is faster. */
  sprintSpeed: number(7.5, { min: 0, max: 200, slider: [0, 40] }),
  /** Metres that the walker jumps with the press held. Higher reaches higher ledges; 0 never jumps. */
  jumpHeight: number(1.2, { min: 0, max: 200, slider: [0, 10] }),
  /**
   * Metres from the walker's feet to the top of its head. Higher needs higher doors, and enlarges the
   * built-in body.
   */
  height: number(1.8, { min: 0.1, max: 100, slider: [0.1, 10] }),
  /** Metres from the walker's axis that stay clear of solids. Higher needs wider gaps. */
  radius: number(0.3, { min: 0.05, max: 50, slider: [0.05, 5] }),
  /** Keeps other characters from passing through it, and it through them. The lighter of two gives way more. */
  blocksCharacters: flag(true),
  /** How the walker turns, speeds up and climbs. */
  motion: group({
    /** Degrees a second that the walker turns at most. Higher comes round sooner. */
    turnRate: number(720, { min: 10, slider: [10, 2000] }),
    /** Seconds from standing to a run. Higher feels heavier. */
    accelerationTime: number(0.18, { min: 0, slider: [0, 2] }),
    /** Seconds from a run to standing. Higher slides further. */
    stopTime: number(0.12, { min: 0, slider: [0, 2] }),
    /**
     * Degrees of the steepest slope that the walker stands on. Higher climbs steeper ones; it slides down the
     * rest.
     */
    slopeLimit: number(46, { min: 5, max: 80 }),
    /**
     * Metres of the highest step that the walker walks up or down, up to half its height. Higher climbs more
     * without a jump.
     */
    stepHeight: number(0.35, { min: 0, max: 50, slider: [0, 1] }),
    /** Kilograms with which the walker pushes dynamic bodies. Higher shoves them harder; 0 pushes nothing. */
    mass: number(70, { min: 0, slider: [0, 500] }),
    /** Seconds in which a sideways impulse dies away. Higher knocks the walker further. */
    knockbackTime: number(0.5, { min: 0.02, max: 60, slider: [0.05, 3] }),
    /**
     * Ignores the camera, so that input x is along the X axis and y along -Z. For characters that code
     * steers.
     */
    worldAxes: flag(false),
  }),
  /** How the walker jumps and falls. */
  jumping: group({
    /** Metres that the briefest tap jumps. Higher leaves less difference between a tap and a held press. */
    minHeight: number(0.4, { min: 0.01, slider: [0.01, 10] }),
    /**
     * Metres a second that the walker gains in each second of a fall. Higher makes jumps quicker, at the same
     * height.
     */
    gravity: number(24, { min: 0.1, max: 500, slider: [0.1, 100] }),
    /** Share of its acceleration that the walker has in the air. Higher steers a jump more. */
    airControl: number(0.4, { min: 0, max: 1 }),
    /** How many more jumps the walker has in the air. 1 is a double jump; higher gives more. */
    airJumps: whole(0, { min: 0, max: 100, slider: [0, 5] }),
    /** Seconds after leaving an edge in which the walker can still jump. Higher forgives a later press. */
    coyoteTime: number(0.12, { min: 0, slider: [0, 0.5] }),
    /** Seconds before landing in which a press still counts. Higher forgives an earlier one. */
    bufferTime: number(0.15, { min: 0, slider: [0, 0.5] }),
  }),
  /** A quick, straight rush. To give it to the player, bind controls.dash. */
  dash: group({
    /** Metres that a dash covers. Higher goes further in the same time; 0 never dashes. */
    distance: number(4, { min: 0, max: 50, slider: [0, 20] }),
    /** Seconds that a dash takes. Higher is slower. */
    time: number(0.22, { min: 0.05, max: 10, slider: [0.05, 1] }).visibleIf('distance > 0'),
    /** Seconds from the end of one dash to the start of the next. Higher makes the player wait longer. */
    cooldown: number(0.35, { min: 0, slider: [0, 5] }).visibleIf('distance > 0'),
    /** How many dashes the walker has in the air before it must land. Higher crosses wider gaps. */
    airDashes: whole(1, { min: 0, max: 100, slider: [0, 5] }).visibleIf('distance > 0'),
  }),
  /** Ducking under things. To give it to the player, bind controls.crouch. */
  crouch: group({
    /** Share of its height that a crouched walker keeps. Higher needs higher gaps. */
    heightShare: number(0.6, { min: 0.1, max: 1 }),
    /** Metres a second while crouched. Higher is faster. */
    speed: number(2, { min: 0, max: 200, slider: [0, 10] }),
  }),
  /** Whether the walker can fly, and how fast. */
  flight: group({
    /** Lets a press of jump in the air start a flight, which lasts until the walker lands. */
    enabled: flag(false),
    /** Metres a second that the walker flies. Higher is faster, and sprinting adds to it as on the ground. */
    speed: number(7, { min: 0, max: 200, slider: [0, 40] }).visibleIf('enabled'),
    /** Metres a second that the walker rises with jump held, or sinks with descend. Higher is faster. */
    climbSpeed: number(4, { min: 0, max: 200, slider: [0, 40] }).visibleIf('enabled'),
  }),
  /** How animation clips move the walker. */
  rootMotion: group({
    /**
     * Auto lets clips that travel move the walker. On also warns if there is no anim component. Off leaves
     * clips alone.
     */
    mode: choice('auto', ['auto', 'on', 'off']),
    /** Name of the bone that carries the travel. Empty finds the root, or else the hips. */
    bone: text().visibleIf("mode !== 'off'"),
    /**
     * Plays a clip more slowly while the stick is part way over, or the walker wades. Blend trees are left
     * alone.
     */
    analog: flag(true).visibleIf("mode !== 'off'"),
    /** Marks the entity in green and the root bone in red. */
    debug: flag(false),
  }),
  /** Foot IK: how the model's feet meet slopes and stairs. */
  feet: group({
    /**
     * Plants each foot on the ground under it, and lowers the hips to suit. It needs two legs and an anim component, and
     * is complete only while standing.
     */
    enabled: flag(true),
    /** Names of the two foot bones, separated by a comma. Empty finds those with "foot" or "ankle" in their names. */
    bones: text().visibleIf('enabled'),
  }),
  /** The keys, gamepad and touch that move the walker. */
  controls: group({
    /** Lets the player work the walker. Switch it off for a menu or a cutscene; setInput works either way. */
    enabled: flag(true),
    /** Whose character it is, in a game for several players. Auto takes that from the camera that follows it. */
    devices: choice('auto', ['auto', ...DEVICES]).visibleIf('enabled'),
    /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
    deadZone: number(0.18, { min: 0, max: 0.9 }).visibleIf('enabled'),
    /**
     * Power to which a stick's tilt is raised. 1 is linear; higher gives more of its travel to a slow walk.
     */
    responseCurve: number(1.2, { min: 0.2, max: 5 }).visibleIf('enabled'),
    /** Controls that move away from the camera, separated by spaces. */
    forward: text('KeyW ArrowUp LeftStickUp TouchStickUp').visibleIf('enabled'),
    /** Controls that move towards the camera. */
    back: text('KeyS ArrowDown LeftStickDown TouchStickDown').visibleIf('enabled'),
    /** Controls that move left. */
    left: text('KeyA ArrowLeft LeftStickLeft TouchStickLeft').visibleIf('enabled'),
    /** Controls that move right. */
    right: text('KeyD ArrowRight LeftStickRight TouchStickRight').visibleIf('enabled'),
    /** Controls that sprint while held. */
    sprint: text('Shift PadRT PadLS Touch2').visibleIf('enabled'),
    /** Controls that jump, and rise in flight. */
    jump: text('Space PadA Touch1').visibleIf('enabled'),
    /** Controls that sink in flight. Add Touch3 for a button on the screen. */
    descend: text('KeyC KeyQ PadB').visibleIf('enabled'),
    /** Controls that crouch, such as KeyF PadY Touch3. */
    crouch: text('None').visibleIf('enabled'),
    /** One press crouches and the next stands. Off, the walker stays down while the control is held. */
    toggleCrouch: flag(false).visibleIf('enabled'),
    /** Controls that dash, such as KeyE PadX Touch4. */
    dash: text('None').visibleIf('enabled'),
    /** Text on the touch button that jumps. */
    jumpLabel: text('Jump').visibleIf('enabled'),
    /** Text on the touch button that sprints. */
    sprintLabel: text('Sprint').visibleIf('enabled'),
    /** Text on the touch button that crouches. */
    crouchLabel: text('Crouch').visibleIf('enabled'),
    /** Text on the touch button that dashes. */
    dashLabel: text('Dash').visibleIf('enabled'),
  }),
}).checkedBy((settings, report) => {
  orderRange(settings, 'runSpeed', 'sprintSpeed', report);
  const { radius, height } = settings;
  if (radius <= height / 2) return;
  report(
    'radius',
    `is ${radius}, above half the height, so ${height / 2} is used`,
    'Lower radius or raise height',
  );
  settings.radius = height / 2;
});

export type WalkerSettings = SettingsOf<typeof walkerAttributes>;
