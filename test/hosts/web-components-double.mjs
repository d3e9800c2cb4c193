// Stands in for @playcanvas/web-components 0.17, with the rules by which it hands values to scripts. It runs in Chromium.
import * as pc from 'playcanvas';

const camel = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const numbers = (text) => text.split(' ').map(Number);
const isMaths = (value) => value instanceof pc.Vec3 || value instanceof pc.Color;
const named = (name) => document.querySelector(`pc-entity[name="${name}"]`).entity;

/** Text is read as the type of the value that it replaces. */
function parse(text, current) {
  if (typeof current === 'string') return text;
  if (text.startsWith('entity:')) return named(text.slice('entity:'.length));
  if (typeof current === 'number') return Number(text);
  if (typeof current === 'boolean') return text !== 'false';
  return isMaths(current) ? new current.constructor(numbers(text)) : text;
}

/** A group is edited in place, field by field. */
function merge(target, source) {
  const resolve = (it) => (Array.isArray(it) ? it.map(resolve) : /^entity:/.test(it) ? parse(it) : it);
  for (const [key, value] of Object.entries(source)) {
    if (isMaths(target[key]) && Array.isArray(value)) target[key] = new target[key].constructor(value);
    else if (value?.constructor === Object) merge(target[key], value);
    else target[key] = resolve(value);
  }
}

function apply(target, element, name) {
  const text = element.getAttribute(name);
  if (name === 'attributes') merge(target, JSON.parse(text));
  else if (name === 'material') target.material = document.getElementById(text).material;
  else if (!['name', 'id'].includes(name)) target[camel(name)] = parse(text, target[camel(name)]);
}

function applyAll(target, element) {
  for (const name of element.getAttributeNames()) apply(target, element, name);
}

function createScript(element, component) {
  element.script = component.create(element.getAttribute('name'), { enabled: false });
  applyAll(element.script, element);
  element.script.enabled = true;
}

function addScripts(element, component) {
  for (const child of element.children) createScript(child, component);
  new MutationObserver((records) => {
    for (const { target, attributeName, addedNodes, removedNodes } of records) {
      if (attributeName) apply(target.script, target, attributeName);
      for (const node of removedNodes) component.destroy(node.getAttribute('name'));
      for (const node of addedNodes) createScript(node, component);
    }
  }).observe(element, { childList: true, subtree: true, attributes: true });
}

function addEntity(element, app) {
  const entity = (element.entity = new pc.Entity(element.getAttribute('name') ?? 'Untitled', app));
  const read = (name, usual) => numbers(element.getAttribute(name) ?? usual);
  entity.setLocalPosition(...read('position', '0 0 0'));
  entity.setLocalEulerAngles(...read('rotation', '0 0 0'));
  entity.setLocalScale(...read('scale', '1 1 1'));
  entity.tags.add(element.getAttribute('tags')?.split(',') ?? []);
  (element.parentElement.entity ?? app.root).addChild(entity);
}

const root = document.querySelector('pc-app');
const canvas = root.appendChild(document.createElement('canvas'));
const app = (root.app = new pc.Application(canvas));
app.setCanvasResolution(pc.RESOLUTION_FIXED, root.clientWidth, root.clientHeight);
for (const element of root.querySelectorAll('pc-material'))
  applyAll((element.material = new pc.StandardMaterial()), element);
for (const element of root.querySelectorAll('pc-entity')) addEntity(element, app);
for (const element of root.querySelectorAll('pc-asset')) {
  const url = element.getAttribute('src');
  app.assets.add(Object.assign(new pc.Asset(url, 'script', { url }), { preload: true }));
}
app.preload(() => {
  app.start();
  for (const element of root.querySelectorAll('pc-entity > :not(pc-entity)')) {
    const component = element.parentElement.entity.addComponent(element.localName.slice('pc-'.length));
    if (element.localName === 'pc-script') addScripts(element, component);
    else applyAll(component, element);
  }
});
