import type { AssetRegistry } from 'playcanvas';
import { mistakes } from '../../../core/warnings.ts';
import { LevelCopy, type StoredLevel } from './level-copy.ts';
import { Take, type Mark } from './take.ts';

const TRANSFORM = /^(position|rotation|scale)\b/;

/** Finds where the game's camera comes to rest, and finds it again after each edit of the scene. */
export class Studio {
  private copy: LevelCopy | null = null;
  private take: Take | null = null;
  private request: { id: string; mark: Partial<Mark> } | null = null;
  private begun = false;
  private readonly moved = new Set<string>();
  private readonly refitted = new Set<string>();
  private restructured = false;

  constructor(
    private readonly level: StoredLevel,
    private readonly assets?: AssetRegistry,
  ) {}

  get settled(): boolean {
    return !this.request || (this.begun && this.take?.settled === true);
  }

  /** Previews an entity with the player on this mark. */
  show(id: string, mark: Partial<Mark>): void {
    if (id !== this.request?.id) this.dropTake();
    this.request = { id, mark };
    this.begun = false;
  }

  /** Notes that a path of an entity has changed. With none, any part of the scene may have. */
  edited(id?: string, path = ''): void {
    if (id && TRANSFORM.test(path)) this.moved.add(id);
    else if (id && path.startsWith('components.')) this.refitted.add(id);
    else this.restructured = true;
    this.begun = false;
  }

  /** Plays one frame, and more until the camera is at rest or `enough` says so. Null while nothing is previewed. */
  play(enough: () => boolean = () => false): Take | null {
    const { request } = this;
    if (!request || this.settled) return request && this.take;
    // Mistakes are for the list of problems to tell.
    const { take: report } = mistakes;
    mistakes.take = () => {};
    try {
      const copy = this.catchUp();
      const take = (this.take ??= new Take(copy, request.id));
      if (!this.begun) take.start(request.mark);
      this.begun = true;
      do take.step();
      while (!take.settled && !enough());
      return take;
    } finally {
      mistakes.take = report;
    }
  }

  /** Lets go of the copy of the scene, until something is previewed again. */
  close(): void {
    this.dropTake();
    this.copy?.destroy();
    this.copy = this.request = null;
  }

  private catchUp(): LevelCopy {
    const { moved, refitted, restructured } = this;
    if (restructured || refitted.size > 0) this.dropTake();
    if (restructured) this.copy?.destroy();
    if (this.copy && !restructured) {
      for (const id of moved) this.copy.place(id);
      for (const id of refitted) this.copy.refit(id);
    } else this.copy = new LevelCopy(this.level, this.assets);
    moved.clear();
    refitted.clear();
    this.restructured = false;
    return this.copy;
  }

  private dropTake(): void {
    this.take?.destroy();
    this.take = null;
  }
}
