import { CameraShot, OrbitCamera } from 'playcanvas-fathom';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { makeLevel } from '../../judge/levels.mjs';
import { addSolid } from '../../judge/play.mjs';
import { gap, raised } from '../../judge/vectors.mjs';
import { View } from '../../judge/view.mjs';
import { walk } from '../../judge/walk.mjs';
import { createGame } from '../../support/game.mjs';
import { isClear } from './support.mjs';

const FURTHEST = 15;

/** Blends from the orbit to a shot, on to another and back, among places that a player walks through. Doors are left out. */
export async function blendsThrough(kind, seed, rounds = 8) {
  const dice = new Dice(`blends ${kind} ${seed}`);
  const level = makeLevel(kind, new Dice(`level ${kind} ${seed}`));
  const solids = level.solids.filter((it) => !it.moving);
  const geometry = new Geometry(solids);
  const path = walk(dice, level, 30).map((it) => it.feet);
  const places = path
    .filter((_, i) => i % 15 === 0)
    .map((feet) => raised(feet, dice.range(1, 1.7)))
    .filter((it) => !geometry.holding(it) && geometry.clearance(it, 0.25) >= 0.25);
  const game = await createGame();
  for (const solid of solids) addSolid(game, solid);
  const target = game.add('Target');
  const camera = game.add('Camera', { camera: { fov: 60 } });
  const rig = game.attach(camera, OrbitCamera, { target });
  rig.pivotOffset.y = 1.5;
  const result = { blends: 0, cuts: [], inWall: 0, longest: 0 };

  function blend(start) {
    const from = camera.getPosition().toArray();
    const { cuts } = rig;
    let began;
    start();
    game.run(1.6, {
      hz: 30,
      before: () => (began = performance.now()),
      after() {
        result.longest = Math.max(result.longest, performance.now() - began);
        result.inWall += !isClear(geometry, new View(camera));
      },
    });
    result.blends++;
    if (rig.cuts > cuts) result.cuts.push({ from, to: camera.getPosition().toArray() });
  }

  for (let round = 0; round < rounds; round++) {
    const feet = dice.pick(path);
    const near = places.filter((it) => gap(it, feet) > 2 && gap(it, feet) < FURTHEST);
    if (near.length === 0) continue;
    target.setPosition(...feet);
    rig.rotateTo(dice.about(180), -15);
    rig.snap();
    game.run(0.5, { hz: 30 });
    const shots = [0, 1].map(() => {
      const entity = game.add('Shot', { position: dice.pick(near) });
      return game.attach(entity, CameraShot, { watchSubject: true, blendIn: 1.5, blendOut: 1.5 });
    });
    for (const shot of shots) blend(() => shot.play());
    blend(() => shots.forEach((it) => it.stop()));
    for (const shot of shots) shot.entity.destroy();
  }
  game.destroy();
  return result;
}
