// Builds a recipe's table as a reader would in the Editor. The live examples and the tests share it.
import { Entity } from 'playcanvas';

const numbers = (text) => text.split(', ').map(Number);

/** What the Editor would store for what the reader types. */
function storedValue({ root, assets }, { type, array }, text) {
  if (type === 'entity') {
    const ids = text.split(', ').map((name) => root.findByName(name).guid);
    return array ? ids : ids[0];
  }
  if (type === 'asset') return assets.find(text).id;
  if (type === 'boolean') return { on: true, off: false }[text];
  // A dropdown shows its values capitalised.
  if (type === 'string') return text[0].toLowerCase() + text.slice(1);
  return type === 'number' ? Number(text) : numbers(text);
}

function attributesOf(app, schema, cell) {
  const attributes = {};
  for (const [, name, field, text] of cell.matchAll(/`(\w+)\.?(\w*)` ([^;]+)/g)) {
    const rule = field ? schema[name].schema.find((it) => it.name === field) : schema[name];
    const value = storedValue(app, rule, text);
    attributes[name] = field ? { ...attributes[name], [field]: value } : value;
  }
  return attributes;
}

function addEntity(app, parent, [name, position, shape]) {
  const entity = new Entity(name, app);
  entity.setLocalPosition(...numbers(position));
  parent.addChild(entity);
  entity.addComponent('script');
  if (/camera$/i.test(name)) entity.addComponent('camera');
  const [, type, size] = shape.match(/(\w+) (.*)/) ?? [];
  if (type === 'Box') entity.addComponent('collision', { type: 'box', halfExtents: numbers(size) });
  else if (type) entity.addComponent('collision', { type: type.toLowerCase(), radius: Number(size) });
  return entity;
}

export function buildTable(app, text, parent = app.root) {
  const rows = [...text.matchAll(/^\|(.*)\|$/gm)]
    .slice(2)
    .map((it) => it[1].split('|').map((cell) => cell.trim()));
  let entity;
  const owners = rows.map((row) => (entity = row[0] ? addEntity(app, parent, row) : entity));
  rows.forEach(([, , , script, cell], index) => {
    if (!script) return;
    const name = app.scripts.has(`fathom${script}`) ? `fathom${script}` : script.toLowerCase();
    const { attributes: schema } = app.scripts.getSchema(name);
    owners[index].script.create(name, { attributes: attributesOf(app, schema, cell) });
  });
}
