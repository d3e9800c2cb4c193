import { fathomScript } from '../src/core/fathom-script.ts';
import { seabedAttributes } from '../src/water/seabed/attributes.ts';
import { SeabedRuntime } from '../src/water/seabed/seabed-runtime.ts';

/** Makes a solid floor of dunes, rocks and an arch round this entity, for a level that has no models yet. */
export class Seabed extends fathomScript('Seabed', seabedAttributes, SeabedRuntime) {
  static override scriptName = 'fathomSeabed';
}
