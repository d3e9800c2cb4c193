import { calls, isOffered } from './calls.ts';
import { CompanionPanel } from './panel.ts';
import type { Part } from './part.ts';
import { PARTS } from './parts.ts';
import { waitFor } from './wait.ts';

/** The Editor registers some calls after the scene has loaded. */
const PATIENCE_MS = 3000;

async function startPart(part: Part, panel: CompanionPanel): Promise<void> {
  const section = panel.addSection(part.name);
  await waitFor(() => part.needs.every(isOffered), PATIENCE_MS);
  const missing = part.needs.find((it) => !isOffered(it));
  try {
    if (missing) throw new Error(`this Editor lacks "${missing.method}"`);
    await part.start(section);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    section.clear();
    panel.warn(`${part.name} is off: ${reason}. Look for a newer Fathom.`);
  }
}

export function startCompanion(): void {
  const panel = new CompanionPanel(
    isOffered(calls.viewportPanel) ? calls.viewportPanel().dom : document.body,
  );
  for (const part of PARTS) void startPart(part, panel);
}
