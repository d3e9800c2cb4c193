import { Script } from 'playcanvas';

/** While this entity's OrbitCamera flies free, shows a button that says so and ends the flight. */
export class WayBack extends Script {
  static scriptName = 'wayBack';

  initialize() {
    if (typeof document === 'undefined') return void (this.enabled = false);
    const textContent = 'Free camera: W, A, S, D, Q and E fly. Press N, or here, to go back';
    const button = (this.button = Object.assign(document.createElement('button'), {
      id: 'way-back',
      textContent,
      hidden: true,
    }));
    button.addEventListener('click', () => (this.entity.script.fathomOrbitCamera.freeCamera = false));
    document.body.append(button);
    this.on('destroy', () => button.remove());
  }

  update() {
    this.button.hidden = !this.entity.script.fathomOrbitCamera.freeCamera;
  }
}
