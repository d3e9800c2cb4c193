// The part of the Editor's public API, `editor.api.globals`, that the companion uses.
import type { Entity } from 'playcanvas';

export interface Subscription {
  unbind(): void;
}

export interface Emitter {
  on(name: string, listener: (...args: never[]) => void): Subscription;
}

/** An entity's or an asset's stored data, addressed by dotted paths. `get` returns a copy. */
export interface Item extends Emitter {
  has(path: string): boolean;
  get(path: string): unknown;
  set(path: string, value: unknown): void;
  unset(path: string): void;
  json(): Record<string, unknown>;
  /** Undoing a deletion makes a new item. This finds it, or null while there is none. */
  latest(): this | null;
  readonly history: { enabled: boolean };
}

export interface EditorEntity extends Item {
  readonly parent: EditorEntity | null;
  readonly children: EditorEntity[];
  /** Has the transform and the components, but neither tags nor scripts. The components come a moment after the entity. */
  readonly viewportEntity: Entity | null | undefined;
}

export interface EditorAsset extends Item {
  readonly observer: unknown;
}

export interface Upload {
  /** Of the asset whose file is replaced. */
  id?: number;
  name: string;
  type: string;
  folder?: EditorAsset;
  filename?: string;
  file?: Blob;
  data?: object;
  preload?: boolean;
}

export interface Api {
  /** Fires `add` and `remove` with an entity. */
  readonly entities: Emitter & {
    readonly root: EditorEntity | null;
    get(id: string): EditorEntity | null;
    list(): EditorEntity[];
    /** `children` holds the children's data. */
    create(data: object, options?: { history?: boolean; select?: boolean }): EditorEntity;
  };
  /** Fires `add` and `remove` with an asset. */
  readonly assets: Emitter & {
    get(id: number): EditorAsset | null;
    list(): EditorAsset[];
    getAssetForScript(script: string): EditorAsset | null;
    upload(upload: Upload): Promise<EditorAsset>;
  };
  /** Fires `change`, a moment later. */
  readonly selection: Emitter & {
    readonly items: (EditorEntity | EditorAsset)[];
    set(items: (EditorEntity | EditorAsset)[], options?: { history?: boolean }): void;
  };
  readonly schema: {
    readonly assets: { getDefaultData(type: string): object | null };
    readonly components: { getDefaultData(component: string): object };
  };
  /** Fires `undo` and `redo`. */
  readonly history: Emitter & {
    add(action: { name: string; combine: boolean; undo(): void; redo(): void }): void;
  };
}

export const api = (): Api => (window as unknown as { editor: { api: { globals: Api } } }).editor.api.globals;

export const selectedEntities = (): EditorEntity[] =>
  api().selection.items.filter((it): it is EditorEntity => it.has('resource_id'));
