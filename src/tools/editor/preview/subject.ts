import { Vec3, type Entity } from 'playcanvas';
import { placeBefore } from '../../../camera/dialogue/drawing.ts';
import { TunnelPath } from '../../../camera/volumes/tunnel-path.ts';
import type { Shape } from '../../../collision/geometry/shape.ts';
import type { Volume } from '../../../core/drawing.ts';
import { hintFromView, shotFromView, type Setting, type View } from '../../../debug/placing.ts';
import { storedForm } from '../../../debug/messages.ts';
import { idOf } from '../../../core/engine-internals.ts';
import { ReferenceFrame } from '../../../math/reference-frame.ts';
import { api, selectedEntities } from '../api.ts';
import { edit, storedPath } from '../edit.ts';
import type { Gizmo } from '../gizmos/gizmo.ts';
import { isPicked } from '../gizmos/part.ts';
import type { Mark } from './take.ts';

const PREVIEWED = ['CameraShot', 'CameraMode', 'CameraBounds', 'CameraHint', 'ZoomZone', 'CameraTunnel'];

const level = new ReferenceFrame();

/** What the selection asks a preview of: its own script, or the only one that it is a marker or a parent of. */
export function subjectAmong(all: readonly Gizmo[]): Gizmo | null {
  const [item, ...others] = selectedEntities();
  const selected = others.length === 0 && item?.viewportEntity;
  const picked = all.filter(
    (it) => selected && PREVIEWED.includes(it.definition.title) && isPicked(it, selected),
  );
  return picked.find((it) => it.item === item) ?? (picked.length === 1 ? picked[0] : null);
}

export const isOnRail = ({ definition, settings }: Gizmo): boolean =>
  definition.title === 'CameraShot' && (settings.waypoints as Entity[]).length > 1;

/**
 * Where the stand-in starts: facing what the volume shows, and half-way to its middle, clear of the Editor's own handles.
 * Null leaves it where the player starts.
 */
export function usualMark({ definition, entity, settings, backdrop }: Gizmo): Omit<Mark, 'progress'> | null {
  if (settings.speaker && !settings.listener) {
    const speaker = settings.speaker as Entity;
    return {
      position: placeBefore(speaker, new Vec3()),
      heading: level.headingOf(speaker.getRotation()) + 180,
    };
  }
  const isTriggered = 'trigger' in settings;
  if (isTriggered && !settings.trigger) return null;
  const holder = isTriggered ? (settings.trigger as Entity) : entity;
  const [shape] = (backdrop.volume as Volume<Shape>).shapes;
  const position = (shape?.centre ?? holder.getPosition()).clone();
  const { x, z } = shape?.halfExtents ?? Vec3.ZERO;
  const way = holder.forward.clone();
  if (settings.aim === 'focus' && settings.focus)
    way.sub2((settings.focus as Entity).getPosition(), position);
  const tunnel = new TunnelPath();
  if (definition.title === 'CameraTunnel')
    tunnel.curve.build((settings.waypoints as Entity[]).map((it) => it.getPosition()));
  if (tunnel.curve.length > 0) {
    tunnel.curve.pointAt(Math.max(0, tunnel.curve.nearest(position) - Math.max(x, z) / 2), position);
    tunnel.locate(position);
    tunnel.view(1, 0, way);
  } else position.addScaled(level.direction(level.yawOf(way), 0, way), -Math.min(x, z) / 2);
  return { position, heading: level.yawOf(way) };
}

/** Gives a shot or a hint a view, as one step of the history. `pivot` is the stand-in's. */
export function setFromView(subject: Gizmo, view: View, ownFov: number, pivot: Readonly<Vec3>): void {
  const { definition, entity, scriptName } = subject;
  const settings: Setting[] =
    definition.title === 'CameraShot'
      ? shotFromView(entity, view, ownFov)
      : hintFromView(entity, view, ownFov, pivot);
  const changes = settings.flatMap(({ entity, part = scriptName, name, value }) => {
    const item = api().entities.get(idOf(entity));
    return item ? { item, path: storedPath(part, name), value: storedForm(value) } : [];
  });
  edit('Fathom: set from viewport', changes);
}
