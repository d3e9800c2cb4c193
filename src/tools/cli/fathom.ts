#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { isTooOld, OLDEST_ENGINE } from '../../core/engine-version.ts';
import { addStart, parseSeed, type AuditOptions } from './audit/options.ts';
import { check } from './check/check.ts';
import { Exit, Failure, reasonOf } from './failure.ts';
import { init, STARTERS, type InitOptions } from './init.ts';
import { Output } from './output.ts';
import { inDist, VERSION } from './package-files.ts';
import { publish, type PublishOptions } from './publish/publish.ts';
import { sync, type SyncOptions } from './sync/sync.ts';

const SETTINGS_HELP = `
sync and publish read playcanvas-sync's settings, from the environment, then
pcconfig.json, then ~/.pcconfig:
  PLAYCANVAS_API_KEY     a token from your PlayCanvas account page
  PLAYCANVAS_PROJECT_ID  the number in the project's address
  PLAYCANVAS_BRANCH_ID   the id in the Editor's Version Control panel
  PLAYCANVAS_BASE_URL    optional; https://playcanvas.com if unset`;

const EXIT_HELP = `
Exit codes: 0 done, 1 check or audit found something, 2 unusable argument, setting or input,
3 key, project or branch refused, 4 network or build failed, 5 cannot write files.`;

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds above 0.');
}

function engineVersion(text: string): string {
  const version = text.replace(/^v/, '');
  if (!/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version))
    throw new InvalidArgumentError('Give all three numbers of a version, such as 2.21.3.');
  if (isTooOld(version)) throw new InvalidArgumentError(`Fathom needs ${OLDEST_ENGINE} or later.`);
  return version;
}

/** Commander would take the next option for a value that was forgotten. */
function notAnOption(text: string): string {
  if (!text.startsWith('--')) return text;
  throw new InvalidArgumentError('Its value is missing.');
}

const output = new Output(process.argv.includes('--json'));
const program = new Command('fathom')
  .description(
    'Starts a game, puts Fathom in a PlayCanvas Editor project, publishes the project, and checks and audits the build.',
  )
  .version(VERSION)
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => {} })
  .addHelpText('after', SETTINGS_HELP)
  .addHelpText('afterAll', EXIT_HELP)
  .exitOverride();

program
  .command('init')
  .description('make a small game that runs')
  .argument('[folder]', 'where to put it', 'game')
  .addOption(
    new Option('--template <name>', 'what it starts as').choices(Object.keys(STARTERS)).default('reef'),
  )
  .action((folder: string, options: InitOptions) => output.finish(init(folder, options)));

program
  .command('sync')
  .description("upload Fathom's scripts to the project, through playcanvas-sync")
  .option('--dry-run', 'list what would be sent, and send nothing')
  .option(
    '--folder <path>',
    'asset folder to use (default: where they already are, or "fathom")',
    notAnOption,
  )
  .addHelpText('after', SETTINGS_HELP)
  .action(async (options: SyncOptions) => output.finish(await sync(options, output)));

program
  .command('publish')
  .description('have PlayCanvas build the project, and unpack it as a static site')
  .requiredOption('--out <dir>', 'folder for the site', notAnOption)
  .option('--zip [file]', 'also keep the archive, as for itch.io (default: <dir>.zip)')
  .option('--scene <name-or-id...>', 'scenes to include; the first starts the game (default: all)')
  .option('--name <name>', "the build's name (default: the first scene's)", notAnOption)
  .option(
    '--engine <version>',
    'the engine to build with, such as 2.21.3 (default: the latest)',
    engineVersion,
  )
  .option('--no-minify', 'leave the scripts readable')
  .option('--force', 'replace files that fathom did not write, where the site or <dir>.zip has the same name')
  .option('--timeout <seconds>', 'how long to wait for the build', seconds, 600)
  .addHelpText('after', SETTINGS_HELP)
  .action(async (options: PublishOptions) => output.finish(await publish(options, output)));

program
  .command('check')
  .description('list the set-up mistakes in an exported build')
  .argument('<build>', 'its folder or zip')
  .action(async (build: string) => output.finish(await check(build)));

program
  .command('audit')
  .description('have a bot play a level of an exported build, and list where the camera suffers')
  .argument('<build>', 'its folder or zip')
  .option('--scene <name>', 'the scene to play (default: the first)', notAnOption)
  .option(
    '--start <x,y,z>',
    "where the player starts (default: the scene's character); repeat for more places",
    addStart,
  )
  .option('--seed <number>', 'decides how the bot plays', parseSeed, 1)
  .option('--out <file>', 'write a page with a map and replays', notAnOption)
  .option('--baseline <file>', 'an earlier --json; only findings that it lacks count', notAnOption)
  .action(async (build: string, options: AuditOptions) => {
    const { auditBuild } = await import('./audit/command.ts');
    output.finish(await auditBuild(build, options, output));
  });

program
  .command('templates')
  .description("print the Editor's companion, which installs the scripts and the templates")
  .action(() => {
    const snippet = readFileSync(inDist('fathom.user.js'), 'utf8');
    output.finish({ exit: Exit.ok, lines: [snippet.trimEnd()], json: { snippet } });
  });

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) output.fail(error);
  else if (!(error instanceof CommanderError)) {
    output.fail(new Failure(Exit.internal, `Unexpected error: ${reasonOf(error)}`, 'Please report it'));
  } else if (error.code === 'commander.help' && error.exitCode !== 0) process.exitCode = Exit.input;
  else if (error.exitCode !== 0) {
    const problem = error.message.replace(/^error: |\.$/g, '');
    output.fail(new Failure(Exit.input, problem, 'See "fathom --help"'));
  }
}
