import type { AppBase, Entity, EventHandle, SoundComponent } from 'playcanvas';
import { perApp } from '../../core/per-app.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { findTagged, TAG_UNMUFFLED } from '../../collision/scene/tags.ts';
import { whileUsed } from '../../core/while-used.ts';
import { contextOf } from '../../core/audio-context.ts';
import { MuffleBus } from './muffle-bus.ts';
import { entitiesOf, outputOf, watchComponents } from '../../core/engine-internals.ts';
import type { Muffler } from '../../core/records/ambience.ts';

interface Source {
  readonly sound: SoundComponent;
  readonly playing: EventHandle;
  /** The engine lets a removed component's overlapping sounds finish. */
  removed: boolean;
  unmuffled: boolean;
}

/** The outputs of sounds that belong to no component, and are to be muffled too. */
export const muffledNodesOf = perApp(() => [] as AudioNode[]);

/** Finds all that plays in an app, and muffles it by as much as was asked in the frame. */
class SoundMuffler implements Muffler {
  private amount = 0;
  private bus: MuffleBus | null = null;
  private readonly sources: Source[] = [];
  private readonly loose: readonly AudioNode[];
  private readonly stopWatching: () => void;
  private readonly stopUpdating: () => void;

  constructor(private readonly app: AppBase) {
    const { sources } = this;
    const system = app.systems.sound;
    const add = ({ sound }: Entity): void => {
      if (!sound) return;
      // Waiting for the frame's end would let a sound's first moment through.
      const playing = sound.on('play', () => this.tap(source));
      const source: Source = { sound, playing, removed: false, unmuffled: false };
      sources.push(source);
    };
    entitiesOf(system).forEach(add);
    this.stopWatching = watchComponents(system, add, (_, sound: SoundComponent) => {
      const source = sources.find((it) => it.sound === sound);
      if (source) source.removed = true;
    });
    this.loose = muffledNodesOf(app);
    this.stopUpdating = schedulerOf(app).add('ambience', app.root, () => this.update());
  }

  muffle(amount: number): void {
    this.amount = Math.max(this.amount, amount);
  }

  stop(): void {
    this.stopWatching();
    for (const { playing } of this.sources) playing.off();
    this.stopUpdating();
    this.bus?.close();
  }

  private update(): void {
    const { sources, loose } = this;
    // A game with no sound gets no audio context from us.
    const context = !this.bus && sources.length + loose.length > 0 && contextOf(this.app);
    if (context) this.bus = new MuffleBus(context);
    for (let i = sources.length - 1; i >= 0; i--) {
      if (!this.tap(sources[i]) && sources[i].removed) sources.splice(i, 1);
    }
    if (this.bus) {
      for (let i = 0; i < loose.length; i++) this.bus.tap(loose[i]);
      this.bus.update(this.amount);
    }
    this.amount = 0;
  }

  /** Returns whether it has a sound to muffle. */
  private tap(source: Source): boolean {
    const { bus } = this;
    if (!bus) return false;
    const { entity, slots } = source.sound;
    if (!source.removed) source.unmuffled = !!findTagged(entity, TAG_UNMUFFLED);
    if (source.unmuffled) return false;
    let sounding = false;
    for (const name in slots) {
      const slot = slots[name];
      // The game's own effect, such as an echo, may ring on after its sound.
      const effect = outputOf(slot);
      if (effect) bus.tap(effect);
      for (let i = 0; i < slot.instances.length; i++) {
        sounding ||= slot.instances[i].isPlaying;
        const output = outputOf(slot.instances[i]);
        if (output) bus.tap(output);
      }
    }
    return sounding;
  }
}

export const mufflerFor = whileUsed((app) => new SoundMuffler(app));
