export const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

/** A string among the children is always text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string | false | null)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((it) => it !== false && it !== null));
  return element;
}

export function markCurrent(elements: readonly Element[], current: number): void {
  elements.forEach((it, index) => it.setAttribute('aria-current', String(index === current)));
}
