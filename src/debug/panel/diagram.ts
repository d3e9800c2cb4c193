import { Vec3 } from 'playcanvas';
import type { BoomView } from '../boom-view.ts';
import { element } from './dom.ts';

/** Pixels, of each of the two views, at twice the size that they are shown. */
const SIDE = 300;
const HEIGHT = 220;
/** Where the pivot is across a view, and the share of the view that the whole boom takes. */
const PIVOT_AT = 0.25;
const BOOM_SHARE = 0.6;

const offset = new Vec3();

/** The boom and its probes from the side and from above, which the camera cannot show of itself. */
export class Diagram {
  readonly canvas = Object.assign(element('canvas', ''), { width: 2 * SIDE, height: HEIGHT });

  draw(boom: BoomView): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, 2 * SIDE, HEIGHT);
    this.drawView(context, boom, 0, 'From the side', boom.up, 0.65);
    this.drawView(context, boom, SIDE, 'From above', boom.right, 0.5);
  }

  private drawView(
    context: CanvasRenderingContext2D,
    { lines: { positions, colors }, pivot, behind, length }: BoomView,
    left: number,
    caption: string,
    upward: Vec3,
    pivotDown: number,
  ): void {
    const scale = (SIDE * BOOM_SHARE) / Math.max(1, length);
    const project = (end: number): [number, number] => {
      offset.fromArray(positions, end * 3).sub(pivot);
      return [
        left + SIDE * PIVOT_AT + offset.dot(behind) * scale,
        HEIGHT * pivotDown - offset.dot(upward) * scale,
      ];
    };
    context.save();
    context.beginPath();
    context.rect(left + 4, 0, SIDE - 8, HEIGHT);
    context.clip();
    context.lineWidth = 2;
    for (let end = 0; end < positions.length / 3; end += 2) {
      const [red, green, blue, opacity] = colors.slice(end * 4, end * 4 + 4);
      context.strokeStyle = `rgb(${red * 255} ${green * 255} ${blue * 255} / ${opacity})`;
      context.beginPath();
      context.moveTo(...project(end));
      context.lineTo(...project(end + 1));
      context.stroke();
    }
    context.fillStyle = '#fff9';
    context.font = '20px sans-serif';
    context.fillText(caption, left + 10, 24);
    context.restore();
  }
}
