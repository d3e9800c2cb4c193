import { Script, Vec3 } from 'playcanvas';
import { WaterVolume } from 'playcanvas-fathom';
import { charactersOf } from '../../src/core/records/characters.ts';
import { School } from '../../src/fish/layout.ts';
import { Target } from '../../src/core/records/target.ts';
import { createGame } from '../support/game.mjs';
import { addSchool, box, positionsOf } from './support.mjs';

/** Plays a reef for 3 seconds, moves it by `by`, and gives the fish's places in it for the next 12 frames. */
async function reef(when, by, properties) {
  const game = await createGame();
  const parent = game.add('Level');
  game.add('Camera', { parent, position: [0, 0, 40], camera: {} });
  game.attach(game.add('Sea', { parent, position: [0, 3, 0] }), WaterVolume);
  game.box('Rock', [2, -2, 0], [2, 2, 2], { parent });
  game.box('Floor', [0, -5, 0], [20, 1, 20], { parent });
  const school = addSchool(game, { count: 300, ...properties }, { parent, collision: box(6, 5, 6) });
  game.run(3);
  school.attract(new Vec3(-3, 0, 0), 20, 5);
  game.step();
  class Shifter extends Script {
    static scriptName = 'shifter';
    [when]() {
      parent.setPosition(...by);
      this.enabled = false;
    }
  }
  game.attach(game.add('Game'), Shifter);
  return Array.from(
    { length: 12 },
    () => (game.step(), positionsOf(school).map((it) => it.sub(new Vec3(by)))),
  );
}

test.each([
  ['update', [1000, 0, 0], { lod: false }],
  ['update', [-700, 300, 64], { lod: true }],
  ['postUpdate', [0, -50, 1000], { lod: false }],
  ['postUpdate', [30, 0, 0], { species: 'snapper', count: 60 }],
])('a shift of the origin in %s, by %j, does not show in the fish: %j', async (when, by, properties) => {
  const [still, shifted] = [await reef(when, [0, 0, 0], properties), await reef(when, by, properties)];
  const strays = still.map((frame, i) => Math.max(...frame.map((it, fish) => it.distance(shifted[i][fish]))));
  expect(strays[0]).toBeLessThan(0.002);
  expect(strays.at(-1)).toBeLessThan(0.03);
});

test('a school looks only at the characters that are near it, and still flees them', async () => {
  async function looksWith(schoolCount) {
    const game = await createGame();
    const schools = Array.from({ length: schoolCount }, (_, i) =>
      addSchool(game, { count: 20 }, { position: [0, 0, 50 * i], collision: box(3, 2, 3) }),
    );
    let looks = 0;
    const targets = Array.from({ length: 100 }, (_, i) => {
      const { position, ...target } = new Target();
      position.set(100, 0, 5 * i);
      Object.defineProperty(target, 'position', { get: () => (looks++, position) });
      charactersOf(game.app).set(game.add('Character'), target);
      return target;
    });
    game.run(0.1);
    const counted = looks;
    const { boids } = schools.at(-1).runtime;
    const felt = () => (game.step(), boids.world.heap.integers[boids.record + School.ThreatCount]);
    expect(felt()).toBe(0);
    targets[7].position.copy(schools.at(-1).getPosition(0));
    expect(felt()).toBe(1);
    charactersOf(game.app).clear();
    expect(felt()).toBe(0);
    return counted;
  }
  expect(await looksWith(10)).toBe(await looksWith(1));
});
