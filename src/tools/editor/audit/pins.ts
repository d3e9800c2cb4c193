// Shows findings in the viewport.
import { Color, PROJECTION_PERSPECTIVE, Quat, Vec3, Vec4 } from 'playcanvas';
import { idOf } from '../../../core/engine-internals.ts';
import { ring } from '../../../core/figures.ts';
import { Pen } from '../../../core/pen.ts';
import type { Finding, NewVolume } from '../../audit/report.ts';
import { api } from '../api.ts';
import { calls } from '../calls.ts';
import { BOLD_PASSES, LineMesh, Lines } from '../gizmos/line-mesh.ts';

const [MILD, SEVERE] = [new Color(0.95, 0.77, 0.06), new Color(0.95, 0.25, 0.2)];
const PROPOSED = new Color(0.4, 1, 0.6);
/** Metres. */
const STEM = 1;
const LEAST_RADIUS = 2.5;
/** In radii of a finding, so that all of it is in view. */
const STAND_OFF = 3.5;

export const colorOf = ({ severity }: Finding): Color => new Color().lerp(MILD, SEVERE, severity);

function drawVolume(pen: Pen, { position, yaw, halfExtents }: NewVolume): void {
  const turn = new Quat().setFromEulerAngles(0, yaw, 0);
  const corner = (bits: number): Vec3 =>
    turn
      .transformVector(new Vec3(halfExtents.map((it, axis) => ((bits >> axis) & 1 ? it : -it))))
      .add(new Vec3(position));
  pen.use(PROPOSED);
  for (let bits = 0; bits < 8; bits++)
    for (const axis of [1, 2, 4]) if (!(bits & axis)) pen.moveTo(corner(bits)).lineTo(corner(bits | axis));
}

export function bringViewportTo({ position, radius, fix }: Finding): void {
  const viewer = calls.viewportCamera();
  // To move one of the scene's own cameras would be an edit.
  if (api().entities.get(idOf(viewer))) return;
  const place = new Vec3(position);
  // The top and side views keep their distance, which is no zoom to them.
  const back =
    viewer.camera?.projection === PROJECTION_PERSPECTIVE
      ? STAND_OFF * Math.max(LEAST_RADIUS, radius, ...(fix?.volume?.halfExtents ?? []))
      : place.clone().sub(viewer.getPosition()).dot(viewer.forward);
  viewer.setPosition(place.addScaled(viewer.forward, -back));
  calls.redraw();
}

export class Pins {
  private readonly lines = new LineMesh(BOLD_PASSES);
  private readonly board = Object.assign(document.createElement('div'), { className: 'fathom-flags' });
  private pins: { element: HTMLElement; tip: Vec3 }[] = [];
  private findings: readonly Finding[] = [];

  constructor(private readonly onChoose: (index: number) => void) {
    calls.viewportApp().graphicsDevice.canvas.after(this.board);
  }

  set stale(isStale: boolean) {
    this.board.classList.toggle('fathom-stale', isStale);
  }

  show(findings: readonly Finding[]): void {
    this.findings = findings;
    this.pins = findings.map((finding, index) => {
      const element = Object.assign(document.createElement('div'), {
        className: 'fathom-flag',
        textContent: String(index + 1),
        title: finding.message,
        onclick: () => this.onChoose(index),
      });
      element.style.background = colorOf(finding).toString(false);
      return { element, tip: new Vec3(finding.position).addScaled(Vec3.UP, STEM) };
    });
    // The worst lie on top.
    this.board.replaceChildren(...this.pins.map((it) => it.element).reverse());
    this.choose(-1);
  }

  /** The chosen one also shows how far it reaches, and the volume that it proposes. */
  choose(chosen: number): void {
    const pen = new Pen();
    this.findings.forEach((finding, index) => {
      const { element, tip } = this.pins[index];
      const foot = new Vec3(finding.position);
      element.classList.toggle('fathom-chosen', index === chosen);
      pen.use(colorOf(finding)).moveTo(foot).lineTo(tip);
      if (index !== chosen) return;
      ring(pen, foot, finding.radius);
      if (finding.fix?.volume) drawVolume(pen, finding.fix.volume);
    });
    this.lines.show([new Lines(pen)]);
    calls.redraw();
  }

  /** Call after each frame of the viewport, when its camera's matrices are current. */
  place(): void {
    const viewer = calls.viewportCamera();
    if (this.pins.length === 0 || !viewer.camera) return;
    const { canvas } = calls.viewportApp().graphicsDevice;
    const { width, height } = canvas.getBoundingClientRect();
    const toScreen = viewer.camera.projectionMatrix.clone().mul(viewer.camera.viewMatrix);
    for (const { element, tip } of this.pins) {
      const { x, y, w } = toScreen.transformVec4(new Vec4(tip.x, tip.y, tip.z, 1));
      element.hidden = Math.max(Math.abs(x), Math.abs(y)) >= w;
      element.style.translate = `${((1 + x / w) * width) / 2}px ${((1 - y / w) * height) / 2}px`;
    }
  }
}
