import { Color } from 'playcanvas';
import type { Drawing } from '../core/drawing.ts';

export const schoolDrawing: Drawing = { color: new Color(0.3, 1, 1) };
