// What is drawn over the plan in each frame: the start, the chosen finding with its volume, and its replay's character and camera.
import { REPLAY_SLOTS, type Finding, type NewVolume, type Replay } from '../../../audit/report.ts';
import type { Window } from './section.ts';
import { Slot } from './frames.ts';

export interface Marks {
  readonly start: readonly number[] | null;
  /** In pixels, from each finding to its pin. */
  readonly stems: readonly number[][];
  readonly finding: Finding | null;
  readonly replay: Replay | null;
  readonly frame: readonly number[] | null;
}

const FIX = '#8fd0ff';
const DARK = '#0a1420';

export function drawOverlay(pen: CanvasRenderingContext2D, { left, top, scale }: Window, marks: Marks): void {
  const place = ([x, , z]: readonly number[]): [number, number] => [(x - left) * scale, (z - top) * scale];

  /** On a dark band, to show against any colour. */
  function stroke(points: readonly (readonly number[])[], colour: string, dash: number[] = []): void {
    pen.beginPath();
    for (const point of points) pen.lineTo(...place(point));
    Object.assign(pen, { strokeStyle: `${DARK}90`, lineWidth: 3.5, lineJoin: 'round' }).setLineDash([]);
    pen.stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5 }).setLineDash(dash);
    pen.stroke();
    pen.setLineDash([]);
  }

  function dot(point: readonly number[], colour: string, radius: number): void {
    pen.beginPath();
    pen.arc(...place(point), radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: colour, strokeStyle: DARK, lineWidth: 1.5 }).fill();
    pen.stroke();
  }

  function outline({ position: [x, y, z], yaw, halfExtents: [wide, , deep], waypoints }: NewVolume): void {
    const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
    const corners = [0, 1, 2, 3, 0].map((it) => {
      const [u, v] = [it % 3 ? wide : -wide, it < 2 ? deep : -deep];
      return [x + u * cos + v * sin, y, z - u * sin + v * cos];
    });
    stroke(corners, FIX, [5, 4]);
    for (const point of waypoints ?? []) dot(point, FIX, 3);
  }

  const { start, finding, replay, frame } = marks;
  pen.beginPath();
  for (const [x, y, pinX, pinY] of marks.stems) {
    pen.moveTo(pinX, pinY);
    pen.lineTo(x, y);
    pen.arc(x, y, 1, 0, 2 * Math.PI);
  }
  for (const [strokeStyle, lineWidth] of [
    [DARK, 3.5],
    ['#fff', 1.2],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: 'round' }).stroke();
  }
  if (start) {
    const [x, y] = place(start);
    dot(start, '#fff', 4);
    Object.assign(pen, {
      font: '600 11px system-ui, sans-serif',
      textAlign: 'center',
      lineWidth: 3,
      lineJoin: 'round',
    });
    pen.strokeText('Start', x, y + 17);
    pen.fillText('Start', x, y + 17);
  }
  if (finding?.fix?.volume) outline(finding.fix.volume);
  if (!replay || !frame) return;
  const path = Array.from({ length: replay.length / REPLAY_SLOTS }, (_, index) =>
    replay.slice(index * REPLAY_SLOTS + Slot.character, index * REPLAY_SLOTS + Slot.suffers),
  );
  stroke(path, '#ffffffb0');
  const [x, y, z, w] = frame.slice(Slot.rotation);
  // The camera's right is level even when it looks straight down.
  const ahead = Math.atan2(2 * (x * z - y * w), 1 - 2 * (y * y + z * z)) - Math.PI / 2;
  pen.beginPath();
  pen.moveTo(...place(frame));
  pen.arc(...place(frame), Math.max(26, 3 * scale), ahead - 0.6, ahead + 0.6);
  Object.assign(pen, { fillStyle: '#ffffff48' }).fill();
  dot(frame, '#fff', 3);
  dot(frame.slice(Slot.character), '#ffa94d', 4.5);
}
