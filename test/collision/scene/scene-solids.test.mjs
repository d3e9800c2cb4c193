import {
  AppBase,
  AppOptions,
  Asset,
  BODYGROUP_USER_1,
  Entity,
  MeshInstance,
  NullGraphicsDevice,
  RenderComponentSystem,
  Script,
  StandardMaterial,
  Vec3,
} from 'playcanvas';
import { refreshSolids } from 'playcanvas-fathom';
import { solidsFor } from '../../../src/collision/scene/scene-solids.ts';
import { Trait } from '../../../src/collision/queries.ts';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { ANY, filterOf, near, overlap, sweep } from '../ask.mjs';
import { hostOn } from '../host.mjs';
import { crate, makeMesh, meshCollider, terrain } from '../meshes.mjs';

let game, host, world;
async function start(ammo) {
  game = await createGame({ ammo });
  world = solidsFor((host = hostOn(game)));
}
/** Looks down -Z from the origin. */
const look = (options) => sweep(world, [0, 0, 0], [0, 0, -20], options);
const distanceNextFrame = () => (game.step(), look()?.distance ?? null);
const wall = (rest) => game.box('Wall', [0, 0, -5], [1, 1, 1], rest);
const four = expect.closeTo(4, 4);

/** More static solids, far away, than many frames of taking turns would get through. */
function crowd(count = 600) {
  const parent = game.add('Crowd');
  for (let i = 0; i < count; i++)
    game.box('Far', [100 + (i % 50) * 3, 0, Math.floor(i / 50) * 3], [1, 1, 1], { parent });
  game.step();
}

