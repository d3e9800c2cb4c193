// A player of the dive, who steers for what is in sight. Each `yield` is a frame.
import { Vec3, math } from 'playcanvas';

/** Frames after which a goal is out of reach. */
const PATIENCE = 2400;

export class Player {
  station = 'Opening';

  constructor(app) {
    this.find = (name) => app.root.findByName(name);
    this.body = this.find('Diver');
    this.camera = this.find('Camera');
    this.diver = this.body.script.fathomDiverController;
  }

  get position() {
    return this.body.getPosition();
  }

  /** A place is an entity's name, or its coordinates. */
  placeOf(place) {
    return typeof place === 'string' ? this.find(place).getPosition() : new Vec3(place);
  }

  stickFor(goal) {
    const way = goal.clone().sub(this.position).normalize();
    const { forward } = this.body;
    const turn = Math.atan2(forward.x * way.z - forward.z * way.x, forward.x * way.x + forward.z * way.z);
    const climb = this.diver.mode === 'walking' ? 0 : way.y - forward.y;
    return { steer: math.clamp(2 * turn, -1, 1), pitch: math.clamp(3 * climb, -1, 1), swim: 1 };
  }

  *until(isDone, input = () => ({})) {
    for (let frame = 0; !isDone(frame); frame++) {
      if (frame > PATIENCE) throw new Error(`Stuck in ${this.station}, at ${this.position}`);
      this.diver.setInput(input(frame));
      yield;
    }
  }

  hold(seconds, input = {}) {
    return this.until(
      (frame) => frame >= 60 * seconds,
      () => input,
    );
  }

  *goTo(places, extra = {}) {
    for (const goal of places.map((it) => this.placeOf(it))) {
      yield* this.until(
        () => goal.distance(this.position) < 1.8,
        () => ({ ...this.stickFor(goal), ...extra }),
      );
    }
  }

  nearestFish(name) {
    const school = this.find(name).script.fathomFishSchool;
    const all = Array.from({ length: school.count }, (_, index) => school.getPosition(index, new Vec3()));
    return all.sort((a, b) => a.distance(this.position) - b.distance(this.position))[0];
  }

  middleOf(name) {
    const school = this.find(name).script.fathomFishSchool;
    const [sum, fish] = [new Vec3(), new Vec3()];
    for (let index = 0; index < 50; index++) sum.add(school.getPosition(index, fish));
    return sum.divScalar(50);
  }

  swimInto(school) {
    return this.until(
      () => this.middleOf(school).distance(this.position) < 2,
      () => this.stickFor(this.middleOf(school)),
    );
  }

  /** From the opening shot to the end of the cave. */
  *journey() {
    for (const [station, play] of Object.entries(STATIONS)) {
      this.station = station;
      yield* play(this);
    }
  }
}

const numbered = (name, first, last) =>
  Array.from({ length: last - first + 1 }, (_, i) => `${name} ${first + i}`);

// prettier-ignore
const STATIONS = {
  *Opening(player) {
    yield* player.until((frame) => frame > 0 && !player.find('Opening shot').script.fathomCameraShot.playing);
    yield* player.hold(1.5);
  },
  Shallows: (player) => player.goTo(['First ring', [0, 20, 101]], { boost: true }),
  *Leap(player) {
    const aim = () => ({ ...player.stickFor(new Vec3(0, 34, 83)), boost: true });
    yield* player.until(() => player.diver.mode === 'airborne', aim);
    yield* player.until(() => player.diver.mode !== 'airborne');
  },
  Canyon: (player) => player.goTo([[0, 20, 72], [0, 15, 52]]),
  *Sardines(player) {
    yield* player.swimInto('Sardines');
    yield* player.goTo([[0, 8, 23]]);
  },
  *Grouper(player) {
    let bitten = false;
    yield* player.goTo([[0, 6.5, 17]]);
    player.find('Grouper').script.fathomFishSchool.once('bite', () => (bitten = true));
    yield* player.until(() => bitten);
    yield* player.hold(0.5);
  },
  Tunnel: (player) => player.goTo([[-6, 6, 16], [-13, 5, 20], ...numbered('Waypoint', 1, 5), [-22, 9, -13], [-13, 11, -4], [-3, 10, -3]]),
  *'Bait ball'(player) {
    yield* player.goTo(['Ring']);
    yield* player.swimInto('Bait ball');
    yield* player.hold(3);
  },
  *Ray(player) {
    const chase = (frame) => {
      const ray = player.nearestFish('Eagle rays');
      return { ...player.stickFor(ray), grab: frame % 2 === 0 && ray.distance(player.position) < 3 };
    };
    yield* player.until(() => player.diver.mode === 'riding', chase);
    yield* player.until(() => player.position.z < -44, () => player.stickFor(new Vec3(0, 4, -52)));
    yield* player.hold(0.1, { grab: true });
  },
  *Grass(player) {
    const sink = () => ({ ...player.stickFor(new Vec3(0, -9, -62)), grab: false });
    yield* player.until(() => player.position.y < -1, sink);
    yield* player.until(() => player.diver.mode === 'walking', () => ({ pitch: -1, swim: 1 }));
    yield* player.goTo([[0, -1, -82]]);
  },
  Stone: (player) => player.goTo(numbered('Cave bend', 1, 2)),
  *Cave(player) {
    yield* player.goTo(['Cave bend 3']);
    yield* player.hold(0.2, { pitch: 1, swim: 1 });
    yield* player.goTo(numbered('Cave bend', 4, 7));
  },
  *Grotto(player) {
    yield* player.goTo([[-6, -3, -163]]);
    yield* player.hold(3);
  },
};
