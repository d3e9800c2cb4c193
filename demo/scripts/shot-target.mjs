import { Script } from 'playcanvas';

const TURNS = 3;
const SECONDS = 1.4;

/** Spins head over heels when its entity gets the event `shot`. */
export class ShotTarget extends Script {
  static scriptName = 'shotTarget';

  /** The share of the spin's time that is left. */
  left = 0;

  initialize() {
    this.entity.on('shot', () => (this.left = 1));
  }

  update(dt) {
    if (this.left === 0) return;
    this.left = Math.max(0, this.left - dt / SECONDS);
    this.entity.setLocalEulerAngles(360 * TURNS * this.left ** 2, 0, 0);
  }
}
