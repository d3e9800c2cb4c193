import { Vec3, type AppBase, type SoundInstance, type SoundSlot } from 'playcanvas';

/** Whether the app has paused its sound, as it does in a hidden tab. */
export const isSoundSuspended = (app: AppBase): boolean => !!app.systems.sound?.manager.suspended;

/** The last node on a sound's way to the speakers; for a slot, only the game's own. `getExternalNodes` makes garbage. */
export function outputOf(sound: SoundSlot | SoundInstance): AudioNode | undefined {
  return (sound as SoundSlot)['_lastNode'] ?? (sound as SoundInstance).gain;
}

/** Keeps a positional sound at a place. The engine would move it to its entity in every frame. */
export function pinSound(instance: SoundInstance, place: Readonly<Vec3>): void {
  if (!('position' in instance)) return;
  instance.position = place;
  const { position } = instance;
  Object.defineProperty(instance, 'position', { get: () => position, set() {} });
}
