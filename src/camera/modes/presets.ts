import type { ModeSettings } from './attributes.ts';
import { aim } from './aim/preset.ts';
import { chase } from './chase/preset.ts';
import { valuesOf, type ModeValues, type Preset } from './values.ts';

const PRESETS: { readonly [Name in ModeSettings['preset']]?: Preset } = {
  aim,
  chase,
};

export const resolveMode = (settings: ModeSettings): ModeValues =>
  valuesOf(settings, PRESETS[settings.preset] ?? {});
