import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { editorFiles } from '../../tools/download-size.mjs';
import { EXPORTS } from './exports.mjs';

/** Inside the checkout, Node, TypeScript and esbuild find the package by its own name, through `exports`. */
function run(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  return stdout + stderr;
}
const runModule = (code) => run('--input-type=module', '--eval', code);

test('plain Node imports the package, which changes no global and starts nothing', () => {
  const output = runModule(`
    import { AppBase, Script } from 'playcanvas';
    const state = () => JSON.stringify([
      [globalThis, Script, Script.prototype].map((it) => Reflect.ownKeys(it).map(String)),
      process.getActiveResourcesInfo().filter((it) => /Timeout|Immediate/.test(it)),
      AppBase.getApplication(),
    ]);
    const before = state();
    let compiled = 0;
    for (const name of ['Module', 'compile', 'instantiate', 'validate']) WebAssembly[name] = () => compiled++;
    const names = Object.keys(await import('playcanvas-fathom'));
    console.log(JSON.stringify({ names, compiled, unchanged: state() === before }));
  `);
  expect(JSON.parse(output)).toEqual({
    names: EXPORTS.map(([name]) => name).sort(),
    compiled: 0,
    unchanged: true,
  });
});

test('the declarations accept right use and refuse wrong use', () => {
  mkdirSync('test-output', { recursive: true });
  const file = 'test-output/usage.ts';
  writeFileSync(
    file,
    `import type { Application, Entity } from 'playcanvas';
    import { OrbitCamera, registerFathom } from 'playcanvas-fathom';
    declare const app: Application, camera: Entity, player: Entity;

    registerFathom(app);
    camera.addComponent('script');
    const rig = camera.script!.create(OrbitCamera, { properties: { target: player, distance: 5 } })!;
    rig.rotate(rig.yaw, rig.pitch);
    // @ts-expect-error
    rig.distance = 'far';
    // @ts-expect-error
    registerFathom(camera);

    class MyCamera extends OrbitCamera {
      static override scriptName = 'myCamera';
      override initialize(): void {
        super.initialize();
        this.distance = 2 * this.pivotOffset.y;
        this.follow = { lag: 0.3 };
        // @ts-expect-error
        this.follow = { lag: 'long' };
      }
    }
    camera.script!.create(MyCamera)!.snap();`,
  );
  const options = '--noEmit --strict --skipLibCheck --target es2022 --module nodenext --types node';
  expect(run('node_modules/typescript/bin/tsc', ...options.split(' '), file)).toBe('');
});

test('hovering over an attribute shows its tooltip', () => {
  const output = runModule(`
    import ts from 'typescript';
    const file = process.cwd() + '/test-output/hover.ts';
    const text = "import type { OrbitCamera } from 'playcanvas-fathom'; declare const rig: OrbitCamera; rig.distance; rig.follow.lag; rig.follow.leashLength;";
    const service = ts.createLanguageService({
      ...ts.sys,
      useCaseSensitiveFileNames: () => true,
      getCompilationSettings: () => ({ module: ts.ModuleKind.NodeNext, strict: true, types: [] }),
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => [file],
      getScriptVersion: () => '',
      getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === file ? text : ts.sys.readFile(name)),
    });
    const hover = (word) => ts.displayPartsToString(service.getQuickInfoAtPosition(file, text.lastIndexOf(word)).documentation);
    console.log(JSON.stringify(['distance', 'lag', 'leashLength'].map((word) => hover(word).replace(/\\s+/g, ' '))));
  `);
  const parsed = JSON.parse(readFileSync('.cache/parsed-scripts.json', 'utf8'));
  const { distance, follow } = parsed.find(({ name }) => name === 'fathomOrbitCamera').attributes;
  const fields = ['lag', 'leashLength'].map((field) => follow.schema.find(({ name }) => name === field));
  expect(JSON.parse(output)).toEqual([distance, ...fields].map(({ description }) => description));
});

test('a game that imports only the camera bundles no fish kernel', () => {
  const bundle = (name) =>
    runModule(`
      import { buildSync } from 'esbuild';
      const stdin = { contents: "export { ${name} } from 'playcanvas-fathom'", resolveDir: '.' };
      const options = { bundle: true, minify: true, format: 'esm', external: ['playcanvas'], write: false };
      console.log(buildSync({ stdin, ...options }).outputFiles[0].text);
    `);
  // How every WebAssembly module starts, in base 64.
  const kernel = /AGFzbQ|WebAssembly/;
  const camera = bundle('OrbitCamera');
  expect(camera.includes('fathomOrbitCamera')).toBe(true);
  expect(kernel.test(camera)).toBe(false);
  expect(kernel.test(bundle('FishSchool'))).toBe(true);
});

test("the overlay's panel is a download of its own, with lil-gui's licence, and only for a game that has it", () => {
  const filesFor = (name) =>
    JSON.parse(
      runModule(`
        import { buildSync } from 'esbuild';
        const stdin = { contents: "export { ${name} } from 'playcanvas-fathom'", resolveDir: '.' };
        const options = { bundle: true, minify: true, format: 'esm', external: ['playcanvas'], write: false };
        const splitting = ${name === 'registerFathom'};
        const { outputFiles } = buildSync({ stdin, splitting, outdir: 'out', logLevel: 'error', ...options });
        console.log(JSON.stringify(outputFiles.map(({ text }) => text)));
      `),
    );
  const contentsOf = (text) =>
    ['predictedYaw', 'wants distance', 'lil-controller', 'Copyright (c) 2019 George'].map((it) =>
      text.includes(it),
    );
  const [game, overlay, panel] = [
    [true, false, false, false],
    [true, true, false, false],
    [false, false, true, true],
  ];
  expect(filesFor('OrbitCamera, FishSchool').map(contentsOf)).toEqual([game]);
  // esbuild adds a file of its own helpers.
  expect(
    filesFor('registerFathom')
      .map(contentsOf)
      .filter((it) => it.includes(true)),
  ).toEqual([overlay, panel]);
  const inEditor = (files) => contentsOf(files.map((it) => readFileSync(`dist/editor/${it}`, 'utf8')).join());
  const loaded = [
    editorFiles(['OrbitCamera', 'FishSchool']),
    editorFiles(['DebugOverlay']),
    ['fathom-debug-panel.mjs'],
  ];
  expect(loaded.map(inEditor)).toEqual([game, overlay, panel]);
});
