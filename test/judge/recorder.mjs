import { DEGREES, wrap } from '../support/numbers.mjs';
import {
  BIG_MOVE,
  CROWDED,
  HIDDEN_BY_THIN,
  HIDDEN_BY_WALL,
  Measures,
  ROLL,
  TURN_ACCELERATION,
  TURN_SPEED,
} from './measures.mjs';
import { boomOf, gap, length, mix, raised } from './vectors.mjs';
import { View } from './view.mjs';

const UP = [0, 1, 0];
/** Metres that a freed pivot keeps below a ceiling. */
const HEADROOM = 0.2;
/** A ceiling this near above the pivot, or any solid this near to it, is a reason to free it. */
const LOW_CEILING = 0.5;
const CRAMPED = 0.3;
const POP = 0.05;
/** Metres that the distance must come back before it counts as a reversal. */
const REVERSAL = 0.05;
/** Seconds after look input, or a cut, for which the view is still answering it. */
const ANSWERING = 1;

/** Watches any camera entity, frame by frame. */
export class Recorder {
  measures = new Measures();
  /** Each is `{ kind, frame, solid, state, before }`, where the last two are states that `record` returned. */
  faults = [];
  #last = null;
  #hidden = { wall: 0, thin: 0 };
  #popping = 0;
  #sinceAsked = 0;
  #swing = { direction: 0, extreme: 0 };

  /**
   * @param rig `distance`; heights above the target's origin: `pivot`, `chest`, and `sights`, the points that
   *   must all be out of sight for it to be hidden
   * @param options.rawMoves counts big moves whole, rather than less the player's own travel and turning
   */
  constructor(geometry, camera, rig, { rawMoves = true } = {}) {
    Object.assign(this, { geometry, camera, rig, rawMoves });
  }

  /** Takes the camera's pose as the one before the first frame. */
  begin(position) {
    const { eye } = new View(this.camera);
    this.#last = { frame: 0, time: 0, position, eye, distance: gap(eye, this.#freePivot(position).point) };
    this.#swing.extreme = this.#last.distance;
  }

  /**
   * @param frame `dt`; the target's `position`; `turn`, the yaw and pitch that the player added; `asked`, the
   *   yaw and pitch that the camera should have, if that is known; `cut`, whether it declared one; the target's `opacity`
   * @returns the frame's state
   */
  record({ dt, position, turn = [0, 0], asked = null, cut = false, opacity = 1 }) {
    const { measures } = this;
    const view = new View(this.camera);
    const { eye, yaw, pitch } = view;
    measures.seconds += dt;
    const state = {
      frame: ++measures.frames,
      time: measures.seconds,
      dt,
      position,
      turn,
      asked,
      cut,
      opacity,
      eye,
      yaw,
      pitch,
    };
    if (!view.finite) {
      this.#fault('nonFinite', state);
      return state;
    }
    const pivot = this.#freePivot(position);
    this.#checkClear(state, view);
    this.#checkSight(state);
    this.#checkDistance(state, view, pivot.point);
    this.#checkMove(state);
    this.#checkPitching(state);
    this.#checkFraming(state, view, pivot.cramped);
    this.#checkChest(state, view);
    return (this.#last = state);
  }

  #fault(kind, state, solid) {
    if (kind in this.measures) this.measures[kind]++;
    this.faults.push({ kind, frame: state.frame, solid: solid?.name, state, before: this.#last });
  }

  /** The highest point from the chest to the pivot that has headroom. */
  #freePivot(position) {
    const { chest, pivot } = this.rig;
    const rise = pivot - chest;
    const room = this.geometry.reach(raised(position, chest), UP, rise + LOW_CEILING);
    const point = raised(position, chest + Math.min(rise, Math.max(0, room - HEADROOM)));
    return { point, cramped: room < rise + LOW_CEILING || this.geometry.clearance(point, CRAMPED) < CRAMPED };
  }

  #checkClear(state, view) {
    const { geometry } = this;
    const touched = geometry.holding(view.eye) ?? geometry.touching(...view.nearPlane());
    if (touched) this.#fault('notClear', state, touched);
    const crossed = geometry.crossed(this.#last.eye, view.eye);
    if (crossed && state.cut) this.measures.exemptCrossings++;
    else if (crossed) this.#fault('crossings', state, crossed);
  }

  #checkSight(state) {
    const blockers = [];
    for (const height of this.rig.sights) {
      const solids = this.geometry.between(state.eye, raised(state.position, height));
      if (solids.length === 0) {
        this.#hidden = { wall: 0, thin: 0 };
        return;
      }
      blockers.push(solids.find((it) => !it.thin) ?? solids[0]);
    }
    this.measures.hiddenFrames++;
    const thin = blockers.find((it) => it.thin);
    const [kind, measure, bar] = thin
      ? ['thin', 'hiddenByThin', HIDDEN_BY_THIN]
      : ['wall', 'hiddenByWall', HIDDEN_BY_WALL];
    const before = this.#hidden[kind];
    // Hiding began at some moment of its first frame, so one long frame is not counted whole.
    const time = (this.#hidden[kind] += before > 0 ? state.dt : Math.min(state.dt, 1 / 60));
    if (thin) this.#hidden.wall = 0;
    state.hidden = kind;
    this.measures.peak(measure, time);
    if (before <= bar && time > bar) this.#fault(`${measure}TooLong`, state, thin ?? blockers[0]);
  }

