// A double of the Editor's page, which behaves as its front end 2.30.4 was seen to. `double.load` starts it.
import { Events } from '@playcanvas/observer';
import * as pcui from '@playcanvas/pcui';
import '@playcanvas/pcui/styles';
import * as pc from 'playcanvas';
import { startInspector } from './inspector.mjs';
import { assets, COMPONENTS, entities, history, selection } from './items.mjs';
import { parse, server } from './server.mjs';
import { startViewport } from './viewport.mjs';

const schema = {
  assets: { getDefaultData: () => null },
  components: { getDefaultData: (name) => structuredClone(COMPONENTS[name] ?? { enabled: true }) },
};

class Editor extends Events {
  api = { globals: { assets, entities, history, schema, selection } };
  methods = new Map();

  constructor(without) {
    super();
    this.without = without;
  }

  method(name, handler) {
    if (!this.without.includes(name)) this.methods.set(name, handler);
  }

  call(name, ...args) {
    return this.methods.has(name) ? this.methods.get(name)(...args) : null;
  }
}

function addPanel(editor, name, style) {
  const panel = new pcui.Container();
  panel.dom.style.cssText = `position: absolute; top: 0; bottom: 0; ${style}`;
  document.body.append(panel.dom);
  editor.method(`layout.${name}`, () => panel);
  return panel;
}

function loadScene(stored) {
  const add = (data) => {
    entities.add(data);
    for (const id of data.children) add(stored[id]);
  };
  add(Object.values(stored).find((it) => !it.parent));
}

const double = {
  canWrite: true,
  server,

  /**
   * @param without the calls that this Editor lacks
   * @param slow whether the assets come after the scene, and the parser after the scripts' uploads, as over a network
   * @param pixels whether the viewport's frames are rendered, or only run
   */
  load({ project, without, slow, pixels, parsed }) {
    const editor = new Editor(without);
    const url = {
      engine: new URL('playcanvas.js', location).href,
      launch: new URL('launch/', location).href,
    };
    const config = { project: { id: 1, settings: {} }, scene: { id: '1' }, url };
    Object.assign(window, { editor, config, pc, pcui });
    editor.method('permissions:write', () => double.canWrite);
    editor.method('launch:window', () => double.launched ?? null);
    double.viewport = startViewport(editor, addPanel(editor, 'viewport', 'left: 0; right: 320px'), pixels);
    startInspector(addPanel(editor, 'attributes', 'right: 0; width: 320px'));
    const [root, assetsPanel] = [new pcui.Container(), { assets: null }];
    document.body.append(root.dom);
    editor.method('layout.root', () => root);
    editor.method('layout.assets', () => assetsPanel);
    editor.method('scripts:parse', (...args) => editor.call('scripts:handleParse', ...args));
    server.parsed = parsed;
    const after = (ms, work) => (slow ? setTimeout(work, ms) : work());
    after(500, () => {
      for (const asset of project.assets) assets.add(asset);
      assetsPanel.assets = assets;
    });
    const offerParser = () => after(300, () => editor.method('scripts:handleParse', parse));
    const isUploaded = (hash) => assets.list().some((it) => it.get('file.hash') === hash);
    if (slow) assets.on('add', () => Object.keys(parsed).every(isUploaded) && offerParser());
    else offerParser();
    loadScene(project.entities);
  },

  /** As the list of scenes does: in the same page. */
  openScene(id, stored) {
    window.config.scene.id = null;
    window.editor.emit('scene:unload');
    entities.remove(entities.root);
    window.config.scene.id = id;
    loadScene(stored);
  },

  /** As the Launch button does. */
  launch(url) {
    const page = window.open('', '_blank');
    page.opener = null;
    page.location = url;
    double.launched = { window: page };
  },

  /** The project as the server would hold it. */
  save: () => ({
    entities: Object.fromEntries(entities.list().map((it) => [it.get('resource_id'), it.json()])),
    assets: assets.list().map((it) => it.json()),
  }),
};

window.double = double;
