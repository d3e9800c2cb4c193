import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import { cellKey, rounded, roundedAll, sideFor } from './cells.ts';
import type { Stage } from './entity-stage.ts';
import type { Played, Run } from './jobs.ts';
import { Judge } from './judge.ts';
import { REPLAY_RATE, type Kind, type Replay } from './report.ts';
import { Sounder } from './sounder.ts';

const DT = 1 / REPLAY_RATE;
/** Seconds: before a run is judged, that it stands at its spot to look round, and that it lasts at most. */
const SETTLING = 0.2;
const LOOKING = 1;
const LONGEST = 4.5;
/** It has stalled if it makes less than these metres in these seconds. */
const STALL = { metres: 0.15, seconds: 0.7 };
/** Metres under the lowest point of its path at which it has fallen out of the world. */
const FALLEN = 12;
/** The seconds of suffering that a fall or a wedged character counts for. */
const DISASTER = 3;

const way = new Vec3();
const headingOf = ({ x, z }: Vec3): number => Math.atan2(-x, -z) * RAD_TO_DEG;

/** Plays runs with the stick and the look input, as a player would. */
export class Bot {
  private readonly sounder: Sounder;
  private time = 0;

  constructor(private readonly stage: Stage) {
    this.sounder = new Sounder(stage.world);
  }

  play(runs: readonly Run[], replay?: Replay): Played {
    const played = { faults: [], visits: new Map(), scale: this.stage.scale };
    runs.forEach((run, index) => this.playOne(run, index, played, replay));
    return played;
  }

  private playOne(run: Run, index: number, { faults, visits }: Played, replay?: Replay): void {
    const { stage } = this;
    const scale = run.swims ? 1 : stage.scale;
    const path = run.path.map((it) => new Vec3(it));
    const heading = headingOf(
      way.sub2(path.find((it) => it.distance(path[0]) > 0.5 * scale) ?? path[0], path[0]),
    );
    stage.restart(path[0], heading, heading + run.viewYaw);
    for (this.time = 0; this.time < SETTLING;) this.step(null, false, run);
    const judge = new Judge(stage);
    const note = (kind: Kind, position: number[], seconds: number, culprits: object[] = []): void =>
      void faults.push({
        kind,
        position,
        seconds,
        entities: culprits.map((it) => stage.nameOf(it)),
        run: index,
      });

    const lowest = Math.min(...path.map(({ y }) => y));
    let [next, spotAt] = [1, Infinity];
    let mark = { position: path[0], time: this.time };
    while (this.time < LONGEST) {
      const at = stage.body.getPosition();
      const gapTo = (point: Vec3): number =>
        run.swims ? point.distance(at) / 3 : Math.hypot(point.x - at.x, point.z - at.z);
      while (next < path.length && gapTo(path[next]) < 0.35 * scale) next++;
      if (gapTo(way.fromArray(run.spot)) < 0.5 * scale) spotAt = Math.min(spotAt, this.time);
      const stands = run.look !== 0 && this.time >= spotAt && this.time < spotAt + LOOKING;
      const falls = !run.swims && !stage.walker?.grounded && stage.walker?.velocity.y !== 0;
      if (next === path.length && !stands && !falls) break;
      if (stands) stage.rig.rotate(run.look * DT);
      this.step(stands ? null : (path[next] ?? null), run.dares === 'jump' && this.time >= spotAt, run);

      const position = roundedAll(at.toArray() as number[]);
      if (!run.swims && position[1] < lowest - FALLEN) {
        if (run.dares === 'hole') note('fall', run.path.at(-1) as number[], DISASTER);
        return;
      }
      const kind = judge.watch(stands);
      // A fall off the path is the bot's own doing.
      if (!run.swims && position[1] < lowest - scale) continue;
      if (kind) note(kind, position, DT, judge.culprits);
      const key = cellKey(position, sideFor(stage.scale));
      visits.set(key, (visits.get(key) ?? 0) + DT);
      if (replay) this.record(replay, kind !== null);
      if (stands || at.distance(mark.position) > STALL.metres * scale)
        mark = { position: at.clone(), time: this.time };
      else if (this.time - mark.time > STALL.seconds)
        return this.isWedged(run) ? note('stuck', position, DISASTER) : undefined;
    }
  }

  private step(goal: Vec3 | null, jump: boolean, { swims }: Run): void {
    const { walker, diver, body, rig, app } = this.stage;
    const at = body.getPosition();
    way.sub2(goal ?? at, at).normalize();
    if (walker) {
      const turn =
        angleBetween(walker.motion.worldAxes ? 0 : rig.getMoveYaw(0, goal ? 1 : 0), headingOf(way)) *
        DEG_TO_RAD;
      const [x, y] = goal ? [-Math.sin(turn), Math.cos(turn)] : [0, 0];
      // Let go at the top of each jump, so that it can jump again in the air.
      const presses =
        jump && (walker.grounded || walker.velocity.y > 0.5 || Math.round(this.time / DT) % 2 === 0);
      walker.setInput({
        x,
        y,
        sprint: jump,
        jump: presses,
        dash: jump && walker.velocity.y < -3,
        crouch: !swims && this.mustDuck(at),
      });
    }
    const steer = -angleBetween(headingOf(body.forward), headingOf(way)) / 30;
    diver?.setInput(
      goal ? { swim: 1, steer: clamp(steer, -1, 1), pitch: clamp(3 * (way.y - body.forward.y), -1, 1) } : {},
    );
    app.update(DT);
    this.time += DT;
  }

  private mustDuck(feet: Readonly<Vec3>): boolean {
    const { height, radius } = this.stage.walker ?? { height: 0, radius: 0 };
    const knees = feet.clone().addScaled(Vec3.UP, height / 3);
    const ahead = knees.clone().add(new Vec3(way.x, 0, way.z).mulScalar(3 * radius));
    const isLow = (point: Vec3): boolean => this.sounder.reach(point, Vec3.UP, height) < (2 * height) / 3;
    return isLow(knees) || (isLow(ahead) && this.sounder.isClear(knees, ahead));
  }

  /** Whether no push of the stick gets it anywhere. */
  private isWedged(run: Run): boolean {
    const { body, scale } = this.stage;
    const start = body.getPosition().clone();
    return [Vec3.LEFT, Vec3.BACK, Vec3.RIGHT, Vec3.FORWARD].every((side) => {
      for (let frame = 0; frame < REPLAY_RATE; frame++)
        this.step(start.clone().addScaled(side, 5 * scale), true, run);
      return Math.hypot(body.getPosition().x - start.x, body.getPosition().z - start.z) < 0.4 * scale;
    });
  }

  private record(replay: Replay, suffers: boolean): void {
    const { camera, body } = this.stage;
    const { position, rotation, fov } = camera.state.pose;
    const { x, y, z, w } = rotation;
    const numbers = [
      ...position.toArray(),
      x,
      y,
      z,
      w,
      fov,
      ...body.getPosition().toArray(),
      Number(suffers),
    ];
    replay.push(...numbers.map((it) => rounded(it, 3)));
  }
}
