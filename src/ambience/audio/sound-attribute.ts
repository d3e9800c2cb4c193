import { Asset, type EventHandle, type Sound } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import { contextOf } from '../../core/audio-context.ts';

/** Turns the value of a script's `sound` attribute into something to play: it loads the asset, or says why not. */
export class SoundAttribute {
  private given: unknown = null;
  private asset: Asset | null = null;
  private handles: EventHandle[] = [];

  constructor(private readonly host: Host<unknown>) {
    host.onEnd(() => this.take(null));
  }

  /** Null until it has loaded, and where there is no audio. */
  read(given: unknown): Sound | null {
    if (given !== this.given) this.take(given);
    return (this.asset?.resource as Sound | undefined) ?? null;
  }

  private take(given: unknown): void {
    const { app, report } = this.host;
    for (const handle of this.handles.splice(0)) handle.off();
    this.given = given;
    const asset = (this.asset = given instanceof Asset && given.type === 'audio' ? given : null);
    if (given && !asset) report('sound', 'is not an audio asset, so it is silent', 'Pick an audio asset');
    if (!asset) return;

    const fail = (): void =>
      report(
        'sound',
        `"${asset.name}" could not be loaded`,
        'Check that its file is there, and is WAV, MP3 or M4A',
      );
    const check = (): unknown => asset.resource ?? fail();
    this.handles = [asset.on('error', fail), asset.on('load', check)];
    if (!contextOf(app)) return;
    if (asset.loaded) check();
    else app.assets.load(asset);
  }
}
