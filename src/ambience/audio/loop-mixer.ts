import { SoundInstance, type AppBase, type Sound } from 'playcanvas';
import type { AmbienceLayer } from '../../core/records/ambience.ts';
import { enlist, type Lease } from '../../core/lease.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { whileUsed } from '../../core/while-used.ts';
import { afterAudioTime, audibleContext } from '../../core/audio-context.ts';
import { muffledNodesOf } from './muffler.ts';
import { setsSound, shareOut } from '../layer-mix.ts';

/** Seconds in which a change of level is two thirds done, and in which a sound has died away. */
const EASE = 0.1;
const DIE_AWAY = 1;

/** One sound, looping. Zones that have the same sound share it, or it would beat against itself. */
class Loop {
  /** The square of the gain that is wanted. Powers add, so a cross-fade has no dip. */
  power = 0;
  private heard = 0;
  private readonly fader: GainNode;
  private readonly instance: SoundInstance;
  private readonly unlist: (() => void) | null;

  constructor(
    app: AppBase,
    private readonly context: AudioContext,
    readonly sound: Sound,
    readonly muffled: boolean,
  ) {
    this.fader = new GainNode(context, { gain: 0 });
    // The engine's instance obeys the app's volume, and pauses with it.
    this.instance = new SoundInstance(app.systems.sound!.manager, sound, { loop: true });
    this.instance.setExternalNodes(this.fader);
    // As if it had always been playing, so it joins any copy that is dying away.
    this.instance.currentTime = context.currentTime;
    this.instance.play();
    this.unlist = muffled ? enlist(muffledNodesOf(app), this.fader) : null;
  }

  update(): void {
    if (this.power === this.heard) return;
    this.heard = this.power;
    this.fader.gain.setTargetAtTime(Math.sqrt(this.power), this.context.currentTime, EASE);
  }

  end(): void {
    const leave = (): void => {
      this.unlist?.();
      this.instance.stop();
      this.fader.disconnect();
    };
    if (this.context.state !== 'running') return leave();
    this.power = 0;
    this.update();
    afterAudioTime(this.context, DIE_AWAY, leave);
  }
}

/** Plays the sounds of an app's layers. One that cannot be heard does not play. */
class LoopMixer {
  readonly layers: AmbienceLayer[] = [];
  private readonly loops: Loop[] = [];
  private readonly stopMixing: () => void;

  constructor(private readonly app: AppBase) {
    this.stopMixing = schedulerOf(app).add('ambience', app.root, () => this.mix());
  }

  stop(): void {
    this.stopMixing();
    for (const loop of this.loops) loop.end();
  }

  private mix(): void {
    const { layers, loops } = this;
    shareOut(layers, setsSound);
    for (let i = 0; i < loops.length; i++) loops[i].power = 0;
    for (let i = 0; i < layers.length; i++) {
      const { share, volume } = layers[i];
      const loop = share * volume > 0 && this.loopFor(layers[i]);
      if (loop) loop.power += share * volume * volume;
    }
    for (let i = loops.length - 1; i >= 0; i--) {
      if (loops[i].power > 0) loops[i].update();
      else loops.splice(i, 1)[0].end();
    }
  }

  private loopFor({ sound, muffled }: AmbienceLayer): Loop | null {
    const { app, loops } = this;
    for (let i = 0; i < loops.length; i++) {
      if (loops[i].sound === sound && loops[i].muffled === muffled) return loops[i];
    }
    const context = audibleContext(app);
    return context && sound && loops[loops.push(new Loop(app, context, sound, muffled)) - 1];
  }
}

const mixerFor = whileUsed((app) => new LoopMixer(app));

/** Plays the layer's sound, by its weight and priority, for as long as the lease runs. */
export function addLoop(lease: Lease, layer: AmbienceLayer): void {
  lease.onEnd(enlist(mixerFor(lease).layers, layer));
}
