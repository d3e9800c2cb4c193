import { Color } from 'playcanvas';
import type { Drawing } from '../core/drawing.ts';

export const waterDrawing: Drawing = { color: new Color(0.3, 0.55, 1) };
