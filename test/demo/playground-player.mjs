// A player of the playground, who sees only what is on screen and pushes the stick. Each `yield` is a frame.
import { Vec3 } from 'playcanvas';

/** Frames after which a goal is out of reach. */
const PATIENCE = 900;

export class Player {
  station = 'Start';

  constructor(app) {
    const entities = new Map(app.root.find(() => true).map((it) => [it.name, it]));
    this.find = (name) => entities.get(name);
    this.physics = app.systems.rigidbody;
    this.body = this.find('Walker');
    this.camera = this.find('Camera');
    this.walker = this.body.script.fathomWalkerController;
    this.rig = this.camera.script.fathomOrbitCamera;
  }

  get position() {
    return this.body.getPosition();
  }

  *until(isDone, input = () => ({})) {
    for (let frame = 0; !isDone(frame); frame++) {
      if (frame > PATIENCE) throw new Error(`Stuck in ${this.station}, at ${this.position}`);
      this.walker.setInput(input(frame));
      yield;
    }
  }

  wait(seconds, input = {}) {
    return this.until(
      (frame) => frame >= 60 * seconds,
      () => input,
    );
  }

  /** The way over the walker's floor to a place on the map. Its height matters only on a wall. */
  wayTo([x, z, y = this.position.y]) {
    const way = new Vec3(x, y, z).sub(this.position);
    return way.addScaled(this.body.up, -way.dot(this.body.up));
  }

  stickFor(place) {
    const way = this.wayTo(place).normalize();
    const { right } = this.camera;
    return { x: way.dot(right), y: way.dot(new Vec3().cross(this.body.up, right)) };
  }

  *runTo(...places) {
    for (const place of places) {
      yield* this.until(
        () => this.wayTo(place).length() < 0.45,
        () => this.stickFor(place),
      );
    }
  }

  *jumpTo(place, buttons = () => ({ jump: true })) {
    yield* this.until(
      (frame) => frame > 10 && this.walker.grounded,
      (frame) => ({ ...this.stickFor(place), ...buttons(frame) }),
    );
    yield* this.runTo(place);
  }

  *lookRound(degrees, seconds) {
    for (let frame = 0; frame < 60 * seconds; frame++) {
      this.rig.rotate(degrees / (60 * seconds), 0);
      yield* this.wait(1 / 60);
    }
  }

  /** Turns the view until the crosshair is on an entity. */
  *aimAt(entity) {
    for (let frame = 0; frame < 45; frame++) {
      const way = entity.getPosition().clone().sub(this.camera.getPosition()).normalize();
      this.rig.rotate(-8 * way.dot(this.camera.right), 8 * way.dot(this.camera.up));
      yield* this.wait(1 / 60);
    }
  }

  /** From the start, through every station of a route, and so back to the start. */
  *tour(route = STATIONS) {
    for (const [station, play] of Object.entries(route)) {
      this.station = station;
      yield* play(this);
    }
  }
}

/** By the name of the station's entity. */
// prettier-ignore
export const STATIONS = {
  *Pillars(player) {
    yield* player.runTo([0, -10], [2, -13.2], [4.8, -13.2], [4.8, -16.6], [0, -16.6]);
    yield* player.lookRound(-450, 4);
    yield* player.runTo([0, -26]);
  },
  Corridor: (player) => player.runTo([0, -35.8], [4.8, -36], [5, -46]),
  'Low tunnel': (player) => player.runTo([8, -48], [27, -48]),
  Glass: (player) => player.runTo([31, -46], [33.5, -46], [34, -50], [37, -50], [37.6, -46], [40, -46]),
  Stairs: (player) => player.runTo([43, -48], [54, -48]),
  Slopes: (player) => player.runTo([56, -45], [56, -17]),
  *Cliff(player) {
    yield* player.runTo([56, -5.9]);
    yield* player.wait(2);
    yield* player.jumpTo([56, 2]);
  },
  *'Moving platforms'(player) {
    const ferry = () => player.find('Ferry').getPosition().z;
    yield* player.runTo([56, 10]);
    yield* player.until(() => ferry() > 14);
    yield* player.until(() => ferry() < 13.3);
    yield* player.runTo([56, 13.4]);
    yield* player.until(() => ferry() > 19.4);
    yield* player.runTo([56, 21.3]);
    yield* player.jumpTo([56, 24.7]);
    yield* player.wait(1);
    yield* player.runTo([56, 26.4]);
    yield* player.jumpTo([56, 30]);
  },
  *Tower(player) {
    const { x, z } = player.find('Tower core').getPosition();
    for (let degrees = 180; degrees <= 810; degrees += 15) {
      const angle = (degrees * Math.PI) / 180;
      yield* player.runTo([x + 4.7 * Math.cos(angle), z - 4.7 * Math.sin(angle)]);
    }
    yield* player.runTo([42, 40]);
  },
  *'Lock-on'(player) {
    player.rig.lockOn();
    yield* player.wait(1, { y: 1 });
    yield* player.wait(2, { x: 1 });
    yield* player.wait(2, { x: -1 });
    player.rig.switchLock(1, 0);
    yield* player.wait(1.5);
    player.rig.unlock();
    yield* player.runTo([27, 40]);
  },
  // A player holds the stick through a shot, and lets it go afterwards.
  *'Rail shot'(player) {
    yield* player.runTo([17, 40]);
    const stick = player.stickFor([-14, 40]);
    yield* player.until(() => player.position.x < -12, () => stick);
    yield* player.wait(0.1);
    yield* player.runTo([-14, 40]);
  },
  Twist: (player) => player.runTo([-24, 39], [-30, 38, 13.5], [-40, 38, 13.5], [-47, 38, 11.5], [-55, 40]),
  'Flying floor': (player) => player.runTo([-57, 36], [-55, 16], [-57, -2]),
  'Sun gate': (player) => player.until(() => player.position.y < 1, () => player.stickFor([-57, -13])),
};

