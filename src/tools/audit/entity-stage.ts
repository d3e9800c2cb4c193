import {
  Entity,
  Mesh,
  MeshInstance,
  StandardMaterial,
  Vec3,
  type Application,
  type GraphNode,
} from 'playcanvas';
import { anglesOf, type CameraRuntime } from '../../camera/camera-runtime.ts';
import { Choices, choicesOf } from '../../camera/choices.ts';
import { camerasOf } from '../../camera/entity/cameras.ts';
import type { CollisionWorld } from '../../collision/collision-world.ts';
import { mirrorFor } from '../../collision/scene/scene-solids.ts';
import { findTagged, TAG_SOLID } from '../../collision/scene/tags.ts';
import { giveMeshes, idOf } from '../../core/engine-internals.ts';
import { Lease } from '../../core/lease.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { mistakes } from '../../core/warnings.ts';
import { registerFathom } from '../../register.ts';
import type { DiverController, OrbitCamera, WalkerController } from '../../scripts.ts';
import { addEntities, createHeadlessApp } from '../check/rehearsal.ts';
import type { StoredEntity } from '../check/stored-scene.ts';
import { CAMERA, cast, CONTROLLERS } from './casting.ts';
import { scaleFor } from './cells.ts';
import type { Level, Triangles } from './level.ts';
import type { Named, Report } from './report.ts';

/** A mesh's tree is built once, however many stages use it. */
const meshes = new WeakMap<Triangles, Mesh>();

/** A level, running in the real engine with no display, with its player and its camera. */
export class Stage {
  readonly app: Application;
  readonly world: CollisionWorld;
  readonly body: Entity;
  readonly eye: Entity;
  readonly walker?: WalkerController;
  readonly diver?: DiverController;
  readonly rig: OrbitCamera;
  /** See `scaleFor`. */
  readonly scale: number;
  readonly madeUp: Report['madeUp'];
  /** Every entity that starts enabled, with all that the scene stores for it. */
  readonly stored = new Map<GraphNode, StoredEntity>();
  /** Where the scene has the player, and the angles at which it has the camera. */
  readonly home: Vec3;
  private readonly homeView: { yaw: number; pitch: number };
  private readonly lease: Lease;
  /** Those whose scripts remember what the player did. */
  private readonly stateful: Entity[];

  constructor(level: Level) {
    const { entities, character, camera, madeUp } = cast(level);
    const app = (this.app = createHeadlessApp());
    this.lease = new Lease(app);
    // Mistakes in the set-up are for `check` to tell.
    mistakes.take = () => {};
    registerFathom(app);
    const { made, dormant } = addEntities(app, entities, false);
    const originals = new Map(level.entities.map((it) => [it.id, it]));
    const material = new StandardMaterial();
    const find = (id: string) => [...made].find(([, it]) => it.id === id)?.[0] as Entity;
    this.body = find(character);
    this.eye = find(camera);
    for (const [node, trimmed] of made) {
      const entity = node as Entity;
      if (dormant.has(node)) continue;
      this.stored.set(node, originals.get(trimmed.id) ?? trimmed);
      if (entity.isDescendantOf(this.body) && entity.collision) entity.removeComponent('collision');
      const [solid, drawn] = [level.colliderMeshes, level.drawnMeshes].map((it) =>
        it[trimmed.id]?.map(this.meshOf),
      );
      if (solid && entity.collision) giveMeshes(entity.collision, solid);
      if (!entity.render || entity === this.body) continue;
      if (!findTagged(entity, TAG_SOLID)) entity.removeComponent('render');
      else if (drawn) entity.render.meshInstances = drawn.map((it) => new MeshInstance(it, material));
    }
    const scriptOf = (entity: Entity, name: string): unknown => entity.script?.get(name) ?? undefined;
    this.walker = scriptOf(this.body, CONTROLLERS[0]) as WalkerController | undefined;
    this.diver = scriptOf(this.body, CONTROLLERS[1]) as DiverController | undefined;
    this.rig = scriptOf(this.eye, CAMERA) as OrbitCamera;
    this.madeUp = madeUp;
    this.home = this.body.getPosition().clone();
    this.homeView = { yaw: anglesOf(this.eye.getRotation()).yaw, pitch: this.rig.pitch };
    const remembers = ({ scripts }: StoredEntity) =>
      scripts.some(({ name }) => /Shot|Mode|Force|Twist/.test(name));
    const others = [...made].filter(([, it]) => remembers(it)).map(([it]) => it as Entity);
    this.stateful = [...new Set([this.body, this.eye, ...others])];
    this.world = mirrorFor(this.lease).serve(this.lease);
    Object.assign(app, { requestAnimationFrame() {} }).start();
    for (let frame = 0; frame < 2; frame++) app.update(0);
    // Stored attributes arrive as the app starts.
    this.scale = scaleFor(this.walker?.height);
  }

  get camera(): CameraRuntime {
    return camerasOf(this.app)[0];
  }

  /** Starts the game afresh with the player at a place, so that no run depends on those before it. */
  restart(position: Readonly<Vec3>, heading: number, viewYaw: number): void {
    const { stateful, body, eye, homeView } = this;
    for (const { script } of stateful) if (script) script.enabled = false;
    Object.assign(schedulerOf(this.app), { stepsTaken: 0, lead: 0 });
    Object.assign(choicesOf(eye), new Choices());
    body.setPosition(position);
    body.setEulerAngles(0, heading, 0);
    eye.setEulerAngles(homeView.pitch, this.rig.autoFollow ? viewYaw : homeView.yaw, 0);
    for (const { script } of stateful) if (script) script.enabled = true;
  }

  nameOf(node: object): Named {
    let entity = node as Entity;
    while (!this.stored.has(entity) && entity.parent) entity = entity.parent as Entity;
    return { id: idOf(entity), path: entity.path.split('/').slice(1).join('/') || entity.name };
  }

  destroy(): void {
    this.lease.end();
    this.app.destroy();
  }

  private readonly meshOf = (triangles: Triangles): Mesh => {
    let mesh = meshes.get(triangles);
    if (mesh) return mesh;
    meshes.set(triangles, (mesh = new Mesh(this.app.graphicsDevice)));
    mesh.incRefCount();
    mesh.setPositions(triangles.positions);
    mesh.setIndices(triangles.indices);
    mesh.update();
    return mesh;
  };
}
