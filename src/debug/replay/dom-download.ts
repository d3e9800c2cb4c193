/** Has the browser save a text as a file. With no page, it does nothing. */
export function download(text: string, filename: string): void {
  if (typeof document === 'undefined') return;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  // Some browsers read the address well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
