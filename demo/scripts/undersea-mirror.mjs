import { Script } from 'playcanvas';

/**
 * Has the engine's `water` on the parent entity reflect the scene only while this entity is on and the camera is
 * near. Left to itself, it draws the whole level twice in every frame, even when it is disabled.
 */
export class UnderseaMirror extends Script {
  static scriptName = 'underseaMirror';

  /**
   * Metres from this entity within which the camera sees reflections.
   * @attribute
   */
  range = 30;

  initialize() {
    this.water = this.entity.parent.script.water;
    this.on('disable', () => (this.water.reflectionSource = 'none'));
    // The water aims its reflection before OrbitCamera has moved, which would leave it a frame behind.
    const aiming = this.app.on('prerender', () => this.reflection?.enabled && this.reflection.frameUpdate());
    // The water also copies the fog and the sun's colour, which have the sea's look only while a camera draws.
    const tinting = this.app.scene.on('prerender', () => this.water.enabled && this.water._updateUniforms());
    this.on('destroy', () => [aiming, tinting].forEach((it) => it.off()));
  }

  update() {
    const near = this.water.cameraEntity.getPosition().distance(this.entity.getPosition()) < this.range;
    this.water.reflectionSource = near ? 'planar' : 'none';
    if (near) this.reflection ??= this.app.root.findScript('planarRenderer');
  }
}
