import { applyChanges } from '../../../src/tools/audit/changes.ts';
import { REPLAY_SLOTS } from '../../../src/tools/audit/report.ts';
import { field, hall, missOf, plantedLevel, Scene } from './levels.mjs';
import { addedTo, auditHere, surveyHere } from './run.mjs';

const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);

test('it finds each planted trouble, and its fixes halve the suffering and add no finding', async () => {
  const scene = plantedLevel(101);
  const report = await auditHere(scene.toLevel());
  expect(scene.planted.filter((it) => !(missOf(it, report.findings) < 3))).toEqual([]);
  const severities = report.findings.map((it) => it.severity);
  expect(severities).toEqual(severities.toSorted((a, b) => b - a));

  const mended = report.findings.filter((it) => it.fix);
  expect(mended.length).toBeGreaterThanOrEqual(4);
  for (const { fix, replay, replayFixed } of mended) {
    expect(fix.after).toBeLessThan(0.7 * fix.before);
    expect(replay.some((value, i) => i % REPLAY_SLOTS === REPLAY_SLOTS - 1 && value === 1)).toBe(true);
    expect(replayFixed).not.toEqual(replay);
  }
  const after = await auditHere(
    applyChanges(
      scene.toLevel(),
      mended.map((it) => it.fix),
    ),
    { proves: false },
  );
  expect(after.suffered).toBeLessThan(report.suffered / 2);
  expect(addedTo(report.findings, after.findings).map((it) => it.message)).toEqual([]);
}, 240_000);

test.each([
  ['an open field', () => field(12)],
  ['a roomy hall', () => hall(101)],
])('%s gives no finding', async (_, make) => {
  const report = await auditHere(make().player([0, 0, 0]).toLevel());
  expect(report.findings.map((it) => it.message)).toEqual([]);
  expect(report.played).toBeGreaterThan(40);
});

test('a seed gives one report, however many lanes share the work, and another seed plays otherwise', async () => {
  const scene = field(7);
  for (const x of [-1.2, 1.2]) scene.box('Wall', [x, 1.5, 0], [0.5, 1.5, 3]);
  scene.box('Roof', [0, 2.5, 0], [1, 0.5, 3]);
  const level = scene.player([4, 0, 4]).toLevel();
  const [one, three, other] = [
    await auditHere(level),
    await auditHere(level, { lanes: 3 }),
    await auditHere(level, { seed: 2, proves: false }),
  ];
  expect(one.findings.length).toBeGreaterThan(0);
  expect(JSON.stringify(three) === JSON.stringify(one)).toBe(true);
  expect(other.suffered).not.toBe(one.suffered);
}, 120_000);

