import { Entity, Vec3, type AppBase } from 'playcanvas';
import { isWithin } from '../../core/entities.ts';
import { Lease } from '../../core/lease.ts';
import { perApp } from '../../core/per-app.ts';
import { reporterFor } from '../../core/warnings.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { Filter, Hit, Probe, Trait } from '../queries.ts';
import { mirrorFor } from './scene-solids.ts';

/** Where a ray or a sphere first met a solid. */
export interface CastHit {
  /** The entity with the collider or the mesh. In a compound, that is the part. */
  entity: Entity;
  /** On the solid's surface, in world space. */
  point: Vec3;
  /** Unit length, out of the solid. */
  normal: Vec3;
  /** Metres that the ray, or the sphere's centre, went. */
  distance: number;
}

export interface CastOptions {
  /** Passes through this entity, or these, and all below: the shooter, say. */
  ignore?: Entity | readonly Entity[] | null;
}

/** An app's collision world, which from the first query is kept up to date for as long as the app lives. */
const casterOf = perApp((app) => {
  const lease = new Lease(app);
  const mirror = mirrorFor(lease);
  mirror.serve(lease);
  app.once('destroy', () => lease.end());
  return { mirror, probe: new Probe(), filter: new Filter(Trait.PHYSICAL), hit: new Hit() };
});

const isPoint = (it: unknown): boolean => it instanceof Vec3 && isFiniteVector(it);

function findFault(
  from: Vec3,
  to: Vec3,
  radius: number,
  ignored: unknown[],
): [string, string, string] | null {
  const point = isPoint(from) ? !isPoint(to) && 'to' : 'from';
  if (point) return [point, 'is not a point', 'Give it a Vec3 of three finite numbers'];
  if (!Number.isFinite(radius) || radius < 0) return ['radius', 'is senseless', 'Give it metres, 0 or more'];
  const areEntities = ignored.every((it) => it instanceof Entity);
  return areEntities ? null : ['ignore', 'is not an entity', 'Give it an entity, or a list of them'];
}

function cast(
  call: string,
  app: AppBase,
  from: Vec3,
  to: Vec3,
  radius: number,
  options?: CastOptions,
): CastHit | null {
  if (!app?.systems) throw new TypeError(`[Fathom] ${call} needs a running app as its first argument.`);
  const ignored = [options?.ignore].flat().filter((it) => it !== null && it !== undefined);
  const fault = findFault(from, to, radius, ignored);
  if (fault) {
    reporterFor(app.root, call)(fault[0], `${fault[1]}, so nothing is hit`, fault[2]);
    return null;
  }
  const { mirror, probe, filter, hit } = casterOf(app);
  // What the game has just added or destroyed counts at once.
  mirror.reviewChanges(false);
  probe.between(from, to).radius = radius;
  filter.ignores = ({ owner }) => ignored.some((it) => isWithin(owner, it));
  const entity = mirror.world.sweep(probe, filter, hit) && (hit.solid?.owner as Entity);
  filter.ignores = hit.solid = null;
  return entity
    ? { entity, point: hit.point.clone(), normal: hit.normal.clone(), distance: hit.distance }
    : null;
}

/** The first solid on a line, or null. It needs neither Ammo nor a running script, and passes through triggers and camera blockers. */
export function raycast(app: AppBase, from: Vec3, to: Vec3, options?: CastOptions): CastHit | null {
  return cast('raycast()', app, from, to, 0, options);
}

/** The first solid that a sphere meets as its centre goes from one point to another, or null. */
export function sweepSphere(
  app: AppBase,
  from: Vec3,
  to: Vec3,
  radius: number,
  options?: CastOptions,
): CastHit | null {
  return cast('sweepSphere()', app, from, to, radius, options);
}
