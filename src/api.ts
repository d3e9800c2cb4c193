// What a game may call besides the scripts. In an Editor project this is `fathom-api.mjs`.
export { raycast, sweepSphere } from './collision/scene/scene-casts.ts';
export { refreshSolids } from './collision/scene/scene-solids.ts';
export { KeyBindings } from './input/menu/key-bindings-runtime.ts';
