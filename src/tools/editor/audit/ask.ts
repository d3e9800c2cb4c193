import { Refusal } from '../../audit/level.ts';
import type { Progress } from '../../audit/report.ts';
import type { Answer, Request } from './messages.ts';

/** Puts one request to a worker. Await it before the next. */
export function ask(worker: Worker, request: Request, onProgress?: (it: Progress) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? 'the page allows no worker'));
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else if ('fault' in data) reject(new Error(data.fault));
      else reject(new Refusal(data.refusal.problem, data.refusal.fix));
    };
    worker.postMessage(request);
  });
}
