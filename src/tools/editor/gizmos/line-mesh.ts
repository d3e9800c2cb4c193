import {
  BLEND_NORMAL,
  Color,
  GraphNode,
  LAYERID_IMMEDIATE,
  Mesh,
  MeshInstance,
  PRIMITIVE_LINES,
  SEMANTIC_COLOR,
  SEMANTIC_POSITION,
  ShaderMaterial,
  Vec3,
} from 'playcanvas';
import { hideFromPicker } from '../../../core/engine-internals.ts';
import { Pen } from '../../../core/pen.ts';
import { calls } from '../calls.ts';

/** A pen's lines, kept. */
export class Lines {
  readonly positions: Float32Array;
  readonly colors: Uint8Array;

  constructor(pen?: Pen) {
    pen?.finish();
    this.positions = new Float32Array(pen?.positions ?? []);
    this.colors = new Uint8Array(pen?.colors.map((it) => it * 255) ?? []);
  }
}

/** The cosine of the sharpest turn, 16 degrees, that a coarse drawing cuts across. */
const GENTLE = 0.96;

/** The pen's drawing with half the lines in each curve. */
export function coarsely({ positions, colors }: Pen): Lines {
  const coarse = new Pen();
  const endAt = (end: number): Vec3 => new Vec3().fromArray(positions, end * 3);
  const ends = positions.length / 3;
  coarse.begin();
  for (let end = 0; end < ends; end += 2) {
    const [from, to] = [endAt(end), endAt(end + 1)];
    const color = new Color().fromArray(colors, end * 4);
    if (end + 2 < ends && endAt(end + 2).equals(to) && colors[(end + 2) * 4 + 3] === color.a) {
      const next = endAt(end + 3);
      if (to.clone().sub(from).normalize().dot(next.clone().sub(to).normalize()) > GENTLE) {
        to.copy(next);
        end += 2;
      }
    }
    coarse.use(color, color.a).moveTo(from).lineTo(to);
  }
  return new Lines(coarse);
}

/** One drawing of the lines: nudged by so many pixels, at this opacity, and perhaps over all that would hide them. */
interface Pass {
  readonly nudge: readonly [number, number];
  readonly opacity: number;
  readonly onTop?: boolean;
  /** In black, so that a light line shows on a light floor. */
  readonly shadow?: boolean;
}

export const FAINT_PASSES: readonly Pass[] = [{ nudge: [0, 0], opacity: 0.45 }];

/** WebGL's lines are one pixel wide, so a bold one is two side by side. The Editor shades a selected collider over them. */
export const BOLD_PASSES: readonly Pass[] = [
  { nudge: [-1, -1], opacity: 0.45, shadow: true },
  { nudge: [0, 0], opacity: 1 },
  { nudge: [1, 0], opacity: 1 },
  { nudge: [0, 1], opacity: 1 },
  { nudge: [0, 0], opacity: 0.55, onTop: true },
  { nudge: [0.7, 0.7], opacity: 0.35, onTop: true },
];

const SHADER = {
  uniqueName: 'FathomGizmo',
  attributes: { aPosition: SEMANTIC_POSITION, aColor: SEMANTIC_COLOR },
  vertexGLSL: `
    attribute vec3 aPosition;
    attribute vec4 aColor;
    uniform mat4 matrix_viewProjection;
    uniform mat4 matrix_projection;
    uniform vec4 uPass;
    uniform vec2 uPixel;
    varying vec4 vColor;
    void main() {
      gl_Position = matrix_viewProjection * vec4(aPosition, 1.0);
      gl_Position.xy += uPass.xy * uPixel * gl_Position.w;
      // A little nearer, so that a line on a floor shows.
      gl_Position.z += 0.003 * matrix_projection[3][2] * (1.0 - matrix_projection[3][3]);
      vColor = vec4(aColor.rgb * uPass.w, aColor.a * uPass.z);
    }`,
  fragmentGLSL: `
    varying vec4 vColor;
    void main() { gl_FragColor = vColor; }`,
};

/** Lines that stay on the GPU. The engine's own are copied there in every frame. */
export class LineMesh {
  private readonly mesh: Mesh;
  private readonly instances: MeshInstance[];
  private shown: readonly Lines[] = [];

  constructor(passes: readonly Pass[]) {
    const app = calls.viewportApp();
    const inLevel = app.scene.layers.getLayerById(LAYERID_IMMEDIATE);
    const overAll = calls.gizmoLayer('Axis Gizmo Immediate');
    if (!inLevel || !overAll) throw new Error('this Editor lacks the layers for gizmos');
    const device = app.graphicsDevice;
    const pixel = new Float32Array(2);
    // The Editor resizes its canvas without telling the engine.
    app.on('prerender', () => {
      pixel[0] = 2 / device.width;
      pixel[1] = 2 / device.height;
    });
    this.mesh = new Mesh(device);
    // An instance takes its streams from the mesh as it is made.
    this.fill(new Float32Array(6), new Uint8Array(8));
    this.instances = passes.map(({ nudge, opacity, onTop, shadow }) => {
      const material = new ShaderMaterial(SHADER);
      material.blendType = BLEND_NORMAL;
      material.depthWrite = false;
      material.depthTest = !onTop;
      material.setParameter('uPass', [...nudge, opacity, shadow ? 0 : 1]);
      material.setParameter('uPixel', pixel);
      material.update();
      const instance = new MeshInstance(this.mesh, material, new GraphNode('Fathom gizmos'));
      instance.cull = instance.visible = false;
      hideFromPicker(instance);
      (onTop ? overAll : inLevel).addMeshInstances([instance], true);
      return instance;
    });
  }

  show(all: readonly Lines[]): void {
    const { shown } = this;
    if (all.length === shown.length && all.every((it, i) => it === shown[i])) return;
    this.shown = all;
    const ends = all.reduce((sum, it) => sum + it.positions.length / 3, 0);
    for (const instance of this.instances) instance.visible = ends > 0;
    if (ends === 0) return;
    const [positions, colors] = [new Float32Array(ends * 3), new Uint8Array(ends * 4)];
    let end = 0;
    for (const lines of all) {
      positions.set(lines.positions, end * 3);
      colors.set(lines.colors, end * 4);
      end += lines.positions.length / 3;
    }
    this.fill(positions, colors);
  }

  private fill(positions: Float32Array, colors: Uint8Array): void {
    const { mesh } = this;
    mesh.setPositions(positions);
    mesh.setColors32(colors);
    mesh.update(PRIMITIVE_LINES, false);
  }
}
