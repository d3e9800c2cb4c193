import type { Entity } from 'playcanvas';
import type { CameraEffect } from '../causes.ts';
import type { CameraCut, CameraExplanation } from '../cause-log.ts';
import { element } from './dom.ts';

/** For stages whose own name, in words, would not tell a designer what acts. */
const STAGES: Readonly<Record<string, string>> = {
  pivot: 'Ceiling',
  goals: 'Following the target',
  modeAngles: 'Mode turning the view',
  crosshair: 'Holding the crosshair',
  zones: 'Dead and soft zones',
  byPitch: 'Distance by pitch',
  keepUp: 'Keeping up with a launch',
  hints: 'Hint',
  tunnels: 'Tunnel',
  zoomZones: 'Zoom zone',
  reach: 'Granting wishes',
  turn: 'Automatic turn',
  tilt: 'Automatic tilt',
  lockFraming: 'Lock-on',
  boom: 'Boom shortened',
  dodge: 'Dodging',
  clearance: 'Pushed clear',
  travel: 'Going round',
  occluders: 'Faded',
  cutaway: 'Coming in past a wall',
  projection: 'Orthographic',
  bounds: 'Bounds',
  sideOn: 'Keeping to its plane',
  blender: 'Shot or blend',
  dialogue: 'Dialogue framing',
};
const VIEWS = {
  orbit: 'orbit',
  shot: 'shot',
  firstPerson: 'first person',
  freeCamera: 'free camera',
  customCamera: 'custom camera',
};
const CUTS = {
  snap: 'snap(), or a mode with no blend',
  teleport: 'teleport',
  blocked: 'no way round',
  shot: 'shot',
};

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const names = (entities: readonly Entity[]): HTMLElement =>
  element('b', '', entities.map((it) => it.name).join(', '));

function titleOf(stage: string): string {
  const words = stage.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  if (stage.startsWith('after')) return `Delegate ${words}`;
  return STAGES[stage] ?? words[0].toUpperCase() + words.slice(1);
}

function describe({ what, amount, unit }: CameraEffect): string {
  return unit === 'm' ? `${what} ${amount.toFixed(2)} m` : `${what} ${amount.toFixed(1)}${unit}`;
}

function cutRow({ reason, entities, age }: CameraCut): HTMLElement {
  const what = element('span', '', `Cut: ${CUTS[reason]} `, names(entities));
  return element('div', 'fathom-row', what, element('span', '', `${Math.floor(age)} s ago`));
}

/** Says why the camera does what it does. */
export class Why {
  private readonly status = element('div', 'fathom-status');
  private readonly causes = element('div', 'fathom-causes');
  private readonly cuts = element('div', 'fathom-cuts');
  readonly root = element('div', 'fathom-why', this.status, this.causes, this.cuts);

  /** @param pick gets the entities that may be tuned to change a cause, likeliest first */
  constructor(private readonly pick: (entities: Entity[]) => void) {}

  show(explanation: CameraExplanation | null): void {
    const { camera, causes = [], cuts = [] } = explanation ?? {};
    this.status.replaceChildren(
      ...(explanation ? this.statusOf(explanation) : ['No OrbitCamera is running.']),
    );
    const rows = causes.map(({ stage, entities, weight, effects, age }) => {
      const what = element('span', '', `${titleOf(stage)} `, names(entities));
      if (weight !== null) what.append(` ${percent(weight)}`);
      const amounts = element('span', '', effects.map(describe).join(', '));
      const row = element('div', age > 0 ? 'fathom-row fathom-ended' : 'fathom-row', what, amounts);
      row.style.setProperty('--weight', percent(weight ?? 0));
      // A row is replaced too often to last until a click ends.
      row.addEventListener('pointerdown', () => this.pick(camera ? [...entities, camera] : entities));
      return row;
    });
    this.causes.replaceChildren(...(rows.length > 0 || !camera ? rows : ['Nothing is acting on it.']));
    this.cuts.replaceChildren(...cuts.map(cutRow));
  }

  private statusOf({ camera, view, shot, blending, following, lock }: CameraExplanation): (Node | string)[] {
    const locked = lock > 0.005 ? `, locked ${percent(lock)}` : '';
    const mode = following > 0 ? `following ${percent(following)}` : 'freed by the player';
    return [
      names([camera]),
      `: ${blending ? 'blending to ' : ''}${VIEWS[view]}`,
      ...(shot ? [' ', names([shot])] : [`, ${mode}${locked}`]),
    ];
  }
}
