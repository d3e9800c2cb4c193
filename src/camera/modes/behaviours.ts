// The behaviours that a camera gets with its first mode, in any order. Each does nothing until a mode names its values.
export { ModeAngles } from './angles.ts';
export { ModeRules } from './rules.ts';
export { ModeView } from './view.ts';
