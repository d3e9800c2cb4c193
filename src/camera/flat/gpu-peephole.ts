import {
  SHADERLANGUAGE_GLSL,
  SHADERLANGUAGE_WGSL,
  StandardMaterial,
  Vec3,
  type MeshInstance,
  type RenderComponent,
} from 'playcanvas';
import type { Target } from '../../core/records/target.ts';
import { flatten } from '../../math/vector.ts';
import { MeshFade, type Viewer } from '../target/entity-fade.ts';

/** Metres round the line of sight. */
const RADIUS = 2.6;
const UNIFORMS = ['fathomChest', 'fathomSight', 'fathomUp', 'fathomFront'];

/** The two languages differ only in how they declare a value, and name a uniform and the pixel. */
const cutting = (vector: string, scalar: string, from: string, pixel: string): string => `
#ifndef SHADOW_PASS
{
  ${vector} away = vPositionW - ${from}fathomChest.xyz;
  ${scalar} aside = length(away - ${from}fathomSight.xyz * max(0.0, dot(away, ${from}fathomSight.xyz)));
  ${scalar} height = dot(away, ${from}fathomUp.xyz) + ${from}fathomUp.w;
  // What is in front of the target or over it, and never the floor or the wall behind.
  ${scalar} hiding = max(smoothstep(0.0, 0.25, dot(away, ${from}fathomFront.xyz)), smoothstep(2.2, 2.5, height) * step(0.5, ${from}fathomSight.w));
  ${scalar} hole = (1.0 - smoothstep(0.6, 1.0, aside / ${from}fathomChest.w)) * hiding * smoothstep(0.3, 0.5, height);
  if (hole * ${from}fathomOpening > fract(52.9829189 * fract(${pixel}.x * 0.06711056 + ${pixel}.y * 0.00583715))) { discard; }
}
#endif
`;

const CHUNKS = [
  {
    language: SHADERLANGUAGE_GLSL,
    declared: `${UNIFORMS.map((it) => `uniform vec4 ${it};\n`).join('')}uniform float fathomOpening;\n`,
    run: cutting('vec3', 'float', '', 'gl_FragCoord'),
  },
  {
    language: SHADERLANGUAGE_WGSL,
    declared: `${UNIFORMS.map((it) => `uniform ${it}: vec4f;\n`).join('')}uniform fathomOpening: f32;\n`,
    run: cutting('let', 'let', 'uniform.', 'pcPosition'),
  },
];

const way = new Vec3();

/** A hole along one camera's line of sight, as its shaders take it. */
export class Peephole {
  readonly values = UNIFORMS.map(() => new Float32Array(4));

  aim({ position, frame }: Target, chest: Readonly<Vec3>, eye: Readonly<Vec3>): void {
    const { values } = this;
    chest.toArray(values[0]);
    values[0][3] = RADIUS;
    way.sub2(eye, chest).normalize().toArray(values[1]);
    values[1][3] = way.dot(frame.up);
    flatten(way, frame.up).normalize().toArray(values[3]);
    frame.up.toArray(values[2]);
    values[2][3] = way.sub2(chest, position).dot(frame.up);
  }
}

/** Fades only the meshes that it is given. */
export class ChosenFade extends MeshFade {
  constructor(
    host: Viewer,
    readonly chosen: readonly MeshInstance[],
  ) {
    super(host);
  }

  protected override meshesOf(drawn: RenderComponent): readonly MeshInstance[] {
    return super.meshesOf(drawn).filter((it) => this.chosen.includes(it));
  }
}

/** Dithers a hole in its meshes, and leaves the rest of them whole. */
export class PeepholeFade extends ChosenFade {
  private readonly cut = new WeakSet<StandardMaterial>();

  constructor(
    host: Viewer,
    meshes: readonly MeshInstance[],
    readonly peephole: Peephole,
  ) {
    // Any other material could only be hidden, and all of the level with it.
    super(
      host,
      meshes.filter((it) => it.material instanceof StandardMaterial),
    );
  }

  protected override tint(copy: StandardMaterial): void {
    copy.setParameter('fathomOpening', 1 - this.opacity);
    if (this.cut.has(copy)) return;
    this.cut.add(copy);
    UNIFORMS.forEach((name, index) => copy.setParameter(name, this.peephole.values[index]));
    copy.shaderChunksVersion ||= '2.8';
    for (const { language, declared, run } of CHUNKS) {
      const chunks = copy.getShaderChunks(language);
      chunks.set('litUserDeclarationPS', declared + (chunks.get('litUserDeclarationPS') ?? ''));
      chunks.set('litUserMainStartPS', run + (chunks.get('litUserMainStartPS') ?? ''));
    }
    copy.update();
  }
}
