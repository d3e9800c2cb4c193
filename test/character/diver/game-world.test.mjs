import { AnimCurve, AnimData, AnimTrack, INTERPOLATION_LINEAR, Quat, SphereGeometry, Vec3 } from 'playcanvas';
import { addSolid } from '../../judge/play.mjs';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { turnBetween } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addDiver, angleBetween, createDiver, headingOf, swim, tap } from './support.mjs';

describe.each([true, 'sync'])('Ammo bodies (%s)', (ammo) => {
  const push = async (mass, properties) => {
    const game = await createGame({ ammo });
    game.box('Floor', [0, -2, 0], [99, 1, 99]);
    const collision = { halfExtents: new Vec3(1.5, 1, 1) };
    const crate = game.add('Crate', {
      position: [0, 0, -4],
      collision,
      rigidbody: { type: 'dynamic', mass },
    });
    const stage = addDiver(game, { position: [0, -0.2, 0], properties });
    let fastest = 0;
    swim(stage, { swim: 1 }, 3, {
      after: () => (fastest = Math.max(fastest, crate.rigidbody.linearVelocity.length())),
    });
    expect(fastest).toBeLessThan(1.3 * stage.diver.speed);
    expect(stage.entity.getPosition().distance(crate.getPosition())).toBeGreaterThan(1.4);
    return -4 - crate.getPosition().z;
  };

  test('the diver pushes a light one along, a heavier one less, and a boulder not at all', async () => {
    const [light, heavy, boulder] = [await push(5), await push(150), await push(20_000)];
    expect(light).toBeGreaterThan(7);
    expect(heavy).toBeGreaterThan(1);
    expect(heavy).toBeLessThan(light - 1);
    expect(boulder).toBeLessThan(0.05);
    expect(await push(5, { mass: 0 })).toBeLessThan(0.01);
  });
});

describe.each(PHYSICS)("the game's triggers, %s", (_, ammo) => {
  const watch = (trigger, heard = []) => {
    for (const name of ['triggerenter', 'triggerleave'])
      trigger.collision.on(name, (other) => heard.push(`${trigger.name} ${name} ${other.name}`));
    return heard;
  };
  const through = (name) => [`${name} triggerenter Diver`, `${name} triggerleave Diver`];

  test.each([
    ['bare', {}],
    ['with a body of its own', { collision: { type: 'sphere' }, rigidbody: { type: 'kinematic' } }],
  ])('fire once each for a diver who is %s', async (_, body) => {
    const stage = await createDiver({ ammo, ...body });
    const { game } = stage;
    game.step();
    const heard = watch(game.add('Ring', { position: [0, 0, -3], collision: { type: 'sphere' } }));
    const gate = game.add('Gate', { position: [0, 0, -7], collision: { type: 'compound' } });
    for (const z of [0, -0.8]) game.add('Part', { parent: gate, position: [0, 0, z], collision: {} });
    watch(gate, heard);
    watch(game.add('Off', { position: [0, 0, -5], collision: { enabled: false } }), heard);
    watch(game.add('Aside', { position: [1.2, 0, -5], collision: {} }), heard);
    swim(stage, { swim: 1 }, 3.5);
    // Ammo, which fires for a body, misses a compound that was put together while it ran.
    expect(heard).toEqual([...through('Ring'), ...(ammo && body.rigidbody ? [] : through('Gate'))]);
  });

  test('speed skips none, one that moves finds the diver, and a listener may destroy it', async () => {
    const stage = await createDiver({ ammo, properties: { boostSpeed: 150 } });
    const { game, entity, diver } = stage;
    const sheet = game.add('Sheet', {
      position: [0, 0, -60],
      collision: { halfExtents: new Vec3(2, 2, 0.01) },
    });
    const heard = watch(sheet);
    swim(stage, { boost: true }, 1, { hz: 4 });
    swim(stage, {}, 8, { hz: 4 });
    expect(heard.splice(0)).toEqual(through('Sheet'));
    sheet.setPosition(entity.getPosition());
    game.run(0.1);
    diver.enabled = false;
    expect(heard.splice(0)).toEqual(through('Sheet'));
    sheet.collision.on('triggerenter', () => sheet.destroy());
    diver.enabled = true;
    game.run(0.1);
    expect(heard).toEqual(['Sheet triggerenter Diver']);
  });
});

test.each([
  ['small rock', 3, false, true],
  ['small cave', 3, true, false],
  ['cave whose faces point outward', 12, false, false],
])('a spawn inside the closed mesh of a %s', async (_, radius, inward, leaves) => {
  const game = await createGame();
  const { positions, indices } = new SphereGeometry({ radius });
  addSolid(game, { name: 'Mesh', type: 'mesh', positions, indices: inward ? indices.toReversed() : indices });
  const { entity } = addDiver(game, { position: [0.5, -1, 0] });
  game.run(0.2);
  expect(entity.getPosition().length() > radius + 0.4).toBe(leaves);
  expect(takeWarnings()).toEqual(leaves ? [expect.stringContaining('inside a solid')] : []);
});

