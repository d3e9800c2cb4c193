import { api, type EditorAsset, type Upload } from '../api.ts';
import { idOf } from '../project.ts';
import { expect, Failure, reasonOf } from './failure.ts';

export async function upload(asset: Upload): Promise<EditorAsset> {
  let outcome: { asset?: EditorAsset; error?: unknown } | undefined;
  api()
    .assets.upload(asset)
    .then(
      (made) => (outcome = { asset: made }),
      (error) => (outcome = { error }),
    );
  const { asset: made, error } = await expect(`uploading ${asset.name}`, () => outcome);
  if (made) return made;
  throw new Failure(
    `${asset.name} was not uploaded (${reasonOf(error)}). Check the connection and the account's storage`,
  );
}

export const createFolder = (name: string, folder?: EditorAsset): Promise<EditorAsset> =>
  upload({ name, type: 'folder', folder });

/** Creates an asset with a file, or gives `old` the file. Resolves once the Editor knows of the content, by which its parser caches. */
export async function uploadFile(asset: Upload, hash: string | undefined, old?: EditorAsset): Promise<void> {
  const before = old?.get('file.hash');
  const { name, type, file } = asset;
  const made = await upload({ ...(old ? { id: idOf(old), name, type, file } : asset), filename: name });
  await expect(`saving ${name}`, () => {
    const now = made.get('file.hash');
    return now === hash || (now && now !== before);
  });
}
