// playcanvas-sync's own settings, found in the order in which it finds them.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { Exit, Failure, reasonOf } from './failure.ts';
import { type JsonObject } from '../json-object.ts';
import { decodeText, parseObject } from './json.ts';
import type { Output } from './output.ts';

export interface Settings {
  readonly apiKey: string;
  readonly projectId: number;
  readonly branchId: string;
  /** With no slash at the end. */
  readonly baseUrl: string;
  readonly dryRun: boolean;
}

const REQUIRED = {
  API_KEY: 'a token from your PlayCanvas account page',
  PROJECT_ID: "the number in the project's address",
  BRANCH_ID: "the id in the Editor's Version Control panel",
};
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

function readConfig(file: string | undefined): JsonObject {
  if (!file || !existsSync(file)) return {};
  let config: JsonObject | string;
  try {
    config = parseObject(decodeText(readFileSync(file)));
  } catch (error) {
    config = `cannot be read (${reasonOf(error)})`;
  }
  if (typeof config === 'string')
    throw new Failure(Exit.input, `${file} ${config}`, 'Correct the file, or delete it');
  return config;
}

function lookUp(name: string, sources: JsonObject[]): string {
  const values = sources.map((source) => String(source[`PLAYCANVAS_${name}`] ?? '').trim());
  return values.find(Boolean) ?? '';
}

/** The key must not cross a network in the clear. */
function isSafeAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username, search, hash } = new URL(address);
  const isPrivate = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname));
  return isPrivate && !username && !search && !hash;
}

export function readSettings(output: Output): Settings {
  const home = readConfig(path.join(homedir(), '.pcconfig'));
  const folders = [lookUp('TARGET_DIR', [process.env, home]), '.'].filter(Boolean);
  const project = readConfig(folders.map((it) => path.resolve(it, 'pcconfig.json')).find(existsSync));
  const setting = (name: string): string => lookUp(name, [process.env, project, home]);

  const missing = Object.entries(REQUIRED).filter(([name]) => !setting(name));
  if (missing.length > 0) {
    const names = missing.map(([name, what]) => `PLAYCANVAS_${name} (${what})`).join(', ');
    throw new Failure(
      Exit.input,
      `Missing ${names}`,
      `Set ${missing.length > 1 ? 'them' : 'it'} in the environment, in pcconfig.json or in ~/.pcconfig`,
    );
  }
  const apiKey = setting('API_KEY');
  if (!/^[!-~]+$/.test(apiKey)) {
    const problem = 'PLAYCANVAS_API_KEY has a space or an unusual character in it';
    throw new Failure(Exit.input, problem, `Set it to ${REQUIRED.API_KEY}`);
  }
  output.hide(apiKey);
  if (!/^\d+$/.test(setting('PROJECT_ID'))) {
    const problem = `PLAYCANVAS_PROJECT_ID is "${setting('PROJECT_ID')}", not a number`;
    throw new Failure(Exit.input, problem, `Set it to ${REQUIRED.PROJECT_ID}`);
  }
  const baseUrl = (setting('BASE_URL') || 'https://playcanvas.com').replace(/\/+$/, '');
  if (!isSafeAddress(baseUrl)) {
    const problem = 'PLAYCANVAS_BASE_URL is not a plain https address';
    throw new Failure(Exit.input, problem, 'Correct it, or unset it to use playcanvas.com');
  }
  return {
    apiKey,
    projectId: Number(setting('PROJECT_ID')),
    branchId: setting('BRANCH_ID'),
    baseUrl,
    dryRun: !/^(0|false|)$/i.test(setting('DRY_RUN')),
  };
}
