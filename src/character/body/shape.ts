import { Vec3 } from 'playcanvas';
import { ARM, CHEST, FIN, FIN_TIP, FOOT, FOREARM, HEAD, HIPS, LEFT, SHIN, THIGH } from './skeleton.ts';
import type { Bone } from './skeleton.ts';

const SUIT = 0x1d2c4d;
const CORAL = 0xff6a3c;
const GOLD = 0xffc24a;
const IVORY = 0xf6f0e0;
const GLASS = 0x35e0e8;
const SIDES = 8;

/**
 * A cross-section, and the colours from there to the next: all round, and of the two faces along the back.
 * A section that lies at its bone's joint bends half as far as the bone.
 */
type Section = readonly [
  bone: number,
  z: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  color?: number,
  backColor?: number,
];

const TORSO: readonly Section[] = [
  [HEAD, -0.3, 0.01, 0.04, 0.04, SUIT],
  [HEAD, -0.24, 0.005, 0.048, 0.046, CORAL],
  [CHEST, -0.185, 0, 0.175, 0.07, CORAL],
  [CHEST, -0.07, -0.015, 0.16, 0.11, SUIT, CORAL],
  [HIPS, 0.11, 0, 0.1, 0.072, GOLD],
  [HIPS, 0.15, 0, 0.112, 0.078, SUIT],
  [HIPS, 0.29, 0.008, 0.162, 0.1, SUIT],
  [HIPS, 0.39, 0, 0.06, 0.04, SUIT],
  [HIPS, 0.4, 0, 0, 0],
];
const HELMET: readonly Section[] = [
  [HEAD, -0.5, 0.01, 0, 0, GLASS],
  [HEAD, -0.475, 0.01, 0.066, 0.072, GLASS, IVORY],
  [HEAD, -0.41, 0.018, 0.098, 0.108, IVORY],
  [HEAD, -0.33, 0.026, 0.088, 0.1, IVORY],
  [HEAD, -0.27, 0.035, 0.045, 0.055, IVORY],
  [HEAD, -0.255, 0.04, 0, 0],
];
const CREST: readonly Section[] = [
  [HEAD, -0.45, 0.09, 0, 0, CORAL],
  [HEAD, -0.36, 0.125, 0.018, 0.04, CORAL],
  [HEAD, -0.2, 0.17, 0, 0],
];
const TANK: readonly Section[] = [
  [CHEST, -0.19, 0.065, 0, 0, IVORY],
  [CHEST, -0.13, 0.09, 0.068, 0.052, IVORY],
  [CHEST, -0.03, 0.098, 0.062, 0.052, GLASS],
  [CHEST, -0.005, 0.096, 0.056, 0.048, IVORY],
  [CHEST, 0.15, 0.09, 0, 0],
];
const LEG: readonly Section[] = [
  [HIPS, 0.22, 0, 0.04, 0.05, SUIT],
  [THIGH, 0.37, 0.002, 0.08, 0.088, SUIT],
  [THIGH, 0.6, 0, 0.056, 0.06, SUIT],
  [SHIN, 0.7, 0, 0.045, 0.048, SUIT],
  [SHIN, 0.82, 0.008, 0.05, 0.057, SUIT],
  [SHIN, 0.98, 0, 0.034, 0.037, IVORY],
  [FOOT, 1.08, 0, 0.03, 0.032, CORAL],
  [FOOT, 1.18, 0, 0.058, 0.03, CORAL],
  [FIN, 1.34, 0, 0.1, 0.016, CORAL, GOLD],
  [FIN_TIP, 1.6, 0, 0.125, 0.01, CORAL, GOLD],
  [FIN_TIP, 1.76, 0, 0.095, 0.006, GOLD],
  [FIN_TIP, 1.96, 0, 0, 0],
];
/** The walker wears boots in place of fins. */
const BOOT: readonly Section[] = [
  [FOOT, 1.08, 0, 0.036, 0.04, CORAL],
  [FOOT, 1.115, -0.04, 0.048, 0.095, CORAL],
  [FOOT, 1.14, -0.055, 0.056, 0.125, GOLD],
  [FOOT, 1.16, -0.055, 0.056, 0.125, GOLD],
  [FOOT, 1.161, -0.055, 0, 0],
];
/** The walker looks out of the front of the helmet, not its top. */
const VISOR: readonly Section[] = [
  [HEAD, -0.46, -0.04, 0, 0, GLASS],
  [HEAD, -0.42, -0.04, 0.085, 0.062, GLASS],
  [HEAD, -0.36, -0.036, 0.08, 0.062, GLASS],
  [HEAD, -0.32, -0.035, 0, 0],
];
const SLEEVE: readonly Section[] = [
  [CHEST, -0.2, 0, 0, 0, CORAL],
  [ARM, -0.13, 0, 0.048, 0.052, CORAL],
  [ARM, -0.05, 0, 0.041, 0.044, SUIT],
  [FOREARM, 0.11, 0, 0.03, 0.032, SUIT],
  [FOREARM, 0.18, 0, 0.034, 0.036, SUIT],
  [FOREARM, 0.32, 0, 0.021, 0.022, IVORY],
  [FOREARM, 0.39, 0, 0.036, 0.014, IVORY],
  [FOREARM, 0.49, 0, 0, 0],
];

