import {
  Entity, // eslint-disable-line no-unused-vars -- The Editor's parser needs the type imported.
  Script,
  math,
} from 'playcanvas';

/** Metres within which the player has reached a checkpoint, and the exit. */
const REACH = 4;
const EXIT_REACH = 1.5;
const PITCH = -12;

/** Puts a fallen player back at the last checkpoint passed. The checkpoints are this entity's children. */
export class Checkpoints extends Script {
  static scriptName = 'checkpoints';

  /**
   * Who is watched.
   * @attribute
   * @type {Entity}
   */
  player = null;

  /**
   * The entity with the OrbitCamera, which then looks the way that the checkpoint faces.
   * @attribute
   * @type {Entity}
   */
  camera = null;

  /**
   * A player who falls below the top of this box goes back to the last checkpoint.
   * @attribute
   * @type {Entity}
   */
  abyss = null;

  /**
   * Reaching this takes the player back to the first checkpoint.
   * @attribute
   * @type {Entity}
   */
  exit = null;

  initialize() {
    this.latest = this.entity.children[0];
  }

  update() {
    const { children } = this.entity;
    const position = this.player.getPosition();
    const lowest = this.abyss.getPosition().y + this.abyss.collision.halfExtents.y;
    if (position.y < lowest) return this.sendTo(this.latest);
    if (position.distance(this.exit.getPosition()) < EXIT_REACH) return this.sendTo(children[0]);
    for (let i = 0; i < children.length; i++) {
      if (position.distance(children[i].getPosition()) < REACH) this.latest = children[i];
    }
  }

  sendTo(checkpoint) {
    this.player.setPosition(checkpoint.getPosition());
    this.player.setRotation(checkpoint.getRotation());
    const { x, z } = checkpoint.forward;
    const rig = this.camera.script.fathomOrbitCamera;
    if (rig.enabled) rig.rotateTo(Math.atan2(-x, -z) * math.RAD_TO_DEG, PITCH);
  }
}
