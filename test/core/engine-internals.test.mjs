// When an engine release changes one of its private parts, the test that fails names the function to repair.
import * as pc from 'playcanvas';
import * as internals from '../../src/core/engine-internals.ts';
import { createBackstage } from '../../src/tools/editor/backstage.ts';
import { addRenderAsset } from '../support/assets.mjs';
import { createGame } from '../support/game.mjs';
import { drawnLens } from '../judge/view.mjs';

const boxMesh = ({ app }) => pc.Mesh.fromGeometry(app.graphicsDevice, new pc.BoxGeometry());
const boxInstance = (game) => new pc.MeshInstance(boxMesh(game), new pc.StandardMaterial(), game.add('Box'));

/** Moves Bone along X at a metre a second. */
function track(name) {
  const path = { entityPath: ['Model', 'Bone'], component: 'graph', propertyPath: ['localPosition'] };
  const curve = new pc.AnimCurve([path], 0, 0, pc.INTERPOLATION_LINEAR);
  return new pc.AnimTrack(
    name,
    2,
    [new pc.AnimData(1, [0, 2])],
    [new pc.AnimData(3, [0, 0, 0, 2, 0, 0])],
    [curve],
  );
}

/** A graph that starts in a blend of Walk and Run, and has a state Wave that does not loop. */
function animated(game) {
  const model = game.add('Model', { anim: {} });
  const bone = game.add('Bone', { parent: model });
  const children = [
    { name: 'Walk', point: 0 },
    { name: 'Run', point: 4 },
  ];
  const states = [
    { name: 'START' },
    { name: 'Wave', loop: false, speed: 2 },
    {
      name: 'Move',
      loop: true,
      blendTree: { type: '1D', parameter: 'speed', syncAnimations: true, children },
    },
  ];
  const { anim } = model;
  anim.loadStateGraph({
    layers: [{ name: 'Base', states, transitions: [{ from: 'START', to: 'Move' }] }],
    parameters: { speed: { name: 'speed', type: 'FLOAT', value: 1 } },
  });
  const layer = anim.baseLayer;
  for (const path of ['Wave', 'Move.Walk', 'Move.Run']) layer.assignAnimation(path, track(path));
  return { anim, layer, bone };
}

class Counter extends pc.Script {
  static scriptName = 'counter';
  starts = 0;
  initialize() {
    this.starts++;
  }
}

function storedCounter(game, enabled) {
  game.app.scripts.addSchema('counter', { attributes: { friend: { type: 'entity' } } });
  game.app.scripts.add(Counter);
  const scripts = { counter: { enabled, attributes: { friend: 'an-id' } } };
  return game.add('Owner', { script: { order: ['counter'], scripts } }).script.counter;
}

/** Node has no Web Audio. This much of it lets the engine make a sound's nodes. */
function soundManager() {
  const node = () => ({ connect() {}, disconnect() {}, gain: {}, ...axes() });
  const axes = () => ({ positionX: {}, positionY: {}, positionZ: {} });
  return Object.assign(new pc.EventHandler(), {
    volume: 1,
    context: { createGain: node, createPanner: node },
  });
}

