import { CharacterReader, type CharacterHost } from '../../input/character-reader-runtime.ts';
import type { DiverSettings } from './attributes.ts';
import type { SwimInput } from './input.ts';

const ACTIONS = ['swim', 'boost', 'flip', 'grab', 'steerLeft', 'steerRight', 'pitchUp', 'pitchDown'] as const;

/** Reads what the player asks of a swimmer. */
export class SwimDevices {
  private readonly reader: CharacterReader<(typeof ACTIONS)[number]>;

  constructor(host: CharacterHost<(typeof ACTIONS)[number]>) {
    this.reader = new CharacterReader(host, ACTIONS);
  }

  /** Overwrites `out`. Call once a frame; in frames with no call, the keys and the screen are left alone. */
  read(settings: DiverSettings['controls'], out: SwimInput): void {
    this.reader.read(settings);
    const { swim, boost, flip, grab, steerLeft, steerRight, pitchUp, pitchDown } = this.reader.actions;
    const up = Math.max(pitchUp.buttonLevel, (settings.invertPitch ? pitchDown : pitchUp).stickLevel);
    const down = Math.max(pitchDown.buttonLevel, (settings.invertPitch ? pitchUp : pitchDown).stickLevel);
    out.steer = steerRight.level - steerLeft.level;
    out.pitch = up - down;
    out.swim = swim.level;
    out.boost = boost.level > 0.5;
    out.flip = flip.level > 0.5;
    out.grab = grab.level > 0.5;
  }
}
