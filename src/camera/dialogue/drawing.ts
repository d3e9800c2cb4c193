import { Vec3, type Color } from 'playcanvas';
import { AUTOMATIC } from '../../core/attributes/automatic.ts';
import { copyProjection, FAINT, Projection, type Backdrop, type Placed } from '../../core/drawing.ts';
import { frustum, ring } from '../../core/figures.ts';
import type { Pen } from '../../core/pen.ts';
import { ReferenceFrame } from '../../math/reference-frame.ts';
import { isFiniteVector } from '../../math/vector.ts';
import type { ShotSettings } from '../shots/attributes.ts';
import { Pose } from '../state.ts';
import { Composition, EYE_HEIGHT, Figure } from './composition.ts';

/** Metres in front of the speaker at which a listener who is the camera's subject is taken to stand. */
export const TALKING_DISTANCE = 2;
/** Metres. */
const HEAD = 0.15;
const OVERHANG = 1.5;
const FRUSTUM = 1.5;

const level = new ReferenceFrame();
const composition = new Composition();
const [speaking, listening] = [new Figure(), new Figure()];
const pose = new Pose();
const lens = new Projection();
const way = new Vec3();
const point = new Vec3();

/** Where the camera's subject is taken to stand. */
export function placeBefore(speaker: Placed, out: Vec3): Vec3 {
  level.direction(level.headingOf(speaker.getRotation()), 0, out);
  return out.mulScalar(TALKING_DISTANCE).add(speaker.getPosition());
}

function stand(figure: Figure, position: Readonly<Vec3>, eyes: number): void {
  figure.eyes.copy(position).y += eyes === AUTOMATIC ? EYE_HEIGHT : eyes;
  figure.scale = eyes > 0.1 ? eyes / EYE_HEIGHT : 1;
}

/** The line between two people, and the view in an empty room from each side of it that the shot may take. */
export function drawDialogue(
  pen: Pen,
  color: Readonly<Color>,
  speaker: Placed,
  settings: ShotSettings,
  backdrop: Backdrop,
): void {
  const { listener, dialogue, fov } = settings;
  stand(speaking, speaker.getPosition(), dialogue.speakerEyes);
  stand(listening, listener?.getPosition() ?? placeBefore(speaker, point), dialogue.listenerEyes);
  if (!isFiniteVector(way.sub2(speaking.eyes, listening.eyes))) return;
  const reversed = dialogue.view === 'overSpeaker';
  composition.near = reversed ? speaking : listening;
  composition.far = reversed ? listening : speaking;
  composition.axis = level.yawOf(way) + (reversed ? 180 : 0);
  composition.overShoulder = dialogue.view !== 'twoShot';
  composition.looseness = dialogue.looseness;
  composition.fov = fov;
  composition.lay(level, backdrop.lens);
  ring(pen, speaking.eyes, HEAD * speaking.scale);
  ring(pen, listening.eyes, HEAD * listening.scale);
  pen.moveTo(point.copy(listening.eyes).addScaled(way.normalize(), -OVERHANG));
  pen.lineTo(point.copy(speaking.eyes).addScaled(way, OVERHANG));
  for (let side = -1; side <= 1; side += 2) {
    if (dialogue.side === (side < 0 ? 'right' : 'left')) continue;
    composition.side = reversed ? -side : side;
    composition.place(level, 0, pose.position);
    composition.aim(pose, level, backdrop.lens);
    copyProjection(backdrop.lens, lens).fov = pose.fov;
    frustum(pen.use(color), pose.position, pose.rotation, lens, FRUSTUM);
    pen.use(color, FAINT).moveTo(pose.position).lineTo(composition.far.eyes);
  }
}
