// The tests that need neither the build nor a browser, less the long ones. `npm test` runs them all.
import { existsSync } from 'node:fs';
import config from './jest.config.mjs';

const QUICK = {
  core: ['attributes', 'engine-internals', 'scheduler'],
  collision: ['ammo/ammo-solids', 'entity-region', 'scene/scene-solids'],
  input: ['bindings', 'pad-layout', 'stick'],
  camera: ['following', 'lock-on', 'obstacles', 'orbit', 'shake', 'twist', 'values', 'views', 'volumes'],
  'camera/shots': ['camera-shot'],
  'character/diver': ['diver-controller', 'swimming'],
  'character/walker': ['anim/root-motion', 'walking'],
  water: ['water-volume'],
  fish: ['drawing', 'kernel', 'life-cycle'],
  ambience: ['zone'],
  debug: ['drawing', 'sliders'],
  docs: ['links'],
};

const files = Object.entries(QUICK).flatMap(([folder, names]) =>
  names.map((it) => `test/${folder}/${it}.test.mjs`),
);
const missing = files.find((file) => !existsSync(file));
if (missing) throw new Error(`jest.quick.config.mjs lists ${missing}, which is not there.`);

export default { ...config, testMatch: files.map((file) => `<rootDir>/${file}`) };
