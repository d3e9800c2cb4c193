// Plays a scenario on the real engine, with any camera, under the recorder. A scenario is plain data:
//   solids   as `Geometry` takes them
//   rig      the recorder's, and `fov`, `aspect`, `nearClip`, `autoFollow` and the target's `capsule`, if any
//   start    the frame that is held for a second first
//   frames   each `{ dt, position, heading, look, movers }`; `look` is all the yaw and pitch asked for so far
//   steady   whether every frame is 1/60 s
import { Vec3 } from 'playcanvas';
import { makeMesh } from '../collision/meshes.mjs';
import { addRenderAsset } from '../support/assets.mjs';
import { createGame } from '../support/game.mjs';
import { Geometry } from './geometry.mjs';
import { Recorder } from './recorder.mjs';

export function addSolid(game, spec) {
  const { name, type, position, rotation, scale, moving, halfExtents, radius, height = 2 * radius } = spec;
  let sizes = { radius, height };
  if (type === 'box') sizes = { halfExtents: new Vec3(halfExtents) };
  if (type === 'mesh') sizes = { renderAsset: addRenderAsset(game, makeMesh(game, spec)).id };
  return game.solid(
    name,
    { type, ...sizes },
    { type: moving ? 'kinematic' : 'static', position, rotation, scale, tags: spec.tags },
  );
}

function addTarget(game, { capsule }, { position, heading = 0 }) {
  const place = { position, rotation: [0, heading, 0] };
  if (!capsule) return game.add('Target', place);
  const { radius, height, centre } = capsule;
  const collision = { type: 'capsule', radius, height, linearOffset: new Vec3(0, centre, 0) };
  return game.solid('Target', collision, { type: 'kinematic', ...place });
}

/**
 * @param attachCamera given `{ game, camera, target, rig, onCut }`, returns `{ look(asked, turn) }`
 * @param options.watch gets each frame's state, and `{ game, camera, target, driver }`
 * @returns the recorder
 */
export async function play(
  { solids, rig, start, frames, steady },
  attachCamera,
  { ammo = false, watch } = {},
) {
  const game = await createGame({ ammo, width: Math.round(1080 * rig.aspect), height: 1080 });
  const movers = solids.map((spec) => addSolid(game, spec)).filter((_, i) => solids[i].moving);
  const target = addTarget(game, rig, start);
  const camera = game.add('Camera', {
    rotation: [start.look[1], start.look[0], 0],
    camera: { fov: rig.fov, nearClip: rig.nearClip },
  });
  let cut;
  const driver = attachCamera({ game, camera, target, rig, onCut: () => (cut = true) });
  game.run(1, { before: () => driver.look(start.look, [0, 0]) });

  const geometry = new Geometry(solids);
  const recorder = new Recorder(geometry, camera, rig, { rawMoves: steady });
  recorder.begin(start.position);
  let lastLook = start.look;
  for (const { dt, position, heading = 0, look, movers: poses = [] } of frames) {
    const turn = [look[0] - lastLook[0], look[1] - lastLook[1]];
    lastLook = look;
    cut = false;
    target.setPosition(...position);
    target.setEulerAngles(0, heading, 0);
    poses.forEach((pose, i) => {
      movers[i].setPosition(...pose.position);
      movers[i].setEulerAngles(...pose.rotation);
    });
    geometry.move(poses);
    driver.look(look, turn);
    game.step(dt);
    const state = recorder.record({ dt, position, turn, asked: rig.autoFollow ? null : look, cut });
    watch?.(state, { game, camera, target, driver });
  }
  game.destroy();
  return recorder;
}
