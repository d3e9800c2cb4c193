import { CONTROL_NAMES, KEYS } from '../control-names.ts';
import type { Port } from '../claim.ts';
import type { ControlState } from '../control-state.ts';

const NOT_TEXT = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

/** Whether the focused element has its own use for the key. */
function belongsToPage(event: KeyboardEvent): boolean {
  const element = event.composedPath()[0] as Partial<HTMLInputElement>;
  const { localName: tag, ownerDocument: page, type = '' } = element;
  if (!tag || !page) return false;
  if (element.isContentEditable || tag === 'textarea' || tag === 'select') return true;
  if (tag === 'input' && !NOT_TEXT.test(type)) return true;
  if (type === 'range' || type === 'radio') return /^(Arrow|Page|Home|End)/.test(event.code);
  if (/^(input|button|summary|a)$/.test(tag)) return /Space|Enter/.test(event.code);
  // An element that has the focus but cannot take it hides a field in a closed shadow root.
  const focusable = element.tabIndex !== -1 || element.hasAttribute?.('tabindex');
  return element === page.activeElement && element !== page.body && !focusable;
}

/** Follows keys by their physical position, whatever the layout prints on them. */
export function listenToKeyboard(port: Port, state: ControlState): void {
  const isBound = (code: string): boolean => port.wants((it) => it.controls.has(CONTROL_NAMES.indexOf(code)));
  // A game that binds Control to crouching must still be able to walk.
  const isShortcut = (event: KeyboardEvent): boolean =>
    event.metaKey ||
    (event.ctrlKey && !isBound('ControlLeft') && !isBound('ControlRight')) ||
    (event.altKey && !isBound('AltLeft') && !isBound('AltRight'));

  port.listen(port.window, 'keydown', (event) => {
    const key = CONTROL_NAMES.indexOf(event.code, KEYS);
    if (key < 0 || event.isComposing || isShortcut(event) || belongsToPage(event)) return;
    if (event.repeat) state.resume(key);
    else state.set(key, 1);
    if (isBound(event.code)) event.preventDefault();
  });

  const release = (event: KeyboardEvent): void => {
    const key = CONTROL_NAMES.indexOf(event.code, KEYS);
    if (key >= 0) state.set(key, 0);
    // macOS reports no release of a key while Command is down.
    else if (event.key === 'Meta') state.release(KEYS);
  };
  // Capturing, so that nothing on the page can swallow a release.
  port.listen(port.window, 'keyup', release, true);
}
