import {
  Entity, // eslint-disable-line no-unused-vars -- The Editor's parser needs the type imported.
  KEY_G,
  MOUSEBUTTON_LEFT,
  PAD_1,
  PAD_R_SHOULDER_2,
  Script,
} from 'playcanvas';
import { KeyBindings, raycast } from './fathom-api.mjs';

const RANGE = 100;
const SPARK_SECONDS = 0.25;
const SPARK_SIZE = 0.4;
/** A pad has no button to spare, so the gun borrows the one that sprints. */
const BORROWED = 'PadRT';

/** Lets a player near this entity aim and fire. What is under the crosshair gets the event `shot`. */
export class Gun extends Script {
  static scriptName = 'gun';

  /**
   * Who shoots.
   * @attribute
   * @type {Entity}
   */
  player = null;

  /**
   * The entity with the OrbitCamera.
   * @attribute
   * @type {Entity}
   */
  camera = null;

  /**
   * A disabled entity with the CameraMode that aims.
   * @attribute
   * @type {Entity}
   */
  aim = null;

  /**
   * A disabled entity that flashes where a shot lands.
   * @attribute
   * @type {Entity}
   */
  spark = null;

  /**
   * Metres within which the player has the gun.
   * @attribute
   */
  reach = 8;

  sparkLeft = 0;

  get isAiming() {
    return this.aim.enabled && this.aim.script.fathomCameraMode.playing;
  }

  initialize() {
    const { keyboard, mouse } = this.app;
    const listeners = [
      keyboard?.on('keydown', ({ key, event }) => key === KEY_G && !event.repeat && this.shoot()),
      mouse?.on('mousedown', ({ button }) => button === MOUSEBUTTON_LEFT && this.shoot()),
    ];
    this.on('destroy', () => listeners.forEach((it) => it?.off()));
    if (typeof document === 'undefined') return;
    const sights = (this.sights = Object.assign(document.createElement('div'), { hidden: true }));
    sights.innerHTML = '<div id="crosshair"></div><button id="fire" tabindex="-1">Fire</button>';
    sights.lastChild.addEventListener('pointerdown', (event) => {
      // Or else a mouse event would follow, and fire again.
      event.preventDefault();
      this.shoot();
    });
    document.body.append(sights);
    this.on('destroy', () => sights.remove());
  }

  update(dt) {
    const isNear = this.player.getPosition().distance(this.entity.getPosition()) < this.reach;
    const isHeld = isNear && this.camera.script.fathomOrbitCamera.enabled;
    if (isHeld !== this.aim.enabled) this.hold(isHeld);
    if (this.app.gamepads?.wasPressed(PAD_1, PAD_R_SHOULDER_2)) this.shoot();
    if (this.sights?.hidden === this.isAiming) this.sights.hidden = !this.isAiming;

    this.sparkLeft -= dt / SPARK_SECONDS;
    this.spark.enabled = this.sparkLeft > 0;
    const size = SPARK_SIZE * this.sparkLeft;
    if (size > 0) this.spark.setLocalScale(size, size, size);
  }

  hold(isHeld) {
    const bindings = new KeyBindings({ walker: this.player.script.fathomWalkerController });
    for (const { action, defaults } of bindings.list()) {
      const kept = defaults.filter((it) => !isHeld || it !== BORROWED);
      bindings.set(action, kept);
    }
    this.aim.enabled = isHeld;
  }

  shoot() {
    if (!this.isAiming) return;
    const { origin, direction } = this.camera.script.fathomOrbitCamera.getAimRay();
    const hit = raycast(this.app, origin, origin.clone().addScaled(direction, RANGE), {
      ignore: this.player,
    });
    if (!hit) return;
    this.spark.setPosition(hit.point);
    this.sparkLeft = 1;
    hit.entity.fire('shot');
  }
}
