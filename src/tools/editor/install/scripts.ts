// Uploads and parses Fathom's files, and sets which of them load.
import { findParseFault, isNewer, versionsIn } from '../../check/script-assets.ts';
import type { EditorAsset } from '../api.ts';
import { calls, isOffered, type ParseResult } from '../calls.ts';
import { edit, type Change } from '../edit.ts';
import type { Kit, KitFile } from '../kit.ts';
import { assetsNamed, folderOf, SCRIPTS_FOLDER } from '../project.ts';
import { matches } from '../values.ts';
import { expect, Failure, reasonOf } from './failure.ts';
import { RETIRED } from './retired.ts';
import type { Step } from './step.ts';
import { createFolder, uploadFile } from './upload.ts';

const assetOf = ({ name }: { name: string }): EditorAsset | undefined => assetsNamed('script', name)[0];
const presentFiles = (kit: Kit): EditorAsset[] =>
  kit.files.flatMap(({ name }) => assetsNamed('script', name));
const isUploaded = (file: KitFile): boolean => assetOf(file)?.get('file.hash') === file.hash;

const hasAttributes = (file: KitFile): boolean =>
  !file.script || !findParseFault(file.script, [{ data: assetOf(file)?.get('data') }]);

/** A new tooltip or range needs a parse too. */
const hasSchema = (kit: Kit, file: KitFile): boolean =>
  matches(assetOf(file)?.get(`data.scripts.${file.script}.attributes`), kit.schemas[file.script ?? '']);

export const hasAnyFile = (kit: Kit): boolean => presentFiles(kit).length > 0;

/** Those that the project has with other content. An earlier version's cannot be told from an edited one. */
export const replacedFiles = (kit: Kit): KitFile[] =>
  kit.files.filter((it) => assetOf(it) && !isUploaded(it));

export const areScriptsCurrent = (kit: Kit): boolean =>
  kit.files.every((it) => isUploaded(it) && hasAttributes(it)) && loadingChanges(kit).length === 0;

/** Refuses a project in which uploading would do harm. */
export async function checkFiles(kit: Kit): Promise<void> {
  const doubled = kit.files.find(({ name }) => assetsNamed('script', name).length > 1);
  if (doubled) throw new Failure(`The project has ${doubled.name} twice. Delete one copy of Fathom`);
  const [first, ...rest] = presentFiles(kit);
  const stray = rest.find((it) => folderOf(it) !== folderOf(first));
  if (stray)
    throw new Failure(
      `${stray.get('name')} and ${first.get('name')} are apart. Move Fathom's files into one folder`,
    );

  const core = kit.files.find(({ name }) => name === 'fathom-core.mjs');
  const url = core && !isUploaded(core) && assetOf(core)?.get('file.url');
  if (typeof url !== 'string') return;
  const newer = versionsIn(await (await fetch(url)).text()).find((it) => isNewer(it, kit.version));
  if (newer)
    throw new Failure(`The project has Fathom ${newer}, and this is ${kit.version}. Get the newer companion`);
}

/** The folder that has Fathom's files, wherever the designer keeps it. */
async function homeOf(kit: Kit): Promise<EditorAsset | undefined> {
  const [file] = presentFiles(kit);
  if (file) return folderOf(file);
  return assetsNamed('folder', SCRIPTS_FOLDER).find((it) => !folderOf(it)) ?? createFolder(SCRIPTS_FOLDER);
}

async function uploadScript(kit: Kit, file: KitFile): Promise<void> {
  const asset = {
    name: file.name,
    type: 'script',
    folder: await homeOf(kit),
    file: new Blob([file.text], { type: 'text/javascript' }),
    data: { scripts: {}, loading: false, loadingType: 0 },
    preload: !!file.script,
  };
  await uploadFile(asset, file.hash, assetOf(file));
}

export function retiredFiles(kit: Kit): EditorAsset[] {
  const [file] = presentFiles(kit);
  return RETIRED.flatMap((name) => assetsNamed('script', name)).filter(
    (it) => file && folderOf(it) === folderOf(file),
  );
}

/** A build holds every file that is preloaded, so the libraries are left to the scripts that import them. */
function loadingChanges(kit: Kit): Change[] {
  const libraries = kit.files.flatMap((it) => (it.script ? [] : (assetOf(it) ?? [])));
  return [
    ...libraries.flatMap((item) => ['preload', 'exclude'].map((path) => ({ item, path, value: false }))),
    ...retiredFiles(kit).map((item) => ({ item, path: 'exclude', value: true })),
  ].filter(({ item, path, value }) => !!item.get(path) !== value);
}

async function parse(file: KitFile): Promise<void> {
  await expect('starting its parser', () => isOffered(calls.parser));
  let answer: { error: unknown; result?: ParseResult } | undefined;
  calls.parse(assetOf(file)?.observer, (error, result) => (answer = { error, result }));
  const { error, result } = await expect(`parsing ${file.name}`, () => answer);
  const script = result?.scripts?.[file.script ?? ''];
  const fault = error || result?.scriptsInvalid?.[0] || script?.attributesInvalid?.[0];
  if (fault || !script) {
    const reason = reasonOf(fault || `it has no ${file.script}`);
    throw new Failure(
      `${file.name} was not parsed (${reason}). An error in any .mjs file stops that, so correct it`,
    );
  }
  await expect(`saving ${file.name}`, () => hasAttributes(file));
}

export function scriptSteps(kit: Kit): Step[] {
  const unparsed = kit.files.filter((it) => it.script && !(isUploaded(it) && hasSchema(kit, it)));
  const uploads = kit.files
    .filter((it) => !isUploaded(it))
    .map((it) => ({ title: `Uploading ${it.name}`, run: () => uploadScript(kit, it) }));
  return [
    ...uploads,
    { title: 'Setting what loads', run: () => edit("set which of Fathom's files load", loadingChanges(kit)) },
    ...unparsed.map((it) => ({ title: `Parsing ${it.name}`, weight: 8, run: () => parse(it) })),
  ];
}
