import { Vec3 } from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { Dice } from '../judge/dice.mjs';
import { createGame } from '../support/game.mjs';
import { addOverlay } from './support.mjs';

/** A walled yard of pillars and low roofs, with volumes and a shot. The same seed builds the same one, as a relaunch does. */
export async function createYard(seed, { Controller = fathom.WalkerController, ammo, furnish } = {}) {
  const game = await createGame({ ammo });
  const dice = new Dice(`yard ${seed}`);
  const spot = (y) => [dice.pick([-1, 1]) * dice.range(2, 12), y, dice.about(12)];
  const zone = (name, position, half) =>
    game.add(name, { position, collision: { type: 'box', halfExtents: new Vec3(half) } });
  game.box('Floor', [0, -0.5, 0], [30, 0.5, 30]);
  for (const side of [-14, 14]) {
    game.box('Wall', [side, 4, 0], [0.5, 4, 14]);
    game.box('Wall', [0, 4, side], [14, 4, 0.5]);
  }
  for (let i = 0; i < 14; i++) game.box('Pillar', spot(3), [dice.range(0.1, 0.9), 3, dice.range(0.1, 0.9)]);
  for (let i = 0; i < 3; i++) game.box('Roof', spot(2.5), [2, 0.2, 2]);
  const volumes = [
    game.attach(zone('Hint', spot(2), [3, 3, 3]), fathom.CameraHint, {
      aim: 'direction',
      overridePitch: true,
      pitch: -40,
    }),
    game.attach(zone('Zoom', spot(2), [3, 3, 3]), fathom.ZoomZone, { maxDistance: 3 }),
    game.attach(game.add('Shot', { position: [0, 9, 0] }), fathom.CameraShot, {
      trigger: zone('Trigger', spot(1), [2, 2, 2]),
      watchSubject: true,
    }),
  ];
  const player = game.add('Player', { position: [0, Controller === fathom.DiverController ? 5 : 0, 0] });
  const controller = Controller && game.attach(player, Controller);
  const camera = game.add('Camera', { rotation: [-15, 0, 0], camera: { fov: 55 } });
  const rig = game.attach(camera, fathom.OrbitCamera, { target: player });
  const yard = { game, player, controller, camera, rig, volumes, zone };
  yard.more = furnish?.(yard);
  return { ...yard, overlay: addOverlay(game, { visible: false }) };
}

/** Plays with seeded input and uneven frames. `each` is called with the dice whenever the input changes. Returns the eye's places. */
export function wander({ game, controller, rig, camera }, seed, seconds, each) {
  const dice = new Dice(`wander ${seed}`);
  const eyes = [];
  let [look, until] = [[0, 0], 0];
  for (let time = 0; time < seconds;) {
    const dt = dice.range(1 / 70, 1 / 25);
    if (time >= until) {
      until = time + dice.range(0.4, 2);
      const [x, y, press] = [dice.about(1), dice.range(-0.4, 1), dice.chance(0.2)];
      const walking = { x, y, jump: press, sprint: dice.chance(0.3) };
      const swimming = { steer: x, pitch: Math.round(dice.about(1)), swim: 1, boost: press };
      controller?.setInput(
        dice.chance(0.15) ? {} : controller instanceof fathom.DiverController ? swimming : walking,
      );
      look = dice.chance(0.25) ? [dice.about(120), dice.about(20)] : [0, 0];
      if (dice.chance(0.1)) rig.zoom(dice.range(0.7, 1.4));
      if (dice.chance(0.05)) rig.resetView();
      if (dice.chance(0.05)) rig.swapShoulder();
      each?.(dice);
    }
    rig.rotate(look[0] * dt, look[1] * dt);
    game.step(dt);
    time += dt;
    eyes.push(camera.getPosition().clone());
  }
  return eyes;
}

/** Steps the game until a replay has ended, and gives its result. */
export async function replay({ game, overlay }, recording, { hz = 10, each } = {}) {
  let result;
  void overlay.playReplay(recording).then((it) => (result = it));
  for (let frame = 0; result === undefined && frame < 40 * hz; frame++) {
    game.step(1 / hz);
    await null;
    if (result === undefined) each?.();
    await null;
  }
  return result;
}
