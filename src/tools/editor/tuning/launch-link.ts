import type { Message } from '../../../debug/messages.ts';
import { calls, config } from '../calls.ts';

/** Milliseconds between greetings. A page hears none until its overlay is up, and forgets them when it is reloaded. */
const GREETING_MS = 1000;

export type Tuning = Extract<Message, { fathom: 'tuning' }>;

/** Why this tuning may not be applied at the moment. */
export function refusalOf({ scene, branch }: Tuning): string | undefined {
  if (scene !== Number(config().scene.id)) return 'The Editor has another scene open';
  if (branch !== config().self?.branch?.id) return 'The Editor is on another branch';
  return calls.canWrite() ? undefined : 'You may not edit this project';
}

/** Greets the pages that this tab has launched, and hears their tuning and no one else's. */
export function hearLaunches(onTuning: (tuning: Tuning) => void): void {
  const pages = new Set<Window>();
  const { origin } = new URL(config().url.launch, location.href);
  const project = config().project.id;
  const say = (page: Window, message: Message): void => page.postMessage(message, origin);
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A hidden tab may run a timer that a timer has set only once a minute, so each is set from a message.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = greet;

  function greet(): void {
    const latest = calls.launched()?.window;
    if (latest) pages.add(latest);
    for (const page of pages) {
      if (page.closed) pages.delete(page);
      // To speak to a page that has yet to leave about:blank would log an error.
      else if (!isBlank(page)) say(page, { fathom: 'greeting', project });
    }
    clearTimeout(timer);
    if (pages.size > 0) timer = setTimeout(() => port2.postMessage(null), GREETING_MS);
  }

  // The Editor tells of no launch, but each follows a click or a key.
  for (const type of ['click', 'keydown', 'blur', 'focus'])
    addEventListener(type, () => setTimeout(greet), true);
  addEventListener('message', ({ data, origin: from, source }: MessageEvent<Message | null>) => {
    if (from !== origin || !pages.has(source as Window)) return;
    if (data?.fathom !== 'tuning' || data.project !== project || !Array.isArray(data.tweaks)) return;
    const refusal = refusalOf(data);
    say(source as Window, { fathom: 'receipt', project, refusal });
    if (!refusal) onTuning(data);
  });
  greet();
}

function isBlank(page: Window): boolean {
  try {
    return page.location.href === 'about:blank';
  } catch {
    return false;
  }
}
