import { Script } from 'playcanvas';

/** Shows a line of speech from when this entity's CameraShot arrives until it stops. */
export class Caption extends Script {
  static scriptName = 'caption';

  /**
   * Who speaks.
   * @attribute
   */
  who = '';

  /**
   * What they say.
   * @attribute
   */
  line = '';

  initialize() {
    if (typeof document === 'undefined') return;
    const caption = Object.assign(document.createElement('p'), { id: 'caption' });
    caption.append(Object.assign(document.createElement('b'), { textContent: `${this.who}: ` }), this.line);
    const shot = this.entity.script.fathomCameraShot;
    shot.on('arrive', () => document.body.append(caption));
    shot.on('stop', () => caption.remove());
    this.on('destroy', () => caption.remove());
  }
}
