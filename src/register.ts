import type { AppBase, ScriptType } from 'playcanvas';
import type { Attribute } from './core/attributes/declare.ts';
import { nameForRegistry } from './core/engine-internals.ts';
import * as scripts from './scripts.ts';

type Schema = Parameters<AppBase['scripts']['addSchema']>[1];

/** What the engine needs to turn a group's stored values into entities, vectors and the like. */
function schemaOf({ fields }: Attribute): { name: string; [key: string]: unknown }[] | undefined {
  if (!fields) return undefined;
  return Object.entries(fields).map(([name, it]) => ({
    name,
    type: it.type,
    array: it.array,
    default: it.initial,
    schema: schemaOf(it),
  }));
}

/**
 * Registers every script with its attribute schema, so that an engine-only project can load scenes and
 * templates made in the Editor. Call it before loading them. Calling it again does nothing.
 */
export function registerFathom(app: AppBase): void {
  for (const script of Object.values(scripts)) {
    // Cloning registers a script too, but with an empty schema.
    const known = app.scripts.getSchema(script.scriptName) as { attributes?: object } | undefined;
    if (Object.keys(known?.attributes ?? {}).length > 0) continue;
    const fields = schemaOf(script.definition.attributes) ?? [];
    app.scripts.addSchema(script.scriptName, {
      attributes: Object.fromEntries(fields.map((it) => [it.name, it])),
    } as unknown as Schema);
    nameForRegistry(script);
    if (!app.scripts.has(script.scriptName)) app.scripts.add(script as unknown as typeof ScriptType);
  }
}