const checks = {
  isOverElement(isOverElement, game) {
    const { app } = game;
    expect(isOverElement(app, 0, 0, false)).toBe(false);
    const [clientWidth, clientHeight] = [app.graphicsDevice.width, app.graphicsDevice.height];
    const canvas = { clientWidth, clientHeight, getBoundingClientRect: () => ({ left: 30, top: 0 }) };
    // With no window to listen to, it starts deaf.
    const input = (app.elementInput = new pc.ElementInput(canvas, { useMouse: false, useTouch: false }));
    Object.assign(input, { app, _useTouch: true });
    game.add('Camera', { camera: {} });
    const element = { anchor: [0, 1, 0, 1], pivot: [0, 1], width: 50, height: 50, useInput: true };
    game.add('Button', { parent: game.add('Screen', { screen: { screenSpace: true } }), element });
    expect([20, 40, 70, 90].map((x) => isOverElement(app, x, 10, true))).toEqual([false, true, true, false]);
    expect(isOverElement(app, 40, 10, false)).toBe(false);
    app.elementInput = null;
  },

  idOf(idOf, game) {
    const entity = game.add('Thing');
    expect(game.app.root.findByGuid(idOf(entity))).toBe(entity);
  },

  animateApp(_, game) {
    const app = createBackstage();
    const seen = [];
    class Actor extends pc.Script {
      static scriptName = 'actor';
      initialize = () => seen.push('initialize');
      postUpdate = (dt) => seen.push(dt);
    }
    const entity = new pc.Entity('Actor', app);
    app.root.addChild(entity);
    entity.addComponent('render', { type: 'box' });
    entity
      .addComponent('script')
      .create(Actor, { preloading: true })
      .on('destroy', () => seen.push('destroy'));
    app.start();
    app.update(0.5);
    expect(entity.render.meshInstances[0].material).toBeInstanceOf(pc.StandardMaterial);
    app.destroy();
    expect(seen).toEqual(['initialize', 0.5, 'destroy']);
    expect(pc.AppBase.getApplication()).toBe(game.app);
  },

  onFrame(onFrame, game) {
    const seen = [];
    for (const part of ['postUpdate', 'animationUpdate', 'update'])
      onFrame(game.app, part, (dt) => seen.push(`${part} ${dt}`));
    game.step(0.5);
    expect(seen).toEqual(['update 0.5', 'animationUpdate 0.5', 'postUpdate 0.5']);
  },

  isLastListener(isLast, { app }) {
    const handles = [app.on('update', () => {}), app.on('update', () => {})];
    expect(handles.map((it) => isLast(app, 'update', it))).toEqual([false, true]);
  },

  moveCount(moveCount, game) {
    const parent = game.add('Parent');
    const child = game.add('Child', { parent });
    child.getPosition();
    const before = moveCount(child);
    game.step();
    expect(moveCount(child)).toBe(before);
    parent.translate(1, 0, 0);
    expect(moveCount(child)).toBeGreaterThan(before);
  },

  listenToChanges(listenToChanges, game) {
    const parent = game.add('Parent');
    const child = game.add('Child', { parent });
    const keys = Object.keys(child);
    const listeners = [jest.fn(), jest.fn()];
    for (const listener of listeners) {
      listeners.forEach((it) => listenToChanges(child, 'add', it));
      listenToChanges(child, 'delete', listener);
      child.getPosition();
      parent.translate(1, 0, 0);
    }
    expect(child.getPosition().x).toBe(2);
    expect(listeners.map((it) => it.mock.calls.length)).toEqual([1, 1]);
    listenToChanges(child, 'delete', listeners[0]);
    expect(Object.keys(child)).toEqual(keys);
  },

  announceReshaping(announceReshaping, game) {
    const { collision } = game.add('Box', { collision: {} });
    const listener = jest.fn();
    internals.listenToChanges(collision.entity, 'add', listener);
    const isHeard = (edit) => (
      listener.mockClear(),
      Object.assign(collision, edit),
      listener.mock.calls.length > 0
    );
    const stop = announceReshaping(game.app);
    const edits = [
      { halfExtents: pc.Vec3.ONE },
      { type: 'cone' },
      { height: 3 },
      { type: 'mesh' },
      { convexHull: true },
    ];
    expect(edits.map(isHeard)).toEqual(edits.map(() => true));
    stop();
    expect(isHeard({ type: 'box' })).toBe(false);
  },

  answerToClassNames(answer, game) {
    class LongName extends pc.Script {
      static scriptName = 'other';
    }
    class Rival extends pc.Script {
      static scriptName = 'longName';
    }
    const entity = game.add('Owner');
    const [script] = [LongName, Rival].map((it) => game.attach(entity, it));
    answer(entity);
    expect([entity.script.destroy('longName'), ...entity.script.scripts]).toEqual([true, script]);
    expect(['longName', 'longName'].map((it) => entity.script.destroy(it))).toEqual([true, false]);
    expect(entity.script.scripts).toHaveLength(0);
  },

  nameForRegistry(name) {
    class Named extends pc.Script {
      static scriptName = 'named';
    }
    name(Named);
    expect(Named.__name).toBe('named');
  },

  shaderChunksOf(chunksOf, { app }) {
    chunksOf(app.graphicsDevice, pc.SHADERLANGUAGE_GLSL).set('mine', 'code');
    expect(pc.ShaderChunks.get(app.graphicsDevice).get('mine')).toBe('code');
  },

  createFog(createFog, { app }) {
    expect(createFog()).toEqual(app.scene.fog);
  },

  hasDrawn(hasDrawn, game) {
    const { camera } = game.add('Camera', { camera: {} });
    game.step();
    expect(hasDrawn(camera)).toBe(false);
    game.app.render();
    expect(hasDrawn(camera)).toBe(true);
  },

  hasTag(hasTag, game) {
    const entity = game.add('Tagged', { tags: ['a', 'b'] });
    entity.tags.remove('a');
    expect(['a', 'b'].map((tag) => hasTag(entity, tag))).toEqual([false, true]);
  },

  isSwitchedOn(isSwitchedOn, game) {
    const parent = game.add('Parent');
    const child = game.add('Child', { parent });
    parent.enabled = false;
    expect([parent, child].map(isSwitchedOn)).toEqual([false, true]);
  },

  isBeingDestroyed(isBeingDestroyed, game) {
    const entity = game.add('Doomed', { collision: {} });
    const seen = [isBeingDestroyed(entity)];
    entity.collision.on('beforeremove', () => seen.push(isBeingDestroyed(entity)));
    entity.destroy();
    expect(seen).toEqual([false, true]);
  },

  listenToParent(listen, game) {
    const [entity, listener] = [game.add('Moved'), jest.fn()];
    listen(entity, 'on', listener);
    entity.reparent(game.add('Parent'));
    listen(entity, 'off', listener);
    entity.reparent(game.app.root);
    expect(listener.mock.contexts.map((it) => it.name)).toEqual(['Moved', 'Moved']);
  },

  entityWithId(entityWithId, game) {
    const entity = game.add('Known');
    expect(entityWithId(game.app, entity.guid)).toBe(entity);
    expect(entityWithId(game.app, 'other')).toBeFalsy();
  },

  isIndexed(isIndexed, game) {
    const entity = new pc.Entity('Loose', game.app);
    expect(isIndexed(entity)).toBe(true);
    entity.destroy();
    expect(isIndexed(entity)).toBe(false);
  },

  setEntityId(setEntityId, game) {
    const entity = game.add('Named');
    setEntityId(entity, 'an-id');
    expect(game.app.root.findByGuid('an-id')).toBe(entity);
  },

  storedAttributesOf(storedAttributesOf, game) {
    expect(storedAttributesOf(storedCounter(game, true))).toEqual({ friend: 'an-id' });
  },

  isFromScene(isFromScene, game) {
    const stored = storedCounter(game, true);
    const made = game.add('Made', { script: {} }).script.create(stored.constructor, { attributes: {} });
    expect([isFromScene(stored), isFromScene(made)]).toEqual([true, false]);
  },

  defineForAllMaterials(defineForAllMaterials, game) {
    const { app } = game;
    const built = [];
    game.add('Camera', { camera: {}, position: [0, 0, 5] });
    game.add('Box', { render: { type: 'box' } });
    app.graphicsDevice.on('shader:generate', ({ definition }) =>
      built.push(definition.fshader.includes('MARK')),
    );
    app.render();
    defineForAllMaterials(app, { MARK: true });
    app.render();
    defineForAllMaterials(app, { MARK: false });
    game.add('Other', {
      render: {
        type: 'box',
        material: Object.assign(new pc.StandardMaterial(), { useFog: false, useLighting: false }),
      },
    });
    app.render();
    expect(built).toEqual([false, true, false]);
  },

  giveMeshes(giveMeshes, game) {
    const meshes = [boxMesh(game)];
    const { collision } = game.add('Rock', { collision: { type: 'mesh' } });
    giveMeshes(collision, meshes);
    expect(internals.renderMeshesOf(collision)).toBe(meshes);
  },

  blendedInView(blendedInView, game) {
    const { camera } = game.add('Camera', { camera: {}, position: [0, 0, 5] });
    const material = Object.assign(new pc.StandardMaterial(), { blendType: pc.BLEND_NORMAL });
    game.add('Glass', { render: { type: 'box', material } });
    game.add('Behind', { render: { type: 'box', material }, position: [0, 0, 20] });
    game.add('Solid', { render: { type: 'box' } });
    const seen = [];
    game.app.scene.on('prerender', () => {
      const layer = game.app.scene.layers.getLayerByName('World');
      seen.push(...blendedInView(layer, camera).map((it) => it.node.name));
    });
    game.app.render();
    expect(seen).toEqual(['Glass']);
  },

  isScreenSpace(isScreenSpace, game) {
    const parent = game.add('Screen', { screen: { screenSpace: true } });
    game.add('Image', { parent, element: { type: 'image' } });
    const drawn = game.app.scene.layers.getLayerByName('UI').meshInstances;
    expect([...drawn, boxInstance(game)].map(isScreenSpace)).toEqual([true, false]);
  },

  secondDrawOf(secondDrawOf, game) {
    const { camera } = game.add('Camera', { camera: {}, position: [0, 0, 5] });
    const material = Object.assign(new pc.StandardMaterial(), { blendType: pc.BLEND_NORMAL });
    const [near, far] = [0, -3].map(
      (z) =>
        game.add('Glass', { render: { type: 'box', material }, position: [0, 0, z] }).render.meshInstances[0],
    );
    const layer = game.app.scene.layers.getLayerByName('World');
    game.app.scene.on('prerender', () =>
      layer.getCulledInstances(camera.camera).transparent.push(secondDrawOf(near, 7777, () => 100)),
    );
    const drawn = [];
    const device = game.app.graphicsDevice;
    device.draw = () => drawn.push(device.scope.resolve('meshInstanceId').value);
    game.app.render();
    expect(drawn).toEqual([7777, far.id, near.id]);
  },

  markInitialized(markInitialized, game) {
    const script = storedCounter(game, false);
    markInitialized(script);
    script.enabled = true;
    expect(script.starts).toBe(0);
  },

  holdAssetLoading(hold, game) {
    hold(game.app);
    const asset = new pc.Asset('Paint', 'material', null, {});
    game.app.assets.add(asset);
    game.add('Box', { render: { type: 'box', materialAssets: [asset.id] } });
    expect(asset.loaded).toBe(false);
  },

  entitiesOf(entitiesOf, game) {
    game.add('Lamp', { light: {} }).remove();
    game.add('Plain');
    expect(entitiesOf(game.app.systems.light).map((it) => it.name)).toEqual(['Lamp']);
  },

  watchComponents(watch, game) {
    const seen = [];
    const stop = watch(
      game.app.systems.light,
      (entity) => seen.push(entity.light.type),
      (entity, light) => seen.push(entity.light === light),
    );
    game.add('Lamp', { light: { type: 'spot' } }).destroy();
    stop();
    game.add('Lamp', { light: {} }).destroy();
    expect(seen).toEqual(['spot', true]);
  },

  SwitchWatcher(SwitchWatcher, game) {
    const box = game.box('Box', [0, 0, 0], [1, 1, 1]);
    const listener = jest.fn();
    const watcher = new SwitchWatcher(listener);
    watcher.watch(box.collision);
    watcher.watch(box.rigidbody);
    const isNoticed = (change) => (listener.mockClear(), change(), listener.mock.calls.length > 0);
    const changes = [
      () => (box.collision.enabled = false),
      () => (box.collision.enabled = true),
      () => (box.rigidbody.enabled = false),
      () => (box.rigidbody.enabled = true),
      () => box.rigidbody.teleport(1, 0, 0),
      () => (box.rigidbody.type = 'kinematic'),
    ];
    expect(changes.map(isNoticed)).toEqual(changes.map(() => true));
    expect(box.getPosition().x).toBe(1);
    watcher.stop();
    expect(changes.filter(isNoticed)).toEqual([]);
  },

  aroundCloning(around, game) {
    const original = game.add('Original', { light: {} });
    const seen = [];
    const stop = around(game.app.systems.light, (from, to) => {
      seen.push(from === original, !!to.light);
      return () => seen.push(!!to.light);
    });
    original.clone();
    stop();
    original.clone();
    expect(seen).toEqual([true, false, true]);
  },

  whenTreeCloned(whenCloned, game) {
    const original = game.add('Original', { script: {} });
    const child = game.add('Child', { parent: original });
    let found;
    internals.aroundCloning(
      game.app.systems.script,
      (_, to) => () => whenCloned(to, (cloneOf) => (found = cloneOf(child))),
    );
    expect(original.clone().children[0] === found).toBe(true);
  },

  dropStoredAttributes(drop, game) {
    class Stored extends pc.Script {
      static scriptName = 'stored';
    }
    const script = game.add('Owner', { script: {} }).script.create(Stored, { attributes: { size: 2 } });
    expect(internals.storedAttributesOf(script)).toEqual({ size: 2 });
    drop(script);
    expect(internals.storedAttributesOf(script)).toBeUndefined();
  },

  interceptLens(intercept, game) {
    const entity = game.add('Camera', { camera: { fov: 50 } });
    intercept(entity.camera, 'fov', { get: () => 20, set() {} });
    expect([entity.camera.fov, entity.clone().camera.fov, drawnLens(entity.camera).fov]).toEqual([
      20, 20, 50,
    ]);
  },

  showLens(show, game) {
    const { camera } = game.add('Camera', { camera: {} });
    show(camera, { fov: 90, nearClip: 0.5 });
    expect(drawnLens(camera)).toEqual({ fov: 90, nearClip: 0.5 });
  },

  overrideProjection(override, game) {
    const { camera } = game.add('Camera', { position: [0, 0, 5], camera: { orthoHeight: 7 } });
    const usual = [...camera.projectionMatrix.data];
    const { update, release } = override(camera, {
      project: (_, out) => out.setOrtho(-2, 2, -1, 1, -3, 9),
      unproject: (x, y, distance, out) => out.set(2 * x, y, -distance),
      slice: (from, to) => [from, to],
    });
    update({ flatness: 1, size: 1, near: -3 });
    const point = camera.screenToWorld(75, 25, 4, undefined, 100, 100);
    expect(point.toArray()).toEqual([1, 0.5, 1]);
    expect(camera.worldToScreen(point, undefined, 100, 100)).toMatchObject({ x: 75, y: 25 });
    expect(camera.camera.getFrustumCorners(1, 2)).toEqual([1, 2]);
    expect([...camera.camera.fillShaderParams([])].slice(2)).toEqual([-3, 1]);
    expect([camera.projection, camera.orthoHeight]).toEqual([0, 7]);
    release();
    expect([...camera.projectionMatrix.data]).toEqual(usual);
  },

  releaseLens(release, game) {
    const { camera } = game.add('Camera', { camera: {} });
    internals.interceptLens(camera, 'fov', { get: () => 20, set() {} });
    release(camera, 90, 0.5);
    expect([camera.fov, drawnLens(camera)]).toEqual([90, { fov: 90, nearClip: 0.5 }]);
  },

  async dynamicsWorldOf(worldOf, game) {
    expect(worldOf(game.app)).toBe(null);
    const { app } = await createGame({ ammo: true });
    expect(worldOf(app).getGravity().y()).toBeCloseTo(-9.81);
  },

  async hasAmmoBody(hasAmmoBody, game) {
    expect(hasAmmoBody(game.box('Box', [0, 0, 0], [1, 1, 1]))).toBe(false);
    expect(hasAmmoBody((await createGame({ ammo: true })).box('Box', [0, 0, 0], [1, 1, 1]))).toBe(true);
  },

  physicsStepOf(stepOf, { app }) {
    expect(stepOf(app)).toBe(1 / 60);
  },

  async readBodyPose(read, dry) {
    const [position, rotation] = [new pc.Vec3(), new pc.Quat()];
    expect(read(dry.box('Box', [0, 0, 0], [1, 1, 1]), position, rotation)).toBe(false);
    const game = await createGame({ ammo: true });
    const collision = { linearOffset: new pc.Vec3(0, 1, 0) };
    const box = game.solid('Box', collision, { type: 'dynamic', position: [1, 2, 3], rotation: [0, 40, 0] });
    expect(read(box, position, rotation)).toBe(true);
    expect(position.distance(new pc.Vec3(1, 3, 3))).toBeLessThan(1e-5);
    expect(rotation.equalsApprox(box.getRotation(), 1e-5)).toBe(true);
  },

  renderMeshesOf(meshesOf, game) {
    const mesh = boxMesh(game);
    const { collision } = game.solid('Rock', { type: 'mesh', renderAsset: addRenderAsset(game, mesh).id });
    expect(meshesOf(collision)[0]).toBe(mesh);
  },

  editCount(editCount, game) {
    const mesh = boxMesh(game);
    const before = editCount(mesh);
    mesh.update();
    expect(editCount(mesh)).toBe(before);
    mesh.setPositions(new pc.BoxGeometry({ yOffset: 1 }).positions);
    mesh.update();
    expect(editCount(mesh)).toBeGreaterThan(before);
  },

  bindPoseOf(bindPoseOf, { app }) {
    const inverse = new pc.Mat4().setFromEulerAngles(0, 90, 0);
    expect(bindPoseOf(new pc.Skin(app.graphicsDevice, [inverse], ['Tail']))).toEqual([
      { name: 'Tail', inverse },
    ]);
  },

  isContextLost(isLost, { app: { graphicsDevice } }) {
    expect(isLost(graphicsDevice)).toBe(false);
    graphicsDevice.loseContext();
    expect(isLost(graphicsDevice)).toBe(true);
  },

  largestStorageBuffer(largest, { app: { graphicsDevice } }) {
    expect(largest(graphicsDevice)).toBe(0);
    const webgpu = Object.create(pc.WebgpuGraphicsDevice.prototype);
    expect(webgpu.initDeviceCaps.toString()).toContain('this.limits =');
    webgpu.limits = { maxStorageBufferBindingSize: 128, maxBufferSize: 256 };
    expect(largest(webgpu)).toBe(128);
  },

  submitCommands(submit) {
    const webgpu = Object.create(pc.WebgpuGraphicsDevice.prototype);
    const submitted = [];
    Object.assign(webgpu, {
      commandBuffers: ['recorded'],
      _deferredDestroys: [],
      dynamicBuffers: { submit() {}, onCommandBuffersSubmitted() {} },
      wgpu: { queue: { submit: (buffers) => submitted.push(...buffers) } },
    });
    submit(webgpu);
    expect(submitted).toEqual(['recorded']);
  },

  setBounds(setBounds, game) {
    const instance = boxInstance(game);
    setBounds(instance, new pc.BoundingBox(new pc.Vec3(7, 0, 0)));
    expect(instance.aabb.center.x).toBe(7);
  },

  hideFromPicker(hide, game) {
    const instance = boxInstance(game);
    expect(instance.pick).toBe(true);
    hide(instance);
    expect(instance.pick).toBe(false);
  },

  destroyInstance(destroy, game) {
    const instance = boxInstance(game);
    const skinned = new pc.SkinInstance(new pc.Skin(game.app.graphicsDevice, [new pc.Mat4()], ['Tail']));
    const freed = [instance.mesh.vertexBuffer, skinned.boneTexture].map((it) => jest.spyOn(it, 'destroy'));
    [instance, skinned].forEach(destroy);
    for (const spy of freed) expect(spy).toHaveBeenCalled();
  },

  isSoundSuspended(isSuspended, { app }) {
    expect(isSuspended(app)).toBe(false);
    app.systems.sound.manager.suspend();
    expect(isSuspended(app)).toBe(true);
  },

  outputOf(outputOf, game) {
    const manager = soundManager();
    const effect = manager.context.createGain();
    const instance = new pc.SoundInstance(manager, new pc.Sound(null), {});
    expect(outputOf(instance)).toHaveProperty('gain');
    instance.setExternalNodes(effect);
    expect(outputOf(instance)).toBe(effect);
    const slot = game.add('Radio', { sound: {} }).sound.addSlot('song');
    expect(outputOf(slot)).toBeFalsy();
    slot.setExternalNodes(effect);
    expect(outputOf(slot)).toBe(effect);
  },

  pinSound(pin, game) {
    const slot = game
      .add('Radio', { position: [9, 0, 0], sound: { positional: true } })
      .sound.addSlot('song');
    const [pinned, free] = [0, 1].map(() => new pc.SoundInstance3d(soundManager(), new pc.Sound(null), {}));
    slot.instances.push(pinned, free);
    pin(pinned, new pc.Vec3(1, 0, 0));
    game.step();
    expect(slot.instances.splice(0).map((it) => it.panner.positionX.value)).toEqual([1, 9]);
  },

  parameterOf(parameterOf, game) {
    const { anim } = animated(game);
    expect(parameterOf(anim, 'other')).toBeUndefined();
    expect(parameterOf(anim, 'speed').type).toBe(pc.ANIM_PARAMETER_FLOAT);
    parameterOf(anim, 'speed').value = 3;
    expect(anim.getFloat('speed')).toBe(3);
  },

  bindingOf(bindingOf, game) {
    const { anim } = animated(game);
    const before = bindingOf(anim);
    game.step();
    expect(bindingOf(anim)).toBe(before);
    anim.rebind();
    expect(bindingOf(anim)).not.toBe(before);
  },

  isAdditive(isAdditive, game) {
    const { anim, layer } = animated(game);
    const added = anim.addLayer('Breath', 1, undefined, pc.ANIM_LAYER_ADDITIVE);
    expect([layer, added].map(isAdditive)).toEqual([false, true]);
  },

  evaluateLayer(evaluate, game) {
    const { layer } = animated(game);
    expect(layer.activeState).toBe('START');
    evaluate(layer);
    expect([layer.activeState, layer.activeStateCurrentTime]).toEqual(['Move', 0]);
  },

  statesOf(statesOf, game) {
    const { Move, Wave } = statesOf(animated(game).layer);
    expect(
      Move.animations.map((it) => [it.animTrack.name, it.pointLength, it.parent.syncAnimations]),
    ).toEqual([
      ['Move.Walk', 0, true],
      ['Move.Run', 4, true],
    ]);
    expect(Wave.animations[0].parent).toBe(null);
  },

  firstStateOf(firstStateOf, game) {
    expect(firstStateOf(animated(game).layer)).toBe('Move');
  },

  activeNodesOf(nodesOf, game) {
    const { layer } = animated(game);
    game.step();
    expect(nodesOf(layer).map((it) => it.animTrack.name)).toEqual(['Move.Walk', 'Move.Run']);
  },

  clipsOf(clipsOf, game) {
    const { layer, bone } = animated(game);
    game.step();
    expect(clipsOf(layer).map((it) => it.blendWeight)).toEqual([0.75, 0.25]);
    layer.play('Wave');
    const clip = clipsOf(layer).at(-1);
    expect([clip.track.name, clip.loop, clip.speed]).toEqual(['Wave', false, 2]);
    Object.assign(clip, { time: 1, speed: 3 });
    game.step(0.1);
    expect(bone.getLocalPosition().x).toBeCloseTo(1.3);
  },

  clipOf(clipOf, game) {
    const { layer } = animated(game);
    game.step();
    expect(clipOf(layer, internals.activeNodesOf(layer)[1]).track.name).toBe('Move.Run');
  },

  isPlaying(isPlaying, game) {
    const { layer } = animated(game);
    layer.play('Wave');
    const clip = internals.clipsOf(layer).at(-1);
    expect(isPlaying(clip)).toBe(true);
    game.run(1.5);
    expect(isPlaying(clip)).toBe(false);
  },

  replaceUpdate(replaceUpdate, game) {
    const heard = [];
    game.app.on('update', (dt) => heard.push(dt));
    const stop = replaceUpdate(game.app, (dt) => dt === 1);
    for (const dt of [1, 2]) game.step(dt);
    stop();
    game.step(1);
    expect(heard).toEqual([2, 1]);
  },

  muteEvents(muteEvents, game) {
    class Teller extends pc.Script {
      static scriptName = 'teller';
    }
    const script = game.attach(game.add('Teller'), Teller);
    const heard = [];
    for (const name of ['told', 'state']) script.on(name, () => heard.push(name));
    const stop = muteEvents(script);
    script.fire('told');
    script.enabled = false;
    stop();
    script.fire('told');
    expect(heard).toEqual(['state', 'told']);
  },

  aroundDrawing(aroundDrawing, game) {
    const { app } = game;
    const heard = [];
    const note = (what) => () => heard.push(what);
    game.add('Camera', { camera: {} });
    const stop = aroundDrawing(app, note('before'), note('after'));
    for (const event of ['prerender', 'postrender']) app.on(event, note(event));
    app.scene.on('prerender', note('camera'));
    app.render();
    stop();
    app.render();
    expect(heard.join()).toBe('prerender,before,camera,after,postrender,prerender,camera,postrender');
  },

  async filterRaycasts(filterRaycasts) {
    const game = await createGame({ ammo: true });
    const [near, far] = [3, 6].map((x) => game.box('Box', [x, 0, 0], [1, 1, 1]));
    const first = () => game.app.systems.rigidbody.raycastFirst(pc.Vec3.ZERO, new pc.Vec3(9, 0, 0)).entity;
    const stop = filterRaycasts(game.app, 'tag', (it) => it !== near);
    expect(first()).toBe(far);
    stop();
    expect(first()).toBe(near);
  },

  elementOf(elementOf, game) {
    expect(elementOf(boxMesh(game).vertexBuffer, pc.SEMANTIC_NORMAL)).toMatchObject({
      offset: 24 * 12,
      stride: 12,
      dataType: pc.TYPE_FLOAT32,
      numComponents: 3,
      normalize: false,
    });
  },

  movesOf(movesOf, { app }) {
    const deltaPositions = Float32Array.of(1, 2, 3);
    const targets = [{ deltaPositions }, { deltaNormals: deltaPositions }].map(
      (it) => new pc.MorphTarget(it),
    );
    expect(new pc.Morph(targets, app.graphicsDevice).targets.map((it) => [...movesOf(it)])).toEqual([
      [1, 2, 3],
      [],
    ]);
  },

  nodeFinder(nodeFinder, game) {
    const model = game.add('Model');
    const bones = ['A', 'B', 'C'].map((name) =>
      game.add('Bone', { parent: game.add(name, { parent: model }) }),
    );
    expect(nodeFinder(model)({ entityPath: ['Model', 'B', 'Bone'] })).toBe(bones[1]);
  },

  pathsOf(pathsOf) {
    expect(pathsOf(track('Walk').curves[0])).toMatchObject([{ propertyPath: ['localPosition'] }]);
  },

  boneOf(boneOf, game) {
    const { layer, bone } = animated(game);
    const [path] = internals.pathsOf(track('Walk').curves[0]);
    expect(boneOf(layer, path)).toBe(bone);
    layer.mask = { 'Model/Other': { children: true } };
    expect(boneOf(layer, path)).toBeFalsy();
  },

  TrackSampler(TrackSampler) {
    const sampler = new TrackSampler(track('Walk'));
    const [position] = sampler.values;
    sampler.sample(0.5);
    expect([...position]).toEqual([0.5, 0, 0]);
  },
};

test.each(Object.keys(internals).filter((it) => it !== 'default'))('%s', async (name) => {
  expect(checks).toHaveProperty(name);
  await checks[name](internals[name], await createGame());
});
