import { BoundingBox, Vec3, type Entity } from 'playcanvas';
import type { WalkerSettings } from '../../character/walker/attributes.ts';
import { Trait } from '../../collision/queries.ts';
import type { Solid } from '../../collision/solid.ts';
import { waterOf } from '../../core/records/water.ts';
import { cellKey, plain, roundedAll, sideFor } from './cells.ts';
import { findDeadEnds } from './dead-ends.ts';
import type { Stage } from './entity-stage.ts';
import { Volume, volumesOf } from './entity-volumes.ts';
import { Floors } from './floors.ts';
import { overlap, trianglesOf } from './geometry.ts';
import type { Survey } from './jobs.ts';
import { AUDIT_LIMITS, Refusal, type Level } from './level.ts';
import { placesOf } from './places.ts';
import { Reach } from './reach.ts';
import { MAP_CELL } from './report.ts';
import { RunPlanner } from './runs.ts';
import { Sounder } from './sounder.ts';
import { groupBy } from './troubles.ts';

/** A box or a plane wider than these metres is a ground without end, and is played only round the rest of the level. */
const VAST = 250;
const MARGIN = 10;

/** A walker that has handed over to its diver is not running, so this does not ask its runtime. */
const settingsOf = (walker: object): WalkerSettings =>
  (walker as { reader: { refresh(): WalkerSettings } }).reader.refresh();

function regionOf(
  stage: Stage,
  name: string,
  solids: Solid[],
  volumes: Volume[],
  starts: Vec3[],
): BoundingBox {
  const boxOf = (min: Vec3, max: Vec3): BoundingBox =>
    new BoundingBox(min.clone().add(max).mulScalar(0.5), max.clone().sub(min).mulScalar(0.5));
  const isVast = ({ halfExtents }: BoundingBox): boolean => 2 * Math.max(halfExtents.x, halfExtents.z) > VAST;
  const region = new BoundingBox(starts[0].clone(), new Vec3());
  for (const start of starts) region.add(new BoundingBox(start, new Vec3()));
  for (const { box } of volumes) if (!isVast(box)) region.add(box);
  for (const { shape } of solids) {
    const box = boxOf(shape.min, shape.max);
    const isPlain = (shape.mesh?.indices.length ?? 0) <= 36;
    region.add(isPlain && isVast(box) ? new BoundingBox(box.closestPoint(starts[0]), new Vec3()) : box);
  }
  region.halfExtents.addScalar(MARGIN);
  const { playArea } = (!stage.walker && stage.diver) || {};
  if (playArea) {
    const { box } = new Volume(stage.app, playArea as Entity, [], false);
    if (overlap(box, region))
      region.setMinMax(region.closestPoint(box.getMin()), region.closestPoint(box.getMax()));
  }
  const { bodies } = waterOf(stage.app);
  if (!stage.walker && bodies.length > 0) {
    const top = region.getMax().clone();
    top.y = Math.min(top.y, Math.max(...bodies.map((it) => it.level)));
    region.setMinMax(region.getMin().clone(), top);
  }
  const side = Math.round(2 * (Math.max(...region.halfExtents.toArray()) - MARGIN));
  if (side <= AUDIT_LIMITS.side) return region;
  throw new Refusal(
    `"${name}" is ${side} m across, over the limit of ${AUDIT_LIMITS.side} m`,
    'Switch off a part of it, and audit the parts in turn',
  );
}

/** Works out where the player can go, and what the bot is to play. */
export async function survey(stage: Stage, level: Level, seed: number): Promise<Survey> {
  const { walker, diver, world } = stage;
  const solids = world.byLeaf.filter((it): it is Solid => !!it && (it.traits & Trait.PHYSICAL) > 0);
  const volumes = volumesOf(stage);
  const starts = level.starts.length > 0 ? level.starts.map((it) => new Vec3([...it])) : [stage.home];
  const region = regionOf(stage, level.name, solids, volumes, starts);
  const geometry = trianglesOf(solids.map((it) => it.shape));
  const settings = walker ? settingsOf(walker) : null;
  const sounder = new Sounder(world);
  const floors =
    settings && geometry.indices.length > 0 ? await Floors.of(geometry, region, settings, sounder) : null;
  try {
    const reach = new Reach(stage, floors, sounder, region, volumes, settings);
    for (const start of starts) reach.spreadFrom(start);
    const places = placesOf(reach, sounder, sideFor(stage.scale), (settings?.height ?? 0) / 3);
    const mapped = groupBy(places, (it) => `${'pool' in it} ${cellKey(plain(it.point))}`);
    const radius = settings?.radius ?? diver?.radius ?? 0;
    const middle = (value: number): number => (Math.floor(value / MAP_CELL) + 0.5) * MAP_CELL;
    return {
      start: plain(starts[0]),
      madeUp: stage.madeUp,
      character: { bottom: settings ? 0 : -radius, top: settings?.height ?? radius, radius },
      geometry,
      runs: new RunPlanner(reach, sounder, 0.7 * (settings?.height ?? 0), stage.scale, seed).plan(
        places,
        volumes,
      ),
      cells: [...mapped.values()].map(([it]) => ({
        position: roundedAll([middle(it.point.x), it.point.y, middle(it.point.z)]),
        swims: 'pool' in it,
      })),
      findings: findDeadEnds(stage, reach, volumes),
    };
  } finally {
    floors?.destroy();
  }
}
