import { readFileSync } from 'node:fs';
import { Curve, Template, Vec3 } from 'playcanvas';
import { CameraMode, CameraShot, registerFathom, WalkerController } from 'playcanvas-fathom';
import { createStage, moves } from '../support.mjs';
import { addShot, film, flush, isClear, jolt, watch } from './support.mjs';
import { addOverlay, drawnIn, nearest, only } from '../../debug/support.mjs';
import { box } from '../../judge/course.mjs';
import { Dice } from '../../judge/dice.mjs';
import { Geometry } from '../../judge/geometry.mjs';
import { addSolid } from '../../judge/play.mjs';
import { View } from '../../judge/view.mjs';
import { hold } from '../../support/keys.mjs';
import { largest } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';

const VIEWS = ['twoShot', 'overListener', 'overSpeaker'];

/** Ann and Bob, who stand on their origins. The camera's own subject is elsewhere, on their +X side. */
async function createTalk({ apart = 2, heights = [1.8, 1.8], solids = [], at = [6, 0, 3], ...options } = {}) {
  const stage = await createStage({ at, ...options });
  const { game } = stage;
  const [ann, bob] = ['Ann', 'Bob'].map((name, i) => {
    const [entity, height] = [game.add(name, { position: [0, 0, -i * apart] }), heights[i]];
    const body = { position: [0, height / 2, 0], scale: [height / 4, height, height / 6] };
    game.add('Body', { parent: entity, render: { type: 'box' }, ...body });
    return Object.assign(entity, {
      eyes: () =>
        entity
          .getPosition()
          .clone()
          .add(new Vec3(0, height * 0.92, 0)),
    });
  });
  for (const solid of solids) addSolid(game, solid);
  const geometry = new Geometry(solids);
  stage.stand(0.2);
  const shot = (view, properties) =>
    game.attach(game.add('Shot'), CameraShot, {
      speaker: bob,
      listener: ann,
      blendIn: 0,
      ...properties,
      dialogue: { view, ...properties?.dialogue },
    });
  /** 1 while the eye is to the right of the line from Ann to Bob. */
  const side = () => {
    const line = bob.getPosition().clone().sub(ann.getPosition());
    return Math.sign(stage.eye.sub(ann.getPosition()).dot(new Vec3().cross(line, Vec3.UP)));
  };
  const sees = (it) => !geometry.crossed(stage.eye.toArray(), it.eyes().toArray());
  const cutTo = (...given) => (shot(...given).play(), stage.stand(0.1));
  return { stage, game, ann, bob, geometry, shot, side, sees, cutTo };
}

describe.each([
  ['two alike', {}],
  ['two nose to nose', { apart: 0.7 }],
  ['two far apart', { apart: 12 }],
  ['a child', { heights: [1.8, 0.9] }],
  ['a giant', { heights: [1.8, 5], apart: 4 }],
  ['a phone held upright', { width: 390, height: 844 }],
  ['a horizontal field of view', { lens: { horizontalFov: true } }],
])('with %s', (_, options) => {
  test.each(VIEWS)('%s has both faces on screen, each on its own side, and a level horizon', async (view) => {
    const { stage, ann, bob, cutTo } = await createTalk(options);
    cutTo(view);
    const squeeze = options.lens?.horizontalFov ? 16 / 9 : 1;
    const [near, far] = [ann, bob]
      .map((it) => stage.screen(it.eyes()))
      .map(({ x, y }) => ({ x: x * squeeze, y: y * squeeze }));
    for (const { x, y } of [near, far]) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.87);
    expect(far.x - near.x).toBeGreaterThan(0.3);
    expect(Math.max(near.y, far.y)).toBeGreaterThan(0.25);
    expect(Math.abs(new View(stage.camera).roll)).toBeLessThan(0.01);
    expect(stage.eye.y).toBeGreaterThan(0.3);
  });
});

test("over a shoulder, the eye is behind its owner, and the other's eyes are on the upper third", async () => {
  const { stage, ann, bob, cutTo } = await createTalk();
  cutTo('overListener');
  expect([stage.eye.z > 0.8, stage.screen(bob.eyes()).y]).toEqual([true, expect.closeTo(1 / 3, 1)]);
  cutTo('overSpeaker');
  expect([stage.eye.z < -2.8, stage.screen(ann.eyes()).y]).toEqual([true, expect.closeTo(1 / 3, 1)]);
});

