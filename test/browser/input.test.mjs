/* global game, look, swim, other, camera, diver, ui, players, bindings */
import { writeFile } from 'node:fs/promises';
import { buildPage, describeBrowser, launchBrowser, openPage, screenshot, serveFolder } from './support.mjs';

const FOLDER = '.cache/input-page';
const INDEX = `<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><style>body{margin:0}canvas{display:block;background:linear-gradient(#8fdcf0,#0b3558)}</style>
<body><script type="module" src="page.js"></script>`;
const DESKTOP = `<canvas id="first" style="width:800px;height:300px"></canvas>
<canvas id="second" style="width:800px;height:100px"></canvas><div id="form" style="height:3000px"></div>`;
const PHONE = '<div id="frame"><canvas id="first" style="width:100%;height:100vh"></canvas></div>';
const NO_LOOK = {
  yaw: 0,
  pitch: 0,
  zoom: 0,
  holding: false,
  yawSteps: 0,
  zoomSteps: 0,
  reset: 0,
  swapShoulder: 0,
  lockOn: 0,
  firstPerson: 0,
  freeCamera: 0,
  lockHeld: 0,
};
const NO_SWIM = { steer: 0, pitch: 0, swim: 0, boost: false, flip: false, grab: false };
const PAD = { A: 0, RT: 7, Left: 14 };

