import { between, flag, group, text } from '../../core/attributes/rules.ts';

/** How the player's devices work the diver. Text values other than the labels are bindings. */
export interface SwimControlSettings {
  enabled: boolean;
  invertPitch: boolean;
  deadZone: number;
  responseCurve: number;
  swim: string;
  boost: string;
  flip: string;
  grab: string;
  steerLeft: string;
  steerRight: string;
  pitchUp: string;
  pitchDown: string;
  swimLabel: string;
  boostLabel: string;
  flipLabel: string;
  grabLabel: string;
}

export const swimControlRules = group<SwimControlSettings>({
  enabled: flag,
  invertPitch: flag,
  deadZone: between(0, 0.9),
  responseCurve: between(0.2, 5),
  swim: text,
  boost: text,
  flip: text,
  grab: text,
  steerLeft: text,
  steerRight: text,
  pitchUp: text,
  pitchDown: text,
  swimLabel: text,
  boostLabel: text,
  flipLabel: text,
  grabLabel: text,
});