/** The branch to the left of the start. */
// prettier-ignore
export const MODES = {
  *Conversation(player) {
    yield* player.runTo([-4, 3], [-19.7, 3]);
    yield* player.wait(11);
    yield* player.runTo([-21.5, 4.6], [-25, 3]);
  },
  *Gallery(player) {
    const aim = player.find('Aim mode').script.fathomCameraMode;
    yield* player.runTo([-37, 3], [-37, 0.5]);
    yield* player.lookRound(-player.rig.yaw, 1);
    aim.play();
    yield* player.wait(0.5);
    for (const target of player.body.root.find((it) => it.script?.shotTarget)) {
      // One may be passing behind another.
      for (let tries = 0; tries < 5 && target.script.shotTarget.left === 0; tries++) {
        yield* player.aimAt(target);
        player.find('Gun').script.gun.shoot();
      }
    }
    aim.stop();
    yield* player.wait(1);
    yield* player.runTo([-42.5, 4]);
  },
  'Top-down': (player) =>
    player.runTo([-42.5, 23], [-35.2, 23], [-35, 15], [-31.6, 15], [-31.6, 27], [-25, 27], [-24.8, 23], [-17, 23]),
  // Nothing but right and jump, with the ground felt for ahead.
  *'Side-on'(player) {
    yield* player.runTo([-15, 23]);
    yield* player.wait(1.5);
    const isEdge = () => {
      const ahead = player.position.clone().addScaled(player.body.forward, 0.3);
      return !player.physics.raycastFirst(ahead.clone().add(Vec3.UP), ahead.add(Vec3.DOWN));
    };
    yield* player.until(
      () => player.position.z < 12.5,
      () => ({ x: 1, jump: player.walker.grounded ? isEdge() : player.walker.velocity.y > 0 }),
    );
    yield* player.wait(0.1);
    yield* player.runTo([6, 9], [0, 5]);
  },
};

/** The branch to the right of the start. */
// prettier-ignore
export const MOVES = {
  *Crawlway(player) {
    yield* player.runTo([4, 3], [16, 3]);
    yield* player.until(() => player.position.x > 18, () => ({ ...player.stickFor([23, 3]), crouch: true }));
    yield* player.runTo([23, 3]);
  },
  Crowd: (player) => player.runTo([30.5, 3]),
  *'Double jump'(player) {
    yield* player.runTo([32.5, 3]);
    yield* player.wait(1);
    yield* player.runTo([36, 3], [36, -1]);
    yield* player.jumpTo([36, -5], (frame) => ({ jump: frame !== 20 }));
  },
  *Dash(player) {
    yield* player.runTo([36, -9.2]);
    yield* player.jumpTo([36, -18], (frame) => ({ jump: true, dash: frame === 20 }));
  },
  *Updraught(player) {
    yield* player.runTo([36, -24]);
    yield* player.until(() => player.position.y > 9);
    yield* player.runTo([36, -29.5]);
    yield* player.wait(1);
  },
  *'Launch pad'(player) {
    yield* player.until(() => player.walker.velocity.y > 8, () => player.stickFor([31, -31]));
    yield* player.until(() => player.walker.grounded);
    yield* player.wait(1);
    yield* player.runTo([14, 3], [0, 5]);
  },
};