describeBrowser('input in Chromium', () => {
  let server, browser, page, problems;
  const run = (work, argument) => page.evaluate(work, argument);
  /** Steps, and returns all that the camera was told since the last call. */
  const looked = (frames = 1, dt = 1 / 60) => run((it) => (game.step(...it), look.take()), [frames, dt]);
  const swum = () => run(() => (game.step(), { ...swim.input }));
  const setControls = (script, values) =>
    run(([name, it]) => (Object.assign(window[name].controls, it), game.step()), [script, values]);
  const plug = (...pads) => run((it) => game.plug(...it), pads);
  const start = (html) =>
    run((it) => {
      game.reset(it);
      window.look = game.attach('LookLog');
      window.swim = game.attach('SwimLog');
      game.step();
    }, html);
  /** Starts the real scripts in place of the logs. */
  const play = (html, cameraProperties = { autoFollow: false }) =>
    run(
      ([html, properties]) => {
        game.reset(html);
        window.diver = game.attach('DiverController');
        window.camera = game.attach('OrbitCamera', properties);
        game.step();
      },
      [html, cameraProperties],
    );
  const seen = (frames = 1, dt = 1 / 60) =>
    run(
      (it) => {
        game.step(...it);
        const distance = camera.entity
          .getPosition()
          .distance(diver.entity.getPosition().clone().add(camera.pivotOffset));
        return {
          yaw: camera.yaw,
          pitch: camera.pitch,
          distance,
          heading: diver.predictedYaw,
          speed: diver.velocity.length(),
        };
      },
      [frames, dt],
    );
  const open = async (options) => ({ page, problems } = await openPage(browser, server.url, options));

  async function drag(from, to, button = 'left') {
    await page.mouse.move(...from);
    await page.mouse.down({ button });
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up({ button });
  }
  /** Sends an event that Playwright cannot, and returns whether the page may still act on it. */
  const dispatch = (Type, type, init) =>
    run(
      ([Type, type, init]) =>
        document
          .getElementById('first')
          .dispatchEvent(new window[Type](type, { bubbles: true, cancelable: true, ...init })),
      [Type, type, init],
    );

  beforeAll(async () => {
    await buildPage('test/browser/input-page.mjs', FOLDER);
    await writeFile(`${FOLDER}/index.html`, INDEX);
    [server, browser] = await Promise.all([serveFolder(FOLDER), launchBrowser()]);
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  describe('on a desktop', () => {
    beforeAll(() => open({ viewport: { width: 900, height: 500 } }));
    beforeEach(() => start(DESKTOP));

    describe('the mouse', () => {
      test('looks while dragged, also off the canvas, and not while it hovers', async () => {
        await drag([100, 250], [200, 450]);
        await page.mouse.move(400, 100);
        expect(await looked()).toEqual({ ...NO_LOOK, yaw: -20, pitch: -40 });
        await drag([100, 450], [200, 250]);
        expect(await looked()).toEqual(NO_LOOK);
      });

      test('holds the view while a drag button rests', async () => {
        await page.mouse.move(100, 100);
        await page.mouse.down();
        expect(await looked(3)).toEqual({ ...NO_LOOK, holding: true });
        await page.mouse.up();
        expect(await looked()).toEqual(NO_LOOK);
      });

      test('follows edits to its button, sensitivity and inversion', async () => {
        await setControls('look', {
          mouseLook: 'rightDrag',
          mouseSensitivity: 0.5,
          invertX: true,
          invertY: true,
        });
        await drag([100, 100], [200, 120]);
        expect(await looked()).toEqual(NO_LOOK);
        await drag([100, 100], [200, 120], 'right');
        expect(await looked()).toEqual({ ...NO_LOOK, yaw: 50, pitch: 10 });
      });

      test('takes the context menu only if the right button is used', async () => {
        expect(await dispatch('MouseEvent', 'contextmenu')).toBe(false);
        await setControls('look', { mouseLook: 'leftDrag' });
        expect(await dispatch('MouseEvent', 'contextmenu')).toBe(true);
      });

      test('presses a second button in mid-drag', async () => {
        await page.mouse.move(100, 100);
        await page.mouse.down();
        await page.mouse.down({ button: 'middle' });
        await page.mouse.up({ button: 'middle' });
        expect(await looked(3)).toMatchObject({ reset: 1, holding: true });
        await page.mouse.up();
      });

      test('zooms alike for a notch in pixels, lines or pages', async () => {
        await page.mouse.move(100, 100);
        await page.mouse.wheel(0, 100);
        await page.waitForFunction(() => (game.step(), look.total.zoom !== 0));
        expect(Math.exp((await looked()).zoom)).toBeCloseTo(1.12);
        for (const [deltaMode, deltaY] of [-100, -3, -1].entries()) {
          expect(await dispatch('WheelEvent', 'wheel', { deltaMode, deltaY })).toBe(false);
          expect(Math.exp((await looked()).zoom)).toBeCloseTo(1 / 1.12);
        }
        await setControls('look', { wheelZoom: 0 });
        expect(await dispatch('WheelEvent', 'wheel', { deltaY: 100 })).toBe(true);
      });
    });

    describe('pointer lock', () => {
      const lockState = (locked) => page.waitForFunction((it) => window.locked === it, locked);
      const nudge = (movementX) =>
        dispatch('PointerEvent', 'pointermove', { pointerType: 'mouse', movementX });
      beforeEach(async () => {
        await setControls('look', { mouseLook: 'lock' });
        await run(() => {
          window.locked = false;
          document.onpointerlockchange = () => (window.locked = document.pointerLockElement !== null);
        });
      });

      test('looks with no button, drops the first jump of every lock and ends with the controls', async () => {
        for (let round = 0; round < 2; round++) {
          await setControls('look', { enabled: true });
          await page.mouse.click(100, 100);
          await lockState(true);
          await nudge(900);
          expect(await looked()).toEqual(NO_LOOK);
          await page.mouse.move(150, 100);
          expect(await looked()).toEqual({ ...NO_LOOK, yaw: -10 });
          await setControls('look', { enabled: false });
          await lockState(false);
        }
      });

      test.each([
        ['rejects', () => Promise.reject(new DOMException('Refused', 'SecurityError'))],
        ['is missing', undefined],
      ])('falls back to dragging, with no error, when the request %s', async (_, request) => {
        await run(`document.getElementById('first').requestPointerLock = ${request}; 0`);
        await drag([100, 100], [200, 100]);
        expect((await looked()).yaw).toBe(-20);
      });

      test('gives the cursor back if the camera goes before the lock is granted', async () => {
        await run(() => {
          window.changes = [];
          document.onpointerlockchange = () => window.changes.push(document.pointerLockElement);
          game.app.graphicsDevice.canvas.onpointerdown = () => (look.enabled = swim.enabled = false);
        });
        await page.mouse.click(100, 100);
        await page.waitForFunction(() => window.changes.at(-1) === null);
        expect(await run(() => document.pointerLockElement)).toBe(null);
      });

      test('uses a lock that the game took on the body, and leaves it to the game', async () => {
        await run(() => document.body.requestPointerLock());
        await lockState(true);
        await nudge(900);
        await nudge(10);
        expect((await looked()).yaw).toBe(-2);
        await run(() => look.entity.destroy());
        await page.waitForTimeout(100);
        expect(await run(() => document.pointerLockElement === document.body)).toBe(true);
        await run(() => document.exitPointerLock());
        await lockState(false);
      });
    });

    describe.each(['before', 'after'])("the engine's UI, attached %s the scripts", (order) => {
      beforeEach(async () => {
        if (order === 'before') await run(() => (look.enabled = swim.enabled = false));
        await run(() => (game.addUi(), (look.enabled = swim.enabled = true)));
        await setControls('swim', { swim: 'MouseLeft' });
      });

      test.each([
        ['button', [50, 30]],
        ['sign', [400, 150]],
      ])('a %s keeps its clicks, drags and wheel', async (name, point) => {
        await drag(point, [600, 100]);
        await page.mouse.click(...point, { button: 'middle' });
        await page.mouse.wheel(0, 100);
        await run(() => new Promise(requestAnimationFrame));
        expect(await swum()).toEqual(NO_SWIM);
        expect(await looked()).toEqual(NO_LOOK);
        await setControls('look', { mouseLook: 'lock' });
        await run(() => {
          ui.clicks = [];
          game.app.graphicsDevice.canvas.requestPointerLock = () => ui.clicks.push('lock');
        });
        await page.mouse.click(...point);
        await page.mouse.click(600, 100);
        expect(await run(() => ui.clicks)).toEqual([name, 'lock']);
      });

      test('a drag from the scene goes on over a button, and what takes no input is scene', async () => {
        await drag([150, 30], [50, 30]);
        expect((await looked()).yaw).toBe(20);
        await run(() => (ui.button.enabled = false));
        await drag([50, 30], [150, 30]);
        expect((await looked()).yaw).toBe(-20);
        await run(() => (game.app.elementInput.enabled = false));
        await drag([400, 150], [450, 150]);
        expect((await looked()).yaw).toBe(-10);
      });

      test('a locked pointer presses controls wherever it was', async () => {
        await run(() => (ui.sign.enabled = false));
        await setControls('look', { mouseLook: 'lock' });
        await page.mouse.click(400, 150);
        await page.waitForFunction(() => document.pointerLockElement);
        await run(() => ((ui.sign.enabled = true), game.step(2)));
        await page.mouse.down();
        expect((await swum()).swim).toBe(1);
        await page.mouse.up();
        await setControls('look', { enabled: false });
        await page.waitForFunction(() => !document.pointerLockElement);
      });
    });

    test('no touch controls show', async () => {
      await looked(2);
      expect(await page.locator('.fathom-touch').count()).toBe(0);
    });

    describe('the keyboard', () => {
      test('swims with the keys that a player would guess, none of which works the camera', async () => {
        const keys = {
          'KeyW ArrowUp': { swim: 1 },
          'KeyA ArrowLeft': { steer: -1 },
          'KeyD ArrowRight': { steer: 1 },
          'KeyE Space': { pitch: 1 },
          'KeyQ KeyC': { pitch: -1 },
          'ShiftLeft ShiftRight': { boost: true },
          KeyF: { flip: true },
          KeyG: { grab: true },
        };
        for (const [codes, expected] of Object.entries(keys)) {
          for (const code of codes.split(' ')) {
            await page.keyboard.down(code);
            expect(await swum()).toEqual({ ...NO_SWIM, ...expected });
            await page.keyboard.up(code);
          }
        }
        expect(await looked()).toEqual(NO_LOOK);
      });

      test('works the whole camera with no mouse', async () => {
        const held = ['KeyJ', 'KeyI', 'Equal'];
        for (const code of held) await page.keyboard.down(code);
        const { yaw, pitch, zoom } = await looked(60);
        for (const code of held) await page.keyboard.up(code);
        expect([yaw, pitch, zoom / Math.LN2]).toEqual([160, 100, -1.5].map((it) => expect.closeTo(it)));
        for (const code of ['KeyU', 'KeyU', 'KeyH', 'KeyR', 'KeyX']) await page.keyboard.press(code);
        expect(await looked(5)).toEqual({ ...NO_LOOK, yawSteps: 2, zoomSteps: 1, reset: 1, swapShoulder: 1 });
      });

      test('counts a held key as one press, however it repeats', async () => {
        for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('KeyO');
        expect((await looked(5)).yawSteps).toBe(-1);
        await page.keyboard.up('KeyO');
      });

      test('goes by position, so AZERTY swims with Z', async () => {
        await dispatch('KeyboardEvent', 'keydown', { code: 'KeyZ', key: 'w' });
        expect(await swum()).toEqual(NO_SWIM);
        await dispatch('KeyboardEvent', 'keydown', { code: 'KeyW', key: 'z' });
        expect((await swum()).swim).toBe(1);
      });

      test('gives a tap between two frames to exactly one fixed step, at 240 Hz', async () => {
        for (let taps = 1; taps <= 4; taps++) {
          await page.keyboard.press('ShiftLeft');
          expect(await run(() => (game.step(9, 1 / 240), swim.boostedSteps))).toBe(taps);
        }
      });

      test.each([
        ['a text field', '<input id="field">'],
        ['a text area', '<textarea id="field"></textarea>'],
        ['editable text', '<div id="field" contenteditable>Hello</div>'],
        ['an open shadow root', 'open'],
        ['a closed shadow root', 'closed'],
      ])('leaves typing in %s alone', async (_, html) => {
        await page.keyboard.down('KeyD');
        await run((it) => {
          const form = document.getElementById('form');
          const root = it.startsWith('<') ? form : form.attachShadow({ mode: it });
          root.innerHTML = root === form ? it : '<input id="field">';
          (window.typedIn = root.querySelector('#field')).focus();
          game.step();
        }, html);
        await page.keyboard.up('KeyD');
        await page.keyboard.type('we r');
        expect(await swum()).toEqual(NO_SWIM);
        expect(await looked()).toEqual(NO_LOOK);
        expect(await run(() => window.typedIn.value ?? window.typedIn.textContent)).toContain('we r');
      });

      test('leaves Space to a focused button, and still swims', async () => {
        await run(() => {
          document.getElementById('form').innerHTML = '<button onclick="this.id = `pressed`">Go</button>';
          document.querySelector('button').focus();
        });
        await page.keyboard.type('w ');
        expect(await swum()).toEqual({ ...NO_SWIM, swim: 1 });
        expect(await run(() => document.querySelector('button').id)).toBe('pressed');
      });

      test('leaves shortcuts to the browser, unless the modifier is bound', async () => {
        for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
          expect(await dispatch('KeyboardEvent', 'keydown', { code: 'KeyD', [modifier]: true })).toBe(true);
        }
        expect(await swum()).toEqual(NO_SWIM);
        await setControls('swim', { pitchDown: 'Control' });
        await dispatch('KeyboardEvent', 'keydown', { code: 'KeyD', ctrlKey: true });
        expect((await swum()).steer).toBe(1);
      });

      test('lets go of keys whose release Command swallowed', async () => {
        await dispatch('KeyboardEvent', 'keydown', { code: 'KeyW' });
        expect((await swum()).swim).toBe(1);
        await dispatch('KeyboardEvent', 'keyup', { code: 'MetaLeft', key: 'Meta' });
        expect(await swum()).toEqual(NO_SWIM);
      });

      test('keeps only bound keys from scrolling the page', async () => {
        const scrolls = (code) => dispatch('KeyboardEvent', 'keydown', { code });
        expect([await scrolls('Space'), await scrolls('PageDown')]).toEqual([false, true]);
        await setControls('swim', { pitchUp: 'PageDown' });
        expect([await scrolls('Space'), await scrolls('PageDown')]).toEqual([true, false]);
        await setControls('swim', { enabled: false });
        expect(await scrolls('PageDown')).toBe(true);
      });
    });

    describe('two players', () => {
      const FORWARD = { axes: [0, -1, 0, 0] };
      /** Starts two walkers, whose cameras look along -Z and -X. */
      const split = (...devices) =>
        run(
          ([html, devices]) => {
            game.reset(html);
            window.players = devices.map((it, index) => {
              const walker = game.attach('WalkerController');
              walker.entity.setPosition(40 * index, 0, 0);
              const properties = { target: walker.entity, autoFollow: false, controls: { devices: it } };
              const rig = game.attach('OrbitCamera', properties);
              rig.yaw = 90 * index;
              return { walker, rig };
            });
            const floor = new players[0].rig.entity.constructor();
            game.app.root.addChild(floor);
            floor.setPosition(0, -0.5, 0);
            floor.addComponent('collision', { halfExtents: [200, 0.5, 200] });
            floor.addComponent('rigidbody');
            game.step(5);
          },
          [DESKTOP, devices],
        );
      /** For each, the way that it walks along X and Z, and its camera's yaw. */
      const played = () =>
        run(() => {
          game.step(40);
          const sign = (it) => (Math.abs(it) > 1 ? Math.sign(it) : 0);
          return players.map(
            ({ walker: { velocity }, rig }) =>
              `${sign(velocity.x)} ${sign(velocity.z)} ${Math.round(rig.yaw)}`,
          );
        });

      test('have a pad each, steer by their own cameras, and keep their pads through an unplugging', async () => {
        await split('pad1', 'pad2');
        await plug(FORWARD, {});
        expect(await played()).toEqual(['0 -1 0', '0 0 90']);
        await plug(null, FORWARD);
        expect(await played()).toEqual(['0 0 0', '-1 0 90']);
        await plug(null, { buttons: { [PAD.Left]: 1 } }, FORWARD);
        expect(await played()).toEqual(['0 -1 0', '0 0 135']);
      });

      test('one may have the keyboard and the mouse, and the other the pad', async () => {
        await split('keyboard', 'pad1');
        await page.keyboard.down('KeyW');
        expect(await played()).toEqual(['0 -1 0', '0 0 90']);
        await page.keyboard.up('KeyW');
        await drag([100, 250], [200, 250]);
        await plug(FORWARD);
        expect(await played()).toEqual(['0 0 -20', '-1 0 90']);
      });

      test("a menu for one hears none of the other's pad", async () => {
        await split('pad1', 'pad2');
        await plug({}, {});
        const heard = await run(() => {
          const waiting = new game.KeyBindings({ walker: players[1].walker }).nextControl();
          game.step(2);
          game.plug({ buttons: { 0: 1 } }, {});
          game.step();
          game.plug({}, { axes: [0, 0, 1, 0] });
          game.step();
          return waiting;
        });
        expect(heard).toBe('RightStickRight');
      });
    });

    describe('an options menu', () => {
      beforeEach(async () => {
        await play(`${DESKTOP}<button style="position:fixed;top:0">Rebind</button>`);
        await run(() => {
          window.bindings = Object.assign(new game.KeyBindings({ diver, camera }), { heard: [] });
          document.querySelector('button').onclick = async () =>
            bindings.heard.push(await bindings.rebind('diver.flip'));
        });
      });
      const outcome = () => run(() => (game.step(3), [bindings.heard, diver.controls.flip]));

      test.each([
        ['Space', () => page.keyboard.press('Space')],
        ['ControlLeft', () => page.keyboard.press('Control')],
        ['MouseLeft', () => page.click('button')],
      ])('takes %s from its own button, which is not pressed again', async (control, press) => {
        await page.click('button');
        await press();
        await page.keyboard.press('KeyP');
        expect(await outcome()).toEqual([[control], `${control} PadB Touch3`]);
        await page.click('button');
        await page.keyboard.press('Escape');
        expect(await outcome()).toEqual([[control, null], `${control} PadB Touch3`]);
        // Space is also the diver's own way up.
        expect(problems.splice(0).length).toBe(control === 'Space' ? 1 : 0);
      });
    });

    describe('a gamepad', () => {
      test('steers, swims and boosts once plugged in, and stops when unplugged while held', async () => {
        expect(await swum()).toEqual(NO_SWIM);
        await plug({ axes: [0, -1, 1, 0], buttons: { [PAD.RT]: 0.53, [PAD.A]: 1 } });
        expect(await swum()).toEqual({ ...NO_SWIM, pitch: 1, swim: expect.closeTo(0.5), boost: true });
        expect((await looked()).yaw).toBeLessThan(0);
        await plug();
        expect(await swum()).toEqual(NO_SWIM);
        expect(await looked()).toEqual(NO_LOOK);
      });

      test('gives exactly nothing when worn, and does not drown a second pad', async () => {
        const worn = { axes: [0.12, -0.08, 0.12, -0.08], buttons: { [PAD.RT]: 0.03 } };
        await plug(worn, { axes: [NaN, Infinity, 0, 0] }, { axes: [0, 0, -1, -1], mapping: '' });
        expect(await looked(60)).toEqual(NO_LOOK);
        expect(await swum()).toEqual(NO_SWIM);
        await plug(worn, { axes: [1, 0, 0, 0] });
        expect(await swum()).toEqual({ ...NO_SWIM, steer: 1 });
      });

      test('with no mapping, looks with its right stick and swims with its trigger', async () => {
        const raw = (...axes) => plug({ axes: [0, 0, ...axes, 0, 0], mapping: '' });
        await raw(-1, 0, 0, -1);
        expect(await looked(30)).toEqual(NO_LOOK);
        expect(await swum()).toEqual(NO_SWIM);
        await raw(-1, 0, 0, 1);
        expect(await swum()).toEqual({ ...NO_SWIM, swim: 1 });
        expect(await looked()).toEqual(NO_LOOK);
        await raw(-1, 1, 0, -1);
        expect(await looked(60)).toEqual({ ...NO_LOOK, yaw: expect.closeTo(-160) });
        await plug({ axes: [0, 0, 0, 1], mapping: '' });
        expect(await looked(60)).toEqual({ ...NO_LOOK, pitch: expect.closeTo(-100) });
      });

      test('inverts the pitch of a stick but not of the keys', async () => {
        await setControls('swim', { invertPitch: true });
        await page.keyboard.press('KeyE');
        expect((await swum()).pitch).toBe(1);
        await plug({ axes: [0, -1, 0, 0] });
        expect((await swum()).pitch).toBe(-1);
      });

      test('makes one step for each press, and for each flick of a trembling stick', async () => {
        await plug({ buttons: { [PAD.Left]: 1 } });
        expect((await looked(10)).yawSteps).toBe(1);
        await setControls('look', { lookRight: '', stepRight: 'RightStickRight' });
        await run(() => {
          for (const x of [0.7, 0.55, 0.65, 0.45, 1, 0, 0.9]) {
            game.plug({ axes: [0, 0, x, 0] });
            game.step();
          }
        });
        expect(await looked()).toEqual({ ...NO_LOOK, yawSteps: -2 });
      });

      test.each(['undefined', '() => { throw new DOMException("Not allowed", "SecurityError") }'])(
        'is done without when getGamepads is %s',
        async (getGamepads) => {
          await run(`navigator.getGamepads = ${getGamepads}; 0`);
          await page.keyboard.press('KeyW');
          expect(await swum()).toEqual({ ...NO_SWIM, swim: 1 });
          await plug({ axes: [1, 0, 0, 0] });
          await looked(60);
          expect((await swum()).steer).toBe(1);
        },
      );

      test('turns as fast in slow motion, and no further in a long frame than in 0.1 s', async () => {
        await plug({ axes: [0, 0, -1, 0] });
        for (const dt of [0.1, 5, 60]) expect((await looked(1, dt)).yaw).toBeCloseTo(16);
        await run(() => (game.app.timeScale = 0.25));
        expect((await looked(60, 0.25 / 60)).yaw).toBeCloseTo(160);
      });
    });

    describe('the real camera and diver', () => {
      test.each([30, 60, 144])('600 px of mouse, then 1 s of stick, turn the same at %i Hz', async (hz) => {
        await play(DESKTOP);
        await page.mouse.move(50, 100);
        await page.mouse.down();
        for (let x = 150; x <= 650; x += 100) {
          await page.mouse.move(x, 100);
          await seen(1, 1 / hz);
        }
        await page.mouse.up();
        expect((await seen(1, 1 / hz)).yaw).toBeCloseTo(-120, 2);
        await plug({ axes: [0, 0, -1, 0] });
        expect((await seen(hz, 1 / hz)).yaw).toBeCloseTo(40, 2);
      });

      test('keys swim and steer, and the diver comes to rest after a blur with the keys still down', async () => {
        await play(DESKTOP);
        for (const code of ['KeyW', 'KeyD']) await page.keyboard.down(code);
        const { heading, speed } = await seen(30);
        expect(heading).toBeLessThan(-10);
        expect(speed).toBeGreaterThan(1);
        await run(() => window.dispatchEvent(new Event('blur')));
        const later = await seen(600);
        for (const code of ['KeyW', 'KeyD']) await page.keyboard.up(code);
        expect(Math.abs(later.heading - heading)).toBeLessThan(2);
        expect(later.speed).toBeLessThan(0.05);
      });

      test('the wheel zooms, and buttons turn and zoom in steps', async () => {
        await play(DESKTOP);
        await dispatch('WheelEvent', 'wheel', { deltaY: -100 });
        const { distance } = await seen(180);
        expect(distance).toBeCloseTo(5 / 1.12, 1);
        for (const code of ['KeyU', 'KeyH']) await page.keyboard.press(code);
        const stepped = await seen(180);
        expect(stepped.yaw).toBeCloseTo(await run(() => camera.steps.turn), 1);
        expect(stepped.distance).toBeGreaterThan(distance + 0.5);
      });

      test('a worn stick does not keep the camera from following', async () => {
        const yawWith = async (...pads) => {
          await play(DESKTOP, {});
          await plug(...pads);
          await run(() => (camera.rotate(60), diver.setInput({ swim: 1 })));
          return (await seen(480)).yaw;
        };
        const followed = await yawWith();
        expect(Math.abs(followed)).toBeLessThan(20);
        expect(await yawWith({ axes: [0.12, -0.08, 0.12, -0.08] })).toBe(followed);
      });

      test('a first movement of 900 px under pointer lock does not jolt the view', async () => {
        await play(DESKTOP, { autoFollow: false, controls: { mouseLook: 'lock' } });
        await run(() => {
          window.changes = 0;
          document.onpointerlockchange = () => window.changes++;
        });
        await page.mouse.click(100, 100);
        await page.waitForFunction(() => window.changes === 1);
        for (const movementX of [900, 10]) await dispatch('PointerEvent', 'pointermove', { movementX });
        expect((await seen()).yaw).toBeCloseTo(-2);
        await run(() => camera.entity.destroy());
        await page.waitForFunction(() => window.changes === 2);
      });
    });

    describe('the layer', () => {
      test.each([
        ['loses the focus', () => window.dispatchEvent(new Event('blur'))],
        [
          'is hidden',
          () => {
            Object.defineProperty(document, 'hidden', { value: true, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
            delete document.hidden;
          },
        ],
      ])('lets go of everything when the page %s', async (_, leave) => {
        await page.keyboard.down('KeyW');
        await page.mouse.move(100, 100);
        await page.mouse.down();
        await plug({ axes: [1, 0, 1, 0] });
        expect(await swum()).toMatchObject({ swim: 1, steer: 1 });
        await looked();
        await page.mouse.move(150, 100);
        await page.keyboard.press('KeyR');
        await run(leave);
        await page.mouse.move(200, 100);
        expect(await swum()).toEqual(NO_SWIM);
        expect(await looked()).toEqual(NO_LOOK);
        await page.keyboard.up('KeyW');
        await page.mouse.up();
        await run(() => window.dispatchEvent(new Event('focus')));
        expect((await swum()).steer).toBe(1);
      });

      test.each([
        ['switched off', (on) => (look.controls.enabled = swim.controls.enabled = on)],
        ['disabled', (on) => (look.enabled = swim.enabled = on)],
      ])('saves nothing up while %s', async (_, turn) => {
        await run(turn, false);
        await looked();
        await drag([100, 100], [300, 100]);
        await dispatch('WheelEvent', 'wheel', { deltaY: 100 });
        for (const code of ['KeyU', 'ShiftLeft']) await page.keyboard.press(code);
        expect(await looked()).toEqual(NO_LOOK);
        await run(turn, true);
        expect(await looked(2)).toEqual(NO_LOOK);
        expect(await run(() => swim.boostedSteps)).toBe(0);
        await drag([100, 100], [300, 100]);
        expect((await looked()).yaw).toBe(-40);
      });

      test('looks while paused, and saves nothing up for the character', async () => {
        await looked(1, 0);
        await drag([100, 100], [300, 100]);
        for (const code of ['KeyU', 'ShiftLeft']) await page.keyboard.press(code);
        expect(await looked(1, 0)).toEqual({ ...NO_LOOK, yaw: -40, yawSteps: 1 });
        expect(await looked(2)).toEqual(NO_LOOK);
        expect(await run(() => swim.boostedSteps)).toBe(0);
      });

      test('shows two cameras the same input, each at its own sensitivity', async () => {
        await run(
          () => void (window.other = game.attach('LookLog', { controls: { mouseSensitivity: 0.1 } })),
        );
        await drag([100, 100], [200, 100]);
        await page.keyboard.press('KeyR');
        expect(await looked()).toMatchObject({ yaw: -20, reset: 1 });
        expect(await run(() => other.take())).toMatchObject({ yaw: -10, reset: 1 });
      });

      test('gives each of two apps only its own canvas', async () => {
        await run(() => {
          window.other = game.attach('LookLog', {}, game.addApp('second'));
          game.step();
        });
        await drag([100, 350], [200, 250]);
        expect(await looked()).toEqual(NO_LOOK);
        expect((await run(() => other.take())).yaw).toBe(-20);
        await run(() => other.app.root.children[0].destroy());
        await page.keyboard.press('KeyW');
        expect((await swum()).swim).toBe(1);
      });

      test('listens once for all scripts, and leaves nothing behind after the last', async () => {
        const counts = await run(() => {
          const count = () => [game.listenerCount(), game.app.graphicsDevice.canvas.style.touchAction];
          const withTwo = count();
          swim.entity.destroy();
          const withOne = count();
          look.enabled = false;
          const withNone = count();
          look.enabled = true;
          game.step();
          const again = count();
          look.enabled = false;
          return { withTwo, withOne, withNone, again, end: count() };
        });
        expect([counts.withOne, counts.again]).toEqual([counts.withTwo, counts.withTwo]);
        expect(counts.end).toEqual(counts.withNone);
        expect([counts.withTwo[1], counts.end[1]]).toEqual(['none', '']);
        const bare = await run((html) => (game.reset(html), game.listenerCount()), DESKTOP);
        expect(counts.end[0]).toBe(bare);
        await start(DESKTOP);
        expect(await run((html) => (game.reset(html), game.listenerCount()), DESKTOP)).toBe(bare);
      });

      test('follows the preference for reduced motion as it changes', async () => {
        for (const reducedMotion of ['no-preference', 'reduce', 'no-preference']) {
          await page.emulateMedia({ reducedMotion });
          expect(await run(() => game.prefersReducedMotion())).toBe(reducedMotion === 'reduce');
        }
      });
    });
  });

  describe('on a phone', () => {
    let session;
    /** Points are `[x, y, id]`. */
    async function touch(type, ...points) {
      const touchPoints = points.map(([x, y, id = 0]) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
      // Chromium hands moves to the page with its next picture.
      if (type === 'Move') await run(() => new Promise(requestAnimationFrame));
    }
    const tap = async (point) => (await touch('Start', point), touch('End'));
    const overlay = () => page.locator('.fathom-touch');
    const labels = () => page.locator('.fathom-touch-button:visible').allTextContents();
    async function middleOf(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      return [x + width / 2, y + height / 2];
    }

    beforeAll(async () => {
      await open({ viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });
      session = await page.context().newCDPSession(page);
    });
    beforeEach(() => start(PHONE));

    test('a finger drags the view, and holds it while it rests', async () => {
      await touch('Start', [300, 100]);
      await touch('Move', [400, 140]);
      expect(await looked()).toEqual({ ...NO_LOOK, yaw: -35, pitch: -14, holding: true });
      await touch('Cancel');
      expect(await looked()).toEqual(NO_LOOK);
    });

    test('a pinch zooms by its own ratio, and the finger that stays does not jolt the view', async () => {
      await touch('Start', [300, 100, 0], [400, 100, 1]);
      await touch('Move', [270, 100, 0], [470, 100, 1]);
      expect(await looked()).toEqual({ ...NO_LOOK, zoom: expect.closeTo(-Math.LN2), holding: true });
      await touch('End', [270, 100, 0]);
      await touch('Move', [490, 100, 1]);
      expect(await looked()).toEqual({ ...NO_LOOK, yaw: -7, holding: true });
      await touch('End');
    });

    test('the first touch, on the stick, steers and does not look', async () => {
      await screenshot(page, 'touch-controls-untouched');
      await touch('Start', [90, 262]);
      await touch('Move', [90, 200]);
      expect(await swum()).toEqual({ ...NO_SWIM, pitch: 1 });
      expect(await looked()).toEqual(NO_LOOK);
      await touch('End');
    });

    test.each([
      ['button', [50, 30]],
      ['sign', [370, 180]],
      ['corner', [674, 282]],
    ])("a finger on the engine's UI (%s) neither looks, pinches nor presses", async (name, point) => {
      await run(() => game.addUi());
      await tap(point);
      expect(await run(() => ui.clicks)).toEqual([name]);
      await touch('Start', [...point, 0], [500, 60, 1]);
      await touch('Move', [250, 100, 0], [500, 60, 1]);
      expect(await swum()).toEqual(NO_SWIM);
      expect(await looked()).toEqual({ ...NO_LOOK, holding: true });
      await touch('Move', [250, 100, 0], [60, 40, 1]);
      expect(await looked()).toMatchObject({ yaw: expect.closeTo(440 * 0.35), zoom: 0 });
      await touch('End');
    });

    test('a UI that takes no touches leaves them to the camera', async () => {
      await run(() => game.addUi({ useTouch: false }));
      await touch('Start', [50, 30]);
      await touch('Move', [150, 30]);
      expect((await looked()).yaw).toBe(-35);
      await touch('End');
    });

    test('the controls show before any touch, and only for a running character', async () => {
      expect(await labels()).toEqual(['Swim', 'Boost', 'Flip', 'Grab']);
      await tap([674, 282]);
      expect((await swum()).swim).toBe(1);
      await setControls('swim', { enabled: false });
      expect(await overlay().count()).toBe(0);
      await setControls('swim', { enabled: true });
      expect(await overlay().count()).toBe(1);
      await run(() => swim.entity.destroy());
      expect(await overlay().count()).toBe(0);
    });

    test('the controls give way to a keyboard until the next touch, which presses nothing', async () => {
      await tap([300, 100]);
      await page.keyboard.press('KeyW');
      await swum();
      expect(await overlay().count()).toBe(0);
      await tap([674, 282]);
      expect(await swum()).toEqual(NO_SWIM);
      expect(await overlay().count()).toBe(1);
    });

    test('three fingers steer, swim and look at once, and a thumb slides on to boost', async () => {
      await tap([300, 100]);
      const [x, y] = await middleOf(page.locator('.fathom-touch-stick'));
      const swimButton = await middleOf(page.getByText('Swim'));
      await touch('Start', [x + 20, y - 10, 0], [...swimButton, 1], [300, 100, 2]);
      expect(await swum()).toEqual({ ...NO_SWIM, swim: 1 });
      const tilted = [x + 80, y - 70, 0];
      await touch('Move', tilted, [...swimButton, 1], [320, 100, 2]);
      const diagonal = expect.closeTo(Math.SQRT1_2);
      expect(await swum()).toEqual({ ...NO_SWIM, steer: diagonal, pitch: diagonal, swim: 1 });
      expect(await looked()).toEqual({ ...NO_LOOK, yaw: -7, holding: true });
      await screenshot(page, 'touch-controls');
      await touch('Move', tilted, [...(await middleOf(page.getByText('Boost'))), 1], [320, 100, 2]);
      expect(await swum()).toMatchObject({ swim: 1, boost: true });
      await touch('End');
      await swum();
      expect(await swum()).toEqual(NO_SWIM);
    });

    test('while setInput is in force the diver leaves the keys and the screen to the page', async () => {
      await play(PHONE);
      await touch('Start', [300, 100]);
      await touch('End');
      const claimed = async () => {
        await seen(3);
        const free = await dispatch('KeyboardEvent', 'keydown', { code: 'Space' });
        await dispatch('KeyboardEvent', 'keyup', { code: 'Space' });
        return { keys: !free };
      };
      await seen();
      expect(await page.getByText('Swim').isVisible()).toBe(true);
      await run(() => diver.setInput({}));
      await seen(3);
      expect(await page.getByText('Swim').isVisible()).toBe(false);
      await run(() => diver.setInput(null));
      await seen(3);
      expect(await page.getByText('Swim').isVisible()).toBe(true);
      expect(await claimed()).toEqual({ keys: true });
      await run(() => diver.setInput({}));
      expect(await claimed()).toEqual({ keys: false });
    });

    test('fingers work the real camera and diver', async () => {
      await play(PHONE);
      await touch('Start', [300, 100]);
      await touch('Move', [400, 100]);
      await touch('End');
      expect((await seen()).yaw).toBeCloseTo(-35);
      const [x, y] = await middleOf(page.locator('.fathom-touch-stick'));
      const swimButton = [...(await middleOf(page.getByText('Swim'))), 1];
      await touch('Start', [x, y, 0], swimButton);
      await touch('Move', [x - 60, y, 0], swimButton);
      const { heading, speed } = await seen(30);
      await touch('End');
      expect(heading).toBeGreaterThan(10);
      expect(speed).toBeGreaterThan(1);
    });

    test('a tap on a button is no click on the game', async () => {
      await tap([300, 100]);
      await run(() => {
        window.clicks = [];
        document.getElementById('frame').onclick = (event) => window.clicks.push(event.clientX);
      });
      await tap(await middleOf(page.getByText('Boost')));
      await tap([200, 100]);
      await page.waitForFunction(() => window.clicks.includes(200));
      expect(await run(() => window.clicks.filter((x) => x > 300))).toEqual([]);
    });

    test('any binding can have a button, and a label stays text', async () => {
      const markup = '<img src=x>';
      await setControls('swim', { swimLabel: markup, boost: 'Shift', flip: '', grab: '' });
      await setControls('look', { reset: 'Touch3' });
      await tap([300, 100]);
      expect(await labels()).toEqual([markup, 'Reset']);
      await tap(await middleOf(page.getByText('Reset')));
      expect(await looked()).toEqual({ ...NO_LOOK, reset: 1 });
    });

    test.each([
      ['resized', 'width:500px;margin:20px 0 0 60px', 1],
      ['fixed in place', 'position:fixed;left:30px;top:10px;width:600px', 1],
      ['scaled', 'transform:translate(20px,5px) scale(0.7)', 30],
    ])('the controls keep to a canvas that is %s', async (_, style, frames) => {
      await tap([300, 100]);
      await looked(2);
      await run((it) => (document.getElementById('frame').style.cssText = it), style);
      await looked(frames);
      const wanted = await page.locator('#first').boundingBox();
      const box = await overlay().boundingBox();
      for (const side in wanted) expect(box[side]).toBeCloseTo(wanted[side], 0);
      await tap(await middleOf(page.getByText('Swim')));
      expect((await swum()).swim).toBe(1);
    });
  });
});
