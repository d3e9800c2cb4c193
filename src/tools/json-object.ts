export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The objects in a list or a table, whichever `value` is. */
export const objectsIn = (value: unknown): JsonObject[] => Object.values(value ?? {}).filter(isObject);
