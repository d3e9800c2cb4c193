import path from 'node:path';
import { registerFathom } from 'playcanvas-fathom';
import { inputLayerOf } from '../../src/input/input-runtime.ts';
import { CONTROL_NAMES } from '../../src/input/control-names.ts';
import { fathom } from '../tools/cli/support.mjs';
import { centreOf, positionsOf } from '../fish/support.mjs';
import { Geometry } from '../judge/geometry.mjs';
import { Recorder, describeFault } from '../judge/recorder.mjs';
import { specOf } from '../judge/scene.mjs';
import { createGame } from '../support/game.mjs';
import { loadLevel } from '../support/level.mjs';
import { mean } from '../support/numbers.mjs';

function flocksOf(school) {
  const flocks = [];
  positionsOf(school).forEach((place, index) => (flocks[school.getFlock(index)] ??= []).push(place));
  return flocks;
}

/** Metres from a fish to the middle of its flock. */
const spreadOf = (flocks) => mean(flocks.flatMap((flock) => flock.map((it) => it.distance(centreOf(flock)))));

/** Metres from a fish to its nearest flockmate. */
const gapOf = (flocks) =>
  mean(flocks.flatMap((flock) => flock.map((a) => Math.min(...flock.map((b) => a.distance(b) || Infinity)))));

async function openAquarium(ammo = false) {
  const game = await createGame({ ammo, start: false });
  const { app } = game;
  registerFathom(app);
  await loadLevel(app, 'Aquarium');
  game.step();
  const find = (name) => app.root.findByName(name);
  const { state } = inputLayerOf(app);
  /** Holds a gamepad's controls, or keys, for so many seconds, and lets go for a frame. */
  const hold = (names, seconds = 1 / 60, after) => {
    for (const level of [1, 0]) {
      for (const name of names.split(' ')) state.set(CONTROL_NAMES.indexOf(name), level);
      game.run(level ? seconds : 1 / 60, { before: () => state.latch(), after });
    }
  };
  const { sliders } = find('Sliders').script.fathomDebugOverlay.runtime;
  const slide = (label, notches) => {
    while (sliders.list[sliders.selected]?.label !== label) hold('PadDown');
    for (let i = 0; i < Math.abs(notches); i++) hold(notches > 0 ? 'PadRight' : 'PadLeft');
  };
  /** The mean of a measure, taken twice a second. */
  const watch = (seconds, measure) =>
    mean(Array.from({ length: 2 * seconds }, () => (game.run(0.5), measure())));
  return { game, app, find, hold, slide, watch, school: (name) => find(name).script.fathomFishSchool };
}

function speedOf(game, school) {
  const before = positionsOf(school);
  game.step();
  return 60 * mean(positionsOf(school).map((it, index) => it.distance(before[index])));
}

test('a visitor goes all round the tank, near and far, and the camera is clear of the room and the glass', async () => {
  const { app, find, hold } = await openAquarium(true);
  const [camera, position] = [find('Camera'), find('Middle of the tank').getPosition().toArray()];
  find('Fish').enabled = false;
  const solids = app.root.find((it) => it.rigidbody);
  const rig = { distance: 13, pivot: 0, chest: 0, sights: [0] };
  // The view passes through the tank, but the eye may no more be in that than in a wall.
  const [all, room] = [solids, solids.filter((it) => it.isDescendantOf(find('Room')))].map(
    (it) => new Recorder(new Geometry(it.map(specOf)), camera, rig, { rawMoves: false }),
  );
  const states = [];
  for (const recorder of [all, room]) recorder.begin(position);
  const record = () => {
    all.record({ dt: 1 / 60, position });
    states.push(room.record({ dt: 1 / 60, position }));
  };
  for (const zoom of ['PadRB', 'PadLB']) {
    for (let press = 0; press < 4; press++) hold(zoom, 0.2, record);
    for (const tilt of ['LeftStickUp', 'KeyS']) {
      hold(tilt, 1, record);
      hold('RightStickLeft', 4.1, record);
    }
  }
  hold('KeyV PadY KeyZ KeyX', 1, record);

  const faults = (recorder, kinds) =>
    recorder.faults.filter((it) => kinds.includes(it.kind)).map(describeFault);
  expect(faults(all, ['notClear', 'crossings', 'nonFinite'])).toEqual([]);
  expect(faults(room, ['hiddenByWallTooLong', 'offCentre', 'rolled'])).toEqual([]);
  expect(camera.script.fathomOrbitCamera.cuts).toBe(0);
  const distances = states.map((it) => it.distance);
  expect([Math.min(...distances) < 4.5, Math.max(...distances) > 11]).toEqual([true, true]);
  expect(new Set(states.map(({ yaw }) => Math.floor(yaw / 10))).size).toBeGreaterThanOrEqual(36);
});

