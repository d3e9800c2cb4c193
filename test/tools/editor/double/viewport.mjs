// The Editor's viewport: a real app that is never updated, draws only when asked, and mirrors the scene without its scripts or tags.
import { Application, Color, Entity, Layer, Quat, Vec3 } from 'playcanvas';
import { entities } from './items.mjs';

function addComponents(entity, components) {
  for (const name of Object.keys(entity.c)) entity.removeComponent(name);
  for (const [name, data] of Object.entries(components)) {
    if (name === 'script' || name === 'anim') continue;
    const typed = name === 'collision' && {
      linearOffset: new Vec3(data.linearOffset),
      angularOffset: new Quat().setFromEulerAngles(...(data.angularOffset ?? [0, 0, 0])),
    };
    // Only the camera that the designer looks through is on.
    entity.addComponent(name, { ...data, ...typed, ...(name === 'camera' && { enabled: false }) });
  }
}

function mirror(editor, item, app) {
  const entity = (item.viewportEntity = new Entity());
  entity.guid = item.get('resource_id');
  const sync = (path = '') => {
    entity.name = item.get('name');
    entity.enabled = item.get('enabled');
    entity.setLocalPosition(...item.get('position'));
    entity.setLocalEulerAngles(...item.get('rotation'));
    entity.setLocalScale(...item.get('scale'));
    if (path === '' || path === 'parent') entity.reparent(item.parent?.viewportEntity ?? app.root);
    if (/^components\.(?!script)/.test(path)) addComponents(entity, item.get('components'));
    app.redraw = true;
  };
  sync();
  for (const name of ['*:set', '*:unset']) item.on(name, sync);
  setTimeout(() => {
    if (item.latest() === item) addComponents(entity, item.get('components'));
    editor.emit('entities:add:entity', item.observer);
    app.redraw = true;
  });
}

export function startViewport(editor, panel, pixels) {
  const canvas = Object.assign(document.createElement('canvas'), {
    id: 'canvas-3d',
    width: 480,
    height: 270,
  });
  panel.dom.append(canvas);
  const app = new Application(canvas, {});
  const gizmos = new Layer({ name: 'Axis Gizmo Immediate' });
  app.scene.layers.push(gizmos);
  const camera = new Entity('Perspective');
  camera.addComponent('camera', { clearColor: new Color(0.118, 0.118, 0.118) });
  camera.camera.layers = [...camera.camera.layers, gizmos.id];
  camera.setPosition(9.2, 6, 9);
  camera.setEulerAngles(-25, 45, 0);
  app.root.addChild(camera);

  entities.on('add', (item) => mirror(editor, item, app));
  entities.on('remove', (item) => {
    item.viewportEntity.destroy();
    app.redraw = true;
  });
  editor.method('viewport:app', () => app);
  editor.method('viewport:render', () => void (app.redraw = true));
  editor.method('camera:current', () => camera);
  editor.method('gizmo:layers', (name) => (name === gizmos.name ? gizmos : undefined));

  const draw = (dt = 1 / 60) => {
    app.redraw = false;
    for (const name of ['preUpdate', 'update', 'postUpdate', 'gizmoUpdate', 'preRender'])
      editor.emit(`viewport:${name}`, dt);
    if (pixels) app.render();
    // Cameras take their new places at this event.
    else app.fire('prerender');
    editor.emit('viewport:postRender');
  };
  // The Editor looks at `redraw` in every frame, which would keep an idle page busy.
  let redraw = false;
  Object.defineProperty(app, 'redraw', {
    get: () => redraw,
    set(wanted) {
      const asked = performance.now();
      if (wanted && !redraw)
        requestAnimationFrame(() => redraw && draw(Math.max(1 / 60, (performance.now() - asked) / 1000)));
      redraw = wanted;
    },
  });
  /** Of the frame that was just drawn, counted from the bottom left. */
  const readPixels = (x, y, width, height) => {
    const { gl } = app.graphicsDevice;
    const pixels = new Uint8Array(4 * width * height);
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
    return pixels;
  };
  return { app, camera, draw, readPixels };
}
