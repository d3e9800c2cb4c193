// Scenes in the form that the Editor stores, and a game that plays one.
import { registerFathom } from 'playcanvas-fathom';
import { createGame } from '../../support/game.mjs';

export const box = (...halfExtents) => ({ enabled: true, type: 'box', halfExtents });

export const script = (name, attributes = {}) => ({
  enabled: true,
  order: [name],
  scripts: { [name]: { enabled: true, attributes } },
});

/** An entity's id is its name. */
export class Level {
  rootId = 'Root';
  entities = {};

  constructor() {
    this.add('Root', { parent: null });
  }

  read = (id) => structuredClone(this.entities[id]);

  add(
    name,
    {
      parent = 'Root',
      position = [0, 0, 0],
      rotation = [0, 0, 0],
      scale = [1, 1, 1],
      tags = [],
      enabled = true,
      ...components
    } = {},
  ) {
    this.entities[parent]?.children.push(name);
    const entity = {
      name,
      resource_id: name,
      parent,
      children: [],
      enabled,
      tags,
      position,
      rotation,
      scale,
      components,
    };
    return (this.entities[name] = entity);
  }

  wall(name, position, half, rotation) {
    return this.add(name, {
      position,
      rotation,
      collision: box(...half),
      rigidbody: { enabled: true, type: 'static' },
    });
  }

  /** A floor, a character and its camera. */
  addPlayer(controller = 'fathomWalkerController', attributes = {}) {
    this.wall('Floor', [0, -0.5, 0], [60, 0.5, 60]);
    this.add('Player', { position: [40, 1, 40], script: script(controller) });
    const camera = { enabled: true, fov: 55, nearClip: 0.1, farClip: 500 };
    this.add('Camera', { rotation: [-15, 0, 0], camera, script: script('fathomOrbitCamera', attributes) });
    return this;
  }
}

/** Starts a stored scene as a published game does. `prepare` may load assets first. */
export async function playLevel(entities, prepare) {
  const game = await createGame({ start: false });
  const { app } = game;
  registerFathom(app);
  await prepare?.(app);
  app.systems.script.preloading = true;
  app.root.addChild(app.loader.getHandler('hierarchy').open('', JSON.parse(JSON.stringify({ entities }))));
  app.systems.script.preloading = false;
  app.start();
  return game;
}
