import type { Entity } from 'playcanvas';
import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import { DiverCameraDelegate } from '../../character/diver/camera-delegate.ts';
import { delegatesOf } from '../../core/records/characters.ts';
import type { Clock } from '../../core/scheduler.ts';
import { lastingNameOf } from './entity-names.ts';
import { AT, Flag, has, LAYOUT, putRotation, putVector, SLOTS } from './frame.ts';
import { layersOf, noteMemory } from './memory.ts';
import { FORMAT, MOST_FRAMES, type Recording } from './recording.ts';
import { tapInput } from './tap.ts';
import { Witness } from './witness.ts';

/** Seconds. */
const SHOWN = 30;
/** A lead-in has so many seconds and metres, since a camera forgets some things only as its target moves on. */
const LEAD_IN = 6;
const LEAD_IN_WAY = 20;
const LEAST_LEAD_IN = 2;
/** Frames in which nothing changes are kept as one of up to these seconds, so that a long rest leaves room for the way there. */
const LONGEST_REST = 0.25;
const UNCHANGED = 1e-7;
const PRESSES = Flag.RESET | Flag.SWAP_SHOULDER | Flag.LOCK_ON | Flag.SWITCH_VIEW;
const EDITS = Flag.TELEPORTED | Flag.SNAPPED | Flag.AIMED | Flag.ZOOMED;

const opens = ({ opening }: { opening: boolean }): boolean => opening;

const strideBetween = (a: number[], b: number[]): number =>
  Math.hypot(...[0, 1, 2].map((axis) => a[AT.place + axis] - b[AT.place + axis]));

/** Keeps the last frames of one camera: all that it was given, and what it made of that. */
export class Recorder {
  /** Set during a replay. */
  paused = false;
  count = 0;
  readonly stop: () => void;
  private readonly ring = new Float64Array(MOST_FRAMES * SLOTS);
  private readonly frame = new Float64Array(SLOTS);
  private next = 0;
  private readonly words = [''];
  private readonly named = new WeakMap<object, number>();
  /** The entities of the modes and shots that play, and their word. */
  private readonly playing: object[] = [];
  private playingCount = 0;
  private playingWord = 0;
  private playingChanged = false;
  private readonly witness: Witness;
  private target: object | null = null;
  private begun = false;
  private isResting = false;
  private isForeign = false;
  /** As the camera left them, to tell what the game has done since. */
  private readonly left = { aimed: false, snapping: false, zoom: 0.5 };

  constructor(readonly camera: CameraRuntime) {
    this.witness = new Witness(camera);
    this.stop = tapInput(camera, () => this.begin());
    this.resume();
  }

  resume(): void {
    const { left, camera } = this;
    this.paused = false;
    left.aimed = camera.state.aimed && camera.framesShown > 0;
    left.snapping = camera.state.snapping;
    left.zoom = camera.pipeline.choices.zoom;
  }

  /** Call after the camera's frame. */
  end(clock: Readonly<Clock>): void {
    const { camera, frame } = this;
    if (!this.begun) return;
    this.begun = false;
    this.resume();
    const { current, switching } = camera.cues;
    const isOthers = switching !== null || (current !== null && !current.entity && !current.firstPerson);
    this.isForeign = isOthers || (this.isForeign && camera.state.view.away && !current?.arrived);
    if (this.isForeign) frame[AT.flags] |= Flag.FOREIGN;
    const locked = camera.lockOn.locked?.host.entity ?? null;
    frame[AT.words + 3] = this.wordFor(locked);
    if (locked) putVector(frame, AT.lockPlace, locked.getPosition());
    this.witness.note(frame);
    const { ring } = this;
    const last = this.startOf(0);
    const isSame = this.count > 0 && !has(frame, PRESSES | EDITS) && this.matches(last);
    // A game that is paused to save a bad moment must not push it out.
    if (isSame && clock.dt === 0) return;
    frame[AT.time] = clock.dt;
    frame[AT.time + 1] = clock.realDt;
    frame[AT.time + 2] = clock.time;
    if (isSame && this.isResting && ring[last + AT.time + 1] + clock.realDt <= LONGEST_REST) {
      ring[last + AT.time] += clock.dt;
      ring[last + AT.time + 1] += clock.realDt;
      ring[last + AT.time + 2] = clock.time;
      return;
    }
    this.isResting = isSame;
    ring.set(frame, this.next * SLOTS);
    this.next = (this.next + 1) % MOST_FRAMES;
    this.count = Math.min(MOST_FRAMES, this.count + 1);
  }

