// A PlayCanvas service on loopback, written from the REST API's documentation and from playcanvas-sync's requests.
import { createHash } from 'node:crypto';
import { createServer } from 'node:https';
import path from 'node:path';
import { zipSync } from 'fflate';
import selfsigned from 'selfsigned';
import { fathom, makeFolder } from './support.mjs';

export const KEY = 'k3yThatMustNeverBeShown';
const PROJECT = 4321;
const BRANCH = 'b0a1c2d3-main';

const altNames = [{ type: 7, ip: '127.0.0.1' }];
const extensions = [
  { name: 'basicConstraints', cA: true },
  { name: 'subjectAltName', altNames },
];
const tls = selfsigned.generate([{ name: 'commonName', value: 'loopback' }], {
  keySize: 2048,
  algorithm: 'sha256',
  extensions,
});
const certificate = path.join(makeFolder({ 'ca.pem': tls.cert }), 'ca.pem');

const servers = [];
afterAll(() => Promise.all(servers.map((it) => new Promise((done) => it.close(done).closeAllConnections()))));

const md5 = (content) => createHash('md5').update(content).digest('hex');

export const zipOf = (files, options) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])), options),
  );

class Service {
  assets = [];
  scenes = [{ id: 11, name: 'Reef' }];
  /** The branch that the Editor has open. */
  openBranch = BRANCH;
  pageSize = 100_000;
  /** `{ line, url, headers, body }` for each request; `line` is its method and path. */
  requests = [];
  /** What each build answers after one poll as running, if `slow`. */
  job = { status: 'complete' };
  slow = false;
  /** Makes the archive of a build. */
  build = () => zipOf({ 'index.html': 'game' });
  /** What becomes of an uploaded file. */
  store = (content) => content;
  #faults = [];

  get settings() {
    return { PLAYCANVAS_API_KEY: KEY, PLAYCANVAS_PROJECT_ID: String(PROJECT), PLAYCANVAS_BRANCH_ID: BRANCH };
  }

  get address() {
    return { PLAYCANVAS_BASE_URL: this.url, NODE_EXTRA_CA_CERTS: certificate };
  }

  /** Runs the command against this service, and fails if it shows the key. */
  async fathom(args, { env, ...options } = {}) {
    const result = await fathom(args, { ...options, env: { ...this.settings, ...this.address, ...env } });
    expect(result.stdout + result.stderr).not.toContain(KEY);
    return result;
  }

  /** Answers the next `times` requests that match, after the first `after`, with a status or a dropped connection. */
  fail(pattern, answer, { times = Infinity, after = 0, headers } = {}) {
    this.#faults.push({ pattern, answer, times, after, headers });
  }

  matching(pattern) {
    return this.requests.filter(({ line }) => pattern.test(line));
  }

  add(name, { type = 'script', parent = null, content } = {}) {
    const asset = { id: 100 + this.assets.length, name, type, parent: parent?.id ?? parent };
    this.assets.push(asset);
    if (content !== undefined) this.write(asset, content);
    return asset;
  }

  write(asset, content) {
    return Object.assign(asset, { content, file: { filename: asset.name, hash: md5(content) } });
  }

  async handle(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${url.pathname}`;
    const body = Buffer.concat(await request.toArray());
    this.requests.push({ line, url: request.url, headers: request.headers, body, time: Date.now() });
    const fault = this.#faults.find((it) => it.pattern.test(line) && it.after-- <= 0 && it.times-- > 0);
    if (fault?.answer === 'drop') {
      response.writeHead(200, { 'Content-Length': 1000 });
      return response.write('{', () => request.socket.destroy());
    }
    // A careless server repeats the key in its error.
    const [status, answer] = fault
      ? [fault.answer, { error: `Refused ${request.headers.authorization}` }]
      : await this.answer(line, url.searchParams, request.headers, body);
    const hideContent = (key, value) => (key === 'content' ? undefined : value);
    response.writeHead(status, fault?.headers?.());
    response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer, hideContent));
  }

  async answer(line, query, headers, body) {
    if (line === 'GET /downloads/build.zip') return [200, await this.build()];
    if (headers.authorization !== `Bearer ${KEY}`) return [401, { error: 'Unauthorized' }];
    if (line === `GET /editor/project/${PROJECT}/branch`) return [200, { id: this.openBranch }];
    if (line === 'GET /api/jobs/7') {
      const status = this.slow && this.matching(/jobs/).length < 2 ? 'running' : this.job.status;
      return [200, { id: 7, data: { download_url: `${this.url}/downloads/build.zip` }, ...this.job, status }];
    }
    if (line === 'POST /api/apps/download') return [201, { id: 7, status: 'running' }];
    if (/^(POST|PUT) \/api\/assets/.test(line)) return this.upload(line, headers, body);
    if (query.get('branchId') === BRANCH) {
      if (line === `GET /api/projects/${PROJECT}/scenes`) return [200, { result: this.scenes }];
      if (line === `GET /api/projects/${PROJECT}/assets`) {
        const skip = Number(query.get('skip'));
        const limit = Math.min(Number(query.get('limit') ?? 16), this.pageSize);
        const pagination = { skip, limit, total: this.assets.length };
        return [200, { result: this.assets.slice(skip, skip + limit), pagination }];
      }
    }
    return [404, { error: 'Not found' }];
  }

  async upload(line, headers, body) {
    const form = await new Response(body, {
      headers: { 'Content-Type': headers['content-type'] },
    }).formData();
    if (form.get('branchId') !== BRANCH) return [404, { error: 'Branch not found' }];
    const asset = line.startsWith('PUT')
      ? this.assets.find(({ id }) => line.endsWith(`/${id}`))
      : this.add(form.get('name'), {
          type: form.get('type') ?? 'script',
          parent: Number(form.get('parent')) || null,
        });
    if (form.has('file')) this.write(asset, this.store(await form.get('file').text()));
    return [line.startsWith('PUT') ? 200 : 201, asset];
  }
}

export async function startService(changes = {}) {
  const service = Object.assign(new Service(), changes);
  const server = createServer({ key: tls.private, cert: tls.cert }, (...args) => service.handle(...args));
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  service.url = `https://127.0.0.1:${server.address().port}`;
  return service;
}
