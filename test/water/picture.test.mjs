import {
  buildPage,
  describeBrowser,
  launchBrowser,
  openPage,
  serveFolder,
  WEBGPU,
} from '../browser/support.mjs';

/* global add, addDiver, addWater, app, camera, changed, effectOf, material, mean, openBasin, pc, play, see, sun -- from basin.mjs, in the page */

const FOLDER = '.cache/basin';
const SIDE = 64;

describeBrowser("the sea's picture", () => {
  let site, browser;
  beforeAll(async () => {
    await buildPage('test/water/basin.mjs', FOLDER);
    [site, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser(WEBGPU)]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  describe.each(['webgl2', 'webgpu'])('on %s', (type) => {
    let opened;
    beforeAll(async () => {
      opened = await openPage(browser, site.url, { viewport: { width: SIDE, height: SIDE } });
      expect(await opened.page.evaluate((type) => openBasin(type), type)).toBe(type);
    }, 60_000);
    afterAll(() => opened?.close());

    const check = (name, inPage, expectation) =>
      test(
        name,
        async () => {
          const seen = await opened.page.evaluate(inPage);
          await opened.page.evaluate(() => {
            for (const name of ['fathomWaterVolume', 'fathomDiverController'])
              for (const { entity } of app.root.findScripts(name)) entity.destroy();
          });
          expect(opened.problems).toEqual([]);
          expectation(seen);
        },
        120_000,
      );

    check(
      'caustics move, follow the sun, fade with depth, and are absent above water and in shadow',
      () => {
        const water = addWater({ caustics: 1 }, { drawSurface: false, underwater: { visibility: 0 } });
        const first = see([0, -1, 0], -90);
        const still = changed(first, see());
        play(1);
        const later = see();
        sun.setEulerAngles(8, 0, 0);
        const turned = changed(later, see(), 10);
        sun.setEulerAngles(0, 0, 0);
        const contrast = (pixels) =>
          Math.max(...pixels.map((it) => it[1])) - Math.min(...pixels.map((it) => it[1]));
        const shallow = contrast(see());
        water.entity.setPosition(0, 80, 0);
        const deep = contrast(see());
        water.entity.setPosition(0, 0, 0);
        const dry = effectOf(water, 'caustics', [0, 6, 30], -90);
        const shaded = effectOf(water, 'caustics', [200, -1, 0], -90);
        return { still, moved: changed(first, later), turned, shallow, deep, dry, shaded };
      },
      ({ still, moved, turned, shallow, deep, dry, shaded }) => {
        expect({ still, dry, shaded }).toEqual({ still: 0, dry: 0, shaded: 0 });
        expect(moved).toBeGreaterThan(0.5);
        expect(turned).toBeGreaterThan(0.2);
        expect(shallow).toBeGreaterThan(50);
        expect(deep).toBeLessThan(shallow / 2);
      },
    );

    check(
      "the picture, the materials and the game's own chunks are as they were once the water has gone",
      () => {
        const language = app.graphicsDevice.isWebGPU ? 'wgsl' : 'glsl';
        const chunks = pc.ShaderChunks.get(app.graphicsDevice, language);
        const original = new Map(chunks);
        const before = see([0, -2, 45], -20);
        const version = material.updateVersion;
        const water = addWater({
          caustics: 1,
          shafts: 1,
          motes: 1,
          colorLoss: 1,
          window: 1,
          foam: 1,
          splashes: 1,
        });
        water.splash(new pc.Vec3(0, 0, 40));
        const during = see();
        chunks.set('endPS', `${chunks.get('endPS')}// added`);
        chunks.set('lightEvaluationPS', `// replaced\n${original.get('lightEvaluationPS')}`);
        see();
        const patchedAgain = chunks.get('lightEvaluationPS').includes('FATHOM');
        water.entity.destroy();
        const after = see();
        const edits = [...chunks].filter(([name, code]) => code !== original.get(name));
        for (const [name] of edits) chunks.set(name, original.get(name));
        return {
          during: changed(before, during),
          after: changed(before, after, 0),
          patchedAgain,
          edits: edits.map(([name, code]) => code.replace(original.get(name), name)).sort(),
          touched:
            material.updateVersion !== version ||
            (material.hasShaderChunks && material.shaderChunks.key.includes('=')),
        };
      },
      (seen) => {
        const edits = ['// replaced\nlightEvaluationPS', 'endPS// added'];
        expect(seen).toEqual({ during: 1, after: 0, patchedAgain: true, edits, touched: false });
      },
    );

    check(
      'red is lost first, with distance and with depth',
      () => {
        const water = addWater(
          { colorLoss: 1 },
          { drawSurface: false, underwater: { visibility: 0 } },
          [0, 24, 0],
        );
        const near = mean(see([0, -4, -99], -90));
        const far = mean(see([0, 23, -99], -90));
        water.entity.setPosition(0, 90, 0);
        const deep = mean(see([0, -4, -99], -90));
        return [far, deep].map((it) => it.map((value, k) => value / near[k]));
      },
      (seen) => {
        for (const [red, green, blue] of seen) {
          expect(red).toBeLessThan(0.88);
          expect(red).toBeLessThan(green - 0.05);
          expect(green).toBeLessThan(blue);
        }
      },
    );

    check(
      'shafts shine in open water but not under a roof, and motes drift with the current',
      () => {
        const water = addWater({}, { drawSurface: false }, [0, 0, 0]);
        const open = effectOf(water, 'shafts', [0, -3, -99], 0);
        const roofed = effectOf(water, 'shafts', [200, -3, 0], 0);
        water.look.shafts = 0;
        const motes = effectOf(water, 'motes', [0, -3, -99], 0);
        // A camera that drifts along sees nearly the picture that it would in still water.
        const bright = (pixels, plain) => pixels.map((it, i) => it[1] - plain[i][1] > 12);
        const spots = (x) => {
          water.look.motes = 0;
          const plain = see([x, -3, -99], 0);
          water.look.motes = 3;
          return bright(see(), plain);
        };
        const first = spots(0);
        water.current = new pc.Vec3(15, 0, 0);
        play(1 / 15);
        const [along, left] = [1, 0].map((x) => spots(x).filter((it, i) => it && first[i]).length);
        return { open, roofed, motes, along, left };
      },
      ({ open, roofed, motes, along, left }) => {
        expect(open).toBeGreaterThan(0.05);
        expect(roofed).toBe(0);
        expect(motes).toBeGreaterThan(0);
        expect(along).toBeGreaterThan(2 * left + 2);
      },
    );

    check(
      'the window is bright overhead, foam hugs the pier, and the mirror shows it',
      () => {
        const water = addWater({ window: 1 });
        camera.camera.fov = 12;
        const [overhead, inside, outside] = [90, 52, 30].map((pitch) => mean(see([0, -3, -99], pitch))[0]);
        water.look.window = 0;
        const [beside, open] = [33.2, 40].map((z) => effectOf(water, 'foam', [0, 2.5, z], -90));
        const foam = mean(see([0, 2.5, 33.2], -90))[0];
        water.look.foam = 0;
        water.waves.height = 0;
        water.look.reflections = 1;
        const [pier, sky] = [0, 20].map((x) => mean(see([x, 1, 38], -16))[2]);
        camera.camera.fov = 45;
        return { overhead, inside, outside, beside, open, foam, pier, sky };
      },
      ({ overhead, inside, outside, beside, open, foam, pier, sky }) => {
        expect(Math.min(overhead, inside)).toBeGreaterThan(outside + 50);
        expect(beside).toBeGreaterThan(0.5);
        expect(open).toBe(0);
        expect(foam).toBeGreaterThan(150);
        expect(pier).toBeLessThan(sky - 20);
      },
    );

    check(
      'a boost leaves bubbles, and a breach a splash and rings, which then go',
      () => {
        const water = addWater({ bubbles: 1, splashes: 1 });
        const diver = addDiver([0, -4, -99]);
        const drawn = (name) =>
          app.scene.layers.getLayerByName('World').meshInstances.find((it) => it.node.name === name);
        const sprayShows = (position, pitch) => {
          const shown = see(position, pitch);
          const spray = drawn('FathomSpray');
          if (!spray?.visible) return 0;
          spray.material.redWrite = false;
          const hidden = see();
          spray.material.redWrite = true;
          return changed(shown, hidden);
        };
        diver.setInput({});
        play(0.5);
        const resting = sprayShows([0, -4, -96], 0);
        diver.setInput({ boost: true });
        play(0.6);
        const boosting = sprayShows([0, -4, diver.entity.getPosition().z + 3], 0);
        let breach;
        diver.once('breach', () => (breach = diver.entity.getPosition().clone()));
        diver.setInput({});
        diver.addImpulse(new pc.Vec3(0, 25, 0));
        for (let i = 0; i < 200 && !breach; i++) play(1 / 60);
        play(0.3);
        diver.entity.destroy();
        const drops = sprayShows([breach.x, 1, breach.z + 5], 0);
        play(1);
        const rings = effectOf(water, 'splashes', [breach.x, 12, breach.z], -90);
        play(5);
        return { resting, boosting, drops, rings, later: effectOf(water, 'splashes') + sprayShows() };
      },
      ({ resting, later, ...shown }) => {
        expect([resting, later]).toEqual([0, 0]);
        for (const share of Object.values(shown)) expect(share).toBeGreaterThan(0.005);
      },
    );

    check(
      'each of two cameras in a split screen, and each of two waters, looks as it does alone',
      () => {
        const all = { caustics: 1, shafts: 1, motes: 1, colorLoss: 1, window: 1, foam: 1 };
        const pool = (x, level, color) => {
          const collision = { halfExtents: new pc.Vec3(40, 10, 40) };
          return addWater(all, { underwater: { color, tint: pc.Color.WHITE } }, [x, level - 10, 30], {
            collision,
          });
        };
        const [one, other] = [pool(0, 0, pc.Color.BLUE), pool(-300, 4, pc.Color.GREEN)];
        const second = add([0, 0, 0], { camera: { priority: 1, clearColor: camera.camera.clearColor } });
        const [left, right] = [0, 0.5].map((x) => new pc.Vec4(x, 0, 0.5, 1));
        const half = (pixels, side) => pixels.filter((_, i) => Math.floor((i % 64) / 32) === side);
        camera.camera.rect = left;
        second.camera.rect = right;
        const views = [
          [0, -3, 45],
          [-300, -2, 30],
          [0, 3, 40],
        ];
        const apart = views.slice(1).flatMap((view) => {
          second.setPosition(...view);
          second.setEulerAngles(-20, 0, 0);
          const both = see(views[0], -10);
          [second.enabled, other.enabled] = [false, false];
          const first = see();
          [camera.enabled, second.enabled, one.enabled, other.enabled] = [
            false,
            true,
            view[0] === 0,
            view[0] !== 0,
          ];
          const alone = see();
          camera.enabled = one.enabled = other.enabled = true;
          return [changed(half(both, 0), half(first, 0)), changed(half(both, 1), half(alone, 1))];
        });
        second.destroy();
        camera.camera.rect = new pc.Vec4(0, 0, 1, 1);
        return apart;
      },
      (apart) => expect(apart).toEqual([0, 0, 0, 0]),
    );

    check(
      'the sea is dark at night, unless it was stored with 0.1, and its foam is white with no sun',
      () => {
        const water = addWater({ colorLoss: 1, motes: 1, window: 1, foam: 1 });
        const views = [
          [[0, 2.5, 33.2], -90],
          [[0, 3, -99], -40],
          [[0, -3, -99], 0],
        ];
        const greens = () => views.map((it) => mean(see(...it))[1]);
        const [day, ambient] = [greens(), app.scene.ambientLight];
        app.scene.ambientLight = pc.Color.BLACK.clone();
        sun.setEulerAngles(120, 0, 0);
        const night = greens();
        water.look.strength = 0;
        const stored = greens();
        water.look.strength = 1;
        sun.enabled = false;
        const foam = Math.max(...see(...views[0]).map((it) => it[0]));
        sun.enabled = true;
        sun.setEulerAngles(0, 0, 0);
        app.scene.ambientLight = ambient;
        return { night: night.map((it, i) => it / day[i]), stored: stored[1] / day[1], foam };
      },
      ({ night, stored, foam }) => {
        expect(Math.max(...night)).toBeLessThan(0.3);
        expect(stored).toBeGreaterThan(0.75);
        expect(foam).toBeGreaterThan(220);
      },
    );

    check(
      'it looks the same in physical units, and its shafts dim with the exposure',
      () => {
        const all = { caustics: 1, shafts: 1, motes: 1, colorLoss: 1, window: 1, foam: 1, reflections: 1 };
        const water = addWater(all);
        const { scene } = app;
        const views = () => [see([0, -3, 45], 10), see([0, 3, 42], -20)];
        // The first picture makes the mirror's camera.
        views();
        const plain = views();
        const { aperture, shutter, sensitivity } = camera.camera;
        const white = (120 * aperture ** 2) / (shutter * sensitivity);
        sun.light.luminance = white * sun.light.intensity ** 2.2;
        Object.assign(scene, { physicalUnits: true, ambientLuminance: white });
        // The engine gives a light its units as it draws.
        see();
        const apart = views().map((it, i) => changed(it, plain[i], 4));
        scene.physicalUnits = false;
        water.look.reflections = 0;
        const glows = [1, 0.1].map((exposure) => {
          scene.exposure = exposure;
          const [dull, lit] = [0, 3].map((it) => ((water.look.shafts = it), mean(see([0, -3, -99], 0))[1]));
          return lit - dull;
        });
        scene.exposure = 1;
        return { apart, dimmed: glows[1] / glows[0] };
      },
      ({ apart, dimmed }) => {
        expect(apart).toEqual([0, 0]);
        expect(dimmed).toBeLessThan(0.5);
      },
    );

    check(
      "the mirror shows the camera's clear colour as it does a ceiling of that colour",
      () => {
        addWater({ reflections: 1 });
        const open = see([0, 1, -99], -40);
        const material = Object.assign(new pc.StandardMaterial(), {
          useLighting: false,
          diffuse: pc.Color.BLACK,
          emissive: camera.camera.clearColor,
        });
        const ceiling = add([0, 5, -99], { render: { type: 'box', material, castShadows: false } });
        ceiling.setLocalScale(200, 1, 200);
        const roofed = see();
        ceiling.destroy();
        return changed(open, roofed);
      },
      (share) => expect(share).toBe(0),
    );

    check(
      'glass shows through the surface, from either side',
      () => {
        addWater({});
        const material = Object.assign(new pc.StandardMaterial(), {
          blendType: pc.BLEND_NORMAL,
          opacity: 0.9,
        });
        const glass = add([0, 0, 0], { render: { type: 'box', material, castShadows: false } });
        const shown = [-1, 1].map((side) => {
          glass.setPosition(0, 1.5 * side, -99);
          glass.enabled = false;
          const without = see([0, -2 * side, -99], 90 * side);
          glass.enabled = true;
          return changed(without, see());
        });
        const lent = glass.render.meshInstances[0].calculateSortDistance;
        glass.destroy();
        return { shown, isLent: !!lent };
      },
      ({ shown, isLent }) => {
        expect(Math.min(...shown)).toBeGreaterThan(0.1);
        expect(isLent).toBe(false);
      },
    );

    check(
      'glass that crosses the surface looks like its two halves, from either side and from beside a pool',
      () => {
        const material = Object.assign(new pc.StandardMaterial(), {
          blendType: pc.BLEND_NORMAL,
          cull: pc.CULLFACE_NONE,
          opacity: 0.6,
          emissive: pc.Color.RED,
        });
        const pane = (from, to) => {
          const it = add([0, (from + to) / 2, -99], {
            render: { type: 'plane', material, castShadows: false },
          });
          it.setEulerAngles(90, 0, 0);
          it.setLocalScale(3, 1, to - from);
          return it;
        };
        const [whole, ...halves] = [pane(-2, 2), pane(-2, -0.001), pane(0.001, 2)];
        const compare = (...view) => {
          const [none, one, two] = [[], [whole], halves].map((shown) => {
            for (const it of [whole, ...halves]) it.enabled = shown.includes(it);
            return see(...view);
          });
          return { shown: changed(none, two), apart: changed(one, two) };
        };
        const calm = { waves: { height: 0 } };
        const sea = addWater({ colorLoss: 1 }, calm);
        const seen = [compare([0, 3, -96], -45), compare([0, -3, -97.5], 60)];
        sea.entity.destroy();
        addWater({ colorLoss: 1 }, calm, [0, -2, -101], { collision: { halfExtents: new pc.Vec3(3, 2, 2) } });
        seen.push(compare([0, 1, -93], -10));
        for (const it of [whole, ...halves]) it.destroy();
        return seen;
      },
      (seen) => {
        for (const { shown, apart } of seen) {
          expect(shown).toBeGreaterThan(0.2);
          expect(apart).toBeLessThan(0.02);
        }
      },
    );

    check(
      'an unlit pane and particles that cross the surface show on both sides of it, once',
      () => {
        const red = new pc.Color(0.25, 0, 0);
        const material = Object.assign(new pc.StandardMaterial(), {
          blendType: pc.BLEND_ADDITIVE,
          depthWrite: false,
          useLighting: false,
          useFog: false,
          diffuse: pc.Color.BLACK,
          emissive: red,
        });
        const pane = add([0, 0, -99], { render: { type: 'plane', material, castShadows: false } });
        pane.setEulerAngles(90, 0, 0);
        pane.setLocalScale(30, 1, 30);
        const colorMap = new pc.Texture(app.graphicsDevice, {
          width: 1,
          height: 1,
          format: pc.PIXELFORMAT_SRGBA8,
          levels: [new Uint8Array([90, 0, 0, 255])],
        });
        const particle = (sort) =>
          add([0, 0, -99], {
            particlesystem: {
              numParticles: 1,
              lifetime: 99,
              rate: 0.001,
              initialVelocity: 0,
              scaleGraph: new pc.Curve([0, 15]),
              orientation: pc.PARTICLEORIENTATION_WORLD,
              particleNormal: new pc.Vec3(0, 0, 1),
              blendType: pc.BLEND_ADDITIVE,
              colorMap,
              sort,
            },
          });
        // Sorted particles are simulated on the CPU, and have another shader.
        const things = [pane, particle(pc.PARTICLESORT_NONE), particle(pc.PARTICLESORT_DISTANCE)];
        // Their shaders are made before there is any water.
        see([0, 3, -97.5], -60);
        const black = pc.Color.BLACK;
        addWater({ caustics: 0.001 }, { surface: { opacity: 0, color: black, skyColor: black } });
        sun.enabled = false;
        const shown = (thing) => {
          for (const it of things) it.enabled = it === thing;
          see([0, 3, -97.5], -60);
          play(0.1);
          return see();
        };
        const seen = things.map((thing) => {
          const without = shown(null);
          const added = shown(thing).map(([red], i) => red - without[i][0]);
          const [above, below] = [0.2, 0.8].map((share) => added[Math.floor(64 * share) * 64 + 32]);
          return { above, below };
        });
        sun.enabled = true;
        for (const it of things) it.destroy();
        return seen;
      },
      (seen) => {
        for (const { above, below } of seen) {
          expect(above).toBeGreaterThan(20);
          expect(Math.abs(below / above - 1)).toBeLessThan(0.25);
        }
      },
    );

    check(
      "the cut is in every kind of particle's shader, with no error",
      () => {
        camera.camera.requestSceneDepthMap(true);
        const mesh = pc.Mesh.fromGeometry(app.graphicsDevice, new pc.BoxGeometry());
        const kinds = [{ lighting: true, stretch: 1 }, { depthSoftening: 1 }, { mesh, localSpace: true }];
        addWater({ caustics: 1 });
        const things = kinds.map((kind) => add([0, 0, -99], { particlesystem: { rate: 0.01, ...kind } }));
        see([0, 3, -97.5], -60);
        play(0.3);
        see();
        const sources = app.graphicsDevice.shaders
          .filter(({ name }) => name.startsWith('ParticleShader'))
          .map(({ definition }) => definition.fshader);
        for (const it of things) it.destroy();
        camera.camera.requestSceneDepthMap(false);
        return sources.filter((it) => it.includes('seaHides')).length;
      },
      (cut) => expect(cut).toBeGreaterThanOrEqual(3),
    );

    check(
      'glass has no gap and no doubled band where it meets rough water',
      () => {
        const material = Object.assign(new pc.StandardMaterial(), {
          blendType: pc.BLEND_ADDITIVE,
          depthWrite: false,
          diffuse: pc.Color.BLACK,
          emissive: new pc.Color(0.25, 0, 0),
        });
        const pane = add([0, 0, -99], { render: { type: 'plane', material, castShadows: false } });
        pane.setEulerAngles(90, 0, 0);
        pane.setLocalScale(30, 1, 30);
        const black = pc.Color.BLACK;
        const surface = { opacity: 0, color: black, skyColor: black };
        addWater({ caustics: 0.001 }, { waves: { height: 1.2, length: 6 }, surface });
        // A facet that glints is opaque.
        sun.enabled = false;
        const odd = [...Array(12)].map(() => {
          play(0.7);
          pane.enabled = false;
          const without = see([0, 3, -97.5], -60);
          pane.enabled = true;
          const added = see().map(([red], i) => red - without[i][0]);
          const usual = added.toSorted((a, b) => a - b)[added.length >> 1];
          const middle = added.slice(added.length / 4, (3 * added.length) / 4);
          const isOdd = middle.map((it) => !(Math.abs(it / usual - 1) < 0.5));
          // Antialiasing may leave a line one pixel thick.
          const side = Math.sqrt(added.length);
          return isOdd.filter((it, i) => it && isOdd[i + side]).length;
        });
        sun.enabled = true;
        pane.destroy();
        return odd;
      },
      (odd) => expect(Math.max(...odd)).toBe(0),
    );

    check(
      "it looks the same through the engine's CameraFrame",
      () => {
        const water = addWater({
          caustics: 1,
          shafts: 1,
          motes: 1,
          colorLoss: 1,
          window: 1,
          foam: 1,
          splashes: 1,
        });
        water.splash(new pc.Vec3(2, 0, 36));
        play(0.3);
        const views = [
          [[0, -3, 45], 0],
          [[0, 3, 42], -20],
        ];
        const plain = views.map((it) => see(...it));
        const frame = new pc.CameraFrame(app, camera.camera);
        frame.rendering.sceneDepthMap = true;
        frame.update();
        const framed = views.map((it) => see(...it));
        const effects = [
          effectOf(water, 'foam'),
          ...['caustics', 'shafts'].map((it) => effectOf(water, it, ...views[0])),
        ];
        frame.destroy();
        // What is blended differs a little, as the frame blends in linear light.
        return {
          effects,
          apart: plain.flatMap((it, i) => mean(it).map((value, k) => Math.abs(value - mean(framed[i])[k]))),
        };
      },
      ({ effects, apart }) => {
        expect(Math.min(...effects)).toBeGreaterThan(0.01);
        expect(Math.max(...apart)).toBeLessThan(20);
      },
    );
  });
});
