import { Vec3, type Entity } from 'playcanvas';
import { isFiniteVector } from '../../math/vector.ts';
import { isDestroyed } from '../entities.ts';
import type { Report } from '../report.ts';
import { fieldsOf, type Fields, type Group, type Values } from './declare.ts';
import { blankSettings, sanitize } from './sanitize.ts';
import type { AttributeProperties } from './properties.ts';

/** Keeps a sane copy of a script's attributes. */
export class AttributeReader<Settings> {
  /** One object for the script's whole life, edited in place. */
  readonly settings: Settings;
  /** Goes up whenever `settings` may have changed. */
  version = 0;
  /** Values that can go bad with no assignment. */
  private readonly vectors: { vector: Vec3; finite: boolean }[] = [];
  private readonly entities: Entity[] = [];
  private readonly lists: { list: unknown[]; seen: unknown[] }[] = [];

  constructor(
    readonly properties: AttributeProperties,
    private readonly declared: Group,
    private readonly report: Report,
  ) {
    this.settings = blankSettings(declared.fields) as Settings;
  }

  /** An attribute was changed since the last `refresh`. */
  get edited(): boolean {
    return this.properties.edited;
  }

  /** Fills `settings` without a warning, since code may go on setting a script up until its first frame. */
  preview(): void {
    sanitize(this.declared, this.properties.script, this.settings as Values, () => {});
    this.properties.edited = true;
  }

  /** Brings `settings` up to date. Cheap when nothing changed. */
  refresh(): Settings {
    if (this.edited || this.hasDecayed()) {
      this.properties.edited = false;
      this.version++;
      sanitize(this.declared, this.properties.script, this.settings as Values, this.report);
      this.vectors.length = this.entities.length = this.lists.length = 0;
      this.collectPerishables(this.declared.fields, this.properties.script, this.settings as Values);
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

  private collectPerishables(fields: Fields, values: Values | null, sane: Values): void {
    for (const name in fields) {
      const { type, array } = fields[name];
      const inner = fieldsOf(fields[name]);
      const value = values?.[name];
      if (inner) this.collectPerishables(inner, value as Values, sane[name] as Values);
      else if (value instanceof Vec3) this.vectors.push({ vector: value, finite: isFiniteVector(value) });
      else if (type === 'entity' && sane[name]) {
        this.entities.push(...([sane[name]].flat() as Entity[]));
        if (array && Array.isArray(value)) this.lists.push({ list: value, seen: [...value] });
      }
    }
  }
}