describe.each(PHYSICS)('%s', (_, ammo) => {
  beforeEach(() => start(ammo));

  test('in a crowd, a solid that comes, goes or is switched is right in the next frame', () => {
    crowd();
    const parent = game.add('Group');
    const off = Object.assign(game.add('Off'), { enabled: false });
    const entity = wall({ parent });
    expect(distanceNextFrame()).toEqual(four);
    const switches = [entity, parent, entity.collision, entity.rigidbody].map(
      (it) => (on) => (it.enabled = on),
    );
    switches.push(
      (on) => entity.reparent(on ? parent : off),
      (on) => (on ? entity.addComponent('rigidbody') : entity.removeComponent('rigidbody')),
      (on) => entity.rigidbody.teleport(on ? 0 : -60, 0, -5),
    );
    // Under Ammo, the engine itself crashes when a rigidbody gets its collision component back.
    if (!ammo)
      switches.push((on) =>
        on
          ? entity.addComponent('collision', { halfExtents: [1, 1, 1] })
          : entity.removeComponent('collision'),
      );
    for (const set of switches) {
      set(false);
      expect(distanceNextFrame()).toBeNull();
      set(true);
      expect(distanceNextFrame()).toEqual(four);
    }
    const clone = entity.clone();
    parent.destroy();
    expect(distanceNextFrame()).toBeNull();
    game.app.root.addChild(clone);
    expect(distanceNextFrame()).toEqual(four);
  });

  test('in a crowd, a static solid that is moved or reshaped is right in the next frame, however far off it was', () => {
    crowd();
    const beside = game.box('Beside', [3, 0, -2], [1, 1, 1]);
    const far = game.box('Far', [-50, 0, 0], [1, 1, 1]);
    expect(distanceNextFrame()).toBeNull();
    beside.collision.halfExtents = new Vec3(4, 1, 1);
    expect(distanceNextFrame()).toBeCloseTo(1);
    beside.setPosition(3, 0, -9);
    expect(distanceNextFrame()).toBeCloseTo(8);
    far.setPosition(0, 0, -5);
    expect(distanceNextFrame()).toEqual(four);
    far.collision.type = 'sphere';
    expect(distanceNextFrame()).toBeCloseTo(4.5);
  });

  test.each(['render', 'model'])(
    'in a crowd, so is a tagged %s that gets other meshes or loses them',
    (kind) => {
      crowd();
      const entity = game.add('Prop', {
        position: [0, 0.2, -5],
        tags: ['fathom-solid'],
        [kind]: { type: 'box' },
      });
      expect(distanceNextFrame()).toBeCloseTo(4.5);
      entity[kind].type = 'cone';
      expect(distanceNextFrame()).toBeCloseTo(4.65, 1);
      entity[kind].type = 'asset';
      expect(distanceNextFrame()).toBeNull();
      takeWarnings();
    },
  );

  test('a size that is edited in place is noticed in its turn', () => {
    crowd(30);
    const entity = wall();
    game.step();
    entity.collision.halfExtents.z = 2;
    game.run(0.6);
    expect(look().distance).toBeCloseTo(3);
  });

  test('refreshSolids takes effect at once', () => {
    const entity = wall();
    refreshSolids(game.app);
    entity.setPosition(0, 0, -7);
    expect(look().distance).toEqual(four);
    refreshSolids(game.app, entity);
    expect(look()).toMatchObject({ distance: expect.closeTo(6), velocity: near(0, 0, 0) });
  });

  test('triggers are not solid; parts of a compound are, each by its own size, and they follow it', () => {
    game.add('Trigger', { position: [0, 0, -1], collision: { type: 'box' } });
    const body = game.solid('Gate', { type: 'compound' }, { type: 'kinematic' });
    const part = (name, z, halfExtents) =>
      game.add(name, { parent: body, position: [0, 0, z], collision: { halfExtents } });
    const bar = part('Bar', -3, [0.1, 2, 0.1]);
    const slab = part('Slab', -5, [1, 1, 1]);
    game.step();
    expect(look().solid.owner).toBe(bar);
    expect(look().solid.body).toBe(body);
    expect(look({ filter: filterOf(Trait.THICK) }).solid.owner).toBe(slab);
    bar.enabled = false;
    body.translate(0, 0, -0.1);
    expect(distanceNextFrame()).toBeCloseTo(4.1);
    body.rigidbody.enabled = false;
    expect(distanceNextFrame()).toBeNull();
  });

  test('tags, on an entity or above it, decide who sees it from the next frame', () => {
    crowd();
    const parent = game.add('Group');
    const entity = wall({ parent });
    const seenBy = () => (
      game.step(),
      Object.keys(Trait).filter((it) => look({ filter: filterOf(Trait[it]) }))
    );
    expect(seenBy()).toEqual(['PHYSICAL', 'THICK']);
    parent.tags.add('fathom-camera-ignore');
    expect(seenBy()).toEqual(['PHYSICAL']);
    entity.tags.add('fathom-thin');
    expect(seenBy()).toEqual(['PHYSICAL', 'THIN']);
    parent.tags.clear();
    entity.tags.clear();
    entity.collision.halfExtents = new Vec3(0.15, 5, 0.15);
    expect(seenBy()).toEqual(['PHYSICAL', 'THIN']);
    expect(look({ filter: filterOf(Trait.THICK, { thinSize: 0.29 }) })).not.toBeNull();
    entity.tags.add('fathom-thick');
    expect(seenBy()).toEqual(['PHYSICAL', 'THICK']);
    entity.tags.clear();
    entity.removeComponent('rigidbody');
    expect(seenBy()).toEqual([]);
    entity.tags.add('fathom-camera-blocker');
    expect(seenBy()).toEqual(['THICK']);
  });

  test('a filter leaves out groups, and what `ignores` names', () => {
    const entity = wall();
    game.step();
    entity.rigidbody.group = BODYGROUP_USER_1;
    game.step();
    expect(look({ filter: filterOf(ANY, { ignoredGroups: BODYGROUP_USER_1 }) })).toBeNull();
    expect(look({ filter: filterOf(ANY, { ignoredGroups: BODYGROUP_USER_1 * 2 }) })).not.toBeNull();
    expect(look({ filter: filterOf(ANY, { ignores: (it) => it.owner === entity }) })).toBeNull();
  });

  test('a mesh that loads late arrives without a warning; its instances share it and are thin by their scale', () => {
    crowd();
    const asset = Object.assign(new Asset('Rock', 'render'), { loading: true });
    game.app.assets.add(asset);
    const rock = (rest) => game.solid('Rock', { type: 'mesh', renderAsset: asset.id }, rest);
    rock({ position: [0, 0, -5] });
    rock({ position: [0, 0, -9], scale: [0.15, 3, -0.15] });
    game.run(0.2);
    expect(look()).toBeNull();
    Object.assign(asset, {
      resource: { meshes: [makeMesh(game, crate(1, 1, 1))] },
      loaded: true,
      loading: false,
    });
    asset.fire('load', asset);
    expect(distanceNextFrame()).toEqual(four);
    const thin = look({ filter: filterOf(Trait.THIN) });
    expect(thin.distance).toBeCloseTo(8.85);
    expect(thin.solid.shape.mesh).toBe(look().solid.shape.mesh);
  });

  describe.each(['update', 'postUpdate'])('moved in %s', (when) => {
    function drive(entity, move) {
      class Driver extends Script {
        static scriptName = 'driver';
        [when](dt) {
          move(dt);
        }
      }
      return game.attach(entity, Driver);
    }

    test.each([30, 144])('at %i Hz, a kinematic is current for the camera, with its velocity', (hz) => {
      const entity = wall({ type: 'kinematic' });
      game.step();
      const driver = drive(entity, (dt) => entity.translate(0, 0, -2 * dt));
      const seen = {};
      host.each('camera', () => (seen.camera = look()));
      host.each('present', () => (seen.character = look()));
      game.run(0.5, { hz });
      expect(seen.camera).toMatchObject({ distance: expect.closeTo(5, 3), velocity: near(0, 0, -2) });
      expect(seen.character.velocity).toEqual(near(0, 0, -2));
      expect(look({ filter: filterOf(ANY, { ahead: 0.25 }) }).distance).toBeCloseTo(5.5, 2);
      game.step(0);
      expect(seen.camera.velocity).toEqual(near(0, 0, -2));

      entity.translate(0, 0, -3);
      game.step(1 / hz);
      expect(seen.camera.velocity).toEqual(near(0, 0, 0));
      game.step(1 / hz);
      expect(seen.camera.velocity).toEqual(near(0, 0, -2));
      driver.enabled = false;
      game.step(1 / hz);
      expect(seen.camera.velocity).toEqual(near(0, 0, 0));
    });

    test('a hinged door is foreseen where it then swings to', () => {
      const hinge = game.add('Hinge', { position: [-1, 0, -5], rotation: [0, 80, 0] });
      game.box('Door', [1.5, 0, 0], [1.5, 1, 0.05], { parent: hinge, type: 'kinematic' });
      drive(hinge, (dt) => hinge.rotate(0, -100 * dt, 0));
      game.run(0.05);
      expect(look()).toBeNull();
      const foreseen = look({ filter: filterOf(ANY, { ahead: 0.5 }) });
      game.run(0.5);
      const { distance, velocity, point } = look();
      expect(Math.abs(foreseen.distance - distance)).toBeLessThan(0.03);
      const expected = new Vec3().cross(
        new Vec3(0, (-100 * Math.PI) / 180, 0),
        point.sub(hinge.getPosition()),
      );
      expect(velocity.distance(expected)).toBeLessThan(0.06);
    });
  });

  test('a spinning solid on a straight path is foreseen on that path, from afar', () => {
    const entity = game.solid('Ball', { type: 'sphere' }, { type: 'kinematic', position: [-6, 0, -5] });
    game.run(0.1, { before: (_, dt) => (entity.translate(10 * dt, 0, 0), entity.rotate(0, 400 * dt, 0)) });
    expect(look({ filter: filterOf(ANY, { ahead: 0.5 }) }).distance).toBeCloseTo(4.5, 2);
  });

  test('`fathom-solid` makes solids of the meshes below it, which follow it', () => {
    crowd();
    const level = game.add('Level', { scale: [1, 1, 2] });
    const block = game.add('Block', {
      parent: level,
      position: [0, 0, -2.5],
      rotation: [0, 45, 0],
      render: { type: 'box' },
    });
    const statue = game.add('Statue', { parent: level, position: [0, 0, -5], model: { type: 'box' } });
    expect(distanceNextFrame()).toBeNull();
    level.tags.add('fathom-solid');
    expect(distanceNextFrame()).toBeCloseTo(5 - Math.SQRT2);
    block.render.enabled = false;
    expect(distanceNextFrame()).toBeCloseTo(9);
    game.run(0.5, {
      before: (_, dt) => level.translate(0, 0, -2 * dt),
      after: (time) => expect(look().distance).toBeCloseTo(9 + 2 * time),
    });
    expect(look().velocity).toEqual(near(0, 0, -2));
    game.run(1.2);
    expect(look().solid.moves).toBe(false);
    statue.remove();
    expect(distanceNextFrame()).toBeNull();
    level.addChild(statue);
    expect(distanceNextFrame()).toBeCloseTo(10);
  });
});

