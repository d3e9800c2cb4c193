import { Vec3, type Entity } from 'playcanvas';
import { isFiniteVector } from '../../math/vector.ts';
import type { Report, Rule, SetupRules } from './rules.ts';
import { blankSettings, sanitize, type Inspector, type Values } from './sanitize.ts';
import { isDestroyed, resolveEntity } from '../entities.ts';

type FieldRules = Readonly<Record<string, Rule>>;

/**
 * Keeps a sane copy of a script's attributes. The engine announces no edits to ESM scripts, so each attribute
 * becomes an accessor that notes them; comparing every value in every frame would cost time and garbage.
 */
export class AttributeReader<Settings> {
  /** One object for the script's whole life, edited in place. */
  readonly settings: Settings;
  /** Goes up whenever `settings` may have changed. */
  version = 0;
  /** An attribute was assigned since the last `refresh`. */
  edited = true;
  private readonly inspector: Inspector;
  /** Values that can go bad with no assignment. */
  private readonly vectors: { vector: Vec3; finite: boolean }[] = [];
  private readonly entities: Entity[] = [];
  private readonly lists: { list: unknown[]; seen: unknown[] }[] = [];

  constructor(
    private readonly script: Values,
    private readonly rules: SetupRules<Settings>,
    readonly defaults: Values,
    report: Report,
  ) {
    this.settings = blankSettings(rules.fields) as Settings;
    this.inspector = { report, resolve: resolveEntity };
    this.watch(script, rules.fields, defaults);
  }

  /** Fills `settings` without a warning, since code may go on setting a script up until its first frame. */
  preview(): void {
    sanitize(this.rules, this.script, this.defaults, this.settings, { ...this.inspector, report() {} });
    this.edited = true;
  }

  /** Brings `settings` up to date. Cheap when nothing changed. */
  refresh(): Settings {
    if (this.edited || this.hasDecayed()) {
      this.edited = false;
      this.version++;
      sanitize(this.rules, this.script, this.defaults, this.settings, this.inspector);
      this.vectors.length = this.entities.length = this.lists.length = 0;
      this.collectPerishables(this.rules.fields, this.script, this.settings as Values);
    }
    return this.settings;
  }

  private hasDecayed(): boolean {
    const { vectors, entities, lists } = this;
    for (let i = 0; i < vectors.length; i++)
      if (isFiniteVector(vectors[i].vector) !== vectors[i].finite) return true;
    for (let i = 0; i < entities.length; i++) if (isDestroyed(entities[i])) return true;
    for (let i = 0; i < lists.length; i++) {
      const { list, seen } = lists[i];
      if (list.length !== seen.length) return true;
      for (let j = 0; j < list.length; j++) if (!Object.is(list[j], seen[j])) return true;
    }
    return false;
  }

  private collectPerishables(fields: FieldRules, values: Values | null, sane: Values): void {
    for (const name in fields) {
      const rule = fields[name];
      const value = values?.[name];
      if (rule.kind === 'group') this.collectPerishables(rule.fields, value as Values, sane[name] as Values);
      else if (value instanceof Vec3) this.vectors.push({ vector: value, finite: isFiniteVector(value) });
      else if (rule.kind === 'entity' && sane[name]) this.entities.push(sane[name] as Entity);
      else if (rule.kind === 'entities' && Array.isArray(value)) {
        this.entities.push(...(sane[name] as Entity[]));
        this.lists.push({ list: value, seen: [...value] });
      }
    }
  }

  private watch(owner: Values, fields: FieldRules, defaults: Values): void {
    for (const name in fields) {
      const rule = fields[name];
      let value: unknown;
      const set = (next: unknown): void => {
        if (Object.is(next, value)) return;
        value = rule.kind === 'group' ? this.adopt(next, rule.fields, defaults[name] as Values) : next;
        this.edited = true;
      };
      set(owner[name]);
      Object.defineProperty(owner, name, { get: () => value, set, enumerable: true, configurable: true });
    }
  }

  /** A group is copied, so that code may give only some of its fields and scripts may share one. */
  private adopt(given: unknown, fields: FieldRules, defaults: Values): unknown {
    if (typeof given !== 'object' || given === null) return given;
    const copy: Values = { ...given };
    for (const name in fields) {
      const fallback = defaults[name] as { clone?(): unknown } | null | undefined;
      if (copy[name] === undefined) copy[name] = fallback?.clone?.() ?? fallback;
    }
    this.watch(copy, fields, defaults);
    return copy;
  }
}