  /** With `seconds` 0, it is all lead-in. */
  save(seconds = SHOWN): Recording {
    const frames: number[][] = [];
    let [age, shown, way] = [0, 0, 0];
    while (frames.length < this.count && (age < seconds + LEAD_IN || way < LEAD_IN_WAY)) {
      const at = this.startOf(frames.length);
      // JSON has neither NaN nor -0.
      frames.push(Array.from(this.ring.subarray(at, at + SLOTS), (it) => (Number.isFinite(it) ? it + 0 : 0)));
      if (age < seconds - 1e-6) shown++;
      else if (frames.length > 1) way += strideBetween(frames[frames.length - 2], frames[frames.length - 1]);
      age += this.ring[at + AT.time + 1];
    }
    frames.reverse();
    let settling = 0;
    // One that starts in the middle of play gives up its first moments.
    if (frames.length > 0 && !has(frames[0], Flag.OPENING))
      for (let time = 0; time < Math.min(LEAST_LEAD_IN, age / 2) && settling < frames.length - 1; settling++)
        time += frames[settling][AT.time + 1];
    const leadIn = Math.max(settling, frames.length - shown);
    return { format: FORMAT, layout: LAYOUT, words: [...this.words], leadIn, frames };
  }

  private startOf(back: number): number {
    return ((this.next - 1 - back + MOST_FRAMES) % MOST_FRAMES) * SLOTS;
  }

  private matches(at: number): boolean {
    const { ring, frame } = this;
    for (let i = AT.flags; i < SLOTS; i++) if (Math.abs(ring[at + i] - frame[i]) > UNCHANGED) return false;
    return true;
  }

  private begin(): void {
    const { camera, frame, left } = this;
    const { state, pipeline, views } = camera;
    const { look } = state;
    const { choices } = pipeline;
    this.begun = !this.paused && state.followed !== null;
    if (!this.begun) return;
    frame.fill(0);
    let flags = this.noteTarget(state.followed as Entity);
    if (camera.framesShown === 0) flags |= Flag.OPENING;
    if (state.target !== this.target) flags |= Flag.HANDED_OVER;
    this.target = state.target;
    if (state.cut === 'teleport') flags |= Flag.TELEPORTED;
    else if (state.snapping && !left.snapping) flags |= Flag.SNAPPED;
    if (state.aimed && !left.aimed) flags |= Flag.AIMED;
    if (choices.zoom !== left.zoom) flags |= Flag.ZOOMED;
    if (choices.firstPerson) flags |= Flag.FIRST_PERSON;
    if (choices.strafes) flags |= Flag.STRAFES;
    // In flight the look is the free camera's.
    if (views.freeCamera === look.freeCamera) flags |= this.noteLook();
    frame[AT.flags] = flags;
    frame[AT.shoulder] = choices.sign;
    frame[AT.shoulder + 1] = choices.spare;
    noteMemory(camera, frame);
    this.notePlaying();
  }

