// How much the command takes on. Each is far above a real game, and is stated in docs/command.md.
const MB = 1e6;

export const LIMITS = {
  /** A zip, and all that it holds. */
  buildBytes: 2000 * MB,
  fileBytes: 500 * MB,
  files: 100_000,
  folderDepth: 100,
  /** One script, JSON file or answer from the API, which is read into memory. */
  textBytes: 100 * MB,
  /** All the scenes and templates that `check` keeps in memory. */
  jsonBytes: 250 * MB,
  jsonDepth: 200,
  /** The engine walks a hierarchy by recursion. */
  entityDepth: 1000,
} as const;

export const count = (number: number): string => number.toLocaleString('en');

export const size = (bytes: number): string =>
  bytes > 1000 * MB ? `${Math.round(bytes / MB) / 1000} GB` : `${Math.ceil(bytes / MB)} MB`;

/** The start of a name that may be very long. */
export const brief = (name: string): string => (name.length > 80 ? `${name.slice(0, 80)}...` : name);
