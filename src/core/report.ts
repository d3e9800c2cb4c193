/**
 * What a mistake rests on besides the entity's own set-up. `fathom check` runs a scene without its assets or its code,
 * and leaves out a mistake whose basis may be different in the game.
 */
export type Basis = 'ammo' | 'player' | 'ground' | 'surroundings' | 'bones';

/** Takes one mistake in a set-up. `problem` continues the attribute's name; `fix` is an instruction. */
export type Report = (attribute: string, problem: string, fix: string, basis?: Basis) => void;
