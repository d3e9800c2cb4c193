import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

function run(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return stdout + stderr;
}

test('the code still passes the type check once it is compacted', () => {
  expect(run('test/build/check-compacted.mjs')).toBe('');
}, 180_000);

const SAMPLE = `
const SINK_RATE = -2;
class Hull {
  private hullDepth = SINK_RATE ** 2;
  protected ballastMass = 3;
  constructor(private readonly keelLength: number) { this.hullDepth += { keelLength }.keelLength; }
  displacedMass(): number { const { hullDepth, keelLength: keel } = this; return hullDepth * keel; }
}
class Submarine extends Hull {
  private crewCount = 7;
  private priedOpen = 11;
  private torpedoCount = 0;
  reload(): number { return Object.assign(this, { torpedoCount: 23 }) && this.torpedoCount; }
  override displacedMass(): number { return super.displacedMass() + this.crewCount * this.ballastMass; }
}
class Screen { innerWidth = 0; }
export const widthOf = (given: Window): number => { const it: Screen = given; return it.innerWidth; };
class Ping { pingRange = 13; }
class Logbook { milesSailed = 17; }
export class Harbour extends EventTarget {
  private mooredBoat = new Submarine(5);
  fire(_: string, payload: unknown): unknown { return payload; }
  readLog(): Logbook { return new Logbook(); }
  sail(): unknown[] {
    const hull: Hull = this.mooredBoat;
    return [hull.displacedMass(), this.mooredBoat['priedOpen'], this.fire('ping', new Ping()), this.readLog(), this.mooredBoat.reload()];
  }
}`;

test('compacting shortens what is internal, keeps what a game can reach, and changes no result', () => {
  mkdirSync('test-output', { recursive: true });
  const file = 'test-output/harbour.ts';
  writeFileSync(file, SAMPLE);
  const compacted = run(
    '--input-type=module',
    '--eval',
    `import { compact, loadProgram } from './tools/compact/compact.mjs';
    console.log([...compact(loadProgram('${file}')).values()][0]);`,
  );
  const { code } = transformSync(compacted, { loader: 'ts', format: 'cjs', target: 'es2022' });
  const module = {};
  new Function('module', code)(module);
  const harbour = new module.exports.Harbour();
  expect(harbour.sail()).toEqual([66, 11, { pingRange: 13 }, { milesSailed: 17 }, 23]);
  expect(Object.keys(harbour.mooredBoat).filter((name) => name.length > 1)).toEqual([
    'priedOpen',
    'torpedoCount',
  ]);
  expect(module.exports.widthOf({ innerWidth: 19 })).toBe(19);
  expect(code).not.toMatch(/displacedMass|SINK_RATE \*\*/);
});

test('the source maps show the code as it was written', () => {
  const maps = readdirSync('dist/lib').filter((name) => name.endsWith('.map'));
  const shown = maps.flatMap((name) => JSON.parse(readFileSync(`dist/lib/${name}`, 'utf8')).sourcesContent);
  expect(shown.includes(readFileSync('src/core/attributes/reader.ts', 'utf8'))).toBe(true);
});
