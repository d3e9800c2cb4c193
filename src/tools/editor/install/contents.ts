// Creates the templates and the rigged character. One that is there already may have been edited, and is left alone.
import { api, type EditorAsset } from '../api.ts';
import { blobOf, type Kit, type KitAsset, type TemplateData } from '../kit.ts';
import { assetsNamed, characterIds, findInTemplates, TEMPLATES_FOLDER } from '../project.ts';
import { fillTemplate, rootOf, withAssetIds } from '../templates.ts';
import type { Step } from './step.ts';
import { createFolder, upload, uploadFile } from './upload.ts';

const CHARACTER_FOLDER = 'Explorer';

const templatesFolder = async (): Promise<EditorAsset> =>
  assetsNamed('folder', TEMPLATES_FOLDER)[0] ?? createFolder(TEMPLATES_FOLDER);

function templateStep(kit: Kit, template: TemplateData): Step | [] {
  const { name } = rootOf(template);
  if (findInTemplates('template', name)) return [];
  const run = async (): Promise<unknown> => {
    const data = fillTemplate(kit, withAssetIds(template, characterIds(kit)));
    return upload({ name, type: 'template', folder: await templatesFolder(), data });
  };
  return { title: `Creating ${name}`, run };
}

function characterStep(kit: Kit, { name, type, data: given, base64, hash }: KitAsset): Step | [] {
  const old = findInTemplates(type, name);
  // An upload that was cut short may have left an asset with no file.
  if (old && (!base64 || old.get('file'))) return [];
  const run = async (): Promise<unknown> => {
    const folder =
      findInTemplates('folder', CHARACTER_FOLDER) ??
      (await createFolder(CHARACTER_FOLDER, await templatesFolder()));
    const data = given && {
      ...api().schema.assets.getDefaultData(type),
      ...withAssetIds(given, characterIds(kit)),
    };
    // Only a game that has the character downloads it.
    const asset = { name, type, folder, data, preload: false };
    return base64 ? uploadFile({ ...asset, file: blobOf(base64) }, hash, old) : upload(asset);
  };
  return { title: `Uploading ${name}`, run };
}

export const contentSteps = (kit: Kit): Step[] => [
  ...kit.templates.flatMap((it) => templateStep(kit, it)),
  ...kit.character.assets.flatMap((it) => characterStep(kit, it)),
  ...[kit.character.template].flatMap((it) => templateStep(kit, it)),
];