describe('the survey', () => {
  const reaches = async (scene, position, walker = {}, scripts = { fathomWalkerController: walker }) => {
    scene.volume('Goal', position, [0.4, 0.4, 0.4]);
    return !kindsOf(await surveyHere(scene.player([0, 0, 3], scripts).toLevel())).includes('unreached');
  };
  const withBlock = (position, halfExtents) => {
    const scene = field(4);
    scene.box('Block', position, halfExtents);
    return scene;
  };

  test.each([
    ['a ledge under the jump', 1, {}, true],
    ['a ledge over it', 2, {}, false],
    ['that ledge with a double jump', 2, { jumping: { airJumps: 1 } }, true],
  ])('%s', async (_, height, walker, expected) => {
    expect(
      await reaches(withBlock([0, height / 2, -8], [4, height / 2, 6]), [0, height + 0.5, -12], walker),
    ).toBe(expected);
  });

  test.each([
    ['a gap that a sprint clears', 3, 0, true],
    ['a wider one', 6, 0, false],
    ['that one, with the far side lower', 6, -4, true],
  ])('%s', async (_, gap, y, expected) => {
    expect(await reaches(withBlock([0, y - 0.5, -9 - gap], [5, 0.5, 5]), [0, y + 0.5, -12 - gap])).toBe(
      expected,
    );
  });

  test.each([
    ['Control', true],
    ['None', false],
  ])('a crawlway, with crouch bound to %s', async (crouch, expected) => {
    const scene = withBlock([0, 5.3, -4], [9, 4, 4]);
    expect(await reaches(scene, [0, 0.5, -3], { controls: { crouch } })).toBe(expected);
  });

  test('a launch pad leads to its landing', async () => {
    const scene = withBlock([0, 4, -25], [5, 0.5, 5]);
    scene.volume('Pad', [2, 0.2, 0], [1, 0.2, 1], {
      scripts: { fathomForceZone: { landing: scene.add('Landing', { position: [0, 4.5, -25] }) } },
    });
    expect(await reaches(scene, [2, 5, -27])).toBe(true);
  });

  test.each([
    [true, { fathomWalkerController: {}, fathomDiverController: {} }],
    [false, { fathomWalkerController: {} }],
  ])('an island across the sea is reached by one who swims: %s', async (expected, scripts) => {
    const scene = withBlock([0, -0.5, -25], [5, 0.5, 5]);
    scene.box('Sea floor', [0, -8, -12], [12, 0.5, 22]);
    scene.add('Sea', { position: [0, -0.3, 0], scripts: { fathomWaterVolume: {} } });
    expect(await reaches(scene, [0, 0.5, -26], null, scripts)).toBe(expected);
  });

  test.each([
    [0.8, true],
    [0.3, false],
  ])('a diver gets through a gap of twice %f m into a box: %s', async (half, expected) => {
    const scene = new Scene();
    for (const side of [-1, 1]) {
      scene.box('Side', [4 * side, 0, -8], [0.3, 4, 4]);
      scene.box('Lid', [0, 4 * side, -8], [4, 0.3, 4]);
      scene.box('Front', [side * (2 + half), 0, -4], [2, 4, 0.3]);
    }
    scene.box('Back', [0, 0, -12], [4, 4, 0.3]);
    expect(await reaches(scene, [0, 0, -9], null, { fathomDiverController: {} })).toBe(expected);
  });
});

describe('a floor with a square cut out', () => {
  function holed() {
    const scene = new Scene();
    for (const side of [-1, 1]) {
      scene.box('Floor', [4 * side, -2, 0], [3, 2, 7]);
      scene.box('Floor', [0, -2, 4 * side], [1, 2, 3]);
    }
    return scene.player([4, 0, 4]);
  }

  test('is a fall out of the world', async () => {
    const { findings } = await auditHere(holed().toLevel());
    expect(findings.map(({ kind, position }) => [kind, Math.hypot(...position) < 1.5])).toEqual([
      ['fall', true],
    ]);
  });

  test('is none over a trigger', async () => {
    const scene = holed();
    scene.volume('Respawn', [0, -20, 0], [50, 1, 50]);
    expect(kindsOf(await auditHere(scene.toLevel()))).toEqual([]);
  });

  test.each([
    [3, ['stuck']],
    [0.8, []],
  ])('with a floor %f m down gives %j', async (depth, kinds) => {
    const scene = holed();
    scene.box('Bottom', [0, -depth - 0.5, 0], [1, 0.5, 1]);
    expect(kindsOf(await surveyHere(scene.toLevel()))).toEqual(kinds);
  });
});

test("a level with no Fathom in it is played with the defaults, and none of the game's scripts", async () => {
  const scene = field(5);
  scene.add('Game', { scripts: { explode: {} } });
  const report = await auditHere(scene.toLevel({ starts: [[0, 2, 0]] }));
  expect([report.madeUp, report.played > 5]).toEqual([['character', 'camera'], true]);
});

test.each([
  ['no start', () => field(), /no Fathom character.*--start X,Y,Z/],
  ['no floor', () => new Scene().player([0, 0, 0]), /no floor under it\. Give the floor a collision/],
  [
    'a start in a wall',
    () => ((scene) => (scene.box('Keep', [0, 2, 0], [2, 2, 2]), scene))(field().player([0, 0, 0])),
    /0, 0, 0 is inside "Keep"/,
  ],
  [
    'too wide a level',
    () => ((scene) => (scene.box('Far', [3000, 0, 0], [1, 1, 1]), scene))(field().player([0, 0, 0])),
    /3021 m across, over the limit of 1000 m/,
  ],
])('%s is refused, with the cause and the fix', async (_, make, message) => {
  await expect(auditHere(make().toLevel())).rejects.toThrow(message);
});
