import {
  Asset, // eslint-disable-line no-unused-vars -- The Editor's parser needs the type imported.
  SHADERLANGUAGE_GLSL,
  Script,
  ShaderChunks,
} from 'playcanvas';

const TANK = 'uniform vec3 tankCentre;\nuniform vec3 tankHalf;';

/** Each makes a chunk of the engine's standard material from the original. */
const CHUNKS = {
  litUserDeclarationVS: () => `${TANK}\nuniform float seaTime;`,
  litUserMainEndVS: () => /* glsl */ `
    #if defined(TANK_SWAY) && defined(VERTEX_COLOR)
      vPositionW.xz += vertex_color.a * 0.08 * sin(vPositionW.zx * 1.1 + seaTime * vec2(1.1, 0.8) - vPositionW.y * 2.0);
      gl_Position = matrix_viewProjection * vec4(vPositionW, 1.0);
    #elif defined(TANK_RISE) && defined(VERTEX_COLOR)
      float risen = fract(vertex_color.a + seaTime * 0.22);
      vPositionW.xz += 0.07 * risen * sin(vertex_color.a * vec2(310.0, 470.0) + seaTime * 3.0);
      vPositionW.y += risen * (2.0 * tankHalf.y - 0.15);
      gl_Position = matrix_viewProjection * vec4(vPositionW, 1.0);
    #endif
  `,
  litUserDeclarationPS: () => /* glsl */ `
    ${TANK}
    uniform float seaTime;
    // A shifting net of bright lines, from 0 to 1: the crests of two warped wave fields.
    float seaRipples(vec2 p) {
      p += 0.55 * sin(p.yx * 0.83 + seaTime * vec2(0.6, 0.47));
      p += 0.25 * sin(p.yx * 1.9 - seaTime * vec2(0.7, 0.9));
      float a = sin(p.x) + sin(dot(p, vec2(-0.5, 0.87)) + seaTime * 0.4) + sin(dot(p, vec2(-0.5, -0.87)));
      float b = sin(p.y * 1.31 + 2.0) + sin(dot(p, vec2(1.13, -0.66))) + sin(dot(p, vec2(-1.13, -0.66)) - seaTime * 0.5);
      float lines = 0.6 / (1.0 + 7.0 * abs(a + 0.5)) + 0.6 / (1.0 + 7.0 * abs(b + 0.5));
      return min(1.0, lines * lines * 2.0);
    }

    float tankShafts(vec3 point) {
      float across = point.x + 0.25 * point.y + 0.45 * point.z;
      float beams = sin(across * 4.3 + seaTime * 0.35) + sin(across * 2.3 - seaTime * 0.27 + point.z * 1.5);
      return smoothstep(0.75, 1.05, beams) * smoothstep(-0.8, 1.0, point.y / tankHalf.y);
    }

    // What the water between the eye and a point makes of that point's colour.
    vec3 tankWater(vec3 color, vec3 eye, vec3 point) {
      vec3 ray = normalize(point - eye);
      vec3 nearSides = (-sign(ray) * tankHalf - eye) / ray;
      vec3 farSides = (sign(ray) * tankHalf - eye) / ray;
      float enters = max(max(nearSides.x, nearSides.y), max(nearSides.z, 0.0));
      float leaves = min(min(farSides.x, farSides.y), farSides.z);
      float range = distance(point, eye);
      float wet = min(leaves, range) - enters;
      if (!(wet > 0.0)) return color;

      vec3 front = eye + ray * enters;
      vec3 back = front + ray * wet;
      vec3 water = mix(vec3(0.003, 0.085, 0.3), vec3(0.02, 0.44, 0.66), smoothstep(-1.0, 1.3, back.y / tankHalf.y));
      // The room is all but hidden behind the tank, as glass reflects the bright water back in.
      color = mix(color, water, range > leaves ? 0.98 : 1.0 - exp(-0.045 * wet * wet - 0.03 * wet));
      color += vec3(0.03, 0.075, 0.06) * min(wet, 1.5) * 0.5 * (tankShafts(mix(front, back, 0.35)) + tankShafts(mix(front, back, 0.8)));
      if (enters == nearSides.y) color = mix(color, vec3(0.25, 0.85, 0.95), 0.16 + 0.4 * seaRipples(front.xz * 5.0));
      if (leaves == farSides.y && range > leaves && ray.y > 0.0) color += vec3(0.3, 0.45, 0.35) * (0.15 + seaRipples(back.xz * 5.0));
      return color;
    }
  `,
  endPS: (original) => /* glsl */ `
    vec3 tankPoint = vPositionW - tankCentre;
    #ifdef LIT_NEEDS_NORMAL
      if (all(lessThan(abs(tankPoint), tankHalf))) {
        dDiffuseLight += max(dDiffuseLight - light_globalAmbient, 0.0) * (seaRipples(tankPoint.xz * 8.0 + tankPoint.y) - 0.15);
        #ifdef INSTANCING
          // Fish show their flanks, which the lamp misses.
          dDiffuseLight += litArgs_albedo * 0.5 + 0.4;
        #endif
      }
    #endif
    #ifdef TANK_SHIMMER
      float level = abs(normalize(cross(dFdx(tankPoint), dFdy(tankPoint))).y);
      litArgs_emission *= 1.0 + 1.2 * seaRipples(tankPoint.xz * 2.2) * smoothstep(7.0, 3.0, length(tankPoint.xz)) * level;
    #endif
    ${original.replace('addFog(gl_FragColor.rgb)', 'tankWater(gl_FragColor.rgb, view_position - tankCentre, tankPoint)')}
  `,
};

/** Draws the box that this entity is scaled to as lit water, seen from outside. It has no part in the play. */
export class TankWater extends Script {
  static scriptName = 'tankWater';

  /**
   * The material that sways. A vertex's alpha says how far.
   * @attribute
   * @type {Asset}
   * @resource material
   */
  weed = null;

  /**
   * The material that rises to the surface over and over. A vertex's alpha says when.
   * @attribute
   * @type {Asset}
   * @resource material
   */
  bubbles = null;

  /**
   * The material on which the water's light plays, above and below the tank.
   * @attribute
   * @type {Asset}
   * @resource material
   */
  room = null;

  time = 0;

  initialize() {
    const { graphicsDevice } = this.app;
    const chunks = ShaderChunks.get(graphicsDevice, SHADERLANGUAGE_GLSL);
    for (const [name, make] of Object.entries(CHUNKS)) {
      const original = chunks.get(name);
      chunks.set(name, make(original));
      this.on('destroy', () => chunks.set(name, original));
    }
    const defines = { TANK_SWAY: this.weed, TANK_RISE: this.bubbles, TANK_SHIMMER: this.room };
    for (const [name, { resource }] of Object.entries(defines)) {
      resource.setDefine(name, true);
      resource.update();
    }
    const half = this.entity.getLocalScale().clone().mulScalar(0.5);
    graphicsDevice.scope.resolve('tankCentre').setValue(this.entity.getPosition().toArray());
    graphicsDevice.scope.resolve('tankHalf').setValue(half.toArray());
    this.update(0);
  }

  update(dt) {
    this.app.graphicsDevice.scope.resolve('seaTime').setValue((this.time += dt));
  }
}
