import { AnimStateGraph, Quat, Vec3 } from 'playcanvas';
import { Glb } from '../../../../tools/glb.mjs';
import { loadGlb } from '../../../support/assets.mjs';

const TURN = 2 * Math.PI;
const KEYS = 60;

/** Seconds, metres a second ahead and to the right, degrees a second to the left, and a share of uneven pace. */
export const CLIPS = {
  Idle: { duration: 2 },
  Run: { duration: 0.7, speed: 3, surge: 0.5 },
  Sprint: { duration: 0.45, speed: 6.5 },
  Side: { duration: 0.8, side: 2 },
  Arc: { duration: 1, speed: 2, turn: 60 },
  Spin: { duration: 1, turn: 270 },
  Jog: { duration: 0.7 },
  Wave: { duration: 1, rootless: true },
};

/** Where a clip's root is at a time: its position over the ground, and its heading. */
export function rootAt({ duration, speed = 0, side = 0, turn = 0, surge = 0 }, time) {
  const eased = time + (surge * duration * Math.sin((TURN * time) / duration)) / TURN;
  if (turn === 0) return { position: new Vec3(side * time, 0, -speed * eased), yaw: 0 };
  const [rate, angle] = [turn, turn * time].map((it) => (it * TURN) / 360);
  return {
    position: new Vec3(Math.cos(angle) - 1, 0, -Math.sin(angle)).mulScalar(speed / rate),
    yaw: turn * time,
  };
}

/**
 * A GLB as an exporter might leave it. With `hipsOnly` it has no root bone, and the hips travel and sway.
 * With `namesake` a prop has the root bone's name, and the armature has keys too.
 */
function makeGlb({ scale = 1, zUp = false, hipsOnly = false, namesake = false, clips = CLIPS }) {
  const glb = new Glb();
  const { document } = glb;
  const tilt = new Quat().setFromEulerAngles(zUp ? -90 : 0, 0, 0);
  const untilt = tilt.clone().invert();
  const stored = (point) => untilt.transformVector(point).divScalar(scale).toArray();
  const four = ({ x, y, z, w }) => [x, y, z, w];
  const armature = document.createNode('Armature').setScale([scale, scale, scale]).setRotation(four(tilt));
  const hips = document.createNode('mixamorig:Hips').setTranslation(stored(new Vec3(0, 1, 0)));
  const root = hipsOnly ? hips : document.createNode('Motion').addChild(hips);
  const model = document.createNode('Model');
  if (namesake) model.addChild(document.createNode('Prop').addChild(document.createNode('Motion')));
  glb.scene.addChild(model.addChild(armature.addChild(root)));

  for (const [name, clip] of Object.entries(clips)) {
    const animation = document.createAnimation(name);
    const times = Array.from({ length: KEYS + 1 }, (_, key) => (key * clip.duration) / KEYS);
    const input = glb.accessor('SCALAR', Float32Array.from(times));
    const key = (node, path, type, valueAt) => {
      const output = glb.accessor(type, Float32Array.from(times.flatMap(valueAt)));
      const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
      const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    };
    const sway = (time) => new Vec3(0.04 * Math.sin((TURN * time) / clip.duration), 1, 0);
    if (namesake) key(armature, 'translation', 'VEC3', () => [0, 0, 0]);
    if (!hipsOnly) key(hips, 'translation', 'VEC3', (time) => stored(sway(time)));
    if (clip.rootless && !hipsOnly) continue;
    key(root, 'translation', 'VEC3', (time) =>
      stored(rootAt(clip, time).position.add(hipsOnly ? sway(time) : Vec3.ZERO)),
    );
    key(root, 'rotation', 'VEC4', (time) =>
      four(
        untilt
          .clone()
          .mul(new Quat().setFromEulerAngles(0, rootAt(clip, time).yaw, 0))
          .mul(tilt),
      ),
    );
  }
  return glb.bytes();
}

export const loadRig = async (app, options = {}) => (await loadGlb(app, await makeGlb(options))).resource;

/** Puts a model under a walker. Without `states`, each clip is a state, and the first is the default. */
export function wear({ entity }, resource, { states, parameters = {}, loop = true } = {}) {
  const tracks = Object.fromEntries(resource.animations.map(({ resource: it }) => [it.name, it]));
  states ??= Object.keys(tracks).map((name) => ({ name, speed: 1, loop }));
  const model = resource.instantiateRenderEntity();
  entity.addChild(model);
  const anim = model.addComponent('anim');
  const transitions = [{ from: 'START', to: states[0].name }];
  anim.loadStateGraph(
    new AnimStateGraph({
      layers: [{ name: 'Base', states: [{ name: 'START' }, ...states], transitions }],
      parameters,
    }),
  );
  for (const { name, blendTree } of states) {
    const leaves = blendTree?.children.map((it) => [`${name}.${it.name}`, it.name]) ?? [[name, name]];
    for (const [path, clip] of leaves) anim.baseLayer.assignAnimation(path, tracks[clip]);
  }
  return { model, anim, tracks, hips: model.findByName('mixamorig:Hips') };
}
