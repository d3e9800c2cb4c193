import {
  Color,
  GraphNode,
  Plane,
  Ray,
  Vec3,
  type AppBase,
  type Entity,
  type RenderComponent,
} from 'playcanvas';
import { Fade } from '../../../camera/target/fade.ts';
import { Pivot } from '../../../camera/target/pivot.ts';
import { BuiltInBody } from '../../../character/body/body-entity.ts';
import { FAINT } from '../../../core/drawing.ts';
import { hideFromPicker } from '../../../core/engine-internals.ts';
import { arrow, frustum, ring } from '../../../core/figures.ts';
import { Pen } from '../../../core/pen.ts';
import { calls } from '../calls.ts';
import { BOLD_PASSES, LineMesh, Lines } from '../gizmos/line-mesh.ts';
import { ASPECT } from './level-copy.ts';
import type { Take } from './take.ts';

/** Metres. */
const RING = 0.6;
const FRUSTUM = 1.5;
const OVER_THE_PIVOT = 0.6;
/** The sine of the slant under which a level plane is seen too nearly edge on to drag across. */
const EDGE_ON = 0.08;

const pen = new Pen();

const nodesOf = (node: GraphNode): GraphNode[] => [node, ...node.children.flatMap(nodesOf)];

/** Shows in the viewport where a take has the player and the camera, with a pin to drag the player by. */
export class StandIn {
  readonly pin = Object.assign(document.createElement('div'), {
    className: 'fathom-pin',
    title: 'Drag the stand-in through the level. With Shift, up and down.',
    hidden: true,
  });
  private readonly holder = new GraphNode('Fathom stand-in');
  private readonly lines: LineMesh;
  private readonly body: BuiltInBody;
  private readonly position = new Vec3();
  private readonly anchor = new Vec3();
  private shown = false;

  constructor(
    private readonly app: AppBase,
    private readonly onDrag: (position: Vec3) => void,
  ) {
    this.lines = new LineMesh(BOLD_PASSES);
    this.body = new BuiltInBody(app, this.holder as Entity, false);
    for (const node of nodesOf(this.holder)) {
      const render = (node as Entity).render as RenderComponent | undefined;
      if (!render) continue;
      // A shadow would draw each of its parts again in every frame of the viewport.
      render.castShadows = false;
      render.meshInstances.forEach(hideFromPicker);
    }
    this.holder.enabled = false;
    app.root.addChild(this.holder);
    app.graphicsDevice.canvas.after(this.pin);
    this.pin.addEventListener('pointerdown', (event) => event.button === 0 && this.drag(event));
  }

  hide(): void {
    this.shown = this.holder.enabled = false;
    this.pin.hidden = true;
    this.lines.show([]);
  }

  show({ subject, camera }: Take): void {
    const { pose, lens, target } = camera.state;
    const pivot = camera.pipeline.use(Pivot).position;
    this.shown = true;
    this.position.copy(subject.getPosition());
    this.anchor.copy(pivot).addScaled(target.frame.up, OVER_THE_PIVOT);
    this.copyBody(subject, camera.pipeline.use(Fade).opacity > 0.5);
    const ahead = target.frame.direction(target.yaw, 0, new Vec3());
    pen.begin();
    ring(pen.use(Color.WHITE), this.position, RING, ahead, new Vec3().cross(ahead, target.frame.up));
    arrow(pen, this.position.clone().addScaled(ahead, RING), ahead, RING);
    frustum(
      pen,
      pose.position,
      pose.rotation,
      { fov: pose.fov, aspect: ASPECT, horizontalFov: lens.horizontalFov },
      FRUSTUM,
    );
    pen.use(Color.WHITE, FAINT).moveTo(pivot).lineTo(pose.position);
    this.lines.show([new Lines(pen)]);
  }

  /** Call in each frame of the viewport. */
  placePin(): void {
    const { pin, anchor } = this;
    const viewer = calls.viewportCamera();
    const ahead = anchor.dot(viewer.forward) > viewer.getPosition().dot(viewer.forward);
    pin.hidden = !this.shown || !ahead || !viewer.camera;
    if (pin.hidden || !viewer.camera) return;
    const { x, y } = viewer.camera.worldToScreen(anchor);
    const { width, height } = this.app.graphicsDevice.canvas.getBoundingClientRect();
    pin.style.visibility = x < 0 || y < 0 || x > width || y > height ? 'hidden' : '';
    pin.style.translate = `${x}px ${y}px`;
  }

  /** A target that is no Fathom character has no body. */
  private copyBody(subject: Entity, visible: boolean): void {
    const original = subject.findByName(this.body.root.name);
    this.holder.enabled = visible && original !== null;
    if (!original) return;
    const copies = nodesOf(this.holder);
    [subject, ...nodesOf(original)].forEach((node, i) => {
      copies[i].setLocalPosition(i === 0 ? node.getPosition() : node.getLocalPosition());
      copies[i].setLocalRotation(i === 0 ? node.getRotation() : node.getLocalRotation());
      copies[i].setLocalScale(i === 0 ? node.getWorldTransform().getScale() : node.getLocalScale());
    });
  }

  private drag(press: PointerEvent): void {
    const { pin } = this;
    const { camera, forward } = calls.viewportCamera();
    if (!camera) return;
    const pinned = camera.worldToScreen(this.anchor);
    const rayOf = ({ clientX, clientY }: PointerEvent): Ray => {
      const [x, y] = [pinned.x + clientX - press.clientX, pinned.y + clientY - press.clientY];
      const [near, far] = [camera.nearClip, camera.farClip].map((it) => camera.screenToWorld(x, y, it));
      return new Ray(near, far.sub(near).normalize());
    };
    const lifting = press.shiftKey;
    const level = !lifting && Math.abs(rayOf(press).direction.y) > EDGE_ON;
    const plane = new Plane().setFromPointNormal(this.anchor, level ? Vec3.UP : forward);
    const [start, grip, point] = [this.position.clone(), new Vec3(), new Vec3()];
    if (!plane.intersectsRay(rayOf(press), grip)) return;
    const move = (event: PointerEvent): void => {
      if (!plane.intersectsRay(rayOf(event), point)) return;
      const place = point.sub(grip).add(start).clone();
      if (lifting) place.set(start.x, place.y, start.z);
      // From the height at which it last stood, so that a walker climbs stairs.
      else if (level) place.y = this.position.y;
      this.onDrag(place);
    };
    press.preventDefault();
    pin.setPointerCapture(press.pointerId);
    pin.addEventListener('pointermove', move);
    pin.addEventListener('lostpointercapture', () => pin.removeEventListener('pointermove', move), {
      once: true,
    });
  }
}
