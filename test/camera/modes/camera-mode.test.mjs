import { createStage } from '../support.mjs';
import { addMode } from './support.mjs';

test('a mode changes only what it names, and gives back the view that the player had', async () => {
  const stage = await createStage({ rotation: [-10, 30, 0] });
  const mode = addMode(stage, { distance: 14, pitch: -60, yaw: -90, follow: { lag: 0.5 } });
  stage.stand(0.1);
  stage.rig.zoom(0.5);
  stage.stand(2);
  mode.play();
  stage.stand(1);
  expect([stage.distance, stage.pitch, stage.yaw, stage.rig.fov].map(Math.round)).toEqual([14, -60, -90, 60]);
  stage.rig.rotate(40, 10);
  stage.rig.zoom(1.2);
  stage.stand(1);
  expect([stage.distance, stage.pitch, stage.yaw].map(Math.round)).toEqual([17, -50, -50]);
  mode.stop();
  stage.stand(1);
  expect(stage.distance).toBeCloseTo(2.5, 4);
  expect(stage.pitch).toBeCloseTo(-10, 4);
  expect(stage.yaw).toBeCloseTo(30, 4);
  expect([stage.rig.distance, stage.rig.follow.lag]).toEqual([5, 0.1]);
});
