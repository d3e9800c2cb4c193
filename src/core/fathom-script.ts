import { Script } from 'playcanvas';
import { checkReferences } from './attributes/references.ts';
import type { Report, SetupRules } from './attributes/rules.ts';
import type { Values } from './attributes/sanitize.ts';
import { AttributeReader } from './attributes/reader.ts';
import { Host } from './host.ts';
import { reportError, reporterFor } from './warnings.ts';

/** The class that does a script's work. One is made each time the script becomes enabled. */
export interface RuntimeClass<Settings, Runtime> {
  /** The script's name in warnings; a class's own name does not survive minifying. */
  readonly title: string;
  readonly rules: SetupRules<Settings>;
  new (host: Host<Settings>): Runtime;
}

const defaultsByClass = new WeakMap<object, Values>();

/** The life cycle that all our scripts share. */
export abstract class FathomScript<Settings, Runtime> extends Script {
  // Tells the engine's loader that this export is not a script to register.
  static override scriptName: string = null as never;

  /** Null while the script is not running. */
  protected runtime: Runtime | null = null;
  private host: Host<Settings> | null = null;
  private reader: AttributeReader<Settings> | null = null;

  protected abstract runtimeClass(): RuntimeClass<Settings, Runtime>;

  initialize(): void {
    // After a hot reload the engine calls this late, on a script that is already set up.
    if (!this.reader) {
      const { rules, title } = this.runtimeClass();
      const report = reporterFor(this.entity, title);
      this.checkStoredReferences(rules, report);
      this.reader = new AttributeReader(this as unknown as Values, rules, this.defaults(), report);
      this.on('state', this.syncRuntime, this);
      this.on('destroy', this.stopRuntime, this);
    }
    this.syncRuntime();
  }

  /** Takes over from the instance that a hot reload replaces. */
  swap(old: this): void {
    old.off('state', old.syncRuntime, old);
    old.stopRuntime();
    for (const name in this.runtimeClass().rules.fields) {
      if (name in old) (this as unknown as Values)[name] = (old as unknown as Values)[name];
    }
    // The engine would apply the stored attributes again, over edits made since.
    Object.assign(this, { _initialized: true });
    this.initialize();
  }

  /** The runtime, for a call that another script's `initialize` may make before ours has run. */
  protected started(): Runtime | null {
    if (!this.reader && this.enabled) this.initialize();
    return this.runtime;
  }

  private checkStoredReferences({ fields }: SetupRules<Settings>, report: Report): void {
    const { app } = this;
    const component = this.entity.script as unknown as { _attributeDataMap?: Map<string, Values> };
    const stored = component._attributeDataMap?.get((this.constructor as typeof Script).scriptName ?? '');
    const exists = (id: string | number): boolean =>
      !!(typeof id === 'string' ? app.getEntityFromIndex(id) : app.assets.get(id));
    checkReferences(fields, stored, this as unknown as Values, exists, report);
  }

  private syncRuntime(): void {
    if (!this.enabled) return this.stopRuntime();
    if (this.host || !this.reader) return;
    const Class = this.runtimeClass();
    this.host = new Host(this, this.reader, reporterFor(this.entity, Class.title));
    try {
      this.reader.preview();
      this.runtime = new Class(this.host);
    } catch (error) {
      reportError(this.entity, `Starting ${Class.title}`, error);
      this.stopRuntime();
    }
  }

  private stopRuntime(): void {
    const { host } = this;
    this.host = this.runtime = null;
    host?.end();
  }

  /** A default stands only as its attribute's initialiser, so an untouched instance holds them all. */
  private defaults(): Values {
    const Class = this.constructor as new (args: object) => Values;
    let defaults = defaultsByClass.get(Class);
    if (!defaults) {
      const untouched = new Class({ app: this.app, entity: this.entity, enabled: false });
      const names = Object.keys(this.runtimeClass().rules.fields);
      defaultsByClass.set(Class, (defaults = Object.fromEntries(names.map((it) => [it, untouched[it]]))));
    }
    return defaults;
  }
}