  private noteLook(): number {
    const { frame } = this;
    const { look } = this.camera.state;
    frame[AT.look] = look.yaw;
    frame[AT.look + 1] = look.pitch;
    frame[AT.look + 2] = look.zoom;
    frame[AT.look + 3] = look.yawSteps;
    frame[AT.look + 4] = look.zoomSteps;
    return (
      (look.holding ? Flag.HOLDING : 0) |
      (look.reset ? Flag.RESET : 0) |
      (look.swapShoulder ? Flag.SWAP_SHOULDER : 0) |
      (look.lockOn ? Flag.LOCK_ON : 0) |
      (look.lockHeld ? Flag.LOCK_HELD : 0) |
      (look.firstPerson ? Flag.SWITCH_VIEW : 0)
    );
  }

  private noteTarget(entity: Entity): number {
    const { frame } = this;
    const { target } = this.camera.state;
    putVector(frame, AT.place, entity.getPosition());
    putRotation(frame, AT.turn, entity.getRotation());
    putRotation(frame, AT.axes, target.frame.rotation);
    putVector(frame, AT.position, target.position);
    putVector(frame, AT.velocity, target.velocity);
    putVector(frame, AT.groundNormal, target.groundNormal);
    frame[AT.heading] = target.yaw;
    frame[AT.heading + 1] = target.pitch;
    frame[AT.heading + 2] = target.predictedYaw;
    frame[AT.size] = target.radius;
    frame[AT.size + 1] = target.shoulders;
    frame[AT.size + 2] = target.height;
    frame[AT.words] = this.indexOf(target.gait);
    frame[AT.words + 1] = this.indexOf(target.stunt ?? '');
    frame[AT.words + 2] = this.wordFor(target.mount);
    return (
      this.noteDiver(entity) |
      (target.steered ? Flag.STEERED : 0) |
      (target.grounded ? Flag.GROUNDED : 0) |
      (target.ledge ? Flag.LEDGE : 0) |
      (target.swimming ? Flag.SWIMMING : 0) |
      (target.flying ? Flag.FLYING : 0) |
      (target.submerged === null ? 0 : target.submerged ? Flag.SUBMERGED : Flag.SURFACED)
    );
  }

  private noteDiver(entity: Entity): number {
    const { frame } = this;
    const delegate = delegatesOf(this.camera.host.app).get(entity);
    if (!(delegate instanceof DiverCameraDelegate)) return 0;
    const { body, mover, spin, boost, pitching, mode } = delegate.diver;
    putRotation(frame, AT.diver, body.rotation);
    frame[AT.diver + 4] = mover.velocity.length();
    frame[AT.diver + 5] = spin.x;
    frame[AT.diver + 6] = boost.level;
    return Flag.DIVER | (pitching ? Flag.PITCHING : 0) | (mode === 'riding' ? Flag.RIDING : 0);
  }

  private notePlaying(): void {
    const { camera, playing, playingCount } = this;
    const layers = layersOf(camera);
    const cues = camera.cues.playing;
    this.playingCount = 0;
    for (let i = 0; i < layers.length; i++) if (layers[i].playing) this.addPlaying(layers[i].entity);
    for (let i = 0; i < cues.length; i++) this.addPlaying(cues[i].entity);
    if (camera.framesShown === 0 && cues.some(opens)) this.frame[AT.flags] |= Flag.OPENING_SHOT;
    if (this.playingChanged || this.playingCount !== playingCount) {
      const names = (playing.slice(0, this.playingCount) as Entity[]).map(lastingNameOf);
      this.playingWord = this.indexOf(names.join(' '));
    }
    this.playingChanged = false;
    this.frame[AT.words + 4] = this.playingWord;
  }

  private addPlaying(entity: object | null): void {
    if (!entity) return;
    this.playingChanged ||= this.playing[this.playingCount] !== entity;
    this.playing[this.playingCount++] = entity;
  }

  private wordFor(entity: object | null): number {
    if (!entity) return 0;
    if (!this.named.has(entity)) this.named.set(entity, this.indexOf(lastingNameOf(entity as Entity)));
    return this.named.get(entity) ?? 0;
  }

  private indexOf(word: string): number {
    const index = this.words.indexOf(word);
    return index < 0 ? this.words.push(word) - 1 : index;
  }
}
