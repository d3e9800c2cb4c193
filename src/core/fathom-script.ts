import { Script, version, type Entity, type ScriptType } from 'playcanvas';
import {
  type Fields,
  type Group,
  type SettingsOf,
  type Values,
  type WrittenFields,
} from './attributes/declare.ts';
import { AttributeReader } from './attributes/reader.ts';
import { checkReferences } from './attributes/references.ts';
import { isTooOld, OLDEST_ENGINE } from './engine-version.ts';
import { Host } from './host.ts';
import { Lease } from './lease.ts';
import type { Report } from './report.ts';
import { reportError, reporterFor } from './warnings.ts';
import {
  answerToClassNames,
  aroundCloning,
  dropStoredAttributes,
  whenTreeCloned,
  entityWithId,
  markInitialized,
  storedAttributesOf,
} from './engine-internals.ts';
import { copyValue } from './attributes/copy.ts';
import { AttributeProperties } from './attributes/properties.ts';
import { perApp } from './per-app.ts';

export interface ScriptDefinition<Settings = never, Runtime = unknown> {
  /** The script's name in warnings; a class's own name does not survive minifying. */
  readonly title: string;
  readonly attributes: Group;
  /** The class that does the script's work. One is made each time the script becomes enabled. */
  readonly Runtime: new (host: Host<Settings>) => Runtime;
}

type ScriptArguments = ConstructorParameters<typeof Script>[0];

/** The base class of a script that has these attributes, as properties that start at their defaults. */
export function fathomScript<Declared extends Fields, Runtime>(
  title: string,
  attributes: Group<Declared>,
  Runtime: new (host: Host<SettingsOf<Group<Declared>>>) => Runtime,
): ScriptBase<Declared, Runtime> {
  return class extends FathomScript<SettingsOf<Group<Declared>>, Runtime> {
    static override definition = { title, attributes: attributes as Group, Runtime };
  } as unknown as ScriptBase<Declared, Runtime>;
}

export type ScriptBase<Declared extends Fields, Runtime> = Omit<typeof FathomScript, 'prototype'> &
  (new (
    args: ScriptArguments,
  ) => FathomScript<SettingsOf<Group<Declared>>, Runtime> & WrittenFields<Declared>);

/** The life cycle that all our scripts share. */
export class FathomScript<Settings, Runtime> extends Script {
  // Tells the engine's loader that this export is not a script to register.
  static override scriptName: string = null as never;
  declare static definition: ScriptDefinition;

  /** Null while the script is not running. */
  protected runtime: Runtime | null = null;
  readonly #properties: AttributeProperties;
  private life?: Lease;
  readonly #lostReferences = new Set<string>();
  private host: Host<Settings> | null = null;
  private reader: AttributeReader<Settings> | null = null;

