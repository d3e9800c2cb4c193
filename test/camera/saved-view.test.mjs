import { Ray, Vec3 } from 'playcanvas';
import { CameraHint, CameraMode, raycast } from 'playcanvas-fathom';
import { tap } from '../support/keys.mjs';
import { createStage } from './support.mjs';
import { addShot } from './shots/support.mjs';
import { takeWarnings } from '../support/warnings.mjs';

describe('a saved view', () => {
  async function played(rig = {}, firstPerson = false) {
    const stage = await createStage({ rig });
    stage.stand(0.1);
    stage.rig.rotate(130, -25);
    stage.rig.zoom(0.6);
    stage.rig.swapShoulder();
    stage.rig.firstPerson = firstPerson;
    stage.stand(3);
    return { stage, saved: JSON.parse(JSON.stringify(stage.rig.saveView())) };
  }

  function expectSameView(stage, other) {
    expect(stage.eye.distance(other.eye)).toBeLessThan(1e-3);
    expect(stage.camera.forward.distance(other.camera.forward)).toBeLessThan(1e-4);
  }

  describe.each([
    ['a centred camera', {}, false],
    ['a shoulder', { framing: { shoulder: 0.7 } }, false],
    ['first person', {}, true],
  ])('of %s', (_, rig, firstPerson) => {
    test.each([
      ['before the first frame', () => {}],
      ['in play', (it) => (it.stand(0.5), it.rig.zoom(2), it.rig.rotate(-40, 9), it.stand(0.2))],
      ['from first person', (it) => ((it.rig.firstPerson = true), it.stand(1))],
      ['while switched off', (it) => (it.stand(0.5), (it.rig.enabled = false))],
    ])('comes back at once %s, and stays', async (_, prepare) => {
      const { stage, saved } = await played(rig, firstPerson);
      expect(saved).toEqual(stage.rig.saveView());
      const fresh = await createStage({ rig });
      prepare(fresh);
      expect(fresh.rig.restoreView(saved)).toBe(true);
      fresh.rig.enabled = true;
      fresh.game.step();
      expectSameView(fresh, stage);
      fresh.stand(2);
      expectSameView(fresh, stage);
    });
  });

  test("leaves out a hint's pitch, so that the player has their own on leaving it", async () => {
    const stage = await createStage({ rotation: [-10, 0, 0] });
    stage.volume(CameraHint, { aim: 'none', overridePitch: true, pitch: -50 });
    stage.stand(3);
    stage.rig.restoreView(stage.rig.saveView());
    stage.game.step();
    expect(stage.pitch).toBeCloseTo(-50, 1);
    stage.move([0, 0, -5], 4);
    stage.stand(3);
    expect(stage.pitch).toBeCloseTo(-10, 1);
  });

  test.each([
    ['turn', (rig) => rig.rotate(90)],
    ['steps', (rig, app) => tap(app, 'KeyU')],
  ])('keeps the turn of a mode whose look.freedom is %s', async (freedom, turn) => {
    async function open() {
      const stage = await createStage();
      stage.game.attach(stage.camera, CameraMode, { preset: 'isometric', look: { freedom } });
      return stage;
    }
    const [stage, fresh] = [await open(), await open()];
    const start = stage.stand(2).at(-1).yaw;
    turn(stage.rig, stage.game.app);
    expect(Math.abs(stage.stand(3).at(-1).yaw - start)).toBeGreaterThan(40);
    const saved = stage.rig.saveView();
    fresh.rig.restoreView(saved);
    fresh.stand(2);
    expectSameView(fresh, stage);
    turn(fresh.rig, fresh.game.app);
    fresh.stand(2);
    fresh.rig.restoreView(saved);
    fresh.game.step();
    expectSameView(fresh, stage);
  });

  test('that is spoilt is refused whole, with one warning', async () => {
    const { stage, saved } = await played();
    const spoilt = [
      { yaw: '9' },
      { pitch: null },
      { zoom: 0 },
      { shoulder: 3 },
      { side: 2 },
      { firstPerson: 1 },
    ];
    const given = [
      null,
      undefined,
      {},
      JSON.stringify(saved),
      ...spoilt.map((it) => ({ ...saved, yaw: 5, ...it })),
    ];
    for (const it of given) expect(stage.rig.restoreView(it)).toBe(false);
    stage.game.step();
    expect([stage.rig.saveView(), stage.cuts]).toEqual([saved, []]);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Camera": restoreView\(\).*from saveView\(\)/)]);
  });
});

describe('the aim ray', () => {
  const along = ({ origin, direction }, metres) => origin.clone().addScaled(direction, metres);

  test('runs through the middle of the screen, from beside the target', async () => {
    const stage = await createStage({ rig: { framing: { shoulder: 0.8 } }, rotation: [-12, 40, 0] });
    stage.stand(1);
    const out = new Ray();
    expect(stage.rig.getAimRay(out)).toBe(out);
    for (const metres of [0, 50]) expect(stage.screen(along(out, metres)).extent).toBeLessThan(1e-4);
    expect(out.direction.length()).toBeCloseTo(1, 5);
    expect(out.origin.distance(stage.pivot)).toBeLessThan(0.85);
  });

  test('misses a post behind the character', async () => {
    const stage = await createStage({ rig: { framing: { shoulder: 0.8 }, autoFollow: false } });
    stage.game.box('Post', [0.8, 1, 2.5], [0.3, 1, 0.05], { tags: ['fathom-camera-ignore'] });
    const mark = stage.game.box('Mark', [0, 1, -9], [3, 3, 0.5]);
    stage.stand(1);
    const ray = stage.rig.getAimRay();
    expect(raycast(stage.game.app, stage.eye, along(ray, 50)).entity.name).toBe('Post');
    expect(raycast(stage.game.app, ray.origin, along(ray, 50)).entity).toBe(mark);
  });

  test('does not shake', async () => {
    const stage = await createStage();
    stage.stand(1);
    const still = stage.rig.getAimRay();
    stage.rig.shake({ amplitude: 0.5, duration: 2 });
    stage.stand(0.3);
    expect(stage.camera.forward.distance(still.direction)).toBeGreaterThan(1e-3);
    expect(along(stage.rig.getAimRay(), 50).distance(along(still, 50))).toBeLessThan(1e-4);
  });

  test('starts at the eye in a shot, and before the first frame', async () => {
    const stage = await createStage({ rotation: [0, 90, 0] });
    expect(along(stage.rig.getAimRay(), 1).distance(new Vec3(-1, 0, 0))).toBeLessThan(1e-5);
    addShot(stage, [4, 3, 9]).play();
    stage.stand(1.2);
    expect(stage.rig.getAimRay().origin.distance(new Vec3(4, 3, 9))).toBeLessThan(1e-5);
  });
});
