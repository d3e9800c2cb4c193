import * as engine from 'playcanvas';
import { PROJECTION_ORTHOGRAPHIC, Vec3, type CameraComponent, type Mat4, type Vec2 } from 'playcanvas';

/** Answers for a camera component's `fov` or `nearClip`, until `releaseLens`. What is drawn and picked is left to `showLens`. */
export function interceptLens(
  camera: CameraComponent,
  name: 'fov' | 'nearClip' | 'projection' | 'orthoHeight',
  accessors: { get(): number; set(value: number): void },
): void {
  Object.defineProperty(camera, name, { ...accessors, configurable: true });
}

export function showLens(
  { camera }: CameraComponent,
  lens: { readonly fov: number; readonly nearClip: number },
): void {
  if (camera.fov !== lens.fov) camera.fov = lens.fov;
  if (camera.nearClip !== lens.nearClip) camera.nearClip = lens.nearClip;
}

export function releaseLens(camera: CameraComponent, fov: number, nearClip: number): void {
  Reflect.deleteProperty(camera, 'nearClip');
  Reflect.deleteProperty(camera, 'fov');
  Object.assign(camera, { fov, nearClip });
}

/** Until a camera has drawn, its frustum's planes are empty, or in older engines face up. */
export function hasDrawn({ frustum }: CameraComponent): boolean {
  const { normal } =
    frustum.getPlane?.(0, new engine.Plane()) ?? (frustum as unknown as { planes: engine.Plane[] }).planes[0];
  return normal.lengthSq() > 0 && !normal.equals(Vec3.UP);
}

/** A projection that the engine lacks. It works in the view's axes, on a screen whose edges are at -1 and 1. */
export interface CustomProjection {
  project(offset: Readonly<Vec2>, out: Mat4): void;
  unproject(x: number, y: number, distance: number, out: Vec3): Vec3;
  /** The corners of a slice of the view, for shadows. */
  slice(from: number, to: number): Vec3[];
}

export interface OverriddenProjection {
  /** Says that it has changed, and how like an orthographic one it is for the engine's effects. */
  update(lens: { readonly flatness: number; readonly size: number; readonly near: number }): void;
  release(): void;
}

/** Has a camera draw, cull and pick by a projection. The engine's `calculateProjection` leaves picking and shadows out. */
export function overrideProjection(
  component: CameraComponent,
  custom: CustomProjection,
): OverriddenProjection {
  const { camera, entity } = component;
  const usual = Object.getPrototypeOf(camera) as typeof camera;
  const own = { projection: component.projection, orthoHeight: component.orthoHeight };
  let shown: { readonly near: number } = { near: camera.nearClip };
  const methods: Partial<typeof camera> = {
    _evaluateProjectionMatrix() {
      usual._evaluateProjectionMatrix.call(camera);
      custom.project(camera.projectionOffset ?? Vec3.ZERO, camera._projMat);
    },
    screenToWorld(x, y, distance, width, height, out = new Vec3()) {
      const { rect, projectionOffset: offset = Vec3.ZERO } = camera;
      const across = ((x / width - rect.x) / rect.z) * 2 - 1 + offset.x;
      const up = ((1 - y / height - rect.y) / rect.w) * 2 - 1 + offset.y;
      return entity.getWorldTransform().transformPoint(custom.unproject(across, up, distance, out), out);
    },
    getFrustumCorners: (from = shown.near, to = camera.farClip) => custom.slice(from, to),
    fillShaderParams(out) {
      usual.fillShaderParams.call(camera, out)[2] = shown.near;
      return out;
    },
  };
  Object.assign(camera, methods);
  for (const name of ['projection', 'orthoHeight'] as const)
    interceptLens(component, name, { get: () => own[name], set: (value) => (own[name] = value) });
  return {
    update(lens) {
      shown = lens;
      camera.projection = lens.flatness < 1 ? engine.PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC;
      camera.orthoHeight = lens.size;
      camera._viewProjMatDirty = true;
    },
    release() {
      for (const name of Object.keys(methods).reverse()) Reflect.deleteProperty(camera, name);
      for (const name of Object.keys(own).reverse()) Reflect.deleteProperty(component, name);
      Object.assign(component, own);
      camera._projMatDirty = true;
    },
  };
}