/** A model whose bones are turned every which way, as exporters leave them. */
function addRig(game, parent) {
  const model = game.add('Model', {
    parent,
    render: { type: 'box' },
    rotation: [90, 0, 0],
    scale: [0.01, 0.01, 0.01],
  });
  const spine = game.add('Spine', { parent: model, rotation: [10, 70, 30] });
  const head = game.add('Rig Head', { parent: spine, rotation: [-50, 5, 0] });
  const legs = ['Left', 'Right'].map((name) => game.add(name, { parent: model }));
  return { model, spine, head, legs };
}

function animate(model, parameters = {}) {
  const curve = new AnimCurve(
    [{ entityPath: ['Model', 'Spine'], component: 'graph', propertyPath: ['localRotation'] }],
    0,
    0,
    INTERPOLATION_LINEAR,
  );
  const pose = new Quat().setFromEulerAngles(0, 20, 0).toArray();
  const track = new AnimTrack(
    'Swim',
    1,
    [new AnimData(1, [0, 1])],
    [new AnimData(4, [...pose, ...pose])],
    [curve],
  );
  const states = ['START', 'Swim', 'Flip'].map((name) => ({ name, speed: 1, loop: true }));
  const conditions = [{ parameterName: 'flip', predicate: 'EQUAL_TO', value: true }];
  const transitions = [
    { from: 'START', to: 'Swim' },
    ...(parameters.flip ? [{ from: 'Swim', to: 'Flip', conditions }] : []),
  ];
  model.addComponent('anim', { activate: true });
  model.anim.loadStateGraph({ layers: [{ name: 'Base', states, transitions }], parameters });
  for (const state of ['Swim', 'Flip']) model.anim.assignAnimation(state, track);
}

describe("the diver's model", () => {
  const curve = { head: 'Rig Head', spine: 'Spine', tail: 'Left, Right' };

  test.each([false, true])('curves into a turn and straightens; animated: %s', async (animated) => {
    const stage = await createDiver({ properties: { curve, steering: { bank: 0 } } });
    const { game, entity } = stage;
    const { model, spine, head, legs } = addRig(game, entity);
    if (animated) animate(model);
    game.run(0.2);
    const bones = [spine, head, ...legs];
    const own = (bone) => entity.getRotation().clone().invert().mul(bone.getRotation());
    const rests = bones.map(own);
    const yaws = () =>
      bones.map((bone, i) =>
        Math.round(
          headingOf({ forward: own(bone).mul(rests[i].clone().invert()).transformVector(Vec3.FORWARD) }),
        ),
      );
    swim(stage, { swim: 1, steer: -1 }, 2);
    expect(yaws()).toEqual([20, 50, -20, -20]);
    swim(stage, {}, 3);
    bones.forEach((bone, i) => expect(angleBetween(own(bone), rests[i])).toBeLessThan(0.1));
    swim(stage, { steer: 1 }, 1);
    stage.diver.enabled = false;
    bones.forEach((bone, i) => expect(angleBetween(own(bone), rests[i])).toBeLessThan(0.1));
  });

  test('may arrive late, and a missing bone warns once while the rest still bend', async () => {
    const stage = await createDiver({ properties: { curve: { ...curve, head: 'Haed' } } });
    swim(stage, { steer: 1 }, 1);
    const { spine } = addRig(stage.game, stage.entity);
    const rest = spine.getLocalRotation().clone();
    stage.game.run(2);
    expect(Math.abs(turnBetween(20, angleBetween(rest, spine.getLocalRotation())))).toBeLessThan(1);
    expect(takeWarnings()).toEqual([expect.stringContaining('curve.head names "Haed"')]);
  });

  test('gets the anim parameters that its graph has, and no others', async () => {
    const stage = await createDiver();
    const { model } = addRig(stage.game, stage.entity);
    const types = {
      speed: 'FLOAT',
      turn: 'FLOAT',
      swimming: 'BOOLEAN',
      boostChain: 'INTEGER',
      flip: 'TRIGGER',
    };
    animate(
      model,
      Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { name, type, value: 0 }])),
    );
    swim(stage, { boost: true, steer: 1 }, 2);
    const { anim } = model;
    expect(anim.getFloat('speed')).toBeCloseTo(stage.diver.velocity.length(), 5);
    expect(anim.getFloat('turn')).toBeCloseTo(1, 2);
    expect([anim.getBoolean('swimming'), anim.getInteger('boostChain')]).toEqual([true, 1]);
    expect(Object.keys(anim.parameters)).toEqual(Object.keys(types));
    tap(stage, 'flip');
    stage.game.step();
    expect(anim.baseLayer.activeState).toBe('Flip');
  });
});
