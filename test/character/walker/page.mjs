import * as pc from 'playcanvas';
import { OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { propsFor, startByHand } from '../../browser/stage.mjs';

const app = new pc.Application(document.querySelector('canvas'));
app.setCanvasFillMode(pc.FILLMODE_FILL_WINDOW);
app.setCanvasResolution(pc.RESOLUTION_AUTO);
app.scene.ambientLight.set(0.45, 0.5, 0.6);
document.body.style.margin = 0;
const { add, block, loadModel } = propsFor(app);

async function addWalker(position, rigged, properties = {}) {
  const entity = add(position, { script: {} });
  if (rigged) {
    const { resource } = await loadModel('character/explorer.glb');
    const graph = await (await fetch('character/explorer-graph.json')).json();
    const model = resource.instantiateRenderEntity();
    entity.addChild(model);
    model.addComponent('anim');
    model.anim.loadStateGraph(new pc.AnimStateGraph(graph));
    for (const { resource: clip } of resource.animations) model.anim.assignAnimation(clip.name, clip);
  }
  return entity.script.create(WalkerController, { properties });
}

const sun = {
  castShadows: true,
  shadowDistance: 30,
  shadowResolution: 2048,
  shadowBias: 0.2,
  normalOffsetBias: 0.04,
};
add([0, 0, 0], { light: sun }).setEulerAngles(45, 40, 0);
block([0, -0.5, 0], [400, 1, 400], [0.91, 0.84, 0.68]);
const camera = add([0, 2, 5], { camera: { clearColor: new pc.Color(0.62, 0.82, 0.95) }, script: {} });
camera.setEulerAngles(-12, 0, 0);

Object.assign(window, { app, camera, addWalker, OrbitCamera }, startByHand(app));
