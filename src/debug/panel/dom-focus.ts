// A control that keeps the focus keeps the keys, so the panel lets go of it as soon as the control has been used.

const TEXT_FIELDS = 'textarea, [type=text], [type=number]';
/** What works a dropdown, a tick box or a button that was reached with Tab. */
const WORKING_KEYS = /^(Arrow|Page|Home|End|Space|Enter|NumpadEnter)/;
const TABBING_KEYS = /^(Tab|Shift)/;

export function giveKeysBack(root: HTMLElement): void {
  let tabbed = false;
  const focused = (): HTMLElement | null => root.querySelector(':focus');
  const letGo = (): void => {
    if (!tabbed && !focused()?.matches(TEXT_FIELDS)) focused()?.blur();
  };
  // Capturing, since lil-gui's controls stop their keys.
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener, true);

  listen('keyup', ({ code }) => (tabbed ||= code === 'Tab'));
  listen('pointerdown', ({ target }) => {
    tabbed = false;
    // A finger on a slider would leave the focus where it was.
    if (target !== focused()) focused()?.blur();
  });
  listen('change', letGo);
  // A dropdown needs the focus while it is open.
  listen('click', () => setTimeout(() => focused()?.localName !== 'select' && letGo()));
  // No event tells of a dropdown that was closed unchanged, so its first key is passed on.
  listen('keydown', (event) => {
    const { code, ctrlKey, metaKey, altKey } = event;
    const control = focused();
    if (!control || control.matches(TEXT_FIELDS) || ctrlKey || metaKey || altKey) return;
    if (code === 'Tab' || (tabbed && (WORKING_KEYS.test(code) || TABBING_KEYS.test(code)))) return;
    event.preventDefault();
    event.stopPropagation();
    control.blur();
    document.body.dispatchEvent(new KeyboardEvent('keydown', event));
  });
}
