import { mkdir, writeFile } from 'node:fs/promises';
import { CLIPS } from './character/clips.mjs';
import { makeRig } from './character/rig.mjs';
import { makeStateGraph } from './character/state-graph.mjs';

/** Writes the rigged character, its state graph, and each clip alone, as a scene's animation assets need it. */
export async function buildCharacter(folder) {
  await mkdir(`${folder}/clips`, { recursive: true });
  await writeFile(`${folder}/explorer.glb`, await makeRig(CLIPS, { withBody: true }));
  await writeFile(`${folder}/explorer-graph.json`, JSON.stringify(makeStateGraph(), null, 2));
  for (const [name, clip] of Object.entries(CLIPS)) {
    await writeFile(`${folder}/clips/${name}.glb`, await makeRig({ [name]: clip }, { withBody: false }));
  }
}
