import type { AppBase } from 'playcanvas';
import { isSoundSuspended } from './engine-internals.ts';

const unlocked = new WeakSet<AudioContext>();

/** Null where there is no audio, as in Node. Asking makes the engine create it. */
export function contextOf(app: AppBase): AudioContext | null {
  const { sound } = app.systems;
  return sound?.manager ? sound.context : null;
}

/** The app's audio context, if a sound that starts now is heard now. */
export function audibleContext(app: AppBase): AudioContext | null {
  const context = contextOf(app);
  if (!context || isSoundSuspended(app)) return null;
  if (context.state === 'running') {
    unlocked.add(context);
    return context;
  }
  // The engine waits for a click or a touch, which a player at the keyboard may never give.
  if (!unlocked.has(context) && navigator.userActivation?.isActive) context.resume().catch(() => {});
  return null;
}

/** Runs `work` after some seconds by the audio's own clock, which needs no frames and stops while suspended. */
export function afterAudioTime(context: BaseAudioContext, seconds: number, work: () => void): void {
  const timer = new ConstantSourceNode(context, { offset: 0 });
  timer.connect(context.destination);
  timer.onended = () => {
    timer.disconnect();
    work();
  };
  timer.start();
  timer.stop(context.currentTime + seconds);
}
