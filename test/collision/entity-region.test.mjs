import { Script, Vec3 } from 'playcanvas';
import { EntityRegion, mayReach, signedDistance } from '../../src/collision/entity-region.ts';
import { Random } from '../../src/math/random.ts';
import { createGame, PHYSICS } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { anyAngles, inCube } from './ask.mjs';
import { PRIMITIVES } from './brute-force.mjs';
import { hostOn } from './host.mjs';

describe.each(PHYSICS)('%s', (_, ammo) => {
  let game;
  beforeEach(async () => (game = await createGame({ ammo })));
  const regionOn = (entity, settings) => new EntityRegion(hostOn(game, entity, settings));
  const ball = (rest) => game.add('Zone', { collision: { type: 'sphere', radius: 2 }, ...rest });
  const stopsRays = () => !!game.app.systems.rigidbody.raycastFirst(new Vec3(0, 9, 0), Vec3.ZERO);

  function compound() {
    const entity = game.add('Zone', { collision: { type: 'compound' } });
    const parts = [0, 5].map((x) => ball({ parent: entity, position: [x, 0, 0] }));
    return { entity, parts };
  }

  test.each(Object.entries({ box: [1, 2, 3], sphere: [1], capsule: [1, 2], cylinder: [1, 2], cone: [1, 2] }))(
    'a moving %s gives true distances, and mayReach never rules out what is in reach',
    (type, half) => {
      const random = new Random(3);
      const entity = game.add('Zone', { collision: { type, halfExtents: [1, 2, 3], radius: 1, height: 4 } });
      const region = regionOn(entity);
      for (let i = 0; i < 60; i++) {
        entity.setPosition(inCube(random, 50));
        entity.setEulerAngles(...anyAngles(random));
        const local = inCube(random, 4);
        const point = entity.getWorldTransform().transformPoint(local);
        const expected = PRIMITIVES[type](half)(local.toArray());
        expect(mayReach(region, point, Math.max(0, expected) + 1e-4)).toBe(true);
        expect(signedDistance(region, point)).toBeCloseTo(expected, 3);
        expect(mayReach(region, point.addScalar(30), 1)).toBe(false);
      }
    },
  );

  test('a shape added late or resized is seen by update at once, and by mayReach within a few frames', () => {
    const entity = game.add('Zone');
    const region = new EntityRegion(hostOn(game, entity), entity, { optional: true });
    region.update(false);
    expect([
      region.shapes.length > 0,
      signedDistance(region, Vec3.ZERO),
      mayReach(region, Vec3.ZERO, 100),
    ]).toEqual([false, Infinity, false]);
    entity.addComponent('collision', { type: 'sphere', radius: 2 });
    region.update(false);
    expect([signedDistance(region, Vec3.ZERO), entity.collision.enabled]).toEqual([-2, false]);
    entity.collision.radius = 9;
    game.run(0.15, { after: () => mayReach(region, Vec3.ZERO, 0) });
    expect(mayReach(region, new Vec3(8, 0, 0), 0)).toBe(true);
    if (ammo) expect(stopsRays()).toBe(false);
  });

  test('a compound is the union of its enabled parts, which may move', () => {
    const { entity, parts } = compound();
    const region = regionOn(entity);
    const at = (x) => (region.update(false), signedDistance(region, new Vec3(x, 0, 0)));
    expect([0, 2.5, 5].map(at)).toEqual([-2, 0.5, -2]);
    parts[1].setLocalPosition(20, 0, 0);
    expect(mayReach(region, new Vec3(20, 0, 0), 0)).toBe(true);
    parts[1].enabled = false;
    expect(at(20)).toBe(18);
    expect(parts[1].collision.enabled).toBe(true);
  });

  test.each([
    ['primitive', () => ball()],
    ['compound', () => compound().entity],
  ])("a %s's collider is off while any volume wants it off, in clones too", (kind, make) => {
    const entity = make();
    const expectOn = (on, root = entity) => {
      game.step();
      expect(new Set(root.findComponents('collision').map((it) => it.enabled))).toEqual(new Set([on]));
      // The engine makes no trigger of a compound.
      if (ammo && root === entity && kind === 'primitive') expect(stopsRays()).toBe(on);
    };
    const hosts = [hostOn(game, entity, { keepCollider: true }), hostOn(game, entity)];
    const first = new EntityRegion(hosts[0]);
    expectOn(true);
    first.update(false);
    expectOn(false);
    expectOn(true, entity.clone());
    new EntityRegion(hosts[1]).update(false);
    first.update(true);
    expectOn(false);
    hosts[1].end();
    expectOn(true);
    expect(Object.keys(game.app.systems.collision)).not.toContain('cloneComponent');
  });

  test('a collider that the designer switched off gives its shape, and stays off', () => {
    const entity = ball();
    entity.collision.enabled = false;
    const host = hostOn(game, entity);
    expect(new EntityRegion(host).shapes.length > 0).toBe(true);
    host.end();
    expect(entity.collision.enabled).toBe(false);
  });

  test.each(['primitive', 'compound'])(
    'a %s in a script survives switching and destroying its entity',
    (kind) => {
      class Volume extends Script {
        static scriptName = 'volume';
        initialize() {
          this.on('state', (on) => (on ? this.begin() : this.host.end()));
          this.on('destroy', () => this.host.end());
          this.begin();
        }
        begin() {
          this.region = new EntityRegion((this.host = hostOn(game, this.entity)));
        }
        update() {
          this.region.update(false);
        }
      }
      const entity = kind === 'compound' ? compound().entity : ball();
      const script = game.attach(entity, Volume);
      for (const enabled of [false, true, false, true]) {
        entity.enabled = enabled;
        game.step();
        if (ammo) expect(stopsRays()).toBe(false);
      }
      expect(signedDistance(script.region, Vec3.ZERO)).toBe(-2);
      entity.destroy();
      game.step();
      if (ammo) expect(stopsRays()).toBe(false);
    },
  );

  test.each([
    ['no shape', {}, /collision is missing/, false],
    ['a mesh', { collision: { type: 'mesh' } }, /collision.type is mesh/, false],
    ['an empty compound', { collision: { type: 'compound' } }, /no parts/, false],
    ['a flat box', { collision: { halfExtents: [1, 0, 1] } }, /collision.halfExtents/, false],
    ['a scale', { collision: {}, scale: [2, 2, 2] }, /scale/, true],
    ['a rigidbody', { collision: {}, rigidbody: {} }, /rigidbody/, true],
  ])('%s warns once', (_, components, warning, hasShape) => {
    const entity = game.add('Zone', components);
    const region = regionOn(entity);
    game.run(0.2, { after: () => region.update(false) });
    expect(takeWarnings()).toEqual([expect.stringMatching(warning)]);
    expect(region.shapes.length > 0).toBe(hasShape);
    if (entity.rigidbody) expect(entity.collision.enabled).toBe(true);
  });
});