describe('the side of the line', () => {
  test.each([
    ['where the camera already is, in the open', {}, {}, 1],
    ['the same from the other side', { at: [-6, 0, 3] }, {}, -1],
    [
      'the far one, if a wall is on the near one',
      { solids: [box('Wall', [0.9, 2, -1], [0.2, 2, 5])] },
      {},
      -1,
    ],
    ['the one that the designer chose', {}, { side: 'left' }, -1],
  ])('is %s', async (_, options, dialogue, expected) => {
    const { ann, bob, side, sees, cutTo } = await createTalk(options);
    for (const view of VIEWS) {
      cutTo(view, { dialogue });
      expect([side(), sees(ann), sees(bob)]).toEqual([expected, true, true]);
    }
  });

  test('is the clear one under a mode that sees through walls, too', async () => {
    const solids = [box('Wall', [0.9, 2, -1], [0.2, 2, 5])];
    const { stage, game, ann, bob, sees, cutTo } = await createTalk({ solids });
    game.attach(game.add('Mode'), CameraMode, { preset: 'topDown' });
    stage.stand(1.5);
    for (const view of VIEWS) {
      cutTo(view);
      expect([sees(ann), sees(bob)]).toEqual([true, true]);
    }
  });

  test('holds when the two are named the other way round, through a cutaway, and against a later wall', async () => {
    const { stage, game, ann, bob, side, cutTo } = await createTalk();
    cutTo('twoShot');
    addShot(stage, [-9, 2, 0], { blendIn: 0 }).play();
    stage.stand(5);
    game.box('Wall', [1, 2, -1], [0.2, 2, 5]);
    for (const view of VIEWS) {
      cutTo(view, { speaker: ann, listener: bob, dialogue: { side: 'right' } });
      expect([side(), stage.eye.x < 0.8]).toEqual([1, true]);
    }
  });

  test('is chosen afresh once the player has had the view back for a while', async () => {
    const { stage, game, side, cutTo } = await createTalk();
    cutTo('twoShot', { hold: 0.5, blendOut: 0 });
    stage.player.setPosition(-20, 0, 0);
    game.run(3.5);
    cutTo('twoShot');
    expect(side()).toBe(-1);
  });

  test('holds in every frame while the two circle each other and the shots blend', async () => {
    const { stage, ann, bob, shot, side } = await createTalk();
    shot('twoShot').play();
    stage.stand(0.1);
    const sides = new Set();
    const before = (time) => {
      sides.add(side());
      const half = new Vec3(Math.sin(time), 0, Math.cos(time));
      ann.setPosition(half.x + time, 0, half.z - 1);
      bob.setPosition(time - half.x, 0, -half.z - 1);
    };
    const views = ['overListener', 'overSpeaker', 'twoShot', 'overSpeaker', 'overListener'];
    const script = Object.fromEntries(
      views.map((it, i) => [i * 1.3 + 0.5, () => shot(it, { blendIn: i === 2 ? 2 : 1 }).play()]),
    );
    film(stage, 8, { before, script });
    expect([[...sides], stage.cuts]).toEqual([[1], ['shot']]);
  });
});

test('a blend between the shoulders goes round the two and keeps them on screen', async () => {
  const scene = async (hz) => {
    const { stage, ann, bob, shot, cutTo } = await createTalk({ at: [-30, 0, 0] });
    cutTo('overListener');
    shot('overSpeaker', { blendIn: 1.5 }).play();
    const before = () =>
      expect(stage.screen(new Vec3().lerp(ann.eyes(), bob.eyes(), 0.5)).extent).toBeLessThan(0.7);
    return film(stage, 1.6, { hz, before });
  };
  expect(jolt(await scene(240)) / jolt(await scene(120))).toBeLessThan(0.6);
});

test('30 and 144 Hz agree while the two walk', async () => {
  const eyeAt = async (hz) => {
    const { stage, ann, bob, cutTo } = await createTalk();
    cutTo('overListener');
    const before = (time) => (ann.setPosition(Math.sin(time), 0, 0), bob.setPosition(0, 0, -2 - time));
    return film(stage, 2, { hz, before }).at(-1).eye;
  };
  expect((await eyeAt(30)).distance(await eyeAt(144))).toBeLessThan(0.02);
});

test('among random pillars and walls it is never in one, never crosses, and nearly always shows the face', async () => {
  let [shots, hidden] = [0, 0];
  for (let seed = 0; seed < 25; seed++) {
    const dice = new Dice(`dialogue ${seed}`);
    const solids = Array.from({ length: 12 }, (_, i) =>
      box(
        `Block ${i}`,
        [dice.about(5), 1.5, dice.about(5) - 1],
        [dice.range(0.1, 1.5), 1.5, 0.25],
        [0, dice.range(0, 180), 0],
      ),
    ).filter((it) =>
      [0, -0.5, -1, -1.5, -2].every(
        (z) =>
          !new Geometry([it]).holding([0, 1.6, z]) && new Geometry([it]).clearance([0, 1.6, z], 0.5) >= 0.5,
      ),
    );
    const { stage, game, ann, bob, geometry, shot, side, sees } = await createTalk({
      solids,
      at: [12, 0, 0],
    });
    const sides = new Set();
    for (const [index, view] of [...VIEWS, 'twoShot'].entries()) {
      shot(view, { blendIn: index === 0 ? 0 : 0.5 }).play();
      game.run(0.6, {
        hz: 30,
        after: () => (sides.add(side()), expect(isClear(geometry, new View(stage.camera))).toBe(true)),
      });
      shots++;
      hidden += !sees(view === 'overSpeaker' ? ann : bob);
    }
    expect([seed, sides.size]).toEqual([seed, 1]);
    game.destroy();
  }
  expect(hidden / shots).toBeLessThan(0.02);
});

