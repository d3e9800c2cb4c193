// Generated levels with planted trouble, as the Editor stores a scene. Nothing here knows how the audit works.
import { readEntity } from '../../../src/tools/check/stored-scene.ts';
import { Dice } from '../../judge/dice.mjs';

export class Scene {
  entities = {};
  /** `{ name, position, radius }` for each trouble: it is anywhere within `radius` of `position`. */
  planted = [];

  constructor() {
    this.root = this.add('Root', { parent: null });
  }

  add(
    name,
    {
      parent = this.root,
      position = [0, 0, 0],
      rotation = [0, 0, 0],
      tags = [],
      scripts,
      ...components
    } = {},
  ) {
    const id = `id-${Object.keys(this.entities).length}`;
    if (scripts) {
      const table = Object.entries(scripts).map(([script, attributes]) => [
        script,
        { enabled: true, attributes },
      ]);
      components.script = { enabled: true, order: Object.keys(scripts), scripts: Object.fromEntries(table) };
    }
    this.entities[id] = {
      name,
      resource_id: id,
      parent,
      children: [],
      enabled: true,
      tags,
      position,
      rotation,
      scale: [1, 1, 1],
      components,
    };
    this.entities[parent]?.children.push(id);
    return id;
  }

  box(name, position, halfExtents, rest) {
    return this.add(name, {
      position,
      collision: { type: 'box', halfExtents },
      rigidbody: { type: 'static' },
      ...rest,
    });
  }

  volume(name, position, halfExtents, rest) {
    return this.add(name, { position, collision: { type: 'box', halfExtents }, ...rest });
  }

  player(position, scripts = { fathomWalkerController: {} }) {
    const target = this.add('Player', { position, scripts });
    this.add('Camera', {
      rotation: [-15, 0, 0],
      camera: { fov: 55, nearClip: 0.1 },
      scripts: { fathomOrbitCamera: { target } },
    });
    return this;
  }

  toLevel(rest) {
    const entities = Object.entries(this.entities).map(([id, data]) => readEntity(id, data));
    return { name: 'Level', entities, colliderMeshes: {}, drawnMeshes: {}, starts: [], ...rest };
  }
}

export function field(half = 20) {
  const scene = new Scene();
  scene.box('Floor', [0, -0.5, 0], [half, 0.5, half]);
  return scene;
}

export function hall(seed) {
  const dice = new Dice(`hall ${seed}`);
  const [x, z, height] = [dice.range(8, 15), dice.range(8, 15), dice.range(5, 9)];
  const scene = field(16);
  const parent = scene.add('Hall', { rotation: [0, dice.pick([0, dice.about(20)]), 0] });
  for (const side of [-1, 1]) {
    scene.box('Wall', [side * x, height / 2, 0], [0.25, height / 2, z], { parent });
    scene.box('Wall', [0, height / 2, side * z], [x, height / 2, 0.25], { parent });
  }
  scene.box('Ceiling', [0, height, 0], [x, 0.25, z], { parent });
  scene.box('Hall floor', [0, -0.5, 0], [x, 0.5, z], { parent });
  return scene;
}

/** Each builds itself under `parent`, and returns its radius. */
export const TROUBLES = {
  crawl(scene, parent, dice) {
    const [half, length, height] = [dice.range(0.55, 0.8), dice.range(3, 5), dice.range(1.9, 2.1)];
    for (const side of [-1, 1])
      scene.box('Crawl wall', [side * (half + 0.5), 1.5, 0], [0.5, 1.5, length], { parent });
    scene.box('Crawl roof', [0, height + 0.5, 0], [half, 0.5, length], { parent });
    return length;
  },
  spiral(scene, parent, dice) {
    const [core, width, rise] = [dice.range(0.4, 0.7), dice.range(1.2, 1.5), dice.range(0.17, 0.2)];
    const [outer, top] = [core + width, 26 * rise + 3];
    scene.add('Newel', {
      parent,
      position: [0, top / 2, 0],
      collision: { type: 'cylinder', radius: core, height: top },
      rigidbody: {},
    });
    const round = (name, degrees, out, y, half) => {
      const turn = (degrees * Math.PI) / 180;
      scene.box(name, [out * Math.cos(turn), y, -out * Math.sin(turn)], half, {
        parent,
        rotation: [0, degrees, 0],
      });
    };
    for (let i = 0; i < 26; i++)
      round('Step', 22.5 * i, core + width / 2, (i + 0.5) * rise, [width / 2, rise / 2, outer * 0.21]);
    for (let i = 0; i < 16; i++) {
      const foot = i >= 13 ? 2.3 : 0;
      round('Tower wall', 22.5 * i, outer + 0.15, (top + foot) / 2, [0.15, (top - foot) / 2, outer * 0.23]);
    }
    return outer + 2;
  },
  forest(scene, parent, dice) {
    const gap = dice.range(1.9, 2.4);
    for (let i = 0; i < 25; i++) {
      const position = [
        ((i % 5) - 2) * gap + dice.about(0.15),
        4,
        (Math.floor(i / 5) - 2) * gap + dice.about(0.15),
      ];
      scene.add(`Pillar ${i}`, {
        parent,
        position,
        collision: { type: 'cylinder', radius: dice.range(0.35, 0.5), height: 8 },
        rigidbody: {},
      });
    }
    return 2 * gap;
  },
  fight(scene, parent, dice) {
    const [half, apart] = [dice.range(2.5, 4), dice.range(0.5, 1.5)];
    for (const side of [-1, 1]) {
      const focus = scene.add('Focus', { parent, position: [side * 40, 3, dice.about(15)] });
      scene.volume('Hint', [side * apart, 2, 0], [half, 2, half], {
        parent,
        scripts: { fathomCameraHint: { focus } },
      });
    }
    return half - apart;
  },
  unreachable(scene, parent, dice) {
    const y = dice.range(4, 6);
    scene.box('Plinth', [0, y / 2, 0], [1.5, y / 2, 1.5], { parent });
    const trigger = scene.volume('Trigger', [0, y + 1, 0], [1, 1, 1], { parent });
    scene.add('Shot', { parent, position: [5, 9, 5], scripts: { fathomCameraShot: { trigger } } });
    return { radius: 0, y: y + 1 };
  },
};

