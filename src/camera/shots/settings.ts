import type { Vec3 } from 'playcanvas';
import {
  anyNumber,
  atLeast,
  between,
  choice,
  entities,
  entity,
  flag,
  group,
  text,
  vector,
  type SetupRules,
} from '../../core/attributes/rules.ts';

export interface RailSettings {
  drive: 'time' | 'nearest';
  duration: number;
  lead: number;
  lag: number;
  faceForward: boolean;
}

export interface GroupSettings {
  fit: 'move' | 'zoom';
  padding: number;
}

/** The attributes of `CameraShot`, where their meanings are given. */
export interface ShotSettings {
  blendIn: number;
  blendOut: number;
  hold: number;
  fov: number;
  playOnStart: boolean;
  trigger: object | null;
  event: string;
  onlyOnce: boolean;
  pausePlayer: boolean;
  watchSubject: boolean;
  lookAt: object | null;
  lookOffset: Vec3;
  group: readonly object[];
  framing: GroupSettings;
  waypoints: readonly object[];
  rail: RailSettings;
  priority: number;
  handOver: boolean;
  camera: object | null;
  keepCollider: boolean;
}

export const shotRules: SetupRules<ShotSettings> = {
  fields: {
    blendIn: anyNumber,
    blendOut: anyNumber,
    hold: atLeast(0),
    fov: between(0, 170),
    playOnStart: flag,
    trigger: entity,
    event: text,
    onlyOnce: flag,
    pausePlayer: flag,
    watchSubject: flag,
    lookAt: entity,
    lookOffset: vector,
    group: entities,
    framing: group<GroupSettings>({ fit: choice('move', 'zoom'), padding: atLeast(0.01) }),
    waypoints: entities,
    rail: group<RailSettings>({
      drive: choice('time', 'nearest'),
      duration: atLeast(0.01),
      lead: anyNumber,
      lag: atLeast(0),
      faceForward: flag,
    }),
    priority: anyNumber,
    handOver: flag,
    camera: entity,
    keepCollider: flag,
  },

  reconcile(settings, report) {
    const { waypoints, pausePlayer, trigger, hold } = settings;
    if (pausePlayer && trigger && hold === 0) {
      report('pausePlayer', 'would keep the player in the trigger for ever, so it is ignored', 'Set a hold');
      settings.pausePlayer = false;
    }
    if (waypoints.length !== 1) return;
    report('waypoints', 'has only one point, so there is no rail', 'Add a second, or remove it');
  },
};
