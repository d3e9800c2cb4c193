import type { Build } from '../../check/excuses.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import { workerUrl } from '../calls.ts';
import type { Problem, Question } from './problem.ts';

const PATIENCE_MS = 60_000;

/** Puts one question at a time to the worker, which starts with the first and afresh after a failure. */
export class Checker {
  private worker: Worker | null = null;
  private known: Build | null = null;
  private readonly url: string;

  constructor(code: string) {
    this.url = workerUrl(code);
  }

  ask(scene: StoredScene, project: Build): Promise<Problem[]> {
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= new Worker(this.url));
      const fail = (reason: string): void => {
        clearTimeout(timer);
        worker.terminate();
        this.worker = this.known = null;
        reject(new Error(reason));
      };
      const timer = setTimeout(fail, PATIENCE_MS, 'it took over a minute');
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ?? 'the page allows no worker');
      };
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage({ scene, project: project === this.known ? undefined : project } satisfies Question);
      this.known = project;
    });
  }
}
