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

function compactAndLoad(name, text) {
  mkdirSync('test-output', { recursive: true });
  const file = `test-output/${name}.ts`;
  writeFileSync(file, text);
  const compacted = run(
    '--input-type=module',
    '--eval',
    `import { compact, loadProgram } from './tools/compact/compact.mjs';
    console.log([...compact(loadProgram('${file}')).values()][0]);`,
  );
  const { code } = transformSync(compacted, { loader: 'ts', format: 'cjs', target: 'es2022' });
  const module = {};
  new Function('module', code)(module);
  return { code, exports: module.exports };
}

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
  const { code, exports } = compactAndLoad('harbour', SAMPLE);
  const harbour = new exports.Harbour();
  expect(harbour.sail()).toEqual([66, 11, { pingRange: 13 }, { milesSailed: 17 }, 23]);
  expect(Object.keys(harbour.mooredBoat).filter((name) => name.length > 1)).toEqual([
    'priedOpen',
    'torpedoCount',
  ]);
  expect(exports.widthOf({ innerWidth: 19 })).toBe(19);
  expect(code).not.toMatch(/displacedMass|SINK_RATE \*\*/);
});

const PLAIN_DATA = `
interface Cargo { cargoMass: number; berth: { berthNumber: number } }
class Crate { cargoMass = 2; berth = { berthNumber: 3 }; toString(): string { return 'crate'; } }
class Barrel { depth = 5; stamp = 7; }
const weigh = <Item extends Cargo>({ cargoMass, berth }: Item): number => cargoMass * berth.berthNumber;
const either = (first: boolean) => (first ? { tideHeight: 11 } : { tideHeight: 13 });
const spread = { ...{ ropeLength: 1, knotCount: 17 }, ropeLength: 19 };
const prices: Record<string, number> = { herring: 23 };
const stampOf = (it: unknown): number => (it as { stamp: number }).stamp;
const pick = <Owner, Key extends keyof Owner>(owner: Owner, key: Key): Owner[Key] => owner[key];
const saved = { log: { miles: 29 } };
const options = { once: true };
export const sounding = (): { depth: number } => ({ depth: 31 });
export function listen(target: EventTarget): void { target.addEventListener('ping', null, options); }
class Crew { cook = 1; }
class Roster<Hands> { constructor(private hands: Hands) {} posts(): string[] { return Object.keys(this.hands as object); } }
const dial = (ship: { dials: {} }): { needle: number } | undefined => ship.dials?.['fuel' as never];
export const gauge = (ship: { dials: {}; log: any }): unknown[] =>
  [dial(ship)?.needle, ship.log.some((it: { port: string }) => it.port === 'Hull')];
export const barrel = (): unknown => new Barrel();
export function tally(key: string, json: string): unknown[] {
  const cargoMass = 37;
  const parsed: { knots: number } = JSON.parse(json);
  return [
    weigh(new Crate()), weigh({ cargoMass, berth: { berthNumber: 1 } }), either(true).tideHeight, either(false).tideHeight,
    spread.ropeLength + spread.knotCount, prices[key], stampOf(new Barrel()), pick({ flag: 41 }, 'flag'),
    JSON.stringify(saved), parsed.knots, String(new Crate()), new Roster(new Crew()).posts(),
  ];
}`;

test('interfaces and literals are renamed with all that stands for them, unless their names are seen', () => {
  const { code, exports } = compactAndLoad('cargo', PLAIN_DATA);
  expect(exports.tally('herring', '{"knots":43}')).toEqual([
    6,
    37,
    11,
    13,
    36,
    23,
    7,
    41,
    '{"log":{"miles":29}}',
    43,
    'crate',
    ['cook'],
  ]);
  expect(exports.sounding()).toEqual({ depth: 31 });
  expect(exports.barrel()).not.toHaveProperty('depth');
  const given = [];
  exports.listen({ addEventListener: (...all) => given.push(all[2]) });
  expect(given).toEqual([{ once: true }]);
  expect(exports.gauge({ dials: { fuel: { needle: 47 } }, log: [{ port: 'Hull' }] })).toEqual([47, true]);
  expect(code).not.toMatch(/\.cargoMass|berthNumber|tideHeight|ropeLength|knotCount/);
});

const ALIASES = `
const early = double(4);
function double(it: number): number { return 2 * it; }
function treble(it: number): number { return 3 * it; }
class Tank { level = [1]; readonly pipe = { bore: 2 }; fill(): void { this.level = [this.level[0] + 1]; } }
class Pump {
  private readonly tank = new Tank();
  private strokes = 0;
  private get stroke(): number[] { return [++this.strokes]; }
  steady(): number { const { tank } = this; const { pipe } = tank; tank.fill(); return { pipe }.pipe.bore; }
  assigned(): number { const { level } = this.tank; this.tank.level = [9]; return level[0]; }
  called(): number { const { level } = this.tank; this.tank.fill(); return level[0]; }
  calledBack(back: () => void): number { const { level } = this.tank; back(); return level[0]; }
  looped({ level }: Tank): number { let sum = 0; for (let i = 0; i < 2; i++) { sum += level[0]; this.tank.fill(); } return sum; }
  later(): () => number { const { level } = this.tank; return () => level[0]; }
  got(): number { const { stroke } = this; return stroke[0] + stroke[0]; }
  shadowed(tank: Tank): number { const { pipe } = tank; { const tank = 5; return pipe.bore + tank; } }
  all(): number[] {
    const later = this.later();
    const tank = this.tank;
    return [this.steady(), this.assigned(), this.called(), this.calledBack(() => tank.fill()), this.looped(tank), later(), this.got(), this.shadowed(tank)];
  }
}
export const run = (): number[] => [...new Pump().all(), early, treble(1)];`;

test('a local is read from its owner only where that must give the same value', () => {
  const { code, exports } = compactAndLoad('pump', ALIASES);
  expect(exports.run()).toEqual([2, 2, 9, 10, 22, 1, 2, 7, 8, 3]);
  expect(code).not.toMatch(/tank \} = this|function treble/);
});

test('the source maps show the code as it was written', () => {
  const maps = readdirSync('dist/lib').filter((name) => name.endsWith('.map'));
  const shown = maps.flatMap((name) => JSON.parse(readFileSync(`dist/lib/${name}`, 'utf8')).sourcesContent);
  expect(shown.includes(readFileSync('src/core/attributes/reader.ts', 'utf8'))).toBe(true);
});
