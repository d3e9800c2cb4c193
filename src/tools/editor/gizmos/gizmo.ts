import { Color, Entity, Vec3, type GraphNode } from 'playcanvas';
import { isPrimitive } from '../../../collision/collider-rules.ts';
import { Shape } from '../../../collision/geometry/shape.ts';
import { ColliderCopy, isPlaced } from '../../../collision/scene/colliders.ts';
import { drawSoftEdge, drawVolume } from '../../../collision/shape-drawing.ts';
import { isAutomatic } from '../../../core/attributes/automatic.ts';
import { fieldsOf, type Attribute, type Fields, type Values } from '../../../core/attributes/declare.ts';
import { sanitize } from '../../../core/attributes/sanitize.ts';
import { Backdrop, copyProjection, Volume, type Drawing, type Projection } from '../../../core/drawing.ts';
import { isSwitchedOn } from '../../../core/engine-internals.ts';
import { isWithin } from '../../../core/entities.ts';
import type { ScriptDefinition } from '../../../core/fathom-script.ts';
import { middleOf } from '../../../core/figures.ts';
import { Pen } from '../../../core/pen.ts';
import { api, type EditorEntity } from '../api.ts';
import { coarsely, Lines } from './line-mesh.ts';

const pen = new Pen();

function liveValue(attribute: Attribute, stored: unknown): unknown {
  const { type, array } = attribute;
  const fields = fieldsOf(attribute);
  const entityWith = (id: unknown): Entity | null => api().entities.get(String(id))?.viewportEntity ?? null;
  if (stored === undefined) return stored;
  if (fields) return liveValues(fields, stored as Values | null);
  if (type === 'entity') return array ? [stored].flat().map(entityWith) : entityWith(stored);
  if (!Array.isArray(stored)) return stored;
  return type === 'vec3' ? new Vec3(stored) : type === 'rgba' ? new Color(stored) : stored;
}

/** Stored attributes as a script would be given them. What is automatic is left out, and so takes its usual value. */
function liveValues(fields: Fields, stored: Values | null | undefined): Values {
  const entries = Object.entries(fields).map(([name, it]) => {
    const value = liveValue(it, stored?.[name]);
    return [name, it.automatic && isAutomatic(value) ? undefined : value];
  });
  return Object.fromEntries(entries);
}

const partsBelow = ({ children }: GraphNode): Entity[] =>
  (children as Entity[])
    .filter(isSwitchedOn)
    .flatMap((it) => [...(it.collision?.enabled && !it.rigidbody ? [it] : []), ...partsBelow(it)]);

/** Unlike a running volume, this leaves the collider as it is. */
function volumeAround(top: Entity | null): Volume<Shape> {
  const volume = new Volume<Shape>();
  for (const entity of !top ? [] : top.collision?.type === 'compound' ? partsBelow(top) : [top]) {
    if (!entity.collision || !isPrimitive(entity.collision.type)) continue;
    const shape = new Shape();
    new ColliderCopy().take(entity.collision).shapePrimitive(shape, entity, top as Entity);
    if (!isPlaced(shape)) continue;
    volume.shapes.push(shape);
    volume.min.min(shape.min);
    volume.max.max(shape.max);
  }
  return volume;
}

/** The drawing of one script in the scene. */
export class Gizmo {
  readonly backdrop = new Backdrop();
  settings: Values = {};
  lines = new Lines();
  /** In fewer lines, for while it is not selected: its volume alone, or with none all of it; and the rest. */
  outline = this.lines;
  details = this.lines;
  readonly middle = new Vec3();
  /** The entities that its attributes name, such as waypoints. */
  markers: Entity[] = [];
  /** The script's own switch, and its component's. */
  enabled = true;

  constructor(
    readonly item: EditorEntity,
    readonly entity: Entity,
    readonly scriptName: string,
    readonly definition: ScriptDefinition,
    private readonly drawing: Drawing<unknown>,
  ) {}

  /** Whether an edit of this entity may change it. */
  dependsOn(edited: Entity): boolean {
    const isKin = (it: Entity): boolean => isWithin(it, edited) || isWithin(edited, it);
    return isKin(this.entity) || this.markers.some(isKin);
  }

  redraw(lens: Projection): void {
    const { item, entity, drawing, backdrop } = this;
    const { attributes } = this.definition;
    const stored = item.get(`components.script.scripts.${this.scriptName}`) as Values | null;
    const settings: Values = (this.settings = {});
    this.enabled = stored?.enabled !== false && item.get('components.script.enabled') !== false;
    sanitize(attributes, liveValues(attributes.fields, stored?.attributes as Values), settings, () => {});
    this.markers = Object.entries(settings)
      .flatMap(([name, value]) => (name === 'camera' ? [] : value))
      .filter((it) => it instanceof Entity);

    const volume = volumeAround(drawing.volumeOf ? (drawing.volumeOf(settings) as Entity | null) : entity);
    backdrop.volume = volume;
    copyProjection(lens, backdrop.lens);
    middleOf(volume, entity, this.middle);
    const drawShape = (): void => drawVolume(pen, volume.shapes, drawing.color, 0);
    const drawRest = (): void => {
      drawSoftEdge(pen, volume.shapes, drawing.color, Number(settings.blendDistance ?? 0));
      drawing.draw?.(pen.use(drawing.color), entity, settings, backdrop);
    };
    const shaped = volume.shapes.length > 0;
    this.lines = new Lines(drawn(drawShape, drawRest));
    this.outline = coarsely(drawn(shaped ? drawShape : drawRest));
    this.details = shaped ? coarsely(drawn(drawRest)) : new Lines();
  }
}

function drawn(...strokes: (() => void)[]): Pen {
  pen.begin();
  for (const stroke of strokes) stroke();
  pen.finish();
  return pen;
}
