// The widgets that the Editor's inspector makes for the selected entity's scripts, without their values.
import { Container, Label, LabelGroup, Panel } from '@playcanvas/pcui';
import { assets, selection } from './items.mjs';

function fieldsFor(attributes, prefix) {
  const fields = new Map();
  const inspector = Object.assign(new Container({ class: 'pcui-inspector' }), {
    getField: (path) => fields.get(path),
  });
  for (const { name, type, array, schema } of attributes) {
    const path = `${prefix}.${name}`;
    const field = type === 'json' && !array ? fieldsFor(schema, path) : new Label();
    fields.set(path, field);
    if (type === 'json') {
      const panel = new Panel({ headerText: name, collapsible: true });
      panel.append(field);
      inspector.append(panel);
    } else if (type === 'asset') {
      field.class.add('pcui-asset-input');
      inspector.append(field);
    } else inspector.append(new LabelGroup({ text: name, field }));
  }
  return inspector;
}

export function startInspector(container) {
  container.style.overflow = 'auto';
  selection.on('change', ([item]) => {
    container.clear();
    for (const name of item?.get('components.script.order') ?? []) {
      const attributes = assets.getAssetForScript(name)?.get(`data.scripts.${name}.attributes`) ?? {};
      const panel = new Panel({ headerText: name, class: 'script-component-inspector-script' });
      panel.append(fieldsFor(Object.values(attributes), `components.script.scripts.${name}.attributes`));
      container.append(panel);
    }
  });
}
