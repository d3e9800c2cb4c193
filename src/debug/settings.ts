import { atLeast, choice, flag, group, text, unchecked, type SetupRules } from '../core/attributes/rules.ts';

export interface DrawSettings {
  volumes: boolean;
  paths: boolean;
  boom: boolean;
  heading: boolean;
  fishForces: boolean;
  range: number;
}

export interface OverlayControlSettings {
  toggle: string;
  freeze: string;
  previous: string;
  next: string;
  less: string;
  more: string;
}

export interface SliderSettings {
  label: string;
  target: string;
  attribute: string;
  min: number;
  max: number;
}

/** The attributes of `DebugOverlay`, where their meanings are given. */
export interface OverlaySettings {
  visible: boolean;
  panel: 'full' | 'sliders' | 'none';
  corner: 'topRight' | 'topLeft' | 'bottomRight' | 'bottomLeft';
  title: string;
  frozen: boolean;
  sliders: unknown;
  draw: DrawSettings;
  controls: OverlayControlSettings;
}

export const overlayRules: SetupRules<OverlaySettings> = {
  fields: {
    visible: flag,
    panel: choice('full', 'sliders', 'none'),
    corner: choice('topRight', 'topLeft', 'bottomRight', 'bottomLeft'),
    title: text,
    frozen: flag,
    sliders: unchecked,
    draw: group<DrawSettings>({
      volumes: flag,
      paths: flag,
      boom: flag,
      heading: flag,
      fishForces: flag,
      range: atLeast(0),
    }),
    controls: group<OverlayControlSettings>({
      toggle: text,
      freeze: text,
      previous: text,
      next: text,
      less: text,
      more: text,
    }),
  },
};
