import { Quat, Vec3, type Entity, type GraphNode } from 'playcanvas';
import { DiverCameraDelegate } from '../../character/diver/camera-delegate.ts';
import type { DiverSettings } from '../../character/diver/attributes.ts';
import type { ModeName } from '../../character/diver/state.ts';
import type { Lease } from '../../core/lease.ts';
import { charactersOf, delegatesOf } from '../../core/records/characters.ts';
import { Target, type Gait } from '../../core/records/target.ts';
import { twists } from '../../core/records/twists.ts';
import { findByLastingName } from './entity-names.ts';
import { AT, Flag, has, takeRotation, takeVector, type Frame } from './frame.ts';

/** Metres. */
const FAR_AWAY = 1e6;

const point = new Vec3();
const rotation = new Quat();

interface Table<Value> {
  has(key: Entity): boolean;
  get(key: Entity): Value | undefined;
  set(key: Entity, value: Value): unknown;
  delete(key: Entity): unknown;
}

/** Moves the followed entity as a recording says, in place of its controller, until the lease ends. */
export class Puppet {
  private target = new Target();
  private readonly diver;
  private readonly diving: DiverCameraDelegate | undefined;
  private readonly moved = new Set<GraphNode>();

  constructor(
    private readonly lease: Lease,
    private readonly entity: Entity,
    settings: DiverSettings | undefined,
  ) {
    const { app } = lease;
    this.keep(charactersOf(app));
    this.keep(delegatesOf(app));
    this.keep(twists);
    twists.delete(entity);
    this.diver = {
      settings: settings as DiverSettings,
      frame: this.target.frame,
      body: { rotation: new Quat() },
      mover: { velocity: new Vec3() },
      spin: new Vec3(),
      boost: { level: 0 },
      pitching: false,
      mode: 'swimming' as ModeName,
    };
    this.diving = settings && new DiverCameraDelegate(this.diver);
  }

  /** Returns the entity that the camera was locked on to, which is put where it was. */
  pose(frame: Frame, words: readonly string[]): Entity | null {
    if (has(frame, Flag.HANDED_OVER)) this.target = new Target();
    const { target, entity } = this;
    const { root } = this.lease.app;
    charactersOf(this.lease.app).set(entity, target);
    this.move(entity, takeVector(frame, AT.place, point));
    entity.setRotation(takeRotation(frame, AT.turn, rotation));
    target.frame.setRotation(takeRotation(frame, AT.axes, rotation));
    takeVector(frame, AT.position, target.position);
    takeVector(frame, AT.velocity, target.velocity);
    takeVector(frame, AT.groundNormal, target.groundNormal);
    target.yaw = frame[AT.heading];
    target.pitch = frame[AT.heading + 1];
    target.predictedYaw = frame[AT.heading + 2];
    target.radius = frame[AT.size];
    target.shoulders = frame[AT.size + 1];
    target.height = frame[AT.size + 2];
    target.gait = words[frame[AT.words]] as Gait;
    target.stunt = words[frame[AT.words + 1]] || null;
    target.mount = findByLastingName(root, words[frame[AT.words + 2]]);
    target.steered = has(frame, Flag.STEERED);
    target.grounded = has(frame, Flag.GROUNDED);
    target.ledge = has(frame, Flag.LEDGE);
    target.swimming = has(frame, Flag.SWIMMING);
    target.flying = has(frame, Flag.FLYING);
    target.submerged = has(frame, Flag.SUBMERGED) || (has(frame, Flag.SURFACED) ? false : null);
    if (has(frame, Flag.TELEPORTED)) target.teleports++;
    this.dive(frame);
    const locked = findByLastingName(root, words[frame[AT.words + 3]]);
    if (locked) this.move(locked, takeVector(frame, AT.lockPlace, point));
    return locked as Entity | null;
  }

  /** Takes it out of every trigger, so that the next pose enters those that it is in. */
  withdraw(): void {
    this.move(this.entity, point.set(0, FAR_AWAY, 0));
  }

  private dive(frame: Frame): void {
    const { diver } = this;
    delegatesOf(this.lease.app).set(this.entity, has(frame, Flag.DIVER) ? this.diving : undefined);
    takeRotation(frame, AT.diver, diver.body.rotation);
    diver.mover.velocity.x = frame[AT.diver + 4];
    diver.frame = this.target.frame;
    diver.spin.x = frame[AT.diver + 5];
    diver.boost.level = frame[AT.diver + 6];
    diver.pitching = has(frame, Flag.PITCHING);
    diver.mode = has(frame, Flag.RIDING) ? 'riding' : 'swimming';
  }

  private move(node: GraphNode, to: Vec3): void {
    if (!this.moved.has(node)) {
      const [position, turn] = [node.getLocalPosition().clone(), node.getLocalRotation().clone()];
      this.moved.add(node);
      this.lease.onEnd(() => {
        node.setLocalPosition(position);
        node.setLocalRotation(turn);
      });
    }
    node.setPosition(to);
  }

  private keep<Value>(table: Table<Value>): void {
    const { entity } = this;
    const [had, value] = [table.has(entity), table.get(entity)];
    this.lease.onEnd(() =>
      had && entity.enabled ? table.set(entity, value as Value) : table.delete(entity),
    );
  }
}
