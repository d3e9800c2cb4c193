import type { Entity } from 'playcanvas';
import { used } from '../../camera/entity/starter.ts';
import { muteEvents } from '../../core/engine-internals.ts';
import type { Lease } from '../../core/lease.ts';
import type { Listed } from '../roster.ts';
import { lastingNameOf } from './entity-names.ts';

/** The scripts that tell the game what the camera does. */
const TELLING = /Camera|ZoomZone|LockOnTarget/;

interface Playable {
  readonly playing: boolean;
  play(): unknown;
  stop(): unknown;
}

interface Member {
  readonly name: string;
  readonly listed: Listed;
  /** A trigger of today's decides when it plays. */
  readonly isTriggered: boolean;
}

/** The scene's modes and shots during a replay. The game hears nothing of them, or of the volumes, until the lease ends. */
export class Cast {
  private readonly members: Member[] = [];

  constructor(lease: Lease, all: readonly Listed[]) {
    for (const listed of all) {
      const { script, title } = listed;
      if (TELLING.test(title)) lease.onEnd(muteEvents(script));
      const settings = script.runningSettings;
      if (!settings || (title !== 'CameraShot' && title !== 'CameraMode')) continue;
      // One that plays only once is played as it was recorded, and is not used up.
      if (!used.has(script)) lease.onEnd(() => used.delete(script));
      used.add(script);
      const isTriggered = !!settings.trigger && !settings.onlyOnce;
      this.members.push({ name: lastingNameOf(script.entity as Entity), listed, isTriggered });
    }
  }

  /** Has those in `names` play, and no others. With `all`, that goes for those with a trigger too. */
  direct(names: string, all: boolean): void {
    const order = names.split(' ');
    const members = this.members.filter((it) => all || !it.isTriggered);
    for (const { name, listed } of members.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))) {
      const runtime = listed.runtimeOf<Playable>(listed.title);
      if (!runtime || runtime.playing === order.includes(name)) continue;
      if (runtime.playing) runtime.stop();
      else runtime.play();
    }
  }
}