test('it lets a passer-by go past, and moves smoothly for one who stays, which the overlay names', async () => {
  const { stage, game, bob, side, cutTo } = await createTalk();
  const overlay = addOverlay(game);
  cutTo('twoShot');
  const [start, between] = [stage.eye, new Vec3().lerp(stage.eye, bob.eyes(), 0.4)];
  game.box('Post', between.toArray(), [0.1, 2, 0.1], { type: 'kinematic' });
  expect(largest(moves(film(stage, 0.4)))).toBeLessThan(1e-6);
  expect(largest(moves(film(stage, 3)))).toBeLessThan(0.06);
  expect([stage.eye.distance(start) > 0.3, side()]).toEqual([true, 1]);
  expect(overlay.explain().causes.find((it) => it.stage === 'dialogue').entities[0]?.name).toBe('Post');
});

test('one shot follows a change of speaker, and stops when the speaker is destroyed', async () => {
  const { stage, ann, bob, shot, side } = await createTalk();
  const talk = shot('overListener', { blendIn: 1 });
  talk.play();
  stage.stand(1.1);
  Object.assign(talk, { speaker: ann, listener: bob });
  expect(largest(moves(film(stage, 1.1)))).toBeLessThan(0.3);
  expect([stage.eye.z < -2.8, side()]).toEqual([true, 1]);
  ann.destroy();
  stage.stand(1.2);
  expect([talk.playing, stage.cuts, Math.round(stage.distance)]).toEqual([false, [], 5]);
});

test('eyes that are given replace those that are measured', async () => {
  const { stage, bob, cutTo } = await createTalk();
  cutTo('overListener', { dialogue: { speakerEyes: 2.4, listenerEyes: 2.4 } });
  expect(
    stage.screen(
      bob
        .getPosition()
        .clone()
        .add(new Vec3(0, 2.4, 0)),
    ).y,
  ).toBeCloseTo(1 / 3, 1);
});

test('a speaker with no one to talk to warns once', async () => {
  const { stage, bob, cutTo } = await createTalk();
  cutTo('twoShot', { listener: bob });
  cutTo('twoShot', { speaker: stage.player, listener: null });
  expect(takeWarnings()).toEqual([
    expect.stringMatching(/listener is the speaker too/),
    expect.stringMatching(/listener is empty/),
  ]);
});

test('its gizmo is where the camera goes', async () => {
  const { stage, game, shot } = await createTalk({ heights: [1.8, 1.8] });
  const talk = shot('overSpeaker');
  talk.play();
  stage.stand(0.1);
  const { eye } = stage;
  talk.stop();
  stage.stand(1.2);
  addOverlay(game, { draw: only('paths') });
  expect(nearest(drawnIn(game), eye.toArray())).toBeLessThan(0.03);
});

test('the template holds a conversation with a walker who comes up, and gives the view back', async () => {
  const stage = await createStage({ rig: { pivotOffset: new Vec3(0, 0.75, 0) }, at: [0.3, 0, 3] });
  const { app } = stage.game;
  registerFathom(app);
  stage.game.attach(stage.player, WalkerController);
  app.root.addChild(
    new Template(app, JSON.parse(readFileSync('templates/dialogue.json', 'utf8'))).instantiate(),
  );
  const arrivals = [];
  for (const shot of app.root.findScripts(CameraShot))
    shot.on('arrive', () => arrivals.push([shot.dialogue.view, Math.sign(stage.eye.x)]));
  const letGo = hold(app, 'KeyW');
  stage.game.run(6);
  letGo();
  expect(stage.player.getPosition().z).toBeGreaterThan(-3);
  stage.game.run(6);
  expect(arrivals).toEqual(VIEWS.map((it) => [it, arrivals[0][1]]));
  expect([stage.cuts, Math.round(stage.yaw) + 0]).toEqual([['shot', 'shot'], 0]);
});

test.each([
  [{}, 0.156],
  [{ easing: 'linear' }, 0.25],
  [{ easing: 'easeOut' }, 0.367],
  [{ easing: 'custom', blendCurve: Object.assign(new Curve([0, 0, 0.25, 0.9, 1, 1]), { type: 0 }) }, 0.9],
])(
  'a shot with %j has gone its share of the way, in and out, in a quarter of the time',
  async (curve, share) => {
    const stage = await createStage();
    stage.stand(0.2);
    const shot = addShot(stage, [0, 1.5, 15], { ...curve, handOver: false });
    const arrived = watch(shot.play());
    expect(film(stage, 1.1)[15].eye.z).toBeCloseTo(5 + 10 * share, 1);
    await flush();
    shot.stop();
    expect([arrived.value, film(stage, 1)[15].eye.z]).toEqual([true, expect.closeTo(15 - 10 * share, 1)]);
  },
);
