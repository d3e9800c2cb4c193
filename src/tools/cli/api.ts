import { ftruncateSync, writeSync } from 'node:fs';
import { Exit, Failure, reasonOf } from './failure.ts';
import { isObject, objectsIn, type JsonObject } from '../json-object.ts';
import { decodeText, parseObject } from './json.ts';
import { LIMITS, size } from './limits.ts';
import type { Output } from './output.ts';
import { endOfLimit } from './rate-limit.ts';
import { connectionFailure, Setback, statusFailure, withRetries } from './retry.ts';
import type { Settings } from './settings.ts';

/** Seconds of silence after which a connection counts as dropped. */
export const SILENCE = 60;
const PAGE_SIZE = 1000;

/** Where an answer's body goes. */
interface Sink {
  readonly limit: number;
  /** What to do about a body over the limit. */
  readonly fix: string;
  write(piece: Uint8Array, position: number): void;
}

/** A slow download is fine for as long as it keeps arriving. */
async function receive(url: URL, init: RequestInit, doing: string, sink: Sink): Promise<Response> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new Error(`no answer for ${SILENCE} s`)), SILENCE * 1000);
  const admit = (bytes: number): void => {
    if (!(bytes > sink.limit)) return;
    throw new Failure(
      Exit.service,
      `The answer is over the limit of ${size(sink.limit)} while ${doing}`,
      sink.fix,
    );
  };
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    admit(Number(response.headers.get('Content-Length')));
    let position = 0;
    for await (const piece of response.body ?? []) {
      timer.refresh();
      admit(position + piece.length);
      sink.write(piece, position);
      position += piece.length;
    }
    return response;
  } catch (error) {
    controller.abort();
    throw error instanceof Failure ? error : connectionFailure(doing, reasonOf(error));
  } finally {
    clearTimeout(timer);
  }
}

export const noRoomForDownload = (error: unknown): Failure =>
  new Failure(
    Exit.disk,
    `The download could not be kept in the temporary folder (${reasonOf(error)})`,
    'Make room there, or name another in TMPDIR',
  );

/** The PlayCanvas REST API, for one project and branch. Each `doing` continues "while" in a failure. */
export class Api {
  constructor(
    readonly settings: Settings,
    private readonly output: Output,
  ) {}

  /** A GET, or with `body` a POST. */
  call(route: string, doing: string, body?: object): Promise<JsonObject> {
    const { apiKey, baseUrl } = this.settings;
    const init: RequestInit = {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${apiKey}`, ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      redirect: 'manual',
    };
    return withRetries(this.output, async () => {
      const pieces: Uint8Array[] = [];
      const response = await receive(new URL(baseUrl + route), init, doing, {
        limit: LIMITS.textBytes,
        fix: 'Check PLAYCANVAS_BASE_URL',
        write: (piece) => pieces.push(piece),
      });
      const answer = parseObject(decodeText(Buffer.concat(pieces)));
      if (!response.ok) {
        const said = isObject(answer) && typeof answer.error === 'string' ? answer.error : '';
        const until = endOfLimit((name) => response.headers.get(name));
        // Hidden before it is cut short, or the start of a key could remain.
        throw statusFailure(response.status, doing, this.output.redact(said).slice(0, 200), until);
      }
      if (isObject(answer)) return answer;
      throw new Failure(Exit.service, `While ${doing}, the answer ${answer}`, 'Check PLAYCANVAS_BASE_URL');
    });
  }

  /** All of the branch's assets or scenes, however the server pages them. */
  async list(what: 'assets' | 'scenes'): Promise<JsonObject[]> {
    const { projectId, branchId } = this.settings;
    const route = `/api/projects/${projectId}/${what}?branchId=${encodeURIComponent(branchId)}`;
    const items = new Map<unknown, JsonObject>();
    for (;;) {
      const skip = items.size;
      const page = await this.call(`${route}&skip=${skip}&limit=${PAGE_SIZE}`, `listing the ${what}`);
      for (const item of objectsIn(page.result)) items.set(item.id, item);
      const total = Number(isObject(page.pagination) && page.pagination.total) || 0;
      if (Array.isArray(page.result) && items.size >= total) return [...items.values()];
      if (items.size === skip) {
        const problem = `PlayCanvas's list of ${what} stopped after ${skip}${total ? ` of ${total}` : ''}`;
        throw new Failure(Exit.service, problem, 'Try again later');
      }
    }
  }

  /** Fetches a finished build into an open file. It may be on any host, so the key is not sent. */
  download(address: string, descriptor: number): Promise<void> {
    const doing = 'downloading the build';
    let shown = Date.now();
    const write = (piece: Uint8Array, position: number): void => {
      try {
        for (let done = 0; done < piece.length;) {
          done += writeSync(descriptor, piece, done, piece.length - done, position + done);
        }
      } catch (error) {
        throw noRoomForDownload(error);
      }
      if (Date.now() - shown < 2000) return;
      shown = Date.now();
      this.output.progress(`Downloaded ${(position / 1e6).toFixed(1)} MB...`);
    };
    const sink = { limit: LIMITS.buildBytes, fix: 'Exclude the assets that the game does not need', write };
    return withRetries(this.output, async () => {
      ftruncateSync(descriptor);
      const response = await receive(new URL(address, this.settings.baseUrl), {}, doing, sink);
      if (response.ok) return;
      const problem = `The server answered ${response.status} while ${doing}`;
      if (response.status === 429 || response.status >= 500) throw new Setback(problem, 'Try again later');
      throw new Failure(Exit.service, problem, 'Publish again');
    });
  }
}
