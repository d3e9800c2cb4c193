// What the companion installs, which the build packs into it.
import type { JsonObject } from '../json-object.ts';

/** An attribute as the Editor stores it on a parsed script. */
export interface StoredAttribute {
  readonly name: string;
  readonly type: string;
  readonly array?: boolean;
  readonly default?: unknown;
  readonly schema?: readonly StoredAttribute[];
}

export type StoredScripts = Record<string, { attributes: JsonObject }>;

export interface EntityData {
  name: string;
  resource_id: string;
  parent: string | null;
  children: string[];
  position: number[];
  components: Record<string, JsonObject | undefined>;
}

/** A value such as "asset:Idle.glb" stands for the id of one of the character's assets. */
export interface TemplateData {
  entities: Record<string, EntityData>;
}

export interface KitFile {
  readonly name: string;
  readonly text: string;
  /** MD5, as the Editor has it in `file.hash`. */
  readonly hash: string;
  /** A library has none. */
  readonly script?: string;
}

export interface KitAsset {
  readonly name: string;
  readonly type: string;
  readonly data?: JsonObject;
  readonly base64?: string;
  readonly hash?: string;
}

export interface Kit {
  readonly version: string;
  readonly files: readonly KitFile[];
  /** By script, then by attribute. */
  readonly schemas: Record<string, Record<string, StoredAttribute> | undefined>;
  readonly templates: readonly TemplateData[];
  readonly character: { readonly assets: readonly KitAsset[]; readonly template: TemplateData };
  /** The code of problems/worker.ts. */
  readonly checker: string;
}

/** Gzipped JSON, in base64. */
declare const KIT: string;

export const blobOf = (base64: string): Blob =>
  new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]);

export const unzip = (base64: string): Response =>
  new Response(blobOf(base64).stream().pipeThrough(new DecompressionStream('gzip')));

let kit: Promise<Kit> | undefined;

export const loadKit = (): Promise<Kit> => (kit ??= unzip(KIT).json());
