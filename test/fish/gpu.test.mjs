import { writeFile } from 'node:fs/promises';
import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../browser/support.mjs';
import { fishModel } from './models.mjs';

/* global add, addMesh, addScan, addSchool, app, attach, box, camera, centreOf, clearSea, fathom, headingsOf, loadModel, mean,
   openSea, pc, picture, placesOf, play, settle, v -- from gpu-page.mjs, in the page */

const FOLDER = '.cache/gpu-fish';

// Software takes its time to compile the shaders for solids.
jest.setTimeout(120_000);

describeBrowser('a school on the GPU', () => {
  let site, browser, sea;
  const open = async (deviceType) => {
    const opened = await openPage(browser, site.url, { viewport: { width: 320, height: 200 } });
    expect(await opened.page.evaluate((type) => openSea(type), deviceType)).toBe(deviceType);
    return opened;
  };
  const inSea = (work, argument) => sea.page.evaluate(work, argument);
  beforeAll(async () => {
    await buildPage('test/fish/gpu-page.mjs', FOLDER);
    await writeFile(`${FOLDER}/skinned.glb`, await fishModel(true));
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
    sea = await open('webgpu');
  });
  afterEach(async () => {
    await inSea(() => (clearSea(), settle()));
    expect(sea.problems.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each([
    ['in open water', { count: 500 }, [40, 6, 12]],
    ['in a crowd', { count: 500, flocking: { spacing: 0.5 } }, [40, 6, 12]],
    ['in a bait ball', { count: 500, leader: null, flocking: { swirl: 1 } }, [8, 6, 8]],
  ])('agrees with the CPU on alignment, spacing and overlap %s', async (_, properties, room) => {
    const [cpu, gpu] = await inSea(
      async ([properties, room]) => {
        const found = [];
        for (const simulation of ['cpu', 'gpu']) {
          const leader = add([100, 0, 0], {});
          const school = addSchool({ leader, ...properties, simulation: 'cpu' }, box(...room));
          const [agreements, gaps] = [[], []];
          // Both start as the same settled school.
          await play(12);
          school.simulation = simulation;
          await play(2);
          for (let sample = 0; sample < 10; sample++) {
            await play(0.2);
            const [places, headings] = [await placesOf(school), await headingsOf(school)];
            places.forEach((own, index) => {
              const distances = places.map((it) => (it === own ? Infinity : it.distance(own)));
              const near = headings.filter((_, other) => distances[other] < 1);
              if (near.length > 0) agreements.push(centreOf(near).dot(headings[index]));
              gaps.push(Math.min(...distances));
            });
          }
          // How far into the room that it likes its nearest neighbour comes.
          const liked = school.fishLength * school.flocking.spacing * 1.4;
          const overlap = mean(gaps.map((gap) => Math.max(0, 1 - gap / liked)));
          const touching = mean(gaps.map((gap) => Number(gap < school.fishLength / 2)));
          found.push({
            on: school.simulatedOn,
            alignment: mean(agreements),
            spacing: mean(gaps),
            overlap,
            touching,
          });
          clearSea();
        }
        return found;
      },
      [properties, room],
    );
    expect([cpu.on, gpu.on]).toEqual(['cpu', 'gpu']);
    for (const measure of ['alignment', 'spacing', 'overlap'])
      expect([measure, Math.abs(gpu[measure] / cpu[measure] - 1) < 0.1]).toEqual([measure, true]);
    // A share of a few in a thousand is too noisy for a ratio alone.
    expect(Math.abs(gpu.touching - cpu.touching)).toBeLessThan(0.1 * cpu.touching + 0.002);
  });

  test('keeps out of every kind of solid, moving ones too, and in its volume and under the water', async () => {
    const seen = await inSea(async () => {
      const solid = (position, collision) => add(position, { collision, rigidbody: { type: 'kinematic' } });
      const radial = ({ x, z }) => Math.hypot(x, z);
      const inBox = (x, y, z) => (at) => Math.abs(at.x) < x && Math.abs(at.y) < y && Math.abs(at.z) < z;
      const round = { radius: 0.7, height: 2 };
      const paddle = solid([0, 0, 0], box(1.5, 1, 0.1));
      const raft = addMesh(new pc.BoxGeometry(), [0, 0, 2.5]);
      const rock = addMesh(new pc.SphereGeometry({ radius: 1 }), [2, -1, -2]);
      rock.setLocalScale(1.2, 0.8, -1);
      const solids = [
        [paddle, inBox(1.5, 1, 0.1)],
        [raft, inBox(0.5, 0.5, 0.5)],
        [rock, (at) => at.length() < 0.97],
        [solid([-2.5, 0, 0], { type: 'cylinder', ...round }), (at) => radial(at) < 0.7 && Math.abs(at.y) < 1],
        [
          solid([2.6, 0, 0.5], { type: 'cone', ...round }),
          (at) => at.y > -1 && radial(at) < 0.35 * (1 - at.y),
        ],
        [
          solid([-1, 0, -2.3], { type: 'capsule', ...round }),
          (at) => Math.hypot(radial(at), Math.max(Math.abs(at.y) - 0.3, 0)) < 0.7,
        ],
      ];
      // The ground is a sheet with no thickness, through which a lure calls.
      addMesh(new pc.PlaneGeometry({ halfExtents: new pc.Vec2(9, 9) }), [0, -1.5, 0]);
      attach(fathom.WaterVolume, { waves: { height: 0 } }, [0, 1.5, 0]);
      const school = addSchool(
        { count: 500, maxFlockSize: 100, speed: 2 },
        { type: 'cylinder', radius: 4, height: 6 },
      );
      const seen = { inSolid: 0, outside: 0, grazing: 0, jumps: 0, steps: 0, travel: 0 };
      let before;
      const check = async (time) => {
        const places = await placesOf(school);
        for (const [entity, holds] of solids) {
          const toLocal = entity.getWorldTransform().clone().invert();
          const local = places.map((it) => toLocal.transformPoint(it));
          seen.inSolid += local.filter(holds).length;
          seen.grazing += local.filter((it) => holds(it.mulScalar(0.8))).length;
        }
        seen.outside += places.filter((it) => !(radial(it) <= 4 && Math.abs(it.y) <= 1.5)).length;
        const moves = before ? places.map((it, index) => it.distance(before[index])) : [0];
        seen.jumps += moves.filter((it) => it > 1).length;
        seen.travel += mean(moves);
        before = places;
        paddle.setEulerAngles(0, time * 40, 0);
        raft.setPosition(Math.sin(time) * 2, 0, 2.5);
        if (seen.steps++ % 20 === 0)
          school.attract(
            time % 3 < 1.5 ? v(0, -3, 0) : solids[(seen.steps >> 3) % 6][0].getPosition(),
            10,
            1,
          );
      };
      await play(6, check, 20);
      return seen;
    });
    expect(seen).toMatchObject({ inSolid: 0, outside: 0 });
    expect(seen.grazing).toBeGreaterThan(100);
    expect(seen.jumps).toBeLessThan(5);
    expect(seen.travel).toBeGreaterThan(8);
  });

  test('keeps within a turned pool that is smaller than its volume', async () => {
    const furthest = await inSea(async () => {
      const pool = attach(fathom.WaterVolume, {}, [1, 0, 0], { collision: box(5, 1.5, 2) }).entity;
      pool.setEulerAngles(0, 30, 0);
      await play(0.1);
      const school = addSchool({ count: 150, maxFlockSize: 30 });
      await play(3);
      const toPool = pool.getWorldTransform().clone().invert();
      const places = (await placesOf(school)).map((it) => toPool.transformPoint(it).div(v(5, 1.5, 2)));
      return Math.max(...places.flatMap((it) => it.toArray().map(Math.abs)));
    });
    expect(furthest).toBeLessThan(1);
    expect(furthest).toBeGreaterThan(0.5);
  });

  test('keeps to the hollow of a scan, whose triangles the CPU makes only as it needs them', async () => {
    const places = await inSea(async () => {
      addScan([-4, -4, -4], [4, 4, 4], 0.25, (...at) => Math.max(...at.map(Math.abs)) > 2);
      const school = addSchool({ count: 100, speed: 3 }, box(3.5, 3.5, 3.5));
      school.attract(v(3, 0, 0));
      await play(1.5, null, 20);
      return (await placesOf(school)).map((it) => Math.max(...it.toArray().map(Math.abs)));
    });
    expect(Math.max(...places)).toBeLessThan(2);
    expect(Math.max(...places)).toBeGreaterThan(1.7);
  });

  test('faces a current, and as gulls keeps flying over the water', async () => {
    const seen = await inSea(async () => {
      attach(fathom.WaterVolume, { current: v(0.9, 0, 0) }, [0, 5, 0]);
      const [fish, gulls] = [
        addSchool({ count: 40 }),
        addSchool({ species: 'gull' }, box(35, 10, 35), [0, 8, 0]),
      ];
      await play(3, null, 10);
      const before = await placesOf(gulls);
      await play(0.1);
      const after = await placesOf(gulls);
      return {
        upstream: -centreOf(await headingsOf(fish)).x,
        lowest: Math.min(...after.map((it) => it.y)),
        slowest: Math.min(...after.map((it, index) => it.distance(before[index]) * 10)),
      };
    });
    expect(seen.upstream).toBeGreaterThan(0.7);
    expect(seen.lowest).toBeGreaterThan(5);
    expect(seen.slowest).toBeGreaterThan(4);
  });

  test('makes room for a large fish of a school on the CPU', async () => {
    const [before, after] = await inSea(async () => {
      const still = { flocking: { swirl: 1 }, wildlife: { strikeDistance: 0 } };
      const school = addSchool({ count: 200, ...still });
      const grouper = addSchool(
        { species: 'grouper', count: 1, simulation: 'cpu', speed: 0.01, ...still },
        box(1.1, 1.1, 1.1),
      );
      const near = async () =>
        (await placesOf(school)).filter((it) => it.distance(grouper.getPosition(0)) < 0.8).length;
      const before = await near();
      await play(2.5, null, 10);
      return [before, await near()];
    });
    expect(before).toBeGreaterThan(4);
    expect(after).toBe(0);
  });

  test('starts again in open water the fish that a solid lands on', async () => {
    const inside = await inSea(async () => {
      const school = addSchool({ count: 300, flocking: { swirl: 1 } });
      const count = async () => (await placesOf(school)).filter((it) => it.length() < 1.45).length;
      await play(0.1);
      const before = await count();
      addMesh(new pc.SphereGeometry({ radius: 1.5 }), [0, 0, 0]);
      await play(0.2);
      return [before, await count()];
    });
    expect(inside[0]).toBeGreaterThan(50);
    expect(inside[1]).toBe(0);
  });

  test('follows a leader and waypoints in flocks of its size, flees a scare, and is carried by currents', async () => {
    const seen = await inSea(async () => {
      const quick = { count: 60, speed: 4, motion: { turnRate: 400 } };
      const at = (x, y, z) => add([x, y, z], {});
      const led = addSchool({ ...quick, leader: at(6, 0, 6) });
      const waypoints = [at(-5, 20, -5), at(5, 20, -5), at(5, 20, 5), at(-5, 20, 5)];
      const touring = addSchool({ ...quick, waypoints }, box(9, 3, 9), [0, 20, 0]);
      const split = addSchool({ ...quick, maxFlockSize: 20 }, box(20, 3, 20), [0, 40, 0]);
      const blown = addSchool({ count: 60, flocking: { swirl: 1 } }, box(12, 3, 12), [0, 60, 0]);
      attach(fathom.ForceZone, { mode: 'push', direction: pc.Vec3.RIGHT, speed: 4 }, [0, 60, 0], {
        collision: box(5, 5, 5),
      });
      const corners = new Set();
      await play(
        4,
        async () => {
          const { x, z } = centreOf(await placesOf(touring));
          if (Math.hypot(x, z) > 3) corners.add(Math.floor(Math.atan2(x, z) / (Math.PI / 4)));
        },
        4,
      );
      const spread = (places) => mean(places.map((it) => it.distance(centreOf(places))));
      const [apart, calm] = [await placesOf(split), await placesOf(led)];
      const seen = {
        toLeader: centreOf(calm).distance(v(6, 0, 6)),
        corners: corners.size,
        flocks: [0, 19, 20, 59].map((index) => split.getFlock(index)),
        tightness: mean([0, 20, 40].map((first) => spread(apart.slice(first, first + 20)))) / spread(apart),
        swept: centreOf(await placesOf(blown)).x,
      };
      for (const school of [touring, split, blown]) school.entity.destroy();
      led.scare(centreOf(calm), 5);
      await play(0.5);
      return { ...seen, scatter: spread(await placesOf(led)) / spread(calm) };
    });
    expect(seen.toLeader).toBeLessThan(2.5);
    expect(seen.corners).toBeGreaterThanOrEqual(3);
    expect(seen.flocks).toEqual([0, 0, 1, 2]);
    expect(seen.tightness).toBeLessThan(0.5);
    expect(seen.swept).toBeGreaterThan(3.5);
    expect(seen.scatter).toBeGreaterThan(1.5);
  });

  test('reads back nothing until it is asked, then answers with recent places, and stops again', async () => {
    const seen = await inSea(async () => {
      let reads = 0;
      const { read } = pc.StorageBuffer.prototype;
      pc.StorageBuffer.prototype.read = function (...given) {
        reads++;
        return read.apply(this, given);
      };
      const readsIn = async (seconds) => {
        reads = 0;
        await play(seconds);
        return reads;
      };
      const school = addSchool({ count: 400, flocking: { swirl: 1 } });
      const unasked = await readsIn(0.3);
      const ask = () => [school.getPosition(7), school.findNear(v(0.5, 0, 0), 1)];
      ask();
      await play(3 / 60);
      await settle();
      const [position, near] = ask();
      const places = await placesOf(school);
      const within = (radius) =>
        [...places.keys()].filter((it) => places[it].distance(v(0.5, 0, 0)) < radius);
      app.timeScale = 0;
      for (let frame = 0; frame < 130; frame++) app.update(0);
      await settle();
      app.timeScale = 1;
      const later = await readsIn(0.2);
      pc.StorageBuffer.prototype.read = read;
      return {
        unasked,
        later,
        error: position.distance(places[7]),
        near,
        sure: within(0.9),
        possible: within(1.1),
      };
    });
    expect(seen).toMatchObject({ unasked: 0, later: 0 });
    expect(seen.error).toBeLessThan(0.1);
    expect(seen.sure.length).toBeGreaterThan(10);
    expect(seen.near).toEqual(expect.arrayContaining(seen.sure));
    expect(seen.possible).toEqual(expect.arrayContaining(seen.near));
  });

  test('answers a wide search in full or not at all', async () => {
    const seen = await inSea(async () => {
      const school = addSchool({ count: 3000 });
      const counts = new Set();
      for (let frame = 0; frame < 8; frame++) {
        await play(1 / 60);
        await settle();
        counts.add(school.findNear(v(), 100).length);
      }
      return [...counts];
    });
    expect(seen).toEqual([0, 3000]);
  });

  test.each(['cpu', 'gpu'])(
    'is eaten by a predator on the %s, and both schools hear of it',
    async (simulation) => {
      const seen = await inSea(async (simulation) => {
        const room = () => box(3, 1.5, 3);
        const prey = addSchool({ count: 200, flocking: { swirl: 1 } }, room());
        const hunters = addSchool({ species: 'grouper', simulation, wildlife: { rest: 0.2 } }, room());
        const [bites, eaten] = [[], []];
        hunters.on('bite', (bite) => bites.push(bite.prey));
        prey.on('eaten', (bite) => eaten.push(bite));
        for (let turn = 0; turn < 12 && eaten.length === 0; turn++) await play(0.5);
        await Promise.all([prey.readFish(), hunters.readFish()]);
        const [{ prey: index, predator, position }] = eaten;
        const reach = hunters.getPosition(predator).distance(position);
        return {
          index,
          bitten: bites[0],
          reach,
          gone: prey.isEaten(index),
          found: prey.findNear(v(), 50).includes(index),
        };
      }, simulation);
      expect(seen).toMatchObject({ bitten: seen.index, gone: true, found: false });
      expect(seen.reach).toBeLessThan(2);
    },
  );

  test('is ridden out of its volume, and swims home without a jump', async () => {
    const seen = await inSea(async () => {
      const ray = { species: 'eagleRay', count: 1, speed: 4, motion: { turnRate: 200 } };
      const school = addSchool(ray, box(3, 3, 3));
      const start = (await placesOf(school))[0].add(pc.Vec3.UP).toArray();
      const diver = attach(fathom.DiverController, {}, start);
      await play(0.1);
      diver.setInput({ grab: true, swim: 1 });
      await play(3.5, null, 20);
      let [place] = await placesOf(school);
      const seen = { fromRider: place.distance(diver.entity.getPosition()), out: place.length(), fastest: 0 };
      diver.entity.destroy();
      const follow = async () => {
        const [next] = await placesOf(school);
        seen.fastest = Math.max(seen.fastest, next.distance(place) * 10);
        place = next;
      };
      await play(4, follow, 10);
      return { ...seen, home: Math.max(...place.toArray().map(Math.abs)) };
    });
    expect(seen.fromRider).toBeLessThan(1.5);
    expect(seen.out).toBeGreaterThan(6);
    expect(seen.fastest).toBeLessThan(10);
    expect(seen.home).toBeLessThan(3);
  });

  test('swims on from where it is through edits, a jump of its volume, and moves between the kernels', async () => {
    const seen = await inSea(async () => {
      const school = addSchool({ count: 200, simulation: 'cpu' });
      await play(0.5);
      school.setHealth(3, 0.25);
      let before = await placesOf(school);
      const edits = [
        () => (school.simulation = 'gpu'),
        () => (school.count = 300),
        () => (school.maxFlockSize = 70),
        () => {
          school.entity.translate(500, 0, 0);
          for (const it of before) it.x += 500;
        },
        () => (school.simulation = 'cpu'),
      ];
      const seen = [];
      for (const edit of edits) {
        edit();
        await play(0.1, settle);
        const now = await placesOf(school);
        const moves = before.map((it, index) => it.distance(now[index]));
        seen.push([
          school.simulatedOn,
          now.length,
          school.getHealth(3),
          mean(moves) > 0.03,
          Math.max(...moves) < 0.3,
        ]);
        before = now;
      }
      return seen;
    });
    const swum = (on, count) => [on, count, 0.25, true, true];
    expect(seen).toEqual([swum('gpu', 200), ...Array(3).fill(swum('gpu', 300)), swum('cpu', 300)]);
  });

  test.each([
    ['near', 5, null],
    ['far', 22, null],
    ['as specks', 60, null],
    ['as a skinned model', 5, 'skinned.glb'],
  ])('is drawn %s as the CPU draws the same fish', async (_, distance, url) => {
    const seen = await inSea(
      async ([distance, url]) => {
        const model = url && { model: await loadModel(url), modelOptions: { facing: '+x' } };
        const school = addSchool({
          count: 300,
          lod: true,
          simulation: 'cpu',
          flocking: { swirl: 1 },
          ...model,
        });
        await play(1);
        camera.setPosition(0, 0, distance);
        /** How much of the picture's red is the fish's, and which pixels they touch. */
        const look = () => {
          app.update(0);
          const { data } = picture();
          const reds = [...Array(data.length / 4).keys()].map((at) => Math.abs(data[at * 4] - data[0]));
          return { red: mean(reds), touched: reds.map((it) => it > 4) };
        };
        const cpu = look();
        school.simulation = 'gpu';
        const gpu = look();
        const count = (test) => cpu.touched.filter((it, at) => test(it, gpu.touched[at])).length;
        const shared = count((a, b) => a && b) / count((a, b) => a || b);
        return { on: school.simulatedOn, shared, red: gpu.red / cpu.red };
      },
      [distance, url],
    );
    expect(seen.on).toBe('gpu');
    expect(seen.shared).toBeGreaterThan(distance < 50 ? 0.95 : 0.5);
    expect(Math.abs(seen.red - 1)).toBeLessThan(distance < 50 ? 0.02 : 0.25);
  });

  test('leaves no buffer, shader or listener behind', async () => {
    const [before, after] = await inSea(async () => {
      const device = app.graphicsDevice;
      const computeShaders = () => device.shaders.filter((it) => it.definition.cshader).length;
      const listeners = () => [app, device].flatMap((it) => [...it._callbacks.values()].flat()).length;
      const holdings = () => [
        device.buffers.size,
        device._vram.sb,
        device._vram.vb,
        computeShaders(),
        listeners(),
      ];
      const live = async () => {
        const school = addSchool({ count: 50 });
        school.getPosition(0);
        await play(0.05);
        picture();
        school.count = 80;
        await play(0.05);
        picture();
        const reading = school.readFish();
        school.entity.destroy();
        await reading;
        return holdings();
      };
      return [await live(), await live()];
    });
    expect(after).toEqual(before);
    expect(after[3]).toBe(0);
  });

  test('is what auto takes for a large school, which carries on with the CPU when the device is lost', async () => {
    const seen = await inSea(async () => {
      const small = addSchool({ count: 49_999, simulation: 'auto' }, box(50, 20, 50));
      const chosen = [small.simulatedOn];
      small.count = 50_000;
      chosen.push(small.simulatedOn);
      small.entity.destroy();

      const school = addSchool({ count: 300, flocking: { swirl: 1 } });
      await play(0.1);
      school.setHealth(5, 0.5);
      const reading = school.readFish();
      const device = app.graphicsDevice;
      const restored = new Promise((resolve) => device.once('devicerestored', resolve));
      device.debugLoseContext(10);
      app.update(1 / 60);
      await Promise.all([restored, reading]);
      const before = await placesOf(school);
      await play(0.5);
      const moves = (await placesOf(school)).map((it, index) => it.distance(before[index]));
      camera.setPosition(0, 0, 6);
      app.update(0);
      const drawn = picture().data.filter((red, at, all) => at % 4 === 0 && red > all[0] + 20).length;
      return {
        chosen,
        on: school.simulatedOn,
        count: moves.length,
        swum: mean(moves),
        health: school.getHealth(5),
        drawn,
      };
    });
    expect(sea.problems.splice(0).filter((it) => !/device was lost/i.test(it))).toEqual([]);
    expect(seen).toMatchObject({ chosen: ['cpu', 'gpu'], on: 'cpu', count: 300, health: 0.5 });
    expect(seen.swum).toBeGreaterThan(0.3);
    expect(seen.drawn).toBeGreaterThan(1000);
  });

  test('runs on the CPU under WebGL 2, with as many fish as that takes', async () => {
    const { page, problems, close } = await open('webgl2');
    const seen = await page.evaluate(() => {
      const school = addSchool({ count: 300_000, simulation: 'auto' }, box(80, 30, 80));
      return [school.simulatedOn, school.getFlock(249_999), school.getFlock(250_000)];
    });
    await close();
    expect(seen).toEqual(['cpu', 124, -1]);
    expect(problems).toEqual([
      expect.stringMatching(/count is 300000, above the limit of 250,000 on the CPU, so only/),
    ]);
  });
});