  constructor(args: ScriptArguments) {
    super(args);
    this.#properties = new AttributeProperties(
      this as unknown as Values,
      this.definition.attributes.fields,
      (name) => {
        this.#lostReferences.delete(name);
        this.assigned?.(name);
      },
    );
    answerToClassNames(this.entity);
    if (this.app.systems) FathomScript.#watchCloning(this.app);
  }

  /** The engine clones only registered scripts, and only the values that were stored for them. */
  static readonly #watchCloning = perApp((app) => {
    aroundCloning(app.systems.script, (original, clone) => {
      const ours = (original.script?.scripts ?? []).filter(
        (it) => it instanceof FathomScript,
      ) as unknown as FathomScript<unknown, unknown>[];
      const classes = ours.map(
        (it) => it.constructor as unknown as typeof ScriptType & { scriptName: string },
      );
      for (const Class of classes) {
        const { scripts } = app;
        if (!scripts.has(Class.scriptName)) scripts.add(Class);
        // Older engines throw at a clone that has no schema.
        if (!scripts.getSchema(Class.scriptName))
          scripts.addSchema(Class.scriptName, { attributes: {} } as never);
      }
      return () => {
        if (ours.length === 0) return;
        whenTreeCloned(clone, (cloneOf) =>
          ours.forEach((it, i) => it.#copyTo(clone.script?.get(classes[i].scriptName), cloneOf)),
        );
      };
    });
    return app;
  });

  #copyTo(clone: unknown, cloneOf: (entity: Entity) => Entity | undefined): void {
    // Until a stored script starts, its values are still the stored ones.
    if (!(clone instanceof FathomScript) || (!this.reader && storedAttributesOf(this))) return;
    dropStoredAttributes(clone);
    const { script, fields } = clone.#properties;
    for (const name in fields) script[name] = copyValue(this.writtenAttribute(name), cloneOf);
  }

  /** @internal An attribute as it was set: what is automatic stays so in a copy. */
  writtenAttribute(name: string): unknown {
    return this.#properties.written(name);
  }

  /** @internal For the Editor's files, whose class fields say the defaults again for its parser. */
  resetAttributes(): void {
    this.#properties.reset();
  }

  /** Hears each assignment to an attribute, even of the value that it had. */
  protected assigned?(name: string): void;

  /** Rewrites attributes that an earlier release stored, so that they mean what they did. `stored` is as in the scene's file. */
  protected migrate?(stored: Readonly<Values>): void;

  /** @internal */
  get definition(): ScriptDefinition<Settings, Runtime> {
    return (this.constructor as typeof FathomScript).definition as ScriptDefinition<Settings, Runtime>;
  }

  /** @internal Null while the script is not running. */
  get runningSettings(): Settings | null {
    return this.host?.attributes.settings ?? null;
  }

  initialize(): void {
    // After a hot reload the engine calls this late, on a script that is already set up.
    if (!this.reader) {
      const { attributes } = this.definition;
      this.#properties.reclaim();
      const stored = storedAttributesOf(this);
      if (stored) this.migrate?.(stored);
      this.#checkStoredReferences(attributes.fields);
      this.reader = new AttributeReader(this.#properties, attributes, this.#reporter());
      this.life = new Lease(this.app);
      this.on('state', this.syncRuntime, this);
      this.on('destroy', () => {
        this.stopRuntime();
        this.life?.end();
      });
    }
    this.syncRuntime();
  }

  /** Takes over from the instance that a hot reload replaces. */
  swap(old: this): void {
    old.off('state', old.syncRuntime, old);
    old.stopRuntime();
    for (const name in this.definition.attributes.fields) {
      if (name in old) (this as unknown as Values)[name] = old.writtenAttribute(name);
    }
    // The engine would apply the stored attributes again, over edits made since.
    markInitialized(this);
    dropStoredAttributes(this);
    this.initialize();
    old.life?.end();
  }

  /** The runtime, for a call that another script's `initialize` may make before ours has run. */
  protected started(): Runtime | null {
    if (!this.reader && this.enabled) this.initialize();
    return this.runtime;
  }

  /** A reference that leads nowhere is one fault, though it also leaves its attribute empty. */
  #reporter(): Report {
    const report = reporterFor(this.entity, this.definition.title);
    return (name, ...rest) => {
      if (!this.#lostReferences.has(name)) report(name, ...rest);
    };
  }

  #checkStoredReferences(fields: Fields): void {
    const { app } = this;
    const warn = reporterFor(this.entity, this.definition.title);
    const report: Report = (name, ...rest) => {
      this.#lostReferences.add(name);
      warn(name, ...rest);
    };
    const exists = (id: string | number): boolean =>
      !!(typeof id === 'string' ? entityWithId(app, id) : app.assets.get(id));
    checkReferences(fields, storedAttributesOf(this), this as unknown as Values, exists, report);
  }

  private syncRuntime(): void {
    if (!this.enabled) return this.stopRuntime();
    if (this.host || !this.reader) return;
    if (isTooOld(version)) {
      const report = reporterFor(this.app.root, 'PlayCanvas');
      return report('version', `is ${version}, so no script runs`, `Use ${OLDEST_ENGINE} or later`);
    }
    const { title, Runtime } = this.definition;
    this.host = new Host(this, this.reader, this.#reporter(), this.life);
    try {
      this.reader.preview();
      this.runtime = new Runtime(this.host);
    } catch (error) {
      reportError(this.entity, `Starting ${title}`, error);
      this.stopRuntime();
    }
  }

  private stopRuntime(): void {
    const { host } = this;
    this.host = this.runtime = null;
    host?.end();
  }
}
