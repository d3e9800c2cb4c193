// Lets a designer hear and see events with no code: a sound slot or a child particle system takes an event's name.
import { Entity, Vec3, type AppBase, type SoundSlot } from 'playcanvas';
import { Random } from '../math/random.ts';
import { perApp } from './per-app.ts';
import { audibleContext } from './audio-context.ts';
import { pinSound } from './engine-internals.ts';
import type { Report } from './report.ts';

/** A sound that comes again within this many seconds is varied, by up to these shares. */
const REPEAT_TIME = 2;
const PITCH_SPREAD = 0.06;
const VOLUME_SPREAD = 0.25;

const randomOf = perApp(() => new Random(1));
const lastPlayed = new WeakMap<SoundSlot, number>();

interface Sender {
  readonly app: AppBase;
  readonly entity: Entity;
  readonly report: Report;
}

const isEmitter = (entity: Entity): boolean => !!entity.particlesystem;

export function playEffects(source: Sender, event: string, first: unknown, second: unknown): void {
  // Most entities have no effects, and looking for one by name makes garbage.
  const { sound, children } = source.entity;
  if (sound || (children as Entity[]).some(isEmitter)) playNamed(source, event, first, second);
}

function playNamed(source: Sender, event: string, first: unknown, second: unknown): void {
  const { sound, children } = source.entity;
  const other = first instanceof Entity ? first : second instanceof Entity ? second : null;
  const given = first instanceof Entity ? null : (first as { position?: unknown } | null)?.position;
  const place = given instanceof Vec3 ? given : null;

  const slot = sound?.enabled && pick(event, other, (name) => sound.slot(name));
  if (slot) playSlot(source, slot, place);

  const emitterNamed = (name: string) =>
    (children as Entity[]).find((it) => it.name === name && isEmitter(it));
  const emitter = pick(event, other, emitterNamed);
  if (!emitter?.enabled) return;
  if (place) emitter.setPosition(place);
  emitter.particlesystem?.reset();
  emitter.particlesystem?.play();
}

/** `step:stone` goes before `step` if the event's other entity is tagged `stone`. The nearest tag decides. */
function pick<Effect>(event: string, other: Entity | null, named: (name: string) => Effect | undefined) {
  for (let node = other; node; node = node.parent as Entity | null) {
    for (const tag of node.tags.list()) {
      const effect = named(`${event}:${tag}`);
      if (effect) return effect;
    }
  }
  return named(event);
}

function playSlot({ app, report }: Sender, slot: SoundSlot, place: Vec3 | null): void {
  const asset = slot.asset !== null && app.assets.get(slot.asset);
  if (!asset)
    return report(`sound slot "${slot.name}"`, 'has no audio asset', 'Pick one, or remove the slot');
  app.assets.load(asset);
  // A sound that waited for its file or for the first gesture would come long after its event.
  const context = slot.isLoaded && audibleContext(app);
  const instance = context && slot.play();
  if (!context || !instance) return;

  if (!slot.loop && context.currentTime - (lastPlayed.get(slot) ?? -Infinity) < REPEAT_TIME) {
    instance.pitch *= 1 + randomOf(app).range(-PITCH_SPREAD, PITCH_SPREAD);
    instance.volume *= 1 - randomOf(app).range(0, VOLUME_SPREAD);
  }
  lastPlayed.set(slot, context.currentTime);
  if (place) pinSound(instance, place);
}
