import { api } from '../api.ts';
import { calls } from '../calls.ts';
import { edit } from '../edit.ts';
import type { Kit } from '../kit.ts';
import { haveAssetsLoaded } from '../project.ts';
import { contentSteps } from './contents.ts';
import { expect, Failure } from './failure.ts';
import { MIGRATION_STEP, migrationChanges } from './migration.ts';
import { checkFiles, scriptSteps } from './scripts.ts';
import type { Step } from './step.ts';

/** Brings the project up to the kit, and returns how many stored values it migrated. `show` gets a share from 0 to 1. */
export async function install(kit: Kit, show: (title: string, share: number) => void): Promise<number> {
  if (!calls.canWrite()) throw new Failure('You may not edit this project. Ask its owner for write access');
  show('Waiting for the Editor', 0);
  const isReady = (): Promise<unknown> =>
    expect('loading the project', () => haveAssetsLoaded() && api().entities.root);
  await isReady();
  await checkFiles(kit);

  let migrated = 0;
  const migrate = (): void => {
    const changes = migrationChanges();
    migrated = changes.length;
    edit(MIGRATION_STEP, changes);
  };
  const steps: Step[] = [
    ...scriptSteps(kit),
    { title: 'Migrating values', run: migrate },
    ...contentSteps(kit),
  ];
  const total = steps.reduce((sum, { weight = 1 }) => sum + weight, 0);
  let done = 0;
  for (const { title, weight = 1, run } of steps) {
    show(title, done / total);
    // The Editor empties its lists while it reconnects.
    await isReady();
    await run();
    done += weight;
  }
  return migrated;
}
