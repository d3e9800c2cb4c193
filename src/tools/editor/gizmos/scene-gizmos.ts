import { Projection } from '../../../core/drawing.ts';
import { DRAWINGS } from '../../../debug/drawings.ts';
import * as scripts from '../../../scripts.ts';
import { api, type EditorEntity } from '../api.ts';
import { events } from '../calls.ts';
import { watchEntities } from '../watch.ts';
import { Gizmo } from './gizmo.ts';

export const DEFINITIONS = new Map(Object.values(scripts).map((it) => [it.scriptName, it.definition]));

/** Edits that may add or remove a gizmo. */
const RESTRUCTURING = /^(components(\.script(\.scripts(\.\w+)?)?)?)?$/;

const scriptNamesOf = (item: EditorEntity): string[] =>
  item.has('components.script.scripts') ? Object.keys(item.get('components.script.scripts') as object) : [];

/** The scene's gizmos. Each is drawn again only after an edit that bears on it. */
class SceneGizmos {
  /** Replaced whenever any of them has changed. */
  private all: readonly Gizmo[] = [];
  private readonly edited = new Set<EditorEntity>();
  private restructured = true;
  private readonly lens = new Projection();
  private camera: EditorEntity | undefined;

  constructor() {
    watchEntities((item, path) => {
      if (RESTRUCTURING.test(path) || (item === this.camera && path.startsWith('components.camera')))
        this.restructured = true;
      else if (path.startsWith('children')) for (const child of item.children) this.edited.add(child);
      if (!this.restructured) this.edited.add(item);
    });
    events.entityShown(() => (this.restructured = true));
  }

  /** Up to date. */
  get current(): readonly Gizmo[] {
    if (this.restructured) this.gather();
    else if (this.edited.size > 0) {
      const entities = [...this.edited].flatMap((it) => it?.viewportEntity ?? []);
      const stale = this.all.filter((gizmo) => entities.some((it) => gizmo.dependsOn(it)));
      for (const gizmo of stale) gizmo.redraw(this.lens);
      if (stale.length > 0) this.all = [...this.all];
    }
    this.restructured = false;
    if (this.edited.size > 0) this.edited.clear();
    return this.all;
  }

  /** The game's own field of view, in degrees. */
  get fov(): number {
    return this.lens.fov;
  }

  private gather(): void {
    const scripted = api()
      .entities.list()
      .flatMap((item) => scriptNamesOf(item).map((name) => ({ item, name })));
    this.camera = scripted.find(({ name }) => name === scripts.OrbitCamera.scriptName)?.item;
    this.lens.fov = Number(this.camera?.get('components.camera.fov') ?? new Projection().fov);
    this.lens.horizontalFov = this.camera?.get('components.camera.horizontalFov') === true;
    this.all = scripted.flatMap(({ item, name }) => {
      const definition = DEFINITIONS.get(name);
      const drawing = definition && DRAWINGS[definition.title];
      return drawing && item.viewportEntity
        ? new Gizmo(item, item.viewportEntity, name, definition, drawing)
        : [];
    });
    for (const gizmo of this.all) gizmo.redraw(this.lens);
  }
}

let shared: SceneGizmos | undefined;
export const sceneGizmos = (): SceneGizmos => (shared ??= new SceneGizmos());
