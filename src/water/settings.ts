import type { Color, Vec3 } from 'playcanvas';
import { anyNumber, atLeast, between, color, flag, group, vector, type SetupRules } from '../core/attributes/rules.ts';
import type { WaveSettings } from '../core/records/water-body.ts';

export interface TideSettings {
  height: number;
  period: number;
}

export interface SurfaceSettings {
  color: Color;
  skyColor: Color;
  opacity: number;
  facetSize: number;
}

export interface UnderwaterSettings {
  enabled: boolean;
  visibility: number;
  color: Color;
  deepColor: Color;
  deepAt: number;
  tint: Color;
  muffle: number;
  priority: number;
}

export interface WaterSettings {
  current: Vec3;
  drawSurface: boolean;
  waves: WaveSettings;
  tide: TideSettings;
  surface: SurfaceSettings;
  underwater: UnderwaterSettings;
  keepCollider: boolean;
}

export const waterRules: SetupRules<WaterSettings> = {
  fields: {
    current: vector,
    drawSurface: flag,
    waves: group<WaveSettings>({
      height: between(0, 100),
      length: between(0.5, 1000),
      speed: between(0, 100),
      heading: anyNumber,
    }),
    tide: group<TideSettings>({ height: between(0, 1000), period: atLeast(1) }),
    surface: group<SurfaceSettings>({
      color,
      skyColor: color,
      opacity: between(0, 1),
      facetSize: between(0.2, 50),
    }),
    underwater: group<UnderwaterSettings>({
      enabled: flag,
      visibility: atLeast(0),
      color,
      deepColor: color,
      deepAt: atLeast(0.1),
      tint: color,
      muffle: between(0, 1),
      priority: anyNumber,
    }),
    keepCollider: flag,
  },
};
