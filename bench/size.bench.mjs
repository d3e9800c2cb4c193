// What a game downloads for the scripts that it uses: from the package, and from the Editor's kit.
import * as fathom from 'playcanvas-fathom';
import { CAMERA, CAMERA_BAR, editorSize, packageSize } from '../tools/download-size.mjs';
import { verdict } from './measure.mjs';

const scripts = Object.keys(fathom).filter((name) => fathom[name].scriptName);
const GAMES = {
  'The camera with its volumes': CAMERA,
  'The camera and the walker': ['OrbitCamera', 'WalkerController'],
  'The camera, the diver and water': ['OrbitCamera', 'DiverController', 'WaterVolume'],
  'Fish alone': ['FishSchool'],
  'Everything but the overlay': scripts.filter((name) => name !== 'DebugOverlay'),
  'Everything, with the panel': scripts,
};

for (const [game, names] of Object.entries(GAMES))
  console.log(
    `${game}: ${packageSize(names).toFixed(1)} KB from the package, ${editorSize(names).toFixed(1)} KB in the Editor`,
  );
verdict('The camera with its volumes', packageSize(CAMERA), { atMost: CAMERA_BAR, unit: ' KB' });
