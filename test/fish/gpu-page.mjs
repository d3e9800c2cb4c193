// The page for gpu.test.mjs and bench/gpu-fish.bench.mjs: one app, in which each test builds a scene of its own.
import * as pc from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { Fish } from '../../src/fish/layout.ts';
import { createApp, propsFor, startByHand } from '../browser/stage.mjs';
import { addVoxelAssets, encodeVoxels } from '../scans/voxels.mjs';

window.openSea = async (deviceType) => {
  const app = await createApp(deviceType);
  const device = app.graphicsDevice;
  const props = propsFor(app);
  app.scene.ambientLight = new pc.Color(0.45, 0.62, 0.72);
  const camera = props.add([0, 0, 30], {
    camera: { clearColor: new pc.Color(0.04, 0.33, 0.47), farClip: 2000 },
  });
  props.add([0, 0, 0], { light: { intensity: 1.3 } }).setEulerAngles(35, 30, 0);
  const fixtures = [...app.root.children];
  const v = (...values) => new pc.Vec3(...values);
  const box = (...half) => ({ type: 'box', halfExtents: v(half) });
  const attach = (Script, properties, position = [0, 0, 0], components = {}) =>
    props.add(position, { ...components, script: {} }).script.create(Script, { properties });
  const { picture } = startByHand(app);

  /** Waits for the GPU, and for what is being read from it. */
  const settle = async () => {
    await device.wgpu?.queue.onSubmittedWorkDone();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const vectorsOf = async (school, slot) => {
    await school.readFish();
    const { boids } = school.runtime.simulation;
    const part = (index, axis) => boids.get(index, slot + axis);
    return Array.from({ length: boids.count }, (_, index) =>
      v(part(index, 0), part(index, 1), part(index, 2)),
    );
  };

  Object.assign(window, props, { pc, fathom, app, camera, v, box, attach, picture, settle });
  Object.assign(window, {
    addSchool: (properties, collision = box(8, 4, 8), position = undefined) =>
      attach(fathom.FishSchool, { simulation: 'gpu', lod: false, ...properties }, position, { collision }),
    addMesh(geometry, position) {
      const meshInstances = [
        new pc.MeshInstance(pc.Mesh.fromGeometry(device, geometry), new pc.StandardMaterial()),
      ];
      const entity = props.add(position, { render: { meshInstances } });
      entity.tags.add('fathom-solid');
      return entity;
    },
    addScan: (...grid) =>
      attach(fathom.VoxelCollider, { voxels: addVoxelAssets({ app }, encodeVoxels(...grid)) }),
    /** Lets answers arrive every third frame, as they would in a game. */
    async play(seconds, eachFrame, hz = 60) {
      for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
        app.update(1 / hz);
        await eachFrame?.(frame / hz);
        if (frame % 3 === 2) await settle();
      }
    },
    placesOf: (school) => vectorsOf(school, Fish.X),
    headingsOf: (school) => vectorsOf(school, Fish.HeadingX),
    mean: (values) => values.reduce((sum, it) => sum + it, 0) / values.length,
    centreOf: (points) => points.reduce((sum, it) => sum.add(it), v()).divScalar(points.length),
    clearSea() {
      for (const child of [...app.root.children]) if (!fixtures.includes(child)) child.destroy();
      camera.setPosition(0, 0, 30);
      camera.setEulerAngles(0, 0, 0);
    },
  });
  return device.deviceType;
};
