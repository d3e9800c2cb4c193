// Gathers what the companion installs. src/tools/editor/kit.ts has its types.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { WebIO } from '@gltf-transform/core';
import { storedSchema } from './schemas.mjs';

const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');
/** Stands for the id that the asset of this name gets in a project. */
const idOf = (name) => `asset:${name}`;
const GRAPH = 'Explorer graph';
const SUIT = { diffuseVertexColor: true, useMetalness: true, metalness: 0, shininess: 40 };

/** `[name, bytes]` for each file under a folder. */
export async function readFolder(folder, prefix = '') {
  const names = (await readdir(folder, { recursive: true })).filter(path.extname).sort();
  return Promise.all(
    names.map(async (name) => [
      prefix + name.replaceAll(path.sep, '/'),
      await readFile(path.join(folder, name)),
    ]),
  );
}

/** The assets that the Editor's importer would make of the model, each after those that it refers to. */
function characterAssets(model, clips, graph) {
  const file = (name, type, bytes) => ({ name, type, hash: md5(bytes), base64: bytes.toString('base64') });
  return [
    { name: GRAPH, type: 'animstategraph', data: graph },
    file('explorer.glb', 'container', model),
    { name: 'Explorer body', type: 'render', data: { containerAsset: idOf('explorer.glb'), renderIndex: 0 } },
    { name: 'Explorer suit', type: 'material', data: SUIT },
    ...clips.map(([name, bytes]) => ({ ...file(name, 'animation', bytes), data: { events: {} } })),
  ];
}

/** The walker's template, with the model's skeleton under the walker and a clip for each state. */
async function explorerTemplate(model, clips) {
  const { entities } = JSON.parse(await readFile('templates/walker-with-camera.json'));
  const named = (name) => Object.values(entities).find((it) => it.name === name);
  const add = (node, parent) => {
    const id = md5(node.getName()).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    const place = { position: node.getTranslation(), rotation: [0, 0, 0], scale: [1, 1, 1] };
    entities[id] = {
      name: node.getName(),
      resource_id: id,
      parent: parent.resource_id,
      children: [],
      enabled: true,
      tags: [],
      ...place,
      components: {},
    };
    parent.children.push(id);
    for (const child of node.listChildren()) add(child, entities[id]);
  };
  const document = await new WebIO().readBinary(new Uint8Array(model));
  add(document.getRoot().getDefaultScene().listChildren()[0], named('Walker'));

  const states = clips.map(([name]) => [`Base:${path.parse(name).name}`, { asset: idOf(name) }]);
  named('Explorer').components.anim = {
    enabled: true,
    activate: true,
    stateGraphAsset: idOf(GRAPH),
    animationAssets: Object.fromEntries(states),
  };
  named('Body').components.render = {
    enabled: true,
    type: 'asset',
    asset: idOf('Explorer body'),
    materialAssets: [idOf('Explorer suit')],
    rootBone: named('Explorer').resource_id,
  };
  named('Walker with camera').name = 'Explorer with camera';
  return { entities };
}

export async function gatherKit(dist, scripts) {
  const model = await readFile(path.join(dist, 'character/explorer.glb'));
  const clips = await readFolder(path.join(dist, 'character/clips'));
  const graph = JSON.parse(await readFile(path.join(dist, 'character/explorer-graph.json')));
  return {
    files: (await readFolder(path.join(dist, 'editor'))).map(([name, bytes]) => ({
      name,
      text: bytes.toString(),
      hash: md5(bytes),
      script: scripts.find(({ file }) => file === name)?.name,
    })),
    schemas: Object.fromEntries(scripts.map((it) => [it.name, storedSchema(it.attributes).attributes])),
    templates: (await readFolder('templates')).map(([, json]) => JSON.parse(json)),
    character: {
      assets: characterAssets(model, clips, graph),
      template: await explorerTemplate(model, clips),
    },
  };
}
