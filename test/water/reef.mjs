// The page that the browser test looks at: the Reef template in an empty scene with a light.
import * as pc from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import reef from '../../templates/reef.json';
import { createApp, propsFor, startByHand } from '../browser/stage.mjs';

window.openReef = async (deviceType) => {
  const app = await createApp(deviceType);
  const light = { castShadows: true, shadowDistance: 50, shadowBias: 0.2, normalOffsetBias: 0.1 };
  propsFor(app).add([0, 0, 0], { light }).setEulerAngles(35, 45, 0);
  app.scene.ambientLight = new pc.Color(0.2, 0.2, 0.2);
  Object.assign(window, { pc, app }, startByHand(app));
  registerFathom(app);
  app.root.addChild(new pc.Template(app, reef).instantiate());
};
