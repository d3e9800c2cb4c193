import type { Call } from './calls.ts';
import type { Section } from './panel.ts';

/** One feature of the companion. `parts.ts` lists them. */
export interface Part {
  /** Its name in messages, and the heading of its section. */
  readonly name: string;
  /** It starts once the Editor offers all of these. */
  readonly needs: readonly Call[];
  /** Its section of the panel shows once something is put in it. */
  start(section: Section): void | Promise<void>;
}
