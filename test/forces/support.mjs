import { Vec3 } from 'playcanvas';
import { ForceZone } from 'playcanvas-fathom';

/** A box with a ForceZone. `landing` may be a position. */
export function addZone(game, position, size, { landing, rotation, ...properties } = {}) {
  const entity = game.add('Zone', { position, rotation, collision: { halfExtents: new Vec3(size) } });
  if (landing)
    properties.landing = Array.isArray(landing) ? game.add('Landing', { position: landing }) : landing;
  const zone = game.attach(entity, ForceZone, properties);
  const heard = [];
  for (const name of ['enter', 'launch', 'leave'])
    zone.on(name, (visitor) => heard.push(`${name} ${visitor.name}`));
  return { entity, zone, heard };
}

export const push = (direction, speed, rest) => ({
  mode: 'push',
  direction: new Vec3(direction),
  speed,
  ...rest,
});

/** Plays until a script's first `land`, and returns where its entity is in the frame after. */
export function playUntilLanded(game, script, hz = 60) {
  let landed = false;
  script.once('land', () => {
    landed = true;
    script.setInput({});
  });
  for (let i = 0; i < 20 * hz && !landed; i++) game.step(1 / hz);
  expect(landed).toBe(true);
  game.run(0.5, { hz });
  return script.entity.getPosition().clone();
}
