import { Host } from '../../src/core/host.ts';
import { reporterFor } from '../../src/core/warnings.ts';

/** A host as a running script would lend it. */
export function hostOn(game, entity = game.app.root, settings = {}) {
  return new Host({ app: game.app, entity }, { settings }, reporterFor(entity, 'Volume'));
}
