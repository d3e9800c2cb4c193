import { Button, Container, Menu } from '@playcanvas/pcui';
import { api } from '../api.ts';
import { calls } from '../calls.ts';
import { loadKit, type EntityData, type Kit, type TemplateData } from '../kit.ts';
import { addStyle } from '../panel.ts';
import type { Part } from '../part.ts';
import { characterIds } from '../project.ts';
import { fillTemplate, rootOf, scriptsOf, withAssetIds } from '../templates.ts';
import { debounced, watchAssets } from '../watch.ts';
import { placeInView } from './placement.ts';

/** A template is in the first menu that matches one of its scripts. */
const MENUS = Object.entries({
  Player: /Controller/,
  Camera: /Camera|Zoom|Twist|LockOn/,
  Fish: /Fish/,
  World: /./,
});

const STYLE = `
.fathom-add { padding: 6px 4px; }
.fathom-add > .pcui-button { flex: 1 1 auto; margin: 0 2px; padding: 0 4px; }
`;

const scriptsIn = ({ entities }: TemplateData): string[] =>
  Object.values(entities).flatMap((it) => Object.keys(scriptsOf(it)));

const menuOf = (template: TemplateData): string | undefined =>
  MENUS.find(([, pattern]) => scriptsIn(template).some((it) => pattern.test(it)))?.[0];

function canAdd(kit: Kit, template: TemplateData): boolean {
  const hasAssets =
    template !== kit.character.template || characterIds(kit).size === kit.character.assets.length;
  return hasAssets && scriptsIn(template).every((it) => api().assets.getAssetForScript(it));
}

/** Makes plain entities, not an instance, in one step of the history. */
function add(kit: Kit, template: TemplateData): void {
  const { entities } = api();
  if (!entities.root) return;
  const copy = fillTemplate(kit, withAssetIds(template, characterIds(kit)));
  const place = placeInView(copy, calls.viewportCamera());
  entities.root.viewportEntity?.getWorldTransform().clone().invert().transformPoint(place, place);
  const position = [place.x, place.y, place.z].map((metres) => Math.round(metres * 1000) / 1000);
  const nest = (entity: EntityData): object => ({
    ...entity,
    parent: null,
    children: entity.children.map((id) => nest(copy.entities[id])),
  });
  entities.create(nest({ ...rootOf(copy), position }), { select: true });
}

function menuButton(kit: Kit, text: string, templates: TemplateData[]): Button {
  const items = templates.map((it) => ({
    text: rootOf(it).name,
    onIsEnabled: () => calls.canWrite() && canAdd(kit, it),
    onSelect: () => add(kit, it),
  }));
  const menu = new Menu({ items: items.sort((a, b) => a.text.localeCompare(b.text)) });
  calls.rootPanel().append(menu);
  const button = new Button({ text });
  button.on('click', () => {
    const { left, bottom } = button.dom.getBoundingClientRect();
    menu.hidden = false;
    menu.position(left, bottom);
  });
  return button;
}

export const addPart: Part = {
  name: 'Add',
  needs: [calls.viewportCamera, calls.rootPanel, calls.canWrite],
  async start(section) {
    addStyle(STYLE);
    const kit = await loadKit();
    const templates = [...kit.templates, kit.character.template];
    const row = new Container({ flex: true, flexDirection: 'row', class: 'fathom-add' });
    for (const [name] of MENUS)
      row.append(
        menuButton(
          kit,
          name,
          templates.filter((it) => menuOf(it) === name),
        ),
      );
    section.append(row);
    const refresh = (): void => void (row.hidden = !kit.templates.some((it) => canAdd(kit, it)));
    refresh();
    watchAssets(debounced(200, refresh));
  },
};
