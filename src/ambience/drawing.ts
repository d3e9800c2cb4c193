import { Color } from 'playcanvas';
import type { Drawing } from '../core/drawing.ts';

export const ambienceZoneDrawing: Drawing = { color: new Color(1, 0.75, 0.7) };
