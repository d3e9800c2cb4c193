import { Mat4, Vec3, Vec4 } from 'playcanvas';
import { CameraMode, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../../support/game.mjs';

const matrixOf = (entity) =>
  new Mat4().mul2(entity.camera.projectionMatrix, entity.getWorldTransform().clone().invert());

/** Where a camera entity draws a point: from -1 to 1 across the screen, up it, and from the near plane to the far. */
export function drawnAt(entity, { x, y, z }) {
  const clip = matrixOf(entity).transformVec4(new Vec4(x, y, z, 1));
  return new Vec3(clip.x, clip.y, clip.z).divScalar(Math.max(clip.w, 1e-9));
}

/** The point of the near plane that is drawn at a place on the screen, and the way that the eye looks through it. */
export function rayThrough(entity, x, y) {
  const inverse = matrixOf(entity).invert();
  const [from, to] = [-1, 0.9].map((depth) => {
    const point = inverse.transformVec4(new Vec4(x, y, depth, 1));
    return new Vec3(point.x, point.y, point.z).divScalar(point.w);
  });
  return { from, way: to.sub(from).normalize() };
}

export const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));

/** Where the corners of the screen meet the plane in which one coordinate is 0. */
export const cornersOn = (entity, axis) =>
  CORNERS.map(([x, y]) => {
    const { from, way } = rayThrough(entity, x, y);
    return from.addScaled(way, -from[axis] / way[axis]);
  });

export const isOrthographic = ({ camera }) => camera.projectionMatrix.data[11] === 0;
export const halfHeightOf = ({ camera }) => 1 / camera.projectionMatrix.data[5];

/** A walker on a floor, and a camera with a mode. */
export async function createWalk(properties, { at = [0, 0, 0], yaw = 0 } = {}) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
  const player = game.add('Player', { position: at });
  const walker = game.attach(player, WalkerController);
  const camera = game.add('Camera', { rotation: [-15, yaw, 0], camera: {} });
  const rig = game.attach(camera, OrbitCamera);
  const mode = game.attach(game.add('Mode'), CameraMode, properties(game));
  /** Holds the stick, and returns the way that the walker is going by the end. */
  const hold = (x, y, seconds, options) => {
    walker.setInput({ x, y });
    game.run(seconds, options);
    const before = player.getPosition().clone();
    game.run(0.1, options);
    return player.getPosition().clone().sub(before).normalize();
  };
  return { game, player, walker, camera, rig, mode, hold };
}
