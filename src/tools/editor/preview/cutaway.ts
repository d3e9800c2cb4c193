import type { AppBase, CameraComponent, Entity } from 'playcanvas';
import type { CameraRuntime } from '../../../camera/camera-runtime.ts';
import { FlatLensDriver } from '../../../camera/flat/entity-lens.ts';
import { Projection } from '../../../camera/flat/entity-projection.ts';
import { ChosenFade, PeepholeFade } from '../../../camera/flat/gpu-peephole.ts';
import { drawnIn } from '../../../camera/target/entity-fade.ts';
import { Occluders } from '../../../camera/target/entity-occluders.ts';
import { entityWithId, idOf } from '../../../core/engine-internals.ts';
import { Lease } from '../../../core/lease.ts';

/** Gives a camera of the viewport the projection and the faded walls that a take's camera has, until the lease ends. */
export function copyCutaway({ pipeline }: CameraRuntime, app: AppBase, camera: CameraComponent): Lease {
  const viewer = Object.assign(new Lease(app), { entity: camera.entity });
  const { lens } = pipeline.use(Projection);
  if (lens.flatness > 0) {
    const driver = new FlatLensDriver(app.scene, camera, lens);
    driver.show();
    viewer.onEnd(() => driver.release());
  }
  for (const occluder of pipeline.use(Occluders).list) {
    const { fade: played } = occluder;
    const entity = entityWithId(app, idOf(occluder.entity)) as Entity | undefined;
    if (!entity) continue;
    const chosen = played instanceof ChosenFade ? played.chosen.map((it) => it.node.name) : null;
    const meshes = drawnIn(entity)
      .flatMap((it) => it.meshInstances ?? [])
      .filter((it) => chosen?.includes(it.node.name) ?? true);
    const fade =
      played instanceof PeepholeFade
        ? new PeepholeFade(viewer, meshes, played.peephole)
        : new ChosenFade(viewer, meshes);
    fade.apply(entity, occluder);
    viewer.onEnd(() => fade.release());
  }
  return viewer;
}
