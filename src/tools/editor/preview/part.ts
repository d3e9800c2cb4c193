import { Mat4, PROJECTION_PERSPECTIVE } from 'playcanvas';
import { Pivot } from '../../../camera/target/pivot.ts';
import { idOf } from '../../../core/engine-internals.ts';
import { api } from '../api.ts';
import { calls, events } from '../calls.ts';
import type { Gizmo } from '../gizmos/gizmo.ts';
import { eachFrame } from '../gizmos/part.ts';
import { sceneGizmos } from '../gizmos/scene-gizmos.ts';
import type { Section } from '../panel.ts';
import type { Part } from '../part.ts';
import { watchEntities } from '../watch.ts';
import { PreviewControls, type Actions } from './controls.ts';
import type { StoredEntity, StoredLevel } from './level-copy.ts';
import { Picture } from './picture.ts';
import { StandIn } from './stand-in.ts';
import { Studio } from './studio.ts';
import { setFromView, subjectAmong, usualMark } from './subject.ts';
import type { Mark, Take } from './take.ts';

/** The camera may go on settling for this share of each of the viewport's frames, however slow those are. */
const SHARE = 0.5;

const level: StoredLevel = {
  get rootId() {
    return String(api().entities.root?.get('resource_id'));
  },
  read: (id) => api().entities.get(id)?.json() as StoredEntity | undefined,
};

class Preview implements Actions {
  private readonly studio = new Studio(level, calls.viewportApp().assets);
  private readonly picture = new Picture(calls.viewportApp());
  private readonly standIn = new StandIn(calls.viewportApp(), (position) => this.move({ position }));
  private readonly controls: PreviewControls;
  /** By entity, what the designer has chosen in place of the usual mark. */
  private readonly marks = new Map<string, Partial<Mark>>();
  /** Null when the subject must be chosen again. */
  private gizmos: readonly Gizmo[] | null = null;
  private subject: Gizmo | null = null;
  private take: Take | null = null;
  private readonly viewed = new Mat4();

  constructor(private readonly section: Section) {
    this.controls = new PreviewControls(section, this.picture.canvas, this);
    // Over the canvas and the pin, and under the Editor's own menus.
    this.standIn.pin.after(section.dom);
    watchEntities((item, path) =>
      this.studio.edited(path ? String(item.get('resource_id')) : undefined, path),
    );
    api().selection.on('change', this.chooseAgain);
    for (const name of ['collapse', 'expand']) section.on(name, this.chooseAgain);
    eachFrame('Preview', (dt) => this.update(dt));
    events.postRender(() => void this.picture.develop());
  }

  readonly turn = (heading: number): void => this.move({ heading });
  readonly ride = (progress: number): void => this.move({ progress });

  readonly recentre = (): void => {
    this.marks.delete(this.subjectId);
    this.chooseAgain();
  };

  readonly lookThrough = (): void => {
    const [viewer, pose] = [calls.viewportCamera(), this.take?.camera.state.pose];
    if (!pose) return;
    viewer.setPosition(pose.position);
    viewer.setRotation(pose.rotation);
    calls.redraw();
  };

  readonly setFromViewport = (): void => {
    const { subject, take } = this;
    const viewer = calls.viewportCamera();
    if (!subject || !take || !viewer.camera) return;
    const { pipeline, state } = take.camera;
    const view = { position: viewer.getPosition(), rotation: viewer.getRotation(), fov: viewer.camera.fov };
    // A hint's distance is from where the stand-in is, so that must not follow the hint's new heading.
    if (subject.definition.title === 'CameraHint') this.move({ position: take.mark.position });
    setFromView(subject, view, state.lens.fov, pipeline.use(Pivot).position);
  };

  private get subjectId(): string {
    return this.subject ? idOf(this.subject.entity) : '';
  }

  private readonly chooseAgain = (): void => {
    this.gizmos = null;
    calls.redraw();
  };

  private move(chosen: Partial<Mark>): void {
    this.marks.set(this.subjectId, { ...this.marks.get(this.subjectId), ...chosen });
    this.chooseAgain();
  }

  private choose(gizmos: readonly Gizmo[]): void {
    this.gizmos = gizmos;
    const subject = subjectAmong(gizmos);
    this.controls.offer(subject);
    this.subject = this.section.collapsed ? null : subject;
    if (this.subject)
      return this.studio.show(this.subjectId, {
        ...usualMark(this.subject),
        ...this.marks.get(this.subjectId),
      });
    this.take = null;
    this.standIn.hide();
    if (this.section.collapsed) this.studio.close();
  }

  private update(dt: number): void {
    const { studio, standIn } = this;
    const gizmos = sceneGizmos().current;
    if (gizmos !== this.gizmos) this.choose(gizmos);
    if (!this.subject) return;
    const viewer = calls.viewportCamera();
    // A frame for which the viewport's camera has not moved is drawn for some other change, such as a material's.
    const outdated = !studio.settled || this.viewed.equals(viewer.getWorldTransform());
    this.viewed.copy(viewer.getWorldTransform());
    if (outdated) this.play(this.subject, dt);
    const perspective = viewer.camera?.projection === PROJECTION_PERSPECTIVE;
    // To move one of the scene's own cameras would be an edit.
    this.controls.allow(perspective && calls.canWrite(), perspective && !api().entities.get(idOf(viewer)));
    standIn.placePin();
  }

  private play(subject: Gizmo, dt: number): void {
    const end = performance.now() + 1000 * SHARE * dt;
    const take = (this.take = this.studio.play(() => performance.now() > end));
    if (!take) return;
    const layers = api().entities.get(idOf(take.camera.entity))?.get('components.camera.layers');
    this.picture.aim(take, (layers ?? undefined) as number[] | undefined);
    this.standIn.show(take);
    this.controls.show(take, subject);
    if (!this.studio.settled) calls.redraw();
  }
}

export const previewPart: Part = {
  name: 'Preview',
  needs: [calls.viewportApp, calls.viewportCamera, calls.redraw, calls.gizmoLayer, calls.canWrite],
  start(section) {
    new Preview(section);
    calls.redraw();
  },
};
