import type { Host } from '../../core/host.ts';

/** Physics would fight a character for its entity, so a dynamic rigidbody on it is kinematic while it runs. */
export function keepKinematic<Settings>(host: Host<Settings>): void {
  const { entity } = host;
  let switched = false;
  const check = (): void => {
    if (entity.rigidbody?.type !== 'dynamic') return;
    host.report(
      'rigidbody',
      'is dynamic, so it is made kinematic',
      'Set its type to Kinematic, or remove it',
    );
    entity.rigidbody.type = 'kinematic';
    switched = true;
  };
  check();
  host.each('input', check);
  host.onEnd(() => {
    if (switched && entity.rigidbody) entity.rigidbody.type = 'dynamic';
  });
}
