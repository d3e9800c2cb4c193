import { QualityGovernor } from './quality-governor.mjs';

/** More pixels than this cost a laptop's GPU more than they show. */
const MAX_PIXEL_RATIO = 1.5;
/** At the lowest quality, the share that is left of a large school, and of the picture's width. */
const LEAST_FISH = 0.1;
const LEAST_WIDTH = 0.5;
/** Smaller schools cost little, and are there for what they show. */
const LARGE_SCHOOL = 500;

const SEA_QUALITIES = ['low', 'medium', 'high'];

const share = (least, quality) => least + (1 - least) * quality;

/** Scales the level that is open to the device. `?quality=0.5` in the address fixes it, from 0 to 1. */
export function manageQuality(app) {
  const fixed = Number.parseFloat(new URLSearchParams(location.search).get('quality'));
  const governor = new QualityGovernor();
  let schools = [];
  let costly = [];

  function apply() {
    const quality = Number.isNaN(fixed) ? governor.quality : Math.min(1, Math.max(0, fixed));
    for (const { school, count } of schools) school.count = Math.round(count * share(LEAST_FISH, quality));
    for (const entity of costly) entity.enabled = quality > 0.5;
    app.graphicsDevice.maxPixelRatio =
      Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * share(LEAST_WIDTH, quality);
    app.resizeCanvas();
    for (const effects of app.root.findScripts('cameraFrame')) effects.enabled = quality > 0.5;
    for (const water of app.root.findScripts('fathomWaterVolume'))
      water.quality = SEA_QUALITIES[Math.round(2 * quality)];
  }

  // The frame's own `dt` is capped, and would hide a slow device.
  app.on('frameupdate', (time) => Number.isNaN(fixed) && governor.frame(time) && apply());
  return function levelOpened() {
    schools = app.root
      .findScripts('fathomFishSchool')
      .filter(({ count }) => count > LARGE_SCHOOL)
      .map((school) => ({ school, count: school.count }));
    costly = app.root.findByTag('costly').filter(({ enabled }) => enabled);
    governor.restart();
    apply();
  };
}
