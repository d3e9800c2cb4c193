import { caveModels, jelly } from './cave.mjs';
import { coral, lanterns } from './garden.mjs';
import { boulder, paving, stack, tunnel } from './rocks.mjs';
import { block, column, gate, lamp } from './ruins.mjs';
import { groundOf, sand } from './seabed.mjs';
import { Shape, worldTransform } from './shape.mjs';
import { sky } from './sky.mjs';

// prettier-ignore
const PROFILES = {
  terrace: [[1.1, -0.3], [1, 0.15], [1.04, 0.4], [0.96, 0.5], [0.66, 0.53], [0.6, 0.75], [0.68, 0.92], [0.58, 1], [0, 1.03]],
  table: [[0.9, -0.3], [0.66, 0.15], [0.52, 0.45], [0.62, 0.68], [0.98, 0.84], [1.02, 0.94], [0.88, 1], [0, 1.03]],
  spire: [[1.2, -0.2], [1, 0.14], [1.08, 0.3], [0.78, 0.33], [0.7, 0.5], [0.9, 0.64], [0.6, 0.67], [0.5, 0.84], [0.7, 0.96], [0.55, 1], [0, 1.01]],
};

/**
 * The meshes of dive.glb, by the names of their render assets. Sand and coral are fitted to the scene:
 * they grow over each entity tagged `overgrown`.
 * The cave runs through the children of the one tagged `cave`, and is as wide as each is scaled.
 */
export function makeModels({ entities }, assets) {
  const models = {
    terrace: stack(1, PROFILES.terrace, 13),
    table: stack(2, PROFILES.table),
    spire: stack(3, PROFILES.spire, 9),
    boulder: boulder(4),
    menhir: boulder(6, 3),
    tunnel: tunnel(),
    gate: gate(),
    column: column(),
    block: block(),
    lamp: lamp(),
    paving: paving(),
    jelly: jelly(),
    sky: sky(),
  };
  const tagged = (tag) => Object.values(entities).filter(({ tags }) => tags.includes(tag));
  const rocks = new Shape();
  for (const rock of tagged('overgrown')) {
    rocks.add(models[assets[rock.components.render.asset].name], worldTransform(rock, entities));
  }
  const ground = groundOf(rocks);
  const bends = tagged('cave')[0].children.map((id) => worldTransform(entities[id], entities));
  return {
    ...models,
    ...caveModels(bends),
    sand: sand(ground),
    coral: coral(ground),
    lanterns: lanterns(models.tunnel),
  };
}
