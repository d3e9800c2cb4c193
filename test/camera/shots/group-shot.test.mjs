import { Vec3 } from 'playcanvas';
import { largest } from '../../support/numbers.mjs';
import { createStage, moves } from '../support.mjs';
import { addShot } from './support.mjs';

/** A person 1.8 m tall, with the origin at the feet. */
function addPerson({ game }, position) {
  const person = game.add('Person', { position });
  const shape = {
    render: { type: 'capsule' },
    collision: { type: 'capsule' },
    rigidbody: { type: 'kinematic' },
  };
  game.add('Body', { parent: person, position: [0, 0.9, 0], scale: [0.6, 0.9, 0.6], ...shape });
  return person;
}

const widest = (stage, group) =>
  largest(
    group.flatMap((it) =>
      [0, 1.8].map(
        (y) =>
          stage.screen(
            it
              .getPosition()
              .clone()
              .add(new Vec3(0, y, 0)),
          ).extent,
      ),
    ),
  );

test.each(['move', 'zoom'])('a two-shot that fits by %s shows heads and feet', async (fit) => {
  const stage = await createStage({ at: [0, 0, 9] });
  const group = [-0.6, 0.6].map((x) => addPerson(stage, [x, 0, 0]));
  addShot(stage, [0, 1, 4], {
    rotation: [0, 0, 0],
    group,
    blendIn: 0,
    framing: { fit, padding: 0.1 },
  }).play();
  stage.stand(0.2);
  expect(widest(stage, group)).toBeLessThan(1);
  expect(widest(stage, group)).toBeGreaterThan(0.6);
});

test('a group shot stays this side of a wall, widens to keep the group, and backs off smoothly once the wall goes', async () => {
  const stage = await createStage({ at: [-9, 0, 0] });
  const wall = stage.game.box('Wall', [2.2, 2, 0], [0.2, 2, 9]);
  const group = [-1.5, 1.5].map((z) => addPerson(stage, [0, 0, z]));
  addShot(stage, [1.5, 1, 0], { rotation: [0, 90, 0], group, blendIn: 0 }).play();
  stage.stand(0.2);
  expect(stage.eye.x).toBeLessThan(1.9);
  expect(widest(stage, group)).toBeLessThan(1);
  wall.destroy();
  const frames = stage.stand(3);
  expect([stage.eye.x > 2.6, frames.at(-1).fov]).toEqual([true, expect.closeTo(60, 1)]);
  expect(largest(moves(frames))).toBeLessThan(0.1);
});

test('a pair with their backs to the wall that the shot is behind are shown from along it', async () => {
  const stage = await createStage({ at: [-9, 0, 0] });
  stage.game.box('Wall', [1.4, 2, 0], [1, 2, 9]);
  const group = [-1, 1].map((z) => addPerson(stage, [0, 0, z]));
  addShot(stage, [3, 1, 0], { rotation: [0, 90, 0], group, blendIn: 0 }).play();
  const { eye, fov } = stage.stand(1).at(-1);
  expect(eye.x).toBeLessThan(0.3);
  expect(fov).toBeLessThan(90);
  expect(widest(stage, group)).toBeLessThan(1);
});

test('a group shot comes in past a pillar that would hide one of the group', async () => {
  const stage = await createStage({ at: [-9, 0, 0] });
  const group = [-4, 4].map((z) => addPerson(stage, [0, 0, z]));
  stage.game.box('Pillar', [4, 2, 1.2], [0.3, 2, 0.6]);
  addShot(stage, [9, 1, 0], { rotation: [0, 90, 0], group, blendIn: 0 }).play();
  stage.stand(0.2);
  const { x } = stage.eye;
  // Where the line of sight to the second passes the pillar's nearer face.
  expect(4 * (1 - 3.7 / x)).toBeLessThan(0.6);
  expect(widest(stage, group)).toBeLessThan(1);
});

test('a pillar that hides nobody, or that a pair walks past, leaves a group shot alone', async () => {
  const stage = await createStage({ at: [-9, 0, 0] });
  const group = [-2, 2].map((z) => addPerson(stage, [0, 0, z]));
  stage.game.box('Pillar', [1, 2, 0], [0.3, 2, 0.3]);
  addShot(stage, [9, 1, 0], { rotation: [0, 90, 0], group, blendIn: 0 }).play();
  const walk = (_, dt) => group.forEach((it) => it.translate(0, 0, 1.5 * dt));
  const frames = [...stage.stand(0.5), ...stage.stand(4, { before: walk })];
  expect(largest(frames.map((it) => it.fov))).toBeCloseTo(60, 3);
  expect(widest(stage, group)).toBeLessThan(1);
});
