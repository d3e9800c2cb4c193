// The replay's look: a grey-box level with a grid of metres, and a capsule.
export const SKY = [0.62, 0.74, 0.84];

export const VERTEX = `#version 300 es
uniform vec3 eye;
uniform vec4 rotation;
uniform vec2 lens;
uniform vec3 offset;
layout(location = 0) in vec3 position;
// From the eye, which keeps the normals exact far from the origin.
out vec3 ray;
const float NEAR = 0.04;

void main() {
  ray = position + offset - eye;
  vec3 view = ray + 2.0 * cross(rotation.xyz, cross(rotation.xyz, ray) - rotation.w * ray);
  gl_Position = vec4(view.xy * lens, -view.z - 2.0 * NEAR, -view.z);
}`;

export const Pass = { level: 0, character: 1, hiddenCharacter: 2 } as const;

export const FRAGMENT = `#version 300 es
precision highp float;
uniform vec3 eye;
uniform vec3 character;
// The heights of the middles of the capsule's ends, and its radius.
uniform vec3 capsule;
uniform int pass;
uniform bool fades;
in vec3 ray;
out vec4 colour;
const vec3 SKY = vec3(${SKY.join()});
const vec3 SUN = normalize(vec3(-0.5, 0.8, 0.3));

void main() {
  vec3 point = eye + ray;
  vec3 normal = normalize(cross(dFdx(ray), dFdy(ray)));
  vec3 fromAxis = point - character - vec3(0, clamp(point.y - character.y, capsule.x, capsule.y), 0);
  vec3 lines = abs(fract(point + 0.5) - 0.5) / max(fwidth(point), 1e-5);
  // A face shows no lines across the axis that it looks along.
  lines += 9.0 * step(0.7, abs(normal));
  float grid = (1.0 - min(min(min(lines.x, lines.y), lines.z), 1.0)) * exp(-length(ray) / 18.0);

  // The geometry does not say which solids fade, so all that is in the way does.
  vec3 sight = character + vec3(0, capsule.y, 0) - eye;
  float along = dot(ray, sight) / dot(sight, sight);
  bool inTheWay = along < 1.0 && length(ray - along * sight) < 1.5 && point.y > character.y + capsule.x;
  if (fades && pass == ${Pass.level} && inTheWay && any(greaterThan(mod(gl_FragCoord.xy, 2.0), vec2(1)))) discard;

  vec3 paint = mix(vec3(0.60, 0.67, 0.76), vec3(0.36, 0.60, 0.62), smoothstep(0.5, 0.8, normal.y));
  paint *= 1.0 - 0.3 * grid;
  float under = length(fromAxis * vec3(1, 0.25, 1)) / capsule.z;
  paint *= 1.0 - 0.45 * (1.0 - smoothstep(0.6, 1.6, under)) * max(normal.y, 0.0) * step(point.y, character.y + capsule.x);
  if (pass != ${Pass.level}) {
    paint = vec3(1.15, 0.68, 0.26);
    normal = normalize(fromAxis);
  }
  float sun = 0.5 + 0.5 * dot(normal, SUN);
  vec3 light = mix(vec3(0.34, 0.42, 0.56), vec3(1.0, 0.97, 0.9), sun) + 0.2 * abs(dot(normal, normalize(ray)));
  vec3 lit = mix(SKY, paint * light, exp(-length(ray) / 70.0));
  colour = pass == ${Pass.hiddenCharacter} ? vec4(1, 0.62, 0.25, 0.35) : vec4(lit, 1);
}`;
