import type { Entity } from 'playcanvas';
import type { SolidInfo } from '../../collision/queries.ts';
import { AUTOMATIC } from '../../core/attributes/automatic.ts';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import type { CameraRuntime } from '../camera-runtime.ts';
import type { ShotSettings } from '../shots/attributes.ts';
import type { Cue } from '../shots/cues.ts';
import type { CameraState } from '../state.ts';
import type { Surroundings } from '../surroundings.ts';
import { Composition } from './composition.ts';
import { Conversations } from './conversations.ts';
import { Stature } from './entity-stature.ts';
import type { Line } from './line.ts';
import { Stillness } from './stillness.ts';
import { Vantage } from './vantage.ts';

const VIEWS = ['twoShot', 'overListener', 'overSpeaker'] as const;
/** By how much the far side must be better, in the terms of `Vantage`, for the view to go over to it. */
const WORTH_CROSSING = 0.3;
/** The shots that may follow count for this share of the one that chooses the side. */
const LATER_SHARE = 0.6;
/** Metres that the eye keeps from the line, however the two move. */
const OFF_THE_LINE = 0.05;

/** Works out the point of view of a shot that has a speaker. */
export class Dialogue {
  speaker: Entity | null = null;
  private listener: Entity | null = null;
  private view = '';
  private line: Line | null = null;
  private surroundings: Surroundings | null = null;
  private readonly composition = new Composition();
  private readonly stillness = new Stillness();
  private version = -1;
  private readonly statures = [new Stature(), new Stature()];
  private readonly vantage = new Vantage(
    this.composition,
    (solid: SolidInfo) =>
      isWithin(solid.owner, this.speaker) ||
      isWithin(solid.owner, this.listener) ||
      // A solid that may fade counts, as it does so only for the camera's own subject.
      !!this.surroundings?.owns(solid),
  );

  constructor(private readonly host: Host<ShotSettings>) {}

  restart(): void {
    this.speaker = this.line = null;
  }

  /** Returns false, and leaves the pose, unless there are two to frame. */
  compose(pose: CameraPose, { state, pipeline }: CameraRuntime, cue: Cue): boolean {
    const { speaker, dialogue, fov } = this.host.attributes.settings;
    const listener = this.findListener(state);
    const conversations = speaker && listener && pipeline.use(Conversations);
    const line = conversations && conversations.lineBetween(listener, speaker);
    const fresh = line !== this.line || speaker !== this.speaker || dialogue.view !== this.view;
    if (fresh && (line || this.line)) cue.reframed = true;
    cue.stage = this.line = line;
    if (!line || !conversations || !speaker || !listener) return false;
    this.speaker = speaker;
    this.listener = listener;
    this.view = dialogue.view;
    this.surroundings = state.surroundings;
    const { composition, vantage, stillness } = this;
    const { version } = this.host.attributes;
    const due = vantage.tick(state) || fresh || version !== this.version;
    this.version = version;
    if (stillness.recall(pose, speaker.getPosition(), listener.getPosition(), state) && !due) return true;

    const { frame } = schedulerOf(this.host.app).clock;
    if (line.frame !== frame) this.follow(line, state, fresh);
    line.frame = frame;

    composition.looseness = dialogue.looseness;
    composition.fov = fov;
    if (line.side === 0) this.chooseSide(line, state);
    this.lay(line, dialogue.view, state);
    vantage.place(pose, state, fresh);
    line.keep(pose.position, OFF_THE_LINE);
    state.surroundings.pushOut(pose.position, state.lens.eyeRadius, state.surroundings.all);
    composition.aim(pose, state.target.frame, state.lens);
    stillness.note(pose, state);
    if (cue.playing) {
      conversations.displaced = vantage.displaced;
      conversations.obstacle = vantage.obstacle;
    }
    return true;
  }

  private findListener({ followed }: CameraState): Entity | null {
    const { speaker, listener } = this.host.attributes.settings;
    const other = listener ?? (followed as Entity | null);
    if (!speaker || (other && other !== speaker)) return other;
    if (!listener)
      this.host.report(
        'listener',
        'is empty, and the speaker has no one else to talk to',
        'Pick the other of the two',
        'player',
      );
    return null;
  }

  private follow(line: Line, state: CameraState, fresh: boolean): void {
    const { speakerEyes, listenerEyes } = this.host.attributes.settings.dialogue;
    for (let i = 0; i < 2; i++) {
      const entity = (i === 0 ? this.speaker : this.listener) as Entity;
      const stature = this.statures[i];
      const height = i === 0 ? speakerEyes : listenerEyes;
      // Measured once a showing, so that a waving arm does not rock the view.
      if (fresh || stature.entity !== entity) stature.measure(entity, this.host.app, state);
      stature.locate(height === AUTOMATIC ? null : height, state, line.talker(entity).actual);
    }
    line.follow(state);
  }

  private lay(line: Line, view: string, { target, lens }: CameraState): void {
    const { composition } = this;
    const near = line.talker((view === 'overSpeaker' ? this.speaker : this.listener) as Entity);
    const reversed = near === line.second;
    composition.near = near.framed;
    composition.far = (reversed ? line.first : line.second).framed;
    composition.axis = line.axis + (reversed ? 180 : 0);
    composition.side = reversed ? -line.side : line.side;
    composition.overShoulder = view !== 'twoShot';
    composition.lay(target.frame, lens);
  }

  /** The side holds for the whole conversation, so it is judged by every shot that may follow. */
  private chooseSide(line: Line, state: CameraState): void {
    const { side, view } = this.host.attributes.settings.dialogue;
    if (side !== 'auto') {
      line.side = (side === 'right') === (line.first.entity === this.listener) ? 1 : -1;
      return;
    }

    const present = line.offsetOf((state.view.known ? state.view : state.pose).position) < 0 ? -1 : 1;
    const [staying, crossing] = [present, -present].map((it) => {
      line.side = it;
      return VIEWS.reduce((sum, other) => {
        this.lay(line, other, state);
        return sum + this.vantage.search(state) * (other === view ? 1 : LATER_SHARE);
      }, 0);
    });
    line.side = crossing < staying - WORTH_CROSSING ? -present : present;
  }
}
