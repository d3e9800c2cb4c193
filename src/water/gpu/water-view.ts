import {
  BLEND_NORMAL,
  Color,
  CULLFACE_NONE,
  GraphNode,
  LAYERID_WORLD,
  Mesh,
  MeshInstance,
  SEMANTIC_POSITION,
  ShaderMaterial,
  Vec3,
  type Entity,
  type Layer,
} from 'playcanvas';
import { ROW_SPACING, type WaterBody } from '../../core/records/water-body.ts';
import type { WaterSettings } from '../attributes.ts';
import type { Host } from '../../core/host.ts';
import { backdropShader, REPEAT, RINGS, surfaceShader, UNIFORMS } from './water-shaders.ts';
import { destroyInstance, hideFromPicker } from '../../core/engine-internals.ts';

const TURN = 2 * Math.PI;
/** Stands for a sea's endless size in a shader. */
const VAST = 1e7;
/** Radians a second at which each facet rocks by itself, which keeps flat water alive. */
const RIPPLE_RATE = 1.3;
/** Where the light comes from in a scene with no sun. */
const DAYLIGHT = new Vec3(0.36, 0.8, -0.48);

const linear = new Color();

/** A hexagon of the water's slanted grid. The shader keeps it round the camera and lifts it onto the waves. */
function fillSurface(mesh: Mesh): void {
  const [corners, indices]: number[][] = [[], []];
  const numbers = new Map<number, number>();
  const numberOf = ([u, v]: number[]): number => {
    const key = u * 1000 + v;
    if (!numbers.has(key)) numbers.set(key, corners.push(u, v) / 2 - 1);
    return numbers.get(key) as number;
  };
  const fits = ([u, v]: number[]): boolean => Math.max(Math.abs(u), Math.abs(v), Math.abs(u + v)) <= RINGS;
  for (let v = -RINGS; v < RINGS; v++) {
    for (let u = -RINGS; u < RINGS; u++) {
      for (const far of [0, 1]) {
        const facet = [
          [u + far, v + far],
          [u + 1, v],
          [u, v + 1],
        ];
        if (facet.every(fits)) indices.push(...facet.map(numberOf));
      }
    }
  }
  mesh.setPositions(corners, 2);
  mesh.setIndices(indices);
}

/** Draws a body of water: its surface, and from inside it a backdrop of fog that hides the sky. */
export class WaterView {
  private readonly values = Object.fromEntries(UNIFORMS.map((it) => [it, new Float32Array(4)])) as Record<
    (typeof UNIFORMS)[number],
    Float32Array
  >;
  private readonly waves = [this.values.wave0, this.values.wave1, this.values.wave2];
  private readonly painted = [new Color(NaN), new Color(NaN)];
  private surface: MeshInstance | null = null;
  private backdrop: MeshInstance | null = null;
  private readonly drawn: MeshInstance[] = [];
  private layer: Layer | null = null;

  constructor(
    private readonly host: Host<WaterSettings>,
    private readonly body: WaterBody,
  ) {
    host.onEnd(() => {
      this.layer?.removeMeshInstances(this.drawn);
      for (const meshInstance of this.drawn) {
        const { material } = meshInstance;
        destroyInstance(meshInstance);
        material?.destroy();
      }
    });
  }

  draw(sun: Entity | null, hideSky: boolean): void {
    const { drawSurface } = this.host.attributes.settings;
    const layer = this.host.app.scene.layers.getLayerById(LAYERID_WORLD);
    if (layer !== this.layer) {
      this.layer?.removeMeshInstances(this.drawn);
      (this.layer = layer)?.addMeshInstances(this.drawn);
    }
    this.backdrop ??= this.create(backdropShader(), (mesh) => mesh.setPositions([-1, -1, 3, -1, -1, 3], 2));
    this.backdrop.visible = hideSky;
    if (drawSurface) this.surface ??= this.createSurface();
    if (this.surface) this.surface.visible = drawSurface;
    if (drawSurface) this.describe(sun);
  }

  private create(shader: ReturnType<typeof surfaceShader>, fill: (mesh: Mesh) => void): MeshInstance {
    const mesh = new Mesh(this.host.app.graphicsDevice);
    fill(mesh);
    mesh.update(undefined, false);
    const material = new ShaderMaterial({ ...shader, attributes: { corner: SEMANTIC_POSITION } });
    material.cull = CULLFACE_NONE;
    // Blended, so that no depth or shadow pass takes it, and the first to be drawn of all that is.
    material.blendType = BLEND_NORMAL;
    material.update();
    const meshInstance = new MeshInstance(mesh, material, new GraphNode(shader.uniqueName));
    const distance = this.backdrop ? VAST : 2 * VAST;
    meshInstance.calculateSortDistance = () => distance;
    meshInstance.cull = false;
    hideFromPicker(meshInstance);
    this.drawn.push(meshInstance);
    this.layer?.addMeshInstances([meshInstance]);
    return meshInstance;
  }

  private createSurface(): MeshInstance {
    const surface = this.create(surfaceShader(), fillSurface);
    for (const name of UNIFORMS) surface.setParameter(`water_${name}`, this.values[name]);
    return surface;
  }

  private describe(sun: Entity | null): void {
    const { body, values, painted } = this;
    const { place, size, look, origin } = values;
    const { time } = body.clock;
    const { color, skyColor, opacity } = this.host.attributes.settings.surface;
    // Whole repeats of the grid are taken out of the origin, so that floats stay precise however far it goes.
    const repeat = REPEAT * body.facetSize;
    const rows = Math.round(body.origin.z / (repeat * ROW_SPACING));
    const wholeZ = rows * repeat * ROW_SPACING;
    const wholeX = (Math.round(body.origin.x / repeat - rows / 2) + rows / 2) * repeat;
    origin[0] = body.origin.x - wholeX;
    origin[1] = body.origin.z - wholeZ;
    for (let i = 0; i < this.waves.length; i++) {
      const wave = body.waves[i];
      const out = this.waves[i];
      out[0] = wave.amplitude;
      out[1] = wave.perX;
      out[2] = wave.perZ;
      out[3] = (wave.rate * time + wave.perX * wholeX + wave.perZ * wholeZ) % TURN;
    }
    place[0] = body.x - origin[0];
    place[1] = body.z - origin[1];
    place[2] = body.axisX;
    place[3] = body.axisZ;
    size[0] = Math.min(body.halfX, VAST);
    size[1] = Math.min(body.halfZ, VAST);
    size[2] = body.round ? 1 : 0;
    size[3] = body.calmLevel;
    look[0] = body.facetSize;
    look[1] = opacity;
    look[2] = body.swell;
    look[3] = (RIPPLE_RATE * time) % TURN;
    // A directional light shines down its Y axis.
    (sun ? sun.up : DAYLIGHT).toArray(values.sun);
    values.sun[3] = sun ? 1 : 0;
    if (!painted[0].equals(color)) linear.linear(painted[0].copy(color)).toArray(values.color);
    if (!painted[1].equals(skyColor)) linear.linear(painted[1].copy(skyColor)).toArray(values.sky);
  }
}
