import type { Entity } from 'playcanvas';
import type { Target } from '../core/records/target.ts';
import { WaterSample, type WaterBody } from '../core/records/water-body.ts';
import { charactersOf } from '../core/records/characters.ts';
import type { Host } from '../core/host.ts';

/** Metres above the surface at which a character has left it, at least. The gap stops events from chattering. */
const LEAVE_HEIGHT = 0.3;

const sample = new WaterSample();

/** Fires a body of water's events as characters and cameras cross into and out of it. */
export class WaterCrossings {
  private readonly characters: Entity[] = [];
  private readonly cameras: Entity[] = [];
  private running = true;

  constructor(
    private readonly host: Host<unknown>,
    private readonly body: WaterBody,
  ) {
    host.onEnd(() => {
      this.running = false;
      for (const entity of this.characters.splice(0)) host.fire('leave', entity);
      for (const entity of this.cameras.splice(0)) host.fire('cameraleave', entity);
    });
  }

  update(viewer: Entity | null): void {
    const { characters, cameras, body } = this;
    const present = charactersOf(this.host.app);
    for (let i = characters.length - 1; i >= 0; i--) {
      if (!present.has(characters[i])) this.set(characters, characters[i], false);
    }
    present.forEach(this.watchCharacter);
    if (cameras.length > 0 && cameras[0] !== viewer) this.set(cameras, cameras[0], false);
    if (!viewer) return;
    body.measure(viewer.getPosition(), sample);
    this.set(cameras, viewer, sample.depth > 0 && body.covers(viewer.getPosition()));
  }

  private readonly watchCharacter = ({ position, radius }: Target, entity: Entity): void => {
    const { characters, body } = this;
    body.measure(position, sample);
    const least = characters.includes(entity) ? -Math.max(radius, LEAVE_HEIGHT) : 0;
    this.set(characters, entity, sample.depth > least && body.covers(position));
  };

  private set(list: Entity[], entity: Entity, inside: boolean): void {
    if (!this.running || inside === list.includes(entity)) return;
    if (inside) list.push(entity);
    else list.splice(list.indexOf(entity), 1);
    this.host.fire((list === this.cameras ? 'camera' : '') + (inside ? 'enter' : 'leave'), entity);
  }
}
