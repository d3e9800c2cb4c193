import { CharacterReader, type CharacterHost } from '../../input/character-reader-runtime.ts';
import type { WalkerSettings } from './attributes.ts';
import type { WalkInput } from './input.ts';

const ACTIONS = ['forward', 'back', 'left', 'right', 'sprint', 'jump', 'descend'] as const;

/** Reads what the player asks of a walker. */
export class WalkDevices {
  private readonly reader: CharacterReader<(typeof ACTIONS)[number]>;

  constructor(host: CharacterHost<(typeof ACTIONS)[number]>) {
    this.reader = new CharacterReader(host, ACTIONS);
  }

  /** Overwrites `out`. Call once a frame; in frames with no call, the keys and the screen are left alone. */
  read(settings: WalkerSettings['controls'], out: WalkInput): void {
    this.reader.read(settings);
    const { forward, back, left, right, sprint, jump, descend } = this.reader.actions;
    out.x = right.level - left.level;
    out.y = forward.level - back.level;
    out.sprint = sprint.level > 0.5;
    out.jump = jump.level > 0.5;
    out.descend = descend.level > 0.5;
  }

  /** Jump went down since it was last acted on, even if it was down before too. */
  get jumpPressed(): boolean {
    return this.reader.actions.jump.presses > 0;
  }
}
