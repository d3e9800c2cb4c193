import type { ModeSettings } from './attributes.ts';
import { aim } from './aim/preset.ts';
import { chase } from './chase/preset.ts';
import { isometric, sideOn, topDown } from './flat/presets.ts';
import { valuesOf, type ModeValues, type Preset } from './values.ts';

const PRESETS: { readonly [Name in ModeSettings['preset']]?: Preset } = {
  aim,
  chase,
  topDown,
  isometric,
  sideOn,
};

export const resolveMode = (settings: ModeSettings): ModeValues =>
  valuesOf(settings, PRESETS[settings.preset] ?? {});
