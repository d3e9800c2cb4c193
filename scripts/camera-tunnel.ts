import { tunnelAttributes } from '../src/camera/volumes/tunnel.ts';
import { TunnelRuntime } from '../src/camera/volumes/tunnel-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Pulls the view along a passage while the camera's subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class CameraTunnel extends fathomScript('CameraTunnel', tunnelAttributes, TunnelRuntime) {
  static override scriptName = 'fathomCameraTunnel';
}
