// Stand-ins for what a recipe leaves to the reader: floors, walls, models and the game's own events.
import { Asset, Color, Entity, FILTER_NEAREST, StandardMaterial, Texture, Vec3 } from 'playcanvas';

export const COLORS = { stone: '#d9b48f', rock: '#8a7f8f', red: '#e2513c', gold: '#ffc94a', blue: '#3b7fd0' };

export class FilmSet {
  /** The names that the recipe's sample takes for granted. */
  given = {};

  constructor(app, bar) {
    Object.assign(this, { app, bar });
  }

  find(name) {
    return this.app.root.findByName(name);
  }

  script(title) {
    return this.app.root.findScript(`fathom${title}`);
  }

  /** Draws a primitive of that whole size on an entity. */
  show(entity, type, size, color, at = [0, 0, 0]) {
    const material = Object.assign(new StandardMaterial(), { diffuse: new Color().fromString(color) });
    const model = new Entity('Model');
    model.addComponent('render', { type, material });
    model.setLocalScale(...size);
    model.setLocalPosition(...at);
    entity.addChild(model);
    return material;
  }

  add(name, position) {
    const entity = new Entity(name);
    entity.setPosition(...position);
    this.app.root.addChild(entity);
    return entity;
  }

  box(name, position, size, color = COLORS.stone) {
    const entity = this.add(name, position);
    entity.addComponent('collision', { halfExtents: new Vec3(size).mulScalar(0.5) });
    entity.addComponent('rigidbody');
    return { entity, material: this.show(entity, 'box', size, color) };
  }

  /** Chequered, so that travel shows. */
  floor(height = 0, color = '#86b873') {
    this.find('Starter floor')?.destroy();
    const { material } = this.box('Floor', [0, height - 0.5, 0], [800, 1, 800], color);
    const map = new Texture(this.app.graphicsDevice, {
      width: 2,
      height: 2,
      magFilter: FILTER_NEAREST,
      anisotropy: 8,
    });
    map.lock().set([255, 228, 228, 255].flatMap((grey) => [grey, grey, grey, 255]));
    map.unlock();
    material.diffuseMap = map;
    material.diffuseMapTiling.set(200, 200);
  }

  asset(name, type, url) {
    this.app.assets.add(new Asset(name, type, { url }));
  }

  button(label, press) {
    const button = this.bar.appendChild(document.createElement('button'));
    button.textContent = label;
    // Or Space would press it again.
    button.onclick = () => (button.blur(), press());
    return button;
  }

  event(label, ...event) {
    return this.button(label, () => this.app.fire(...event));
  }
}