test('no fish leaves the water or enters a rock, as it opens or with the sliders at their ends', async () => {
  const { game, app, find, slide } = await openAquarium();
  const schools = app.root.findScripts('fathomFishSchool');
  const rocks = new Geometry(find('Rocks').children.map((it) => ({ ...specOf(it), fill: 'inside' })));
  const water = find('Water').getWorldTransform().clone().invert();
  const faults = [];
  const play = (seconds) => {
    let last = schools.map(positionsOf);
    for (const place of last.flat()) if (rocks.holding(place.toArray())) faults.push('starts in a rock');
    const after = () => {
      const now = schools.map(positionsOf);
      schools.forEach((school, s) =>
        now[s].forEach((place, index) => {
          const local = water.transformPoint(place).toArray();
          const fault =
            (!local.every((it) => Math.abs(it) < 0.5) && 'out of the water') ||
            (school.isEaten(index) && 'eaten') ||
            rocks.crossed(last[s][index].toArray(), place.toArray())?.name;
          if (fault) faults.push(`${school.entity.name} ${index} at ${game.time.toFixed(2)} s: ${fault}`);
        }),
      );
      last = now;
    };
    game.run(seconds, { after });
  };
  play(15);
  for (const label of ['Platies', 'Tetras', 'Separation']) slide(label, 20);
  expect(schools.reduce((sum, it) => sum + it.count, 0)).toBeGreaterThan(500);
  play(2);
  expect(faults).toEqual([]);
});

test('each species swims in flocks of its own, the loner alone, and the sick fish slowly until it is cured', async () => {
  const { game, app, school, slide, watch } = await openAquarium();
  const flocking = app.root.findByTag('flocking').map((it) => it.script.fathomFishSchool);
  const samples = flocking.map(() => ({ flock: [], school: [] }));
  const [loner, sick] = [school('Loner'), school('Sick fish')];
  const sickSpeed = watch(25, () => {
    flocking.forEach((it, i) => {
      samples[i].flock.push(spreadOf(flocksOf(it)));
      samples[i].school.push(spreadOf([positionsOf(it)]));
    });
    return speedOf(game, sick);
  });
  const company = watch(
    5,
    () => flocking.flatMap((it) => it.findNear(loner.getPosition(0), loner.fishLength / 2)).length,
  );
  expect(flocksOf(school('Platies')).map((it) => it.length)).toEqual([6, 6, 6, 6]);
  expect(flocking).toHaveLength(4);
  flocking.forEach((it, i) => {
    expect(mean(samples[i].flock)).toBeLessThan(2.5 * it.fishLength);
    expect(mean(samples[i].school)).toBeGreaterThan(1.5 * mean(samples[i].flock));
  });
  expect(company).toBeLessThan(0.5);

  slide('Cure sick', 20);
  for (const other of flocking) other.enabled = false;
  const lonerPlaces = [];
  const curedSpeed = watch(75, () => {
    lonerPlaces.push(loner.getPosition(0).x);
    return speedOf(game, sick);
  });
  expect(sickSpeed).toBeLessThan(0.6 * curedSpeed);
  expect(Math.max(...lonerPlaces) - Math.min(...lonerPlaces)).toBeGreaterThan(1.5);
});

test('the sliders change the count, the flocks and the rules, and switch on the force view', async () => {
  const { game, app, school, slide, watch } = await openAquarium();
  const [platies, tetras] = [school('Platies'), school('Tetras')];
  for (const name of ['Tiger barbs', 'Fairy basslets', 'Loner']) school(name).enabled = false;
  const gap = () => (game.run(2), watch(4, () => gapOf(flocksOf(tetras))));
  /** 1 when a flock's fish all head the same way. */
  const order = () =>
    watch(8, () => {
      const before = flocksOf(tetras);
      game.step();
      const headings = flocksOf(tetras).map((flock, f) =>
        flock.map((it, i) => it.sub(before[f][i]).normalize()),
      );
      return mean(headings.map((it) => centreOf(it).length()));
    });
  const [usual, aligned] = [gap(), order()];
  slide('Alignment', -20);
  const ragged = order();
  slide('Alignment', 6);
  slide('Separation', 20);
  const pushed = gap();
  slide('Cohesion', 20);
  const pulled = gap();
  expect(ragged).toBeLessThan(aligned - 0.05);
  expect(pushed).toBeGreaterThan(1.1 * usual);
  expect(pulled).toBeLessThan(0.9 * pushed);

  slide('Platies', 20);
  slide('Platy flocks', 20);
  expect(flocksOf(platies).map((it) => it.length)).toEqual([24, 24, 24, 24]);
  const drawLines = jest.spyOn(app, 'drawLineArrays');
  game.step();
  expect(drawLines).not.toHaveBeenCalled();
  slide('Platy forces', 1);
  expect(drawLines).toHaveBeenCalled();
});

test.each(['Cohesion', 'Alignment'])('at 0, the %s slider lets the flocks fall apart', async (label) => {
  const { game, app, slide, watch } = await openAquarium();
  const schools = app.root.findByTag('flocking').map((it) => it.script.fathomFishSchool);
  const spreadAfter = (notches) => {
    slide(label, notches);
    game.run(6);
    return watch(10, () => mean(schools.map((it) => spreadOf(flocksOf(it)) / it.fishLength)));
  };
  const tight = spreadAfter(20);
  expect(spreadAfter(-20)).toBeGreaterThan(1.6 * tight);
});

test('fathom check passes on the built demo', async () => {
  expect(await fathom(['check', path.resolve('dist/demo')])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No mistakes in 3 scenes/),
  });
});
