import { Entity } from 'playcanvas';
import { CameraTunnel, OrbitCamera } from 'playcanvas-fathom';
import { createStage } from '../camera/support.mjs';
import { takeWarnings } from '../support/warnings.mjs';

test('a group given in part is filled in, and two scripts given one group do not share it', async () => {
  const framing = { shoulder: 1 };
  const stage = await createStage({ rig: { framing } });
  const other = stage.game.attach(stage.game.add('Other', { camera: {} }), OrbitCamera, {
    target: stage.player,
    framing,
  });
  stage.rig.framing.shoulder = 2;
  expect({ ...other.framing }).toEqual({ shoulder: 1, leadRoom: 0 });
  expect(stage.stand(0.1)[0].eye.x).toBeCloseTo(2, 3);
});

test('a bad value is kept as it was given, warns once for each fault however often it recurs, and can be mended', async () => {
  const stage = await createStage();
  for (const distance of [NaN, 3, NaN, -1, -2, 'far']) {
    stage.rig.distance = distance;
    stage.stand(0.1);
    expect(stage.rig.distance).toBe(distance);
  }
  stage.rig.distance = 7;
  expect(stage.stand(0.5).at(-1).distance).toBeCloseTo(7, 3);
  expect(takeWarnings()).toEqual(
    ['NaN', '-1', '"far"'].map((it) => expect.stringContaining(`distance is ${it},`)),
  );
});

test('edits made in place, to a vector or a list, are noticed', async () => {
  const stage = await createStage();
  const tunnel = stage.volume(CameraTunnel, {});
  stage.stand(0.1);
  stage.rig.pivotOffset.x = NaN;
  tunnel.waypoints.push(...[0, 5].map((x) => stage.game.add('Point', { position: [x, 0, -x] })));
  expect(stage.stand(3).at(-1).yaw).toBeCloseTo(-45, 2);
  expect(takeWarnings()).toEqual([expect.stringContaining('pivotOffset is [NaN, 1.5, 0]')]);
  stage.rig.pivotOffset.x = 0;
  expect(stage.stand(2).at(-1).eye.y).toBeCloseTo(1.5, 3);
});

test('an entity that is not yet in the scene is not taken for a destroyed one', async () => {
  const stage = await createStage();
  stage.rig.target = new Entity('Loose', stage.game.app);
  stage.rig.target.setPosition(3, 0, 0);
  expect(stage.stand(0.1)[0].eye.x).toBeCloseTo(3, 3);
});

test("a warning gives the entity's path, and its name stays text", async () => {
  const stage = await createStage({ rig: { distance: NaN } });
  stage.camera.reparent(stage.game.add('Rig %c<b>'));
  stage.game.step();
  expect(takeWarnings()).toEqual([expect.stringContaining('OrbitCamera on "Rig %c<b>/Camera": distance')]);
});
