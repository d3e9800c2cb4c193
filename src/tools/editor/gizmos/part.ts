import { LabelGroup, SelectInput } from '@playcanvas/pcui';
import type { Entity } from 'playcanvas';
import { isWithin } from '../../../core/entities.ts';
import { api, selectedEntities } from '../api.ts';
import { calls, events } from '../calls.ts';
import type { Part } from '../part.ts';
import type { Gizmo } from './gizmo.ts';
import { BOLD_PASSES, FAINT_PASSES, LineMesh } from './line-mesh.ts';
import { sceneGizmos } from './scene-gizmos.ts';

const STORED_CHOICE = 'fathom:gizmos';
/** Of the unselected gizmos, so many of the nearest are drawn whole. More would only be a thicket. */
const WHOLE = 12;
const CHOICES = ['All', 'Selected', 'None'];

/** Runs `work` in each frame of the viewport. One that throws would stop the Editor's drawing, so it is dropped. */
export function eachFrame(name: string, work: (dt: number) => void): void {
  const frames = events.gizmoUpdate((dt) => {
    try {
      work(dt);
    } catch (error) {
      frames?.unbind();
      console.error(`[Fathom] ${name} has stopped. Reload the Editor to start it again.`, error);
    }
  });
}

/** Selecting a marker, or a group that holds it, selects a gizmo too. The scene's root selects none. */
export const isPicked = ({ entity, markers }: Gizmo, selected: Entity): boolean =>
  markers.includes(selected) ||
  selected === entity ||
  (isWithin(entity, selected) && selected !== api().entities.root?.viewportEntity);

class GizmoView {
  private readonly outlines = new LineMesh(FAINT_PASSES);
  /** Apart, since which are nearest changes as the viewport moves. */
  private readonly details = new LineMesh(FAINT_PASSES);
  private readonly bold = new LineMesh(BOLD_PASSES);
  /** Null when they must be sorted again. */
  private sorted: readonly Gizmo[] | null = null;
  private enabled: boolean[] = [];
  private unselected: Gizmo[] = [];

  constructor(private readonly choice: () => string) {}

  readonly resort = (): void => {
    this.sorted = null;
    calls.redraw();
  };

  update(): void {
    const all = sceneGizmos().current;
    if (all !== this.sorted || this.isSwitched(all)) this.sort(all);
    this.outlines.show(this.unselected.map((it) => it.outline));
    this.details.show(this.findNearest().map((it) => it.details));
  }

  private sort(all: readonly Gizmo[]): void {
    this.sorted = all;
    this.enabled = all.map((it) => it.entity.enabled);
    const choice = this.choice();
    const selected = choice === 'None' ? [] : selectedEntities().flatMap((it) => it.viewportEntity ?? []);
    const bold = new Set(all.filter((gizmo) => selected.some((it) => isPicked(gizmo, it))));
    this.unselected = all.filter(
      (it) => choice === 'All' && it.enabled && it.entity.enabled && !bold.has(it),
    );
    this.bold.show([...bold].map((it) => it.lines));
  }

  /** Those behind the viewport's camera count as further off. */
  private findNearest(): readonly Gizmo[] {
    const { unselected } = this;
    if (unselected.length <= WHOLE) return unselected;
    const viewer = calls.viewportCamera();
    const [eye, ahead] = [viewer.getPosition(), viewer.forward];
    const ranges = new Float32Array(unselected.length);
    unselected.forEach(({ middle }, i) => (ranges[i] = 2 * middle.distance(eye) - middle.dot(ahead)));
    const furthest = ranges.slice().sort()[WHOLE - 1];
    return unselected.filter((_, i) => ranges[i] <= furthest);
  }

  /** The hierarchy's eye hides an entity with no edit. */
  private isSwitched(all: readonly Gizmo[]): boolean {
    for (let i = 0; i < all.length; i++) if (all[i].entity.enabled !== this.enabled[i]) return true;
    return false;
  }
}

export const gizmosPart: Part = {
  name: 'Gizmos',
  needs: [calls.viewportApp, calls.viewportCamera, calls.redraw, calls.gizmoLayer],
  start(section) {
    const value = CHOICES.find((it) => it === localStorage.getItem(STORED_CHOICE)) ?? CHOICES[0];
    const field = new SelectInput({ options: CHOICES.map((it) => ({ v: it, t: it })), value });
    const view = new GizmoView(() => field.value);
    section.append(new LabelGroup({ text: 'Show', field }));
    field.on('change', (choice: string) => {
      localStorage.setItem(STORED_CHOICE, choice);
      view.resort();
    });
    api().selection.on('change', view.resort);
    eachFrame('Gizmos', () => view.update());
    calls.redraw();
  },
};
