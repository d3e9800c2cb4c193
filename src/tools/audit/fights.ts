import { Vec3, type Entity } from 'playcanvas';
import { HintVolume } from '../../camera/volumes/hint.ts';
import type { CameraVolume } from '../../camera/volumes/volume.ts';
import type { Volumes } from '../../camera/volumes/volumes.ts';
import { ZoneVolume } from '../../camera/volumes/zone.ts';
import type { Target } from '../../core/records/target.ts';
import { angleBetween } from '../../math/scalar.ts';

/** The weight from which a volume has a real say, and the degrees and metres by which two must differ to fight. */
const SAY = 0.6;
const APART = 60;
const PITCH_APART = 35;
const METRES_APART = 1.5;

const way = new Vec3();

/** What a volume asks of the view; NaN for what it leaves alone. A tunnel takes either way along it. */
function wishOf(volume: CameraVolume, { position, frame }: Target) {
  const wish = { yaw: NaN, eitherWay: false, pitch: NaN, least: NaN, most: NaN };
  if (volume instanceof ZoneVolume)
    return { ...wish, least: volume.settings.minDistance, most: volume.settings.maxDistance };
  if (volume instanceof HintVolume) {
    const { aim, overridePitch, pitch, distance } = volume.settings;
    if (aim === 'direction') wish.yaw = frame.headingOf(volume.rotation);
    if (aim === 'focus' && volume.hasFocus) wish.yaw = frame.yawOf(way.sub2(volume.focus, position));
    return { ...wish, pitch: overridePitch ? pitch : NaN, least: distance || NaN, most: distance || NaN };
  }
  const { waypoints = [], oneWay } = volume.settings as { waypoints?: Entity[]; oneWay?: boolean };
  if (waypoints.length > 1) return wish;
  return { ...wish, yaw: frame.headingOf((volume.entity as Entity).getRotation()), eitherWay: !oneWay };
}

/** The entities of two volumes that both have a say, with neither above the other, and want different things. */
export function findFight({ list, count }: Volumes, target: Target): object[] | null {
  if (count < 2) return null;
  const strong = list.slice(0, count).filter(({ weight }) => weight > SAY);
  const top = strong.filter((it) => strong.every((other) => other.settings.priority <= it.settings.priority));
  const wishes = top.map((it) => wishOf(it, target));
  for (const [i, a] of wishes.entries()) {
    const other = wishes.slice(0, i).findIndex((b) => {
      const turn = Math.abs(angleBetween(a.yaw, b.yaw));
      const apart = a.eitherWay || b.eitherWay ? Math.min(turn, 180 - turn) : turn;
      return (
        apart > APART ||
        Math.abs(a.pitch - b.pitch) > PITCH_APART ||
        Math.max(a.least - b.most, b.least - a.most) > METRES_APART
      );
    });
    if (other >= 0) return [top[other].entity, top[i].entity];
  }
  return null;
}
