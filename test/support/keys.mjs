import { schedulerOf } from '../../src/core/scheduler.ts';
import { CONTROL_NAMES } from '../../src/input/control-names.ts';
import { inputLayerOf } from '../../src/input/input-runtime.ts';

/** With no DOM there is no device to hand presses to a frame, so this does. */
export function setControl(app, name, ...levels) {
  const { state } = inputLayerOf(app);
  for (const level of levels) state.set(CONTROL_NAMES.indexOf(name), level);
  state.latch();
  const stop = schedulerOf(app).add('camera', app.root, () => (stop(), state.latch()));
}

export const tap = (app, name) => setControl(app, name, 1, 0);

/** Returns the function that lets go. */
export function hold(app, name) {
  setControl(app, name, 1);
  return () => setControl(app, name, 0);
}
