import { Vec3 } from 'playcanvas';
import { CameraBounds } from 'playcanvas-fathom';
import { rayThrough } from '../camera/flat/support.mjs';
import { addMode } from '../camera/modes/support.mjs';
import { addBlock, createStage } from '../camera/support.mjs';
import { addOverlay, drawnIn, nearest, only } from './support.mjs';

test('a faded wall, bounds and the projection each name themselves', async () => {
  const stage = await createStage();
  const overlay = addOverlay(stage.game);
  addBlock(stage.game, [0, 2, 1], [2, 2, 0.25], { tags: ['fathom-fade'] });
  stage.volume(CameraBounds, {}, { name: 'Arena', size: [3, 6, 3] });
  const causes = () => {
    stage.stand(2);
    return overlay.explain().causes.map((it) => [it.stage, ...it.entities.map(({ name }) => name)].join(' '));
  };
  expect(causes()).toEqual(expect.arrayContaining(['occluders Block', 'bounds Arena']));
  addMode(stage, { projection: 'orthographic', playOnStart: true });
  expect(causes()).toContain('projection');
});

test('an orthographic side-on mode is drawn as its curve, and the box that the camera sees from it', async () => {
  const stage = await createStage();
  const trigger = stage.game.add('Stretch', {
    position: [0, 1.5, 0],
    collision: { type: 'box', halfExtents: new Vec3(3, 3, 3) },
  });
  const waypoints = [-8, 8].map((it) => stage.game.add('Point', { position: [it, 0, it] }));
  addMode(stage, { preset: 'sideOn', projection: 'orthographic', trigger, waypoints });
  addOverlay(stage.game, { draw: only('paths') });
  stage.stand(2);
  const { from, way } = rayThrough(stage.camera, 1, 1);
  from.addScaled(way, stage.eye.sub(from).dot(way));
  const drawn = drawnIn(stage.game);
  expect(nearest(drawn, from.toArray())).toBeLessThan(0.01);
  expect(nearest(drawn, [4, 0, 4])).toBeLessThan(0.2);
});
