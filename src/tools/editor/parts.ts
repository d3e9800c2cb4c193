import { addPart } from './add/part.ts';
import { auditPart } from './audit/part.ts';
import { gizmosPart } from './gizmos/part.ts';
import { inspectorPart } from './inspector/part.ts';
import { installPart } from './install/part.ts';
import type { Part } from './part.ts';
import { previewPart } from './preview/part.ts';
import { problemsPart } from './problems/part.ts';
import { tuningPart } from './tuning/part.ts';

/** In the order of their sections in the panel. */
export const PARTS: readonly Part[] = [
  installPart,
  addPart,
  gizmosPart,
  previewPart,
  tuningPart,
  // These come last, since they grow and shrink.
  auditPart,
  problemsPart,
  inspectorPart,
];
