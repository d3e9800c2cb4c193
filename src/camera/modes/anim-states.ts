import type { AnimComponent, Entity } from 'playcanvas';
import type { Report } from '../../core/report.ts';

/** Frames between searches for an anim component, while the target has none: its model may still be loading. */
const SEARCH_INTERVAL = 30;
const SEARCHES_BEFORE_WARNING = 10;

/** Watches the anim graph on a target, or under it, for any of some states. */
export class AnimStates {
  private list = '';
  private names: string[] = [];
  private target: Entity | null = null;
  private anim: AnimComponent | null = null;
  private frames = 0;
  private checked = false;

  constructor(private readonly report: Report) {}

  holds(list: string, target: Entity | null): boolean {
    if (list !== this.list || target !== this.target) {
      this.list = list;
      this.names = list.split(',').flatMap((it) => it.trim() || []);
      this.target = target;
      this.anim = null;
      this.frames = 0;
      this.checked = false;
    }
    const anim = list && target ? this.find(target) : null;
    if (!anim?.enabled) return false;
    const { layers } = anim;
    if (!this.checked && layers.length > 0) this.check(anim);
    for (let i = 0; i < layers.length; i++) if (this.names.includes(layers[i].activeState)) return true;
    return false;
  }

  private find(target: Entity): AnimComponent | null {
    if (this.anim && this.anim.entity.anim === this.anim) return this.anim;
    if (this.frames++ % SEARCH_INTERVAL !== 0) return null;
    this.anim = target.findComponent('anim') as AnimComponent | null;
    if (this.anim) this.frames = 0;
    else if (this.frames > SEARCH_INTERVAL * SEARCHES_BEFORE_WARNING) {
      const fix = 'Give the subject one, or start the mode another way';
      this.report('animState', 'is set, but the subject has no anim component', fix, 'surroundings');
    }
    return this.anim;
  }

  private check({ layers }: AnimComponent): void {
    this.checked = true;
    const states = [...new Set(layers.flatMap((it) => it.states))];
    const unknown = this.names.find((it) => !states.includes(it));
    if (unknown === undefined) return;
    const fix = `Use one of ${states.filter((it) => !['START', 'END', 'ANY'].includes(it)).join(', ')}`;
    this.report('animState', `names "${unknown}", which the subject's graph lacks`, fix, 'surroundings');
  }
}
