import { choice, flag, group, list, number, text, type SettingsOf } from '../core/attributes/declare.ts';

export const overlayAttributes = group({
  /** Shows the lines and the panel. The toggle key changes it; while it is off, the camera is not watched. */
  visible: flag(true),
  /** What the panel holds: everything, only the sliders that you list, or no panel at all. */
  panel: choice('full', ['full', 'sliders', 'none']),
  /** The corner of the canvas that the panel is in. Two panels in one corner cover each other. */
  corner: choice('topRight', ['topRight', 'topLeft', 'bottomRight', 'bottomLeft']).visibleIf(
    "panel !== 'none'",
  ),
  /** The heading of the panel, which folds it when pressed. */
  title: text('Fathom').visibleIf("panel !== 'none'"),
  /**
   * Holds the boom, its probes and the list of causes as they are, so that you can move away and look at
   * them.
   */
  frozen: flag(false).visibleIf("panel === 'full' || draw.boom"),
  /**
   * Attributes to keep at the top of the panel. A number becomes a slider, and any other kind gets its own
   * control.
   */
  sliders: list({
    /** What the panel calls it. Empty uses the attribute's name. */
    label: text(),
    /**
     * The name or a tag of the entities that it tunes, all at once. Empty tunes every script that has the
     * attribute.
     */
    target: text(),
    /** The attribute, after its group if it has one: count, or flocking.cohesion. */
    attribute: text(),
    /** The slider's left end. With min and max both 0 it has the attribute's own range. */
    min: number(0),
    /** The slider's right end. */
    max: number(0),
  }).visibleIf("panel !== 'none' || controls.less || controls.more"),
  /** What is drawn in the level. */
  draw: group({
    /** Draws every volume and trigger, and fainter, where its soft edge ends. */
    volumes: flag(true),
    /** Draws what a volume does not show: paths, aims, frustums, distances, the water's surface and jump arcs. */
    paths: flag(true),
    /** Draws the camera's boom, every probe that it made in the frame, and a mode's dead and soft zones. */
    boom: flag(true),
    /** Draws where each character points, and the heading at which its turn will end. */
    heading: flag(true),
    /** Draws what steers a sample of each school, as its own showForces does. */
    fishForces: flag(false),
    /**
     * Volumes further than this many metres from the camera are not drawn. Higher shows more of the level.
     */
    range: number(60, { min: 0, slider: [0, 500] }).visibleIf('volumes'),
  }),
  /** The keys and buttons, named as in the controls of the camera. */
  controls: group({
    /** Shows and hides the overlay. */
    toggle: text('Backquote'),
    /** Freezes the boom, its probes and the list of causes, and lets them go again. */
    freeze: text('Backslash'),
    /** Selects the slider above, for a gamepad: PadUp, for example. */
    previous: text(),
    /** Selects the slider below. */
    next: text(),
    /** Lowers the selected slider by a twentieth of its range, or clears a tick. */
    less: text(),
    /** Raises the selected slider, or sets a tick. */
    more: text(),
  }),
});

export type OverlaySettings = SettingsOf<typeof overlayAttributes>;
export type DrawSettings = OverlaySettings['draw'];
export type SliderSettings = Required<OverlaySettings['sliders'][number]>;
