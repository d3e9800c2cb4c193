import { Exit, Failure } from '../failure.ts';

export const NO_ENGINE = new Failure(
  Exit.input,
  'The PlayCanvas engine is not installed',
  'Run "npm install playcanvas"',
);