/** A field with these troubles, each at its own seeded place and turn, 24 m from the next. */
export function plantedLevel(seed, names = Object.keys(TROUBLES)) {
  const dice = new Dice(`planted ${seed}`);
  const side = Math.ceil(Math.sqrt(names.length + 1));
  const scene = field(12 * side);
  const plots = Array.from({ length: side * side }, (_, i) =>
    [i % side, Math.floor(i / side)].map((it) => 24 * it - 12 * (side - 1)),
  );
  const take = () =>
    plots.splice(Math.floor(dice.range(0, plots.length)), 1)[0].map((it) => it + dice.about(2));
  for (const name of names) {
    const [x, z] = take();
    const built = TROUBLES[name](
      scene,
      scene.add(name, { position: [x, 0, z], rotation: [0, dice.about(180), 0] }),
      dice,
    );
    const { radius = built, y = 0 } = built;
    scene.planted.push({ name, position: [x, y, z], radius });
  }
  const [x, z] = take();
  return scene.player([x, 0, z]);
}

const KINDS = { fight: ['fight'], unreachable: ['unreached'] };
const CAMERA_KINDS = ['crushed', 'hidden', 'cut', 'jolt', 'pump', 'swing'];

/** Level metres from a trouble's middle to the nearest finding of a kind that fits it. */
export function missOf({ name, position }, findings) {
  const fitting = findings.filter(({ kind }) => (KINDS[name] ?? CAMERA_KINDS).includes(kind));
  return Math.min(
    ...fitting.map((it) => Math.hypot(it.position[0] - position[0], it.position[2] - position[2])),
  );
}

/** Rolling ground of 6 triangles a square metre, with a rock, a wall or a hut in each 150 m², and one of each trouble in each hectare. */
export function countryside(side, seed) {
  const dice = new Dice(`countryside ${seed}`);
  const scene = new Scene();
  const ground = scene.add('Ground', { collision: { type: 'mesh' }, rigidbody: {} });
  const heightAt = (x, z) => 0.25 * Math.sin(0.21 * x) * Math.cos(0.17 * z) - 0.15;
  const squares = Math.round(side * Math.sqrt(3));
  const [positions, indices] = [[], []];
  for (let i = 0, row = squares + 1; i < row * row; i++) {
    const [x, z] = [i % row, Math.floor(i / row)].map((it) => side * (it / squares - 0.5));
    positions.push(x, heightAt(x, z), z);
    if (i % row > 0 && i > row) indices.push(i - row - 1, i - 1, i, i - row - 1, i, i - row);
  }
  const anywhere = () => [dice.about(side / 2 - 6), 0, dice.about(side / 2 - 6)];
  const place = (name) => {
    const position = anywhere();
    return Math.hypot(...position) < 10
      ? place(name)
      : scene.add(name, { position, rotation: [0, dice.about(180), 0] });
  };
  for (let i = 0; i < side ** 2 / 150; i++)
    scene.box(
      'Prop',
      [0, 1, 0],
      dice.pick([
        [1, 1.5, 1],
        [3, 2, 0.3],
        [2.5, 2.5, 2.5],
      ]),
      { parent: place('Place') },
    );
  for (let i = 0; i < Math.round(side ** 2 / 10_000); i++)
    for (const [name, build] of Object.entries(TROUBLES)) build(scene, place(name), dice);
  const mesh = { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
  return scene.player([0, 0.2, 0]).toLevel({ colliderMeshes: { [ground]: [mesh] } });
}
