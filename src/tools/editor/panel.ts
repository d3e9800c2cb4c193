import { Label, Panel } from '@playcanvas/pcui';
import { VIEWPORT_BUTTONS } from './calls.ts';

/** A part's own place in the panel. */
export type Section = Panel;

export function addStyle(css: string): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}

/** A line of running text. */
export const note = (text = ''): Label => new Label({ text, class: 'fathom-note' });

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const STYLE = `
${VIEWPORT_BUTTONS} { z-index: 3; }
.fathom-panel.pcui-panel { position: absolute; top: 40px; right: 4px; width: 250px; max-height: calc(100% - 44px); z-index: 2;
  display: flex; flex-direction: column; font-size: 12px; box-shadow: 0 0 6px rgba(0, 0, 0, 0.4); }
.fathom-panel.pcui-panel.pcui-collapsed { width: 110px; }
.fathom-panel > .pcui-panel-content { overflow-y: auto; min-height: 0; }
.fathom-panel .pcui-panel-header { flex-shrink: 0; }
.fathom-section.pcui-panel > .pcui-panel-header { background-color: #313f43; color: #b1b8ba; font-size: 11px; }
.fathom-section:not(:has(> .pcui-panel-content > :not(.pcui-hidden))) { display: none; }
.fathom-note.pcui-label { display: block; white-space: normal; overflow-wrap: anywhere; line-height: 16px; font-size: 12px; user-select: text; }
.fathom-note.pcui-hidden { display: none; }
.fathom-warning.pcui-label { color: #f1c40f; }
`;

/** Remembers, in this browser, whether the designer has folded it. */
function foldingPanel(name: string, className: string): Panel {
  const key = `fathom:folded:${name}`;
  const collapsed = localStorage.getItem(key) !== null;
  const panel = new Panel({ headerText: name.toUpperCase(), collapsible: true, collapsed, class: className });
  panel.on('collapse', () => localStorage.setItem(key, ''));
  panel.on('expand', () => localStorage.removeItem(key));
  return panel;
}

/** The companion's panel, at the top right of the viewport. The Editor's own camera preview has the top left. */
export class CompanionPanel {
  private readonly panel = foldingPanel('Fathom', 'fathom-panel');

  constructor(parent: HTMLElement) {
    addStyle(STYLE);
    parent.append(this.panel.dom);
  }

  addSection(name: string): Section {
    const section = foldingPanel(name, 'fathom-section');
    section.headerSize = 26;
    section.content.flex = true;
    section.dom.dataset.part = name;
    this.panel.append(section);
    return section;
  }

  warn(text: string): void {
    console.warn(`[Fathom] ${text}`);
    const label = note(text);
    label.class.add('fathom-warning');
    this.panel.append(label);
  }
}
