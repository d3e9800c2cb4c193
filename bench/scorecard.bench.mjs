// The course, played by our camera and by the engine's own, on real Ammo.
import { ThirdPersonController } from 'playcanvas/scripts/esm/third-person-controller.mjs';
import { playCourse } from '../test/judge/course.mjs';
import { divergence } from '../test/judge/frame-rate.mjs';
import { COURSE_MOVE, describeMeasures, missedBars, printTable } from '../test/judge/measures.mjs';
import { orbitCamera } from '../test/judge/orbit-driver.mjs';
import { describeFault } from '../test/judge/recorder.mjs';
import { verdict } from './measure.mjs';

const NO_DEVICE = { attach() {}, on() {}, destroy() {} };

/** The engine's script with its camera untouched. The course stands in for its devices and its walking. */
class StockCamera extends ThirdPersonController {
  static scriptName = 'stockCamera';
  _desktopInput = NO_DEVICE;
  _mobileInput = NO_DEVICE;
  _gamepadInput = NO_DEVICE;
  update() {}
}

const stockCamera =
  (properties) =>
  ({ game, camera, target, rig }) => {
    const script = game.attach(target, StockCamera, {
      camera,
      cameraDistance: rig.distance,
      cameraHeight: rig.pivot,
      ...properties,
    });
    return { look: ([yaw, pitch]) => Object.assign(script, { _yaw: yaw, _pitch: -pitch }) };
  };

const CAMERAS = {
  Fathom: orbitCamera({ absolute: true }),
  ThirdPersonController: stockCamera({}),
  'the same, damping 0': stockCamera({
    cameraCollisionDamping: 0,
    cameraPositionDamping: 0,
    cameraLookAtDamping: 0,
  }),
};

/** The course has `autoFollow` off, so these are for the `tight` benchmark to judge. */
const NEEDS_CRANE = ['crowded', 'chestOffScreen'];

const columns = {};
const results = {};
for (const [name, camera] of Object.entries(CAMERAS)) {
  const at = (hz) => playCourse(camera, { hz, ammo: true });
  const { total, routes } = (results[name] = await at(60));
  const { metres } = divergence((await at(30)).states, (await at(144)).states);
  columns[name] = {
    ...describeMeasures(total),
    'Pops at the 8 pillars': routes.pillars.measures.popsIn,
    '30 against 144 Hz, m': metres.toFixed(2),
  };
}
printTable(columns);

const { total, routes } = results.Fathom;
console.log('\nFathom, by route');
printTable(
  Object.fromEntries(Object.entries(routes).map(([name, it]) => [name, describeMeasures(it.measures)])),
);
for (const [name, { faults }] of Object.entries(routes)) {
  const serious = faults.filter((it) =>
    it.kind === 'pops' ? name === 'pillars' : !NEEDS_CRANE.includes(it.kind),
  );
  for (const fault of serious.slice(0, 4)) console.log(`course:${name} ${describeFault(fault)}`);
}
const missed = missedBars(total);
verdict(`Bars missed [${missed.join(', ')}]`, missed.length, { atMost: 0 });
verdict('Largest move', total.largestMove, { atMost: COURSE_MOVE, unit: ' m' });
verdict('Cuts, and pops at the pillars', total.cuts + routes.pillars.measures.pops, { atMost: 0 });
