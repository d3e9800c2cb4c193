import type { Message, Tweak } from '../messages.ts';

/** What the Editor's launch page knows of itself, as `window.config`. */
interface LaunchConfig {
  readonly project: { readonly id: number | string };
  readonly scene: { readonly id: number | string };
  readonly self?: { readonly branch?: { readonly id: string } };
  /** The page opens the Editor's code editor under `home`, so that is the Editor's origin. */
  readonly url: { readonly home: string };
}

/** Milliseconds that the Editor has to answer. */
const PATIENCE = 5000;
const UNHEARD = 'No Editor heard: launch from one with the companion';

/** The way from a launched game to the Editor's tab. */
export class EditorLink {
  private readonly origin: string;
  private readonly project: number;
  /** Why there is no Editor to send to. */
  private silence = UNHEARD;
  private editor: MessageEventSource | null = null;
  private answer: ((outcome: string) => void) | null = null;

  /** Null in any page but the Editor's launch page. */
  static open(): EditorLink | null {
    const config = Reflect.get(window, 'config') as Partial<LaunchConfig> | undefined;
    const launched = config?.project?.id && config.scene?.id && /^https?:\/\//.test(config.url?.home ?? '');
    return launched ? new EditorLink(config as LaunchConfig) : null;
  }

  private constructor(private readonly config: LaunchConfig) {
    this.origin = new URL(config.url.home).origin;
    this.project = Number(config.project.id);
    window.addEventListener('message', this.hear);
  }

  close(): void {
    window.removeEventListener('message', this.hear);
  }

  /** Resolves to a few words on how it went. */
  send(tweaks: readonly Tweak[]): Promise<string> {
    const { scene, self } = this.config;
    if (tweaks.length === 0) return Promise.resolve('Nothing has changed');
    if (!this.editor) return Promise.resolve(this.silence);
    const message: Message = {
      fathom: 'tuning',
      project: this.project,
      scene: Number(scene.id),
      branch: self?.branch?.id,
      tweaks,
    };
    this.editor.postMessage(message, { targetOrigin: this.origin });
    return new Promise((resolve) => {
      this.answer = resolve;
      setTimeout(() => resolve(UNHEARD), PATIENCE);
    });
  }

  private readonly hear = ({ data, origin, source }: MessageEvent<Message | null>): void => {
    if (origin !== this.origin || data?.project !== this.project) {
      const reason = origin === this.origin ? 'has another project open' : `is not at ${this.origin}`;
      if (data?.fathom === 'greeting') this.silence = `The Editor ${reason}: use Copy changes`;
      return;
    }
    if (data.fathom === 'greeting') this.editor = source;
    if (data.fathom === 'receipt') this.answer?.(data.refusal ?? "Sent: apply it in the Editor's tab");
  };
}
