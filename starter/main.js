import { Application, Color, Entity, FILLMODE_FILL_WINDOW, RESOLUTION_AUTO, Template } from 'playcanvas';
import { registerFathom } from 'playcanvas-fathom';
import level from './level.json';

export const app = new Application(document.querySelector('canvas'));
app.setCanvasFillMode(FILLMODE_FILL_WINDOW);
app.setCanvasResolution(RESOLUTION_AUTO);
addEventListener('resize', () => app.resizeCanvas());
registerFathom(app);

app.scene.ambientLight = new Color(0.3, 0.3, 0.3);
const sun = new Entity('Sun');
sun.addComponent('light', { castShadows: true, shadowBias: 0.2, normalOffsetBias: 0.1 });
sun.setEulerAngles(45, 25, 0);
app.root.addChild(sun);

app.root.addChild(new Template(app, level).instantiate());

// Set attributes here or in level.json. The manual is in node_modules/playcanvas-fathom/README.md.
const rig = app.root.findByName('Camera').script.fathomOrbitCamera;
rig.distance = 5;

app.start();
