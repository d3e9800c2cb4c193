import { destroyGames } from './game.mjs';
import { takeWarnings, watchConsole } from './warnings.mjs';

beforeEach(watchConsole);

afterEach(() => {
  destroyGames();
  // A test that expects a warning takes it, so whatever is left is a fault.
  expect(takeWarnings()).toEqual([]);
});
