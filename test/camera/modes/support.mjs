import { CameraMode } from 'playcanvas-fathom';

/** A mode on an entity of its own, which waits for `play()` unless the properties say otherwise. */
export function addMode({ game }, properties = {}, entity = game.add('Mode')) {
  return game.attach(entity, CameraMode, { playOnStart: false, ...properties });
}