/** The vertices of the built-in diver. No two triangles share one, which keeps every edge hard. */
export class BodyShape {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  /** Four bytes a vertex, in linear light. */
  readonly colors: number[] = [];
  readonly boneIndices: number[] = [];
  readonly boneWeights: number[] = [];

  constructor(
    private readonly skeleton: readonly Bone[],
    wearsBoots = false,
  ) {
    const leg = wearsBoots ? [...LEG.filter(([bone]) => bone < FOOT), ...BOOT] : LEG;
    for (const part of [TORSO, HELMET, CREST, TANK]) this.loft(part, 0, 0);
    if (wearsBoots) this.loft(VISOR, 0, 0);
    for (const side of [0, LEFT]) {
      this.loft(leg, skeleton[THIGH + side].x, side);
      this.loft(SLEEVE, skeleton[ARM + side].x, side);
    }
  }

  private loft(sections: readonly Section[], x: number, side: number): void {
    const corner = ([bone, z, y, halfWidth, halfHeight]: Section, index: number): Corner => {
      const angle = (2 * Math.PI * index) / SIDES;
      const point = new Vec3(x - halfWidth * Math.sin(angle), y + halfHeight * Math.cos(angle), z);
      return { point, bone: bone >= THIGH ? bone + side : bone };
    };
    for (let i = 1; i < sections.length; i++) {
      const [front, rear] = [sections[i - 1], sections[i]];
      const [, , , , , color = SUIT, backColor = color] = front;
      for (let face = 0; face < SIDES; face++) {
        const paint = face === 0 || face === SIDES - 1 ? backColor : color;
        this.addTriangle([corner(front, face), corner(front, face + 1), corner(rear, face + 1)], paint);
        this.addTriangle([corner(front, face), corner(rear, face + 1), corner(rear, face)], paint);
      }
    }
  }

  private addTriangle(corners: readonly Corner[], color: number): void {
    const [a, b, c] = corners.map((it) => it.point);
    const normal = new Vec3().cross(b.clone().sub(a), c.clone().sub(a));
    if (normal.length() < 1e-9) return;
    normal.normalize();
    for (const { point, bone } of corners) {
      const { parent, z } = this.skeleton[bone];
      const weight = point.z === z ? 0.5 : 1;
      this.positions.push(point.x, point.y, point.z);
      this.normals.push(normal.x, normal.y, normal.z);
      this.colors.push(linear(color >> 16), linear(color >> 8), linear(color), 255);
      this.boneIndices.push(bone, Math.max(0, parent), 0, 0);
      this.boneWeights.push(weight, 1 - weight, 0, 0);
    }
  }
}

interface Corner {
  readonly point: Vec3;
  readonly bone: number;
}

function linear(byte: number): number {
  return Math.round(255 * ((byte & 255) / 255) ** 2.2);
}
