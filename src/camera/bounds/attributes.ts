import { flag, group, number, type SettingsOf } from '../../core/attributes/declare.ts';
import { volumeFields } from '../volumes/volume.ts';

export const boundsAttributes = group({
  /** Metres from the edge at which the camera starts to slow. Higher is softer; 0 stops it dead. */
  softness: number(1, { min: 0, slider: [0, 10] }),
  /** Holds the camera after its subject has left the shape, until other bounds are nearer. Off, it lets go. */
  holdOutside: flag(true),
  /** Zooms an orthographic view in until it fits. Off, a view that is too large is centred. */
  zoomToFit: flag(false),
  ...volumeFields,
  /** Metres that the subject goes outside the shape while other bounds take over. Higher hands over more gradually. */
  blendDistance: number(0.5, { min: 0, slider: [0, 20] }),
});

export type BoundsSettings = SettingsOf<typeof boundsAttributes>;
