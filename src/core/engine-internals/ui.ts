import type { AppBase } from 'playcanvas';

/** Whether one of the engine's UI elements will take a press at this point of the window. */
export function isOverElement(app: AppBase, x: number, y: number, byTouch: boolean): boolean {
  const input = app.elementInput;
  if (!input?.enabled || !input._target || !(byTouch ? input._useTouch : input._useMouse)) return false;
  const { left, top } = input._target.getBoundingClientRect();
  const cameras = app.systems.camera?.cameras ?? [];
  return cameras.some((it) => input._getTargetElementByCoords(it, x - Math.floor(left), y - Math.floor(top)));
}
