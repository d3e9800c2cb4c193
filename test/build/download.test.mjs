import { CAMERA, CAMERA_BAR, editorFiles, packageSize } from '../../tools/download-size.mjs';

test(`the camera with its three volumes is at most ${CAMERA_BAR} KB, minified and gzipped`, () => {
  expect(packageSize(CAMERA)).toBeLessThanOrEqual(CAMERA_BAR);
});

const librariesFor = (script) =>
  editorFiles([script])
    .slice(1)
    .map((file) => file.replace(/^fathom-|(-core)?\.mjs$/g, ''))
    .sort();

test.each([
  ['OrbitCamera', ['camera', 'core']],
  ['CameraMode', ['camera', 'camera-modes', 'core']],
  ['FishSchool', ['core', 'fish']],
  ['AmbienceZone', ['ambience', 'core']],
  ['PlantPatch', ['core', 'water']],
  ['FloatingBody', ['core', 'water']],
  ['ForceZone', ['api', 'camera', 'core']],
  ['WalkerController', ['character', 'core', 'walker-controller']],
  ['DiverController', ['character', 'core', 'diver-controller']],
])('an Editor project that preloads only %s loads %j', (script, libraries) => {
  expect(librariesFor(script)).toEqual(libraries);
});

test('an Editor project has the calls that belong to no script in one file, which the camera and the walker do not load', async () => {
  const api = await import('../../dist/editor/fathom-api.mjs');
  expect(Object.keys(api)).toEqual(
    expect.arrayContaining(['KeyBindings', 'raycast', 'refreshSolids', 'sweepSphere']),
  );
  expect(editorFiles(['OrbitCamera', 'CameraShot', 'WalkerController'])).not.toContain('fathom-api.mjs');
});

test("no script loads the overlay's panel until it is shown", () => {
  expect(librariesFor('DebugOverlay')).toContain('debug');
  expect(librariesFor('DebugOverlay')).not.toContain('debug-panel');
});
