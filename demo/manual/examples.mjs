// What each recipe's live example adds to it. `before` runs ahead of its table, and `after` ahead of its sample.
import { KEY_A, KEY_D, KEY_S, KEY_W, Vec3 } from 'playcanvas';
import { COLORS } from './set.mjs';

const WALKER = ['walker-with-camera'];
const RUN = 'WASD runs, and dragging looks round.';
const { rock, red, gold, blue } = COLORS;

const figure = (set, name, color) => set.show(set.find(name), 'capsule', [0.6, 0.9, 0.6], color, [0, 0.9, 0]);
const pad = (set, name, color) => set.show(set.find(name), 'box', [2, 0.1, 2], color);

/** A car that slides a little, with no physics. */
function drive(app, car, isDriven) {
  const velocity = new Vec3();
  const axis = (more, less) => (isDriven() ? app.keyboard.isPressed(more) - app.keyboard.isPressed(less) : 0);
  app.on('update', (dt) => {
    car.rotate(0, axis(KEY_A, KEY_D) * Math.min(90, 8 * velocity.length()) * dt, 0);
    velocity.lerp(velocity, car.forward.clone().mulScalar(30 * axis(KEY_W, KEY_S)), 1 - Math.exp(-1.5 * dt));
    car.translate(velocity.clone().mulScalar(dt));
  });
}

