// All that Fathom reads or patches of the engine beyond its documented API. Each export has a test of the same name.
// A bundler keeps every named import, and a missing one stops a game from loading. So what the camera has no need of,
// and what an engine that is too old lacks, is read from the namespace.
export * from './engine-internals/animation.ts';
export * from './engine-internals/cameras.ts';
export * from './engine-internals/components.ts';
export * from './engine-internals/drawing.ts';
export * from './engine-internals/entities.ts';
export * from './engine-internals/physics.ts';
export * from './engine-internals/replays.ts';
export * from './engine-internals/sound.ts';
export * from './engine-internals/ui.ts';
