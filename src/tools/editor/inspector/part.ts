// Folds the groups of Fathom's scripts in the inspector, and marks each value that is not its default.
import { Panel, type Element } from '@playcanvas/pcui';
import { api, selectedEntities } from '../api.ts';
import { calls, inspectedScripts, type InspectedScript } from '../calls.ts';
import { attributePath, edit } from '../edit.ts';
import { loadKit, type StoredAttribute } from '../kit.ts';
import { addStyle } from '../panel.ts';
import type { Part } from '../part.ts';
import { defaultOf, groupFields, matches } from '../values.ts';
import { debounced, watchEntities } from '../watch.ts';

const STYLE = `
.fathom-changed { position: relative; }
.fathom-changed > .pcui-label:first-child { color: #fff; }
.fathom-mark { display: none; position: absolute; left: -6px; top: 0; bottom: 0; width: 10px; cursor: pointer;
  background: linear-gradient(#f60, #f60) 1px center / 3px 16px no-repeat; }
.fathom-mark:hover { background-size: 5px 20px; }
.fathom-changed > .fathom-mark { display: block; }
[data-fathom-changes]::after { content: attr(data-fathom-changes) ' changed'; margin-left: 8px; font-weight: normal; color: #f60; }
`;

const seen = new WeakSet<Element>();
/** The groups that the designer has opened stay open on the next entity. */
const opened = new Set<string>();

function fold(panel: Panel, path: string): void {
  panel.collapsed = !opened.has(path);
  panel.on('expand', () => opened.add(path));
  panel.on('collapse', () => opened.delete(path));
}

function addMark(row: Element, path: string, attribute: StoredAttribute): void {
  const value = defaultOf(attribute);
  const shown = [value ?? []].flat().join(', ') || 'empty';
  const title = `The default is ${shown}. Click to restore it.`;
  const mark = Object.assign(document.createElement('div'), { className: 'fathom-mark', title });
  mark.addEventListener('click', () => {
    const changes = selectedEntities().map((item) => ({ item, path, value }));
    if (calls.canWrite()) edit(`restore ${attribute.name}`, changes);
  });
  row.dom.append(mark);
}

/** Returns how many values differ, on any selected entity. */
function decorate(script: InspectedScript, attribute: StoredAttribute, prefix = ''): number {
  const path = attributePath(script.name, prefix + attribute.name);
  const row = script.rowOf(path);
  if (!row) return 0;
  if (!seen.has(row)) {
    seen.add(row);
    if (row instanceof Panel) fold(row, path);
    else addMark(row, path, attribute);
  }
  const differs = (): boolean =>
    selectedEntities().some((it) => it.has(path) && !matches(it.get(path), defaultOf(attribute)));
  const fields = groupFields(attribute);
  const count =
    fields?.reduce((sum, it) => sum + decorate(script, it, `${attribute.name}.`), 0) ?? Number(differs());
  if (row instanceof Panel) {
    const title = row.header.dom.firstElementChild;
    if (count > 0) title?.setAttribute('data-fathom-changes', String(count));
    else title?.removeAttribute('data-fathom-changes');
  } else row.class.toggle('fathom-changed', count > 0);
  return count;
}

export const inspectorPart: Part = {
  name: 'The inspector',
  needs: [calls.inspectorPanel, calls.canWrite],
  async start() {
    addStyle(STYLE);
    const { schemas } = await loadKit();
    const refresh = (): void => {
      for (const script of inspectedScripts())
        for (const attribute of Object.values(schemas[script.name] ?? {})) decorate(script, attribute);
    };
    // It runs before the page is painted, so a group never shows open first.
    const isWidget = (node: Node): boolean => 'ui' in node;
    new MutationObserver((records) => {
      if (records.some(({ addedNodes }) => [...addedNodes].some(isWidget))) refresh();
    }).observe(calls.inspectorPanel().dom, { childList: true, subtree: true });
    const refreshSoon = debounced(30, refresh);
    api().selection.on('change', refreshSoon);
    watchEntities((_, path) => path.startsWith('components.script') && refreshSoon());
    refresh();
  },
};
