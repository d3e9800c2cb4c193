import { Vec3, type Quat } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { confine } from './corrections/boundary.ts';
import { Airborne } from './modes/airborne.ts';
import { Floating } from './modes/floating.ts';
import { Riding } from './modes/riding.ts';
import { Swimming } from './modes/swimming.ts';
import { Walking } from './modes/walking.ts';
import { DiverState, type Mode, type ModeName } from './state.ts';
import { StrokeTimer } from './stroke.ts';

const BANK_LAG = 0.15;
/** The share of the full bank that a turn on the spot has. */
const STANDING_BANK = 0.35;

/** Metres a second. A gentler impulse leaves the diver doing what it was. */
const JOLT = 1;

const throughWater = new Vec3();

/** The diver's simulation: a state machine of modes. */
export class Diver extends DiverState {
  private readonly modes = {
    swimming: new Swimming(),
    floating: new Floating(),
    airborne: new Airborne(),
    walking: new Walking(),
    riding: new Riding(this.mover.solids),
  };
  private current: Mode = this.modes.swimming;
  private readonly strokes = new StrokeTimer();

  step(dt: number): void {
    const { settings, mode, presses, flip, events } = this;
    this.correctionYaw = 0;
    this.timed.step(this.input);
    this.boost.step(this, mode !== 'airborne', dt);
    const canFlip = mode === 'swimming' || mode === 'airborne';
    if (flip.step(presses.flip && canFlip, settings.moves.flipTime, dt)) events.push(['flip']);
    this.steeringLock.step(this.aim, this.pitching, settings.corrections.unrollTime, dt);
    this.modes.riding.ageIgnoredColliders(this, dt);
    this.current.step(this, dt);
    this.strokes.step(this, dt);
    this.lean(dt);
    confine(this);
    this.keepApart(dt);
    this.mover.move(dt);
    this.sampleWater();
    const next = this.current.afterMove(this, dt);
    if (next) this.enter(next);
    presses.clear();
    this.waterSpeed = throughWater.sub2(this.mover.velocity, this.flow).length();
  }

  /** Says how it means to move in the next step. */
  tellCrowd(): void {
    const { member } = this;
    member.mass = this.settings.mass;
    member.speed = this.mover.velocity.length();
    member.heading.copy(this.input.swim > 0 ? this.body.forward : Vec3.ZERO);
  }

  sampleWater(): void {
    const { water } = this.world;
    water.sample(this.mover.position, this.water);
    if (water.bodies.length === 0) this.water.depth = Infinity;
  }

  enter(mode: ModeName): void {
    const last = this.current;
    const next: Mode = (this.current = this.modes[mode]);
    this.mode = mode;
    this.speedScale = 1;
    if (mode !== 'swimming') this.alighting = 0;
    if (mode === 'walking' || mode === 'airborne') this.flow.set(0, 0, 0);
    next.reset(this);
    // Last, because a mount's listeners run in these, and may change the mode again.
    last.leave?.(this);
    next.enter?.(this);
  }

  /** It dies away as a glide does. A hard one knocks the diver off its mount, off its feet or out of the water. */
  addImpulse(velocity: Readonly<Vec3>): void {
    const { mode, water } = this;
    const hard = velocity.length() > JOLT;
    const lifts = velocity.dot(this.frame.up) > JOLT;
    this.mover.velocity.add(velocity);
    if (mode === 'floating' && lifts) {
      this.leaping = true;
      this.enter('airborne');
    } else if (mode === 'walking' && !(water.depth > 0)) {
      if (lifts) this.enter('airborne');
    } else if (hard && mode !== 'airborne' && mode !== 'swimming') this.enter('swimming');
  }

  /** Up has changed, so what was measured under the old one is measured again. */
  twist(): void {
    this.mover.contacts.up.copy(this.frame.up);
    if (this.mode === 'walking') this.ground.update();
  }

  shiftOrigin(by: Readonly<Vec3>): void {
    this.mover.position.add(by);
    this.water.height += by.y;
    this.current.shiftOrigin?.(this, by);
  }

  /** Points the diver somewhere, with no turn under way. */
  face(rotation: Readonly<Quat>): void {
    this.aim.set(rotation);
    this.body.set(rotation);
    this.spin.set(0, 0, 0);
    this.bank = this.correctionYaw = 0;
    this.leaping = false;
    this.flip.cancel();
    this.steeringLock.cancel();
    this.timed.forget();
    this.current.reset(this);
  }

  /** A rider goes where its mount does. */
  private keepApart(dt: number): void {
    const { member, mover } = this;
    if (this.mode === 'riding') return;
    if (member.settlePush()) mover.slide(member.push.mulScalar(dt));
    member.limit(mover.velocity, dt);
  }

  private lean(dt: number): void {
    const { steering, speed } = this.settings;
    const turning = this.mode === 'walking' ? 0 : this.spin.y / (steering.turnRate + 1e-3);
    const pace = Math.min(1, this.mover.velocity.length() / (speed + 1e-3));
    const share = clamp(turning, -1, 1) * (STANDING_BANK + (1 - STANDING_BANK) * pace);
    this.bank += (steering.bank * share - this.bank) * (1 - Math.exp(-dt / BANK_LAG));
  }
}
