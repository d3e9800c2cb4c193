// Draws a frame of a replay as the player would see it.
import type { Triangles } from '../../../audit/level.ts';
import type { PageData } from '../page-data.ts';
import { Slot } from './frames.ts';
import { FRAGMENT, Pass, SKY, VERTEX } from './shaders.ts';

const [RINGS, SIDES] = [16, 24];

/** Between the heights of the middles of its ends. */
function makeCapsule(low: number, high: number, radius: number): Triangles {
  const [positions, indices]: number[][] = [[], []];
  for (let ring = 0; ring <= RINGS + 1; ring++) {
    const isUpper = ring > RINGS / 2;
    const pitch = Math.PI * ((isUpper ? ring - 1 : ring) / RINGS - 0.5);
    for (let side = 0; side < SIDES; side++) {
      const [yaw, out] = [(2 * Math.PI * side) / SIDES, radius * Math.cos(pitch)];
      positions.push(
        out * Math.sin(yaw),
        (isUpper ? high : low) + radius * Math.sin(pitch),
        out * Math.cos(yaw),
      );
      const [a, b] = [side, (side + 1) % SIDES].map((it) => ring * SIDES + it);
      if (ring <= RINGS) indices.push(a, b, b + SIDES, a, b + SIDES, a + SIDES);
    }
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

export class PlayerView {
  private readonly program: WebGLProgram;
  private readonly drawLevel: () => void;
  private readonly drawCharacter: () => void;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    geometry: Triangles,
    { bottom, top, radius }: PageData['character'],
  ) {
    const program = (this.program = gl.createProgram());
    for (const [type, source] of [
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ] as const) {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    const middle = (bottom + top) / 2;
    const [low, high] = [Math.min(middle, bottom + radius), Math.max(middle, top - radius)];
    gl.uniform3f(this.uniform('capsule'), low, high, radius);
    this.drawLevel = this.upload(geometry);
    this.drawCharacter = this.upload(makeCapsule(low, high, radius));
    gl.clearColor(SKY[0], SKY[1], SKY[2], 1);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  }

  draw(frame: number[], fades: boolean): void {
    const { gl } = this;
    const canvas = gl.canvas as HTMLCanvasElement;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) =>
      Math.ceil(it * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const zoom = 1 / Math.tan((frame[Slot.fov] * Math.PI) / 360);
    gl.uniform2f(this.uniform('lens'), (zoom * height) / width, zoom);
    gl.uniform3fv(this.uniform('eye'), frame, Slot.eye, 3);
    gl.uniform4fv(this.uniform('rotation'), frame, Slot.rotation, 4);
    gl.uniform3fv(this.uniform('character'), frame, Slot.character, 3);

    gl.uniform1i(this.uniform('fades'), Number(fades));
    gl.uniform3f(this.uniform('offset'), 0, 0, 0);
    gl.uniform1i(this.uniform('pass'), Pass.level);
    gl.disable(gl.CULL_FACE);
    this.drawLevel();

    gl.uniform3fv(this.uniform('offset'), frame, Slot.character, 3);
    gl.enable(gl.CULL_FACE);
    for (const pass of [Pass.hiddenCharacter, Pass.character]) {
      gl.uniform1i(this.uniform('pass'), pass);
      gl.depthFunc(pass === Pass.character ? gl.LESS : gl.GREATER);
      gl.depthMask(pass === Pass.character);
      this.drawCharacter();
    }
  }

  private uniform(name: string): WebGLUniformLocation | null {
    return this.gl.getUniformLocation(this.program, name);
  }

  private upload({ positions, indices }: Triangles): () => void {
    const { gl } = this;
    const array = gl.createVertexArray();
    gl.bindVertexArray(array);
    for (const [target, data] of [
      [gl.ARRAY_BUFFER, positions],
      [gl.ELEMENT_ARRAY_BUFFER, indices],
    ] as const) {
      gl.bindBuffer(target, gl.createBuffer());
      gl.bufferData(target, data, gl.STATIC_DRAW);
    }
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    return () => {
      gl.bindVertexArray(array);
      gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0);
    };
  }
}
