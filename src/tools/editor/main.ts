// The entry of fathom.user.js, which may run before the Editor has loaded, and more than once.
import { isEditorUp } from './calls.ts';
import { waitFor } from './wait.ts';

const RUNNING = Symbol.for('playcanvas-fathom.companion');

async function main(): Promise<void> {
  if (RUNNING in window)
    return console.info('[Fathom] It is running. To run another version, reload the Editor first.');
  Reflect.set(window, RUNNING, true);
  if (!isEditorUp()) console.info('[Fathom] Waiting for the Editor to open a scene.');
  await waitFor(isEditorUp);
  // The rest extends classes of the Editor's engine and widgets, so it cannot be evaluated before they are there.
  const { startCompanion } = await import('./companion.ts');
  startCompanion();
}

main().catch((error) => console.error('[Fathom] The companion could not start in this Editor.', error));
