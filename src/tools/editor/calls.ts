// All that the companion uses of the Editor beyond its public API. Any of it may go in a new Editor, which answers
// an unknown call with null and no word, so each part lists the calls that it needs.
import type { Container, Element, Panel } from '@playcanvas/pcui';
import type { AppBase, Entity, Layer } from 'playcanvas';
import type { Subscription } from './api.ts';

interface Editor {
  readonly methods: Map<string, unknown>;
  call(name: string, ...args: unknown[]): unknown;
  on(name: string, listener: (...args: never[]) => void): Subscription;
}

interface Config {
  readonly project: { readonly id: number; readonly settings: { readonly use3dPhysics?: boolean } };
  readonly scene: { readonly id: string };
  readonly self?: { readonly branch?: { readonly id: string } };
  readonly url: { readonly engine: string; readonly launch: string };
}

const page = globalThis as unknown as { editor?: Editor; config: Config; pc?: object; pcui?: object };

export interface Call {
  readonly method: string;
}

const method = <Signature extends (...args: never[]) => unknown>(name: string): Signature & Call =>
  Object.assign(((...args) => page.editor?.call(name, ...args)) as Signature, { method: name });

const event =
  <Args extends unknown[] = []>(name: string) =>
  (listener: (...args: Args) => void): Subscription | undefined =>
    page.editor?.on(name, listener as () => void);

export interface ParseResult {
  readonly scripts?: Record<string, { attributesInvalid?: unknown[] } | undefined>;
  readonly scriptsInvalid?: unknown[];
}

export const calls = {
  rootPanel: method<() => Container>('layout.root'),
  inspectorPanel: method<() => Container>('layout.attributes'),
  /** Its `assets` is set once all of them have loaded. */
  assetsPanel: method<() => { assets?: object | null }>('layout.assets'),
  parse:
    method<(observer: unknown, done: (error: unknown, result?: ParseResult) => void) => void>(
      'scripts:parse',
    ),
  /** Comes seconds after the others. A parse that is asked for sooner is dropped. */
  parser: method<() => void>('scripts:handleParse'),
  viewportPanel: method<() => Container>('layout.viewport'),
  viewportApp: method<() => AppBase>('viewport:app'),
  /** The viewport draws only when asked. */
  redraw: method<() => void>('viewport:render'),
  viewportCamera: method<() => Entity>('camera:current'),
  gizmoLayer: method<(name: string) => Layer | undefined>('gizmo:layers'),
  canWrite: method<() => boolean>('permissions:write'),
  /** The page that the Launch button last opened. */
  launched: method<() => { window: Window } | null>('launch:window'),
};

export const events = {
  /** In each frame that the viewport draws. */
  gizmoUpdate: event<[dt: number]>('viewport:gizmoUpdate'),
  postRender: event('viewport:postRender'),
  /** An entity's counterpart in the viewport has got its components. */
  entityShown: event('entities:add:entity'),
  /** Before another scene is opened in the same page. */
  sceneClosed: event('scene:unload'),
};

/** Selects the strips along the viewport's top, whose menus must open over the panel. */
export const VIEWPORT_BUTTONS = '.control-strip';

/** Selects the Editor's own preview of a camera while that shows, at the viewport's top left. */
export const CAMERA_PREVIEW = '.camera-preview.active';

export const config = (): Config => page.config;

/** The address of a worker that runs `code` on the project's own engine. */
export function workerUrl(code: string): string {
  const engine = JSON.stringify(new URL(config().url.engine, location.href));
  return URL.createObjectURL(new Blob([`importScripts(${engine});\n`, code], { type: 'text/javascript' }));
}

export const isOffered = ({ method }: Call): boolean => page.editor?.methods?.has(method) === true;

/** Whether the Editor has loaded far enough to have its engine, its widgets and a scene. */
export const isEditorUp = (): boolean =>
  !!page.pc && !!page.pcui && !!Reflect.get(page.editor ?? {}, 'api')?.globals?.entities?.root;

export interface InspectedScript {
  readonly name: string;
  /** The row, or for a group the panel, that shows the value at an entity's path. */
  rowOf(path: string): Element | Panel | undefined;
}

type Fields = Element & { getField?(path: string): Fields | undefined };

const widgetOf = <Widget>(node: object | null): Widget | undefined => Reflect.get(node ?? {}, 'ui');

/** The scripts that the inspector shows. */
export function inspectedScripts(): InspectedScript[] {
  const panels = calls.inspectorPanel().dom.querySelectorAll('.script-component-inspector-script');
  return [...panels].map((node) => ({
    name: widgetOf<Panel>(node)?.headerText ?? '',
    rowOf(path) {
      const fields = widgetOf<Fields>(node.querySelector('.pcui-inspector'));
      const field =
        fields?.getField?.(path) ?? fields?.getField?.(path.replace(/\.\w+$/, ''))?.getField?.(path);
      // An asset's field has its own label.
      return field?.class.contains('pcui-asset-input') ? field : field?.parent;
    },
  }));
}
