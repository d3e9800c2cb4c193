import type { Vec3 } from 'playcanvas';
import type { SolidInfo } from '../../collision/queries.ts';
import { Behaviour } from '../behaviour.ts';
import { Blender } from '../shots/blender.ts';
import type { CameraState } from '../state.ts';
import { Line, Talker } from './line.ts';

/** Seconds for which the player has the view back before a conversation is over. A cutaway does not count. */
const PAUSE = 2;

/** Keeps the lines that a camera's dialogue shots have drawn. */
export class Conversations extends Behaviour {
  override readonly name = 'dialogue';
  /** For the overlay: the metres by which the shot that is shown has left its place, and what it left it for. */
  displaced = 0;
  obstacle: SolidInfo | null = null;
  private readonly cues = this.use(Blender).cues;
  private readonly lines: Line[] = [];
  private idle = 0;

  /** The same, in whichever order the two are named. */
  lineBetween(one: object, other: object): Line {
    const { lines } = this;
    for (let i = 0; i < lines.length; i++) {
      const { first, second } = lines[i];
      if (first.entity === one ? second.entity === other : first.entity === other && second.entity === one)
        return lines[i];
    }
    return lines[lines.push(new Line(new Talker(one), new Talker(other))) - 1];
  }

  override shift(by: Readonly<Vec3>): void {
    for (const { first, second } of this.lines) for (const it of [first, second]) it.shift(by);
  }

  override announce({ view, dt }: CameraState): void {
    this.idle = view.away && !this.cues.current?.firstPerson ? 0 : this.idle + dt;
    if (this.idle > PAUSE) this.lines.length = 0;
  }

  override blend({ view, causes }: CameraState): void {
    const line = this.cues.current?.stage;
    if (!causes || !(line instanceof Line)) return;
    causes.effect('from the line', Math.abs(line.offsetOf(view.position)));
    causes.effect('moved for a clear view', this.displaced);
    causes.blame(this.obstacle);
  }
}
