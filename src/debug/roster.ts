import type { AppBase, Script, ScriptComponent } from 'playcanvas';
import type { Fields, Values } from '../core/attributes/declare.ts';
import { FathomScript } from '../core/fathom-script.ts';

/** One of our scripts in the scene, running or not. */
export class Listed {
  readonly name: string;
  readonly title: string;
  readonly fields: Fields;

  constructor(readonly script: FathomScript<Values, unknown>) {
    const { title, attributes } = script.definition;
    this.name = (script.constructor as typeof Script).scriptName ?? title;
    this.title = title;
    this.fields = attributes.fields;
  }

  get path(): string {
    return this.script.entity.path || this.script.entity.name;
  }

  /** Its working part, if it is a running script of that title. */
  runtimeOf<Runtime>(title: string): Runtime | null {
    return title === this.title ? (this.script['runtime'] as Runtime | null) : null;
  }
}

/** Finds our scripts by searching the scene, so that they need not pay for a register. */
export class Roster {
  /** Replaced only when it changes. */
  all: readonly Listed[] = [];

  constructor(private readonly app: AppBase) {}

  search(): void {
    const found = (this.app.root.findComponents('script') as ScriptComponent[])
      .flatMap(({ scripts }) => scripts as Script[])
      .filter((script) => script instanceof FathomScript);
    if (found.length === this.all.length && found.every((it, i) => it === this.all[i].script)) return;
    const known = new Map(this.all.map((it) => [it.script, it]));
    this.all = found.map((script) => known.get(script) ?? new Listed(script));
  }
}