  #checkDistance(state, view, pivot) {
    const { measures } = this;
    const boom = state.asked ? boomOf(...state.asked) : view.back;
    const distance = (state.distance = gap(view.eye, pivot));
    state.free = this.geometry.reach(pivot, boom, this.rig.distance, { throughThin: true });
    measures.shareSum += distance >= state.free ? 1 : distance / state.free;

    // Several frames of popping the same way are one pop.
    const change = distance / this.#last.distance - 1;
    const popping = Math.abs(change) > POP && !state.cut ? Math.sign(change) : 0;
    if (popping !== 0 && popping !== this.#popping) {
      this.#fault('pops', state);
      if (popping < 0) measures.popsIn++;
    }
    this.#popping = popping;

    const swing = this.#swing;
    const swung = distance - swing.extreme;
    if (state.cut) this.#swing = { direction: 0, extreme: distance };
    else if (swung * swing.direction > 0) swing.extreme = distance;
    else if (Math.abs(swung) > REVERSAL) {
      if (swing.direction !== 0) measures.reversals++;
      this.#swing = { direction: Math.sign(swung), extreme: distance };
    }
  }

  #checkMove(state) {
    const { measures } = this;
    const last = this.#last;
    const { eye, position, turn, pitch } = state;
    const turned = length([turn[0] * Math.cos(pitch / DEGREES), turn[1], 0]) / DEGREES;
    state.move = gap(eye, last.eye);
    state.ownMove = Math.max(0, state.move - gap(position, last.position) - turned * last.distance);
    const big = (this.rawMoves ? state.move : state.ownMove) >= BIG_MOVE;
    if (big || state.cut) measures.jolts++;
    if (state.cut) return this.#fault('cuts', state);
    if (big) this.#fault('bigMoves', state);
    measures.peak('largestMove', state.move);
    measures.peak('largestOwnMove', state.ownMove);
  }

  #checkPitching(state) {
    const last = this.#last;
    const { dt, turn, cut } = state;
    state.pitchSpeed = (state.pitch - last.pitch) / dt;
    this.#sinceAsked = cut || turn.some((it) => it !== 0) ? 0 : this.#sinceAsked + dt;
    if (this.#sinceAsked < ANSWERING || dt === 0 || last.dt === 0) return;
    const speed = Math.abs(state.pitchSpeed);
    const acceleration = (2 * Math.abs(state.pitchSpeed - last.pitchSpeed)) / (dt + last.dt);
    this.measures.peak('pitchSpeed', speed);
    this.measures.peak('pitchAcceleration', acceleration);
    if (speed > TURN_SPEED || acceleration > TURN_ACCELERATION) this.#fault('fastPitching', state);
  }

  #checkChest(state, view) {
    const chest = raised(state.position, this.rig.chest);
    state.chestGap = gap(view.eye, chest);
    state.chestOnScreen = view.project(chest);
    if (state.chestGap < CROWDED) this.#fault('crowded', state);
    if (Math.max(...state.chestOnScreen.map(Math.abs)) > 1) this.#fault('chestOffScreen', state);
    if (state.opacity === 0) this.#fault('fadedOut', state);
  }

  /** Where the pivot is cramped, the best placed point from the chest to the pivot stands for it. */
  #checkFraming(state, view, cramped) {
    const { measures, rig } = this;
    const [pivot, chest] = [rig.pivot, rig.chest].map((height) => raised(state.position, height));
    const offset = (point) => Math.max(...view.project(point).map(Math.abs));
    state.offset = offset(pivot);
    for (let i = 1; cramped && state.offset > 0.8 && i <= 32; i++) {
      state.offset = Math.min(state.offset, offset(mix(pivot, chest, i / 32)));
    }
    if (state.offset > 0.8) this.#fault('offCentre', state);
    if (state.offset > 1) this.#fault('offScreen', state);
    if (view.roll >= ROLL) this.#fault('rolled', state);
    measures.peak('roll', view.roll);
    if (!state.asked) return;
    measures.peak('yawError', Math.abs(wrap(view.yaw - state.asked[0])));
    measures.peak('pitchError', Math.abs(view.pitch - state.asked[1]));
  }
}

const show = (value, digits = 2) => (value ?? NaN).toFixed(digits);
const showAll = (values) => values.map((it) => show(it)).join(' ');

/** A frame's state on one line. */
export const describeState = (it) =>
  `#${it.frame} t ${show(it.time, 3)} dt ${show(it.dt, 3)} | target ${showAll(it.position)} | eye ${showAll(it.eye)}` +
  ` | yaw ${show(it.yaw, 1)} pitch ${show(it.pitch, 1)} turn ${showAll(it.turn)}` +
  ` | distance ${show(it.distance)} of ${show(it.free)} | move ${show(it.move)} own ${show(it.ownMove)}` +
  ` | screen ${show(it.offset)} | chest ${show(it.chestGap)} at ${showAll(it.chestOnScreen ?? [])}${it.hidden ? ` | behind ${it.hidden}` : ''}${it.cut ? ` | cut` : ''}`;

export const describeFault = ({ kind, solid, state }) =>
  `${kind}${solid ? ` (${solid})` : ''} ${describeState(state)}`;
