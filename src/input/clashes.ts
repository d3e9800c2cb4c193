import { perApp } from '../core/per-app.ts';
import type { Bindings } from './claim.ts';
import { CONTROL_NAMES } from './control-names.ts';

export interface CharacterBindings extends Bindings {
  /** Whether they are this entity's, and switched on. */
  plays(entity: object | null): boolean;
}

export const characterBindingsOf = perApp((): CharacterBindings[] => []);

/** Warns of each pair of actions, one of `own` and one of `other`, that a single control works. */
export function reportClashes(own: Bindings, other: Bindings = own, role = 'camera'): void {
  const { path, name: entityName } = other.host.entity;
  const owner = other === own ? '' : ` of the ${role} "${path || entityName}"`;
  own.list.forEach(({ name, controls }, index) => {
    for (const rival of other.list.slice(other === own ? index + 1 : 0)) {
      const shared = controls.filter((it) => rival.controls.includes(it)).map((it) => CONTROL_NAMES[it]);
      if (shared.length === 0) continue;
      own.host.report(
        `controls.${name}`,
        `shares ${shared.join(' and ')} with controls.${rival.name}${owner}, so one press does both`,
        'Bind one of the two to another control, or to None',
      );
    }
  });
}
