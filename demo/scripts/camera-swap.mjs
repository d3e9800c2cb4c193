import {
  Entity, // eslint-disable-line no-unused-vars -- The Editor's parser needs the type imported.
  KEY_C,
  PAD_1,
  PAD_FACE_3,
  Script,
} from 'playcanvas';
import { ThirdPersonController } from 'playcanvas/scripts/esm/third-person-controller.mjs';

const NO_DEVICE = { attach() {}, on() {}, destroy() {} };

/** The engine's script with its camera untouched. It neither walks nor reads the devices, so only the camera differs. */
class StockCamera extends ThirdPersonController {
  static scriptName = 'stockCamera';
  _desktopInput = NO_DEVICE;
  _mobileInput = NO_DEVICE;
  _gamepadInput = NO_DEVICE;

  /** An entity that the player turns and zooms about its parent. */
  look = null;

  update() {
    const { yaw, pitch } = this.look.script.fathomOrbitCamera;
    this._yaw = yaw;
    this._pitch = -pitch;
    this._targetCameraDistance = this.look.getLocalPosition().length();
  }
}

/** Hands this camera from its OrbitCamera to the engine's ThirdPersonController and back, on C, pad X or a button. */
export class CameraSwap extends Script {
  static scriptName = 'cameraSwap';

  /**
   * A child of the player, at its middle, for the engine's script. That insists on a collision component and a
   * rigidbody, so give it disabled ones.
   * @attribute
   * @type {Entity}
   */
  mount = null;

  /**
   * A disabled entity whose OrbitCamera circles its parent, far from everything. It turns the devices into angles for
   * the engine's camera, so that both answer to the same controls.
   * @attribute
   * @type {Entity}
   */
  look = null;

  /**
   * Metres from the mount up to the point that the engine's camera circles.
   * @attribute
   */
  height = 0.6;

  get isStock() {
    return this.look.enabled;
  }

  initialize() {
    // An event, because `wasPressed` misses a tap that ends within its frame.
    const keys = this.app.keyboard?.on('keydown', ({ key, event, element }) => {
      const isPlain =
        !event.repeat && !event.ctrlKey && !event.metaKey && !element.matches?.('input, textarea');
      if (key === KEY_C && isPlain) this.swap();
    });
    this.on('destroy', () => keys?.off());
    if (typeof document === 'undefined') return;
    const button = (this.button = Object.assign(document.createElement('button'), { id: 'camera-swap' }));
    button.addEventListener('click', () => {
      this.swap();
      // Or else Space would press it again, and not jump.
      button.blur();
    });
    (document.querySelector('header') ?? document.body).append(button);
    this.on('destroy', () => button.remove());
    this.label();
  }

  update() {
    if (this.app.gamepads?.wasPressed(PAD_1, PAD_FACE_3)) this.swap();
  }

  swap() {
    const { entity, mount, look } = this;
    const toStock = !this.isStock;
    look.setRotation(entity.getRotation());
    look.enabled = toStock;
    entity.script.fathomOrbitCamera.enabled = !toStock;
    if (toStock)
      mount.script.create(StockCamera, { properties: { camera: entity, cameraHeight: this.height, look } });
    else mount.script.destroy(StockCamera.scriptName);
    this.label();
  }

  label() {
    if (!this.button) return;
    this.button.textContent = `Camera: ${this.isStock ? 'stock' : 'Fathom'}`;
    this.button.setAttribute('aria-pressed', this.isStock);
  }
}