/** By the recipe's title. */
export const EXAMPLES = {
  'A shooter: aiming over the shoulder, with a crosshair': {
    templates: WALKER,
    hint: `${RUN} Hold the right mouse button to aim; X swaps shoulders.`,
    after(set) {
      set.show(set.find('Enemy'), 'sphere', [1, 1, 1], red);
      set.box('Cover', [2.5, 0.6, -5], [2, 1.2, 0.6]);
      const mode = set.script('CameraMode');
      set.app.on('update', () => document.body.classList.toggle('aiming', mode.playing));
    },
  },
  'A top-down or isometric dungeon': {
    templates: WALKER,
    hint: 'WASD runs. The vault is to the right.',
    before(set) {
      for (const z of [-8, 8]) set.box('Wall', [10, 1.5, z], [41, 3, 1]);
      for (const x of [-10, 30]) set.box('Wall', [x, 1.5, 0], [1, 3, 15]);
      for (const z of [-4.5, 4.5]) set.box('Wall', [10, 1.5, z], [1, 3, 6]);
      for (const x of [-4, 4, 20]) set.box('Screen', [x, 2, 2], [4, 4, 0.6], rock);
    },
  },
  'A side-scroller or a 2.5D platformer': {
    templates: WALKER,
    hint: 'A and D run, and Space jumps.',
    before: (set) =>
      [1, 2, 3, 2, 1].forEach((up, i) => set.box('Ledge', [7 + 5 * i, 0.9 * up - 0.25, 0], [3.5, 0.5, 3])),
  },
  'Dialogue: a conversation between two': {
    templates: WALKER,
    hint: 'Choose who talks.',
    after(set) {
      const player = set.find('Walker');
      figure(set, 'Smith', blue);
      set.given = { shot: set.script('CameraShot'), player };
      set.event('Smith talks', 'line', set.find('Smith'));
      set.event('You answer', 'line', player);
      set.event('Goodbye', 'goodbye');
    },
  },
  'A vehicle: a chase camera for driving or racing': {
    hint: 'Get in, then drive with WASD.',
    before(set) {
      const car = set.add('Car', [0, 0, 0]);
      set.show(car, 'box', [1.8, 0.6, 4], red, [0, 0.5, 0]);
      set.show(car, 'box', [1.5, 0.5, 1.8], blue, [0, 1, 0.3]);
      for (let i = 0; i < 60; i++)
        set.show(set.app.root, 'cone', [1, 2, 1], gold, [i % 2 ? 8 : -8, 1, -6 * i]);
    },
    after(set) {
      const [car, player] = [set.find('Car'), set.add('Player', [3, 0, 0])];
      set.given = { rig: set.script('OrbitCamera'), car, player };
      drive(set.app, car, () => !player.enabled);
      set.event('Get in', 'car:enter');
    },
  },
  'Occlusion: fading what hides the player': {
    templates: WALKER,
    hint: `${RUN} Walk round the red wall, then the grey one.`,
    before(set) {
      set.box('Hedge', [0, 1.5, 2.5], [4, 3, 0.6], red);
      set.box('Wall', [7, 1.5, 2.5], [4, 3, 0.6], rock);
    },
  },
  'Knockback, dash and double jump': {
    templates: WALKER,
    hint: 'WASD runs, Space jumps twice, and E dashes.',
    after(set) {
      const bomb = set.add('Bomb', [1, 0, -2]);
      set.show(bomb, 'sphere', [0.6, 0.6, 0.6], red, [0, 0.3, 0]);
      set.given = { walker: set.script('WalkerController') };
      set.event('Blast', 'blast', bomb.getPosition());
    },
  },
  'A launch pad, a jump pad and wind': {
    templates: WALKER,
    hint: 'Hold W.',
    after: (set) => [pad(set, 'Jump pad', gold), pad(set, 'Launch pad', red), pad(set, 'Far side', blue)],
  },
  'Birds: a flock of boids': {
    templates: WALKER,
    hint: RUN,
    after: (set) => set.script('OrbitCamera').rotateTo(0, 8),
  },
  'Your own fish': {
    templates: ['diver-with-camera', 'sea'],
    hint: 'W swims, A and D steer, and Q and E pitch.',
    floor: [-3, '#d8c48f'],
    before: (set) => set.asset('clownfish.glb', 'container', 'clownfish.glb'),
  },
  'A boss arena': {
    templates: WALKER,
    hint: 'Hold W to enter the arena. Z locks on.',
    before: (set) => set.asset('drums.mp3', 'audio', '../sounds/breeze.wav'),
    after(set) {
      set.show(set.find('Boss'), 'cone', [4, 5, 4], red, [0, 2.5, 0]);
      set.show(set.find('Arena'), 'cylinder', [36, 0.04, 36], COLORS.stone);
      set.event('Stomp', 'boss:stomp');
      set.event('Kill the boss', 'boss:die');
    },
    parent: 'Fight',
  },
  'A cave': {
    templates: ['diver-with-camera', 'sea'],
    hint: 'Hold W to swim through.',
    floor: [-2, '#d8c48f'],
    before(set) {
      set.asset('cave.wav', 'audio', '../sounds/cave.wav');
      for (const side of [-6, 6]) set.box('Rock', [side, 2, -40], [8, 8, 40], rock);
      set.box('Roof', [0, 5, -40], [4, 2, 40], rock);
    },
  },
  'A cutscene': {
    templates: WALKER,
    hint: RUN,
    after(set) {
      set.show(set.find('Gate'), 'box', [5, 4, 0.5], gold);
      set.event('Play again', 'gate:open');
      set.event('Skip', 'skip');
    },
  },
  'Your own controller': {
    hint: RUN,
    scripts: { Hero: { camera: { type: 'entity' } } },
    after: (set) => [
      figure(set, 'Hero', red),
      set.show(set.find('Hero'), 'box', [0.2, 0.2, 0.4], gold, [0, 1.5, -0.3]),
    ],
  },
  'Switching between characters': {
    templates: WALKER,
    hint: RUN,
    after(set) {
      set.box('Pillar', [3, 1.5, -3], [1, 3, 1]);
      set.given = { rig: set.script('OrbitCamera') };
      for (const name of ['Friend', 'Walker']) set.event(`Play ${name}`, 'switch', set.find(name));
    },
  },
  'Split screen for two players': {
    hint: 'WASD moves the left player, and a gamepad the right.',
    after: (set) =>
      ['Red', 'Blue'].forEach(
        (it, i) => (set.find(`${it} camera`).camera.rect = { x: i / 2, y: 0, z: 0.5, w: 1 }),
      ),
  },
  'Rebinding controls in an options menu': {
    templates: WALKER,
    hint: 'Press the button, then the new key. It is kept when you reload.',
    after(set) {
      const walker = set.script('WalkerController');
      set.given = { walker, rig: set.script('OrbitCamera') };
      const button = set.event('Rebind jump', 'menu:rebind', 'walker.jump');
      set.app.on('menu:draw', () => (button.textContent = `Rebind jump (${walker.controls.jump})`));
    },
  },
  'A saved game': {
    templates: WALKER,
    hint: 'Drag to look, save, look elsewhere, and load.',
    after(set) {
      [red, gold, blue, rock].forEach((color, i) =>
        set.box('Tower', [9 * Math.sin(1.6 * i), 2, -9 * Math.cos(1.6 * i)], [1, 4, 1], color),
      );
      set.given = { rig: set.script('OrbitCamera') };
      set.event('Save', 'game:save');
      set.event('Load', 'game:load');
    },
  },
};
