// Node runs this before playcanvas-sync, in its process.
import { pathToFileURL } from 'node:url';
import { endOfLimit } from '../rate-limit.ts';

interface RequestError {
  statusCode?: number;
  response?: { headers?: Record<string, string> };
  cause?: { code?: string };
  code?: string;
  message?: string;
}

interface Pager {
  skip: number;
  result: unknown[];
  callApi(this: Pager): Promise<void>;
}

// Left alone, a refused upload prints the whole request, key included.
process.on('uncaughtException', (error: RequestError) => {
  const status = error.statusCode;
  const until = endOfLimit((name) => error.response?.headers?.[name]);
  const code = error.cause?.code ?? error.code;
  console.log(`Failed ${JSON.stringify({ status, until, code, message: error.message })}`);
  process.exit(1);
});

// It skips by the page size that it asked for, so it never ends if the server's pages are smaller.
const pagerModule = await import(pathToFileURL(process.env.FATHOM_PAGER ?? '').href).catch(() => null);
const pager = pagerModule?.default?.prototype as Pager | undefined;
if (pager?.callApi) {
  const { callApi } = pager;
  pager.callApi = function () {
    this.skip = this.result.length;
    return callApi.call(this);
  };
}
