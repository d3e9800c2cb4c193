import { CameraMode, DiverController, KeyBindings, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';
import { hold, tap } from '../support/keys.mjs';
import { takeWarnings } from '../support/warnings.mjs';

async function createMenu() {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [50, 0.5, 50]);
  const player = game.add('Player');
  const walker = game.attach(player, WalkerController, { controls: { sprint: 'KeyT' } });
  const camera = game.attach(game.add('Camera', { camera: {} }), OrbitCamera);
  game.run(0.2);
  const bindings = new KeyBindings({ walker, camera });
  const row = (action, from = bindings) => from.list().find((it) => it.action === action);
  return { game, player, walker, camera, bindings, row };
}

test("it lists each action with its controls, and the free camera's only once that can start", async () => {
  const { bindings, row } = await createMenu();
  const controls = ['KeyX', 'PadLB'];
  expect(row('camera.swapShoulder')).toEqual({
    action: 'camera.swapShoulder',
    title: 'Swap Shoulder',
    controls,
    defaults: controls,
  });
  expect(row('camera.firstPerson').controls).toEqual([]);
  expect(
    ['camera.flyUp', 'camera.devices', 'camera.mouseLook', 'walker.jumpLabel'].map((it) => row(it)),
  ).toEqual(Array(4).fill(undefined));
  bindings.set('camera.freeCamera', 'Backquote');
  expect(row('camera.flyUp').controls).toEqual(['KeyE', 'PadRT']);
  expect(bindings.clashes()).toEqual([]);
});

test('a new binding works the character, and the old one no longer does', async () => {
  const { game, player, bindings } = await createMenu();
  expect(bindings.set('walker.forward', ['keyp'])).toBe(true);
  const letGo = hold(game.app, 'KeyW');
  game.run(0.5);
  letGo();
  expect(player.getPosition().z).toBeCloseTo(0, 5);
  hold(game.app, 'KeyP');
  game.run(0.5);
  expect(player.getPosition().z).toBeLessThan(-1);
});

test('rebinding takes the next press, and leaves the other devices alone', async () => {
  const { game, bindings, row } = await createMenu();
  tap(game.app, 'PadA');
  const waiting = bindings.rebind('walker.jump');
  game.run(0.2);
  tap(game.app, 'PadY');
  game.step();
  expect(await waiting).toBe('PadY');
  expect(row('walker.jump').controls).toEqual(['PadY', 'Space', 'Touch1']);
});

test('a wait ends with null for its signal, another wait or the end of the app', async () => {
  const { game, bindings } = await createMenu();
  const cancel = new AbortController();
  const first = bindings.rebind('walker.jump', { signal: cancel.signal });
  cancel.abort();
  expect(await first).toBeNull();
  const [second, third] = [bindings.nextControl(), bindings.nextControl()];
  expect(await second).toBeNull();
  game.destroy();
  expect([await third, bindings.save()]).toEqual([null, {}]);
});

test('clashes are found across scripts, but not between controllers that take turns', async () => {
  const { game, player, walker, camera, row } = await createMenu();
  const diver = game.attach(player, DiverController);
  const aim = game.attach(game.add('Aim'), CameraMode, { preset: 'aim' });
  expect(new KeyBindings({ walker, diver, camera }).clashes()).toEqual([]);
  const bindings = new KeyBindings({ walker, camera, aim });
  expect(row('aim.play', bindings).controls).toContain('MouseRight');
  bindings.set('walker.jump', 'KeyR MouseRight');
  expect(bindings.clashes()).toEqual([
    { control: 'KeyR', actions: ['walker.jump', 'camera.reset'] },
    { control: 'MouseRight', actions: ['walker.jump', 'aim.play'] },
  ]);
});

test("changes are saved, loaded in another game, and reset to the designer's by a new menu", async () => {
  const first = await createMenu();
  first.bindings.set('walker.sprint', 'Shift');
  first.bindings.set('camera.reset', []);
  const saved = JSON.parse(JSON.stringify(first.bindings.save()));
  expect(saved).toEqual({ 'walker.sprint': ['ShiftLeft', 'ShiftRight'], 'camera.reset': [] });
  const { bindings, walker, camera, row } = await createMenu();
  bindings.set('walker.jump', 'KeyB');
  expect(bindings.load({ ...saved, 'walker.dropped': ['KeyV'] })).toBe(true);
  expect(bindings.list()).toEqual(first.bindings.list());
  const again = new KeyBindings({ walker, camera });
  again.reset('walker.sprint');
  expect([row('walker.sprint').controls, row('camera.reset').controls]).toEqual([['KeyT'], []]);
  expect([again.load(null), again.save()]).toEqual([true, {}]);
});

test.each([
  [(it) => it.set('jump', 'KeyF'), /set\(\) was given "jump", which is no action. Use one from list/],
  [(it) => it.set('walker.jump', 'F'), /for walker.jump names "F".*Write KeyF/],
  [(it) => it.set('walker.jump', 7), /has no names for walker.jump/],
  [(it) => it.load('{}'), /load\(\) was given no saved bindings/],
  [
    (it) => it.load({ 'walker.forward': ['KeyP'], 'walker.jump': ['Pedal'] }),
    /load\(\) for walker.jump names "Pedal"/,
  ],
])('nonsense changes nothing, and warns once (%#)', async (call, message) => {
  const { bindings } = await createMenu();
  bindings.set('walker.back', 'KeyB');
  expect([call(bindings), call(bindings), bindings.save()]).toEqual([
    false,
    false,
    { 'walker.back': ['KeyB'] },
  ]);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
});

test('it cannot be made without scripts', async () => {
  const { player } = await createMenu();
  expect(() => new KeyBindings({ player })).toThrow(/"player" is not a script/);
  expect(() => new KeyBindings()).toThrow(/no script/);
});
