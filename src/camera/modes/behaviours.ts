// The behaviours that a camera gets with its first mode, in any order. Each does nothing until a mode names its values.
export { AimAssist } from './aim/dom-assist.ts';
export { Crosshair } from './aim/crosshair.ts';
export { ModeAngles } from './angles.ts';
export { ByPitch } from './by-pitch.ts';
export { Chase } from './chase/chase.ts';
export { Handheld } from './handheld.ts';
export { FlatRules } from './flat/entity-rules.ts';
export { FlatStick } from './flat/entity-stick.ts';
export { FlatLead } from './flat/lead.ts';
export { ModeRules } from './rules.ts';
export { ModeView } from './view.ts';
export { ScreenZones } from './zones.ts';