test('a falling body has the velocity that Bullet gives it', async () => {
  await start(true);
  const ball = game.solid('Ball', { type: 'sphere' }, { type: 'dynamic' });
  game.run(0.5);
  const [contact] = overlap(world, ball.getPosition().toArray());
  expect(Math.abs(contact.velocity.y - ball.rigidbody.linearVelocity.y)).toBeLessThan(0.2);
});

describe('without physics', () => {
  beforeEach(() => start(false));

  test('the version stands still while nothing but travel happens', () => {
    wall();
    const lift = wall({ type: 'kinematic' });
    game.step();
    const { version } = world;
    game.run(1, { before: () => lift.translate(0, 0.1, 0), after: look });
    expect(world.version).toBe(version);
    lift.destroy();
    game.step();
    expect(world.version).toBeGreaterThan(version);
  });

  test('a compound within a compound adds its place to its parts', () => {
    const body = game.solid('Outer', { type: 'compound' }, { rotation: [0, 90, 0] });
    const inner = game.add('Inner', {
      parent: body,
      position: [2, 0, 0],
      collision: { type: 'compound', linearOffset: [1, 0, 0] },
    });
    game.add('Part', { parent: inner, position: [1.5, 0, 0], collision: { type: 'box' } });
    expect(distanceNextFrame()).toEqual(four);
  });

  test('an edited mesh is read again on request', () => {
    const entity = game.solid('Shell', meshCollider(game, crate(4, 4, 4)));
    expect(distanceNextFrame()).toEqual(four);
    const [mesh] = entity.collision.render.meshes;
    mesh.setPositions(crate(2, 2, 2).positions);
    mesh.update();
    refreshSolids(game.app, entity);
    expect(look().distance).toBeCloseTo(2);
  });

  test('hosts share one world, and the last to end leaves nothing on the scene', () => {
    host.end();
    const entity = wall({ tags: ['fathom-solid'], render: { type: 'box' } });
    const things = [
      entity,
      entity.tags,
      entity.collision,
      entity.rigidbody,
      entity.render,
      game.app.root.tags,
      game.app.systems.collision,
    ];
    const traces = () => things.map((it) => [Object.keys(it), [...it._callbacks.values()].flat().length]);
    const before = traces();
    const hosts = [hostOn(game), hostOn(game)];
    world = solidsFor(hosts[0]);
    expect(solidsFor(hosts[1])).toBe(world);
    hosts[0].end();
    expect(distanceNextFrame()).toEqual(four);
    hosts[1].end();
    expect(traces()).toEqual(before);
    expect(look()).toBeNull();
  });

  const broken = {
    positions: [...crate(4, 4, 4).positions, NaN, 0, 0],
    indices: [...crate(4, 4, 4).indices, 0, 1, 8],
  };
  test.each([
    ['a box of no size', () => ({ halfExtents: [0, 0, 0] }), /halfExtents is \(0, 0, 0\)/, null],
    ['a sphere of NaN size', () => ({ type: 'sphere', radius: NaN }), /radius is NaN/, null],
    [
      'a negative size',
      () => ({ type: 'sphere', radius: -1, linearOffset: [0, 0, -5] }),
      /radius is -1/,
      four,
    ],
    ['a NaN offset', () => ({ linearOffset: [NaN, 0, 0] }), /transform/, null],
    ['a mesh with no asset', () => ({ type: 'mesh' }), /renderAsset is missing/, null],
    ['an unknown asset', () => ({ type: 'mesh', renderAsset: 123456 }), /renderAsset is missing/, null],
    ['a mesh with a NaN corner', () => meshCollider(game, broken), /1 degenerate/, four],
    ['a mesh with no area', () => meshCollider(game, { positions: Array(9).fill(1) }), /no usable/, null],
  ])('%s warns once', (_, collision, warning, distance) => {
    game.solid('Odd', collision());
    game.run(0.2, { after: look });
    expect(distanceNextFrame()).toEqual(distance);
    expect(takeWarnings()).toEqual([expect.stringMatching(new RegExp(`"Odd".*${warning.source}`))]);
  });

  test('a solid with a NaN transform warns once, and returns when it is mended', () => {
    const entity = wall({ type: 'kinematic' });
    game.step();
    entity.setPosition(NaN, 0, 0);
    game.run(0.1);
    expect(look()).toBeNull();
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Wall": transform/)]);
    entity.setPosition(0, 0, -5);
    game.step();
    expect(look()).toMatchObject({ distance: four, velocity: near(0, 0, 0) });
  });

  test("sheets, and the engine's own shapes with their pinched poles, are solid without a warning", () => {
    const types = ['sphere', 'capsule', 'cone', 'cylinder', 'torus', 'plane'];
    types.forEach((type, i) =>
      game.add(type, { position: [i * 5, 0, 0], tags: ['fathom-solid'], render: { type } }),
    );
    game.box('Sheet', [30, 0, 0], [1, 0, 1]);
    game.solid('Squashed', meshCollider(game, terrain(2, 1)), { position: [35, 0, 0], scale: [1, 0, 1] });
    game.step();
    for (let x = 0.3; x < 36; x += 5) expect(sweep(world, [x, 3, 0], [x, -3, 0]).normal.y).toBeGreaterThan(0);
  });
});

test('an app with no collision or rigidbody system has its tagged meshes', () => {
  const canvas = { id: 'bare', width: 8, height: 8 };
  const app = new AppBase(canvas);
  app.init(
    Object.assign(new AppOptions(), {
      graphicsDevice: new NullGraphicsDevice(canvas),
      componentSystems: [RenderComponentSystem],
    }),
  );
  world = solidsFor(hostOn({ app }));
  const room = new Entity('Room', app);
  room.tags.add('fathom-solid');
  room.addComponent('render', {
    meshInstances: [new MeshInstance(makeMesh({ app }, crate(4, 4, 4)), new StandardMaterial())],
  });
  app.root.addChild(room);
  app.update(1 / 60);
  expect(look().distance).toEqual(four);
  app.destroy();
});
