const is = (parameterName, value) => ({ parameterName, predicate: 'EQUAL_TO', value });
const above = (parameterName, value) => ({ parameterName, predicate: 'GREATER_THAN', value });
const atMost = (parameterName, value) => ({ parameterName, predicate: 'LESS_THAN_EQUAL_TO', value });

const onFoot = [is('onFoot', true), is('dashing', false)];
const crouched = [is('onFoot', true), is('crouching', true)];
const onLand = [...onFoot, is('crouching', false), is('grounded', true)];
const aloft = [...onFoot, is('crouching', false), is('grounded', false)];
const inAir = [...aloft, is('airJumping', false)];
const ahead = (least, most) => [...onLand, is('direction', 0), above('gait', least), atMost('gait', most)];

/** When each state plays, and the seconds over which it fades in. No two hold at once. */
const STATES = {
  Idle: [[...onLand, atMost('gait', 0)], 0.16],
  Walk: [ahead(0, 0.5), 0.16],
  Run: [ahead(0.5, 1.4), 0.16],
  Sprint: [ahead(1.4, 2), 0.25],
  StrafeRight: [[...onLand, is('direction', 1)], 0.16],
  Backpedal: [[...onLand, is('direction', 2)], 0.16],
  StrafeLeft: [[...onLand, is('direction', 3)], 0.16],
  Crouch: [[...crouched, atMost('gait', 0)], 0.16],
  CrouchWalk: [[...crouched, above('gait', 0)], 0.16],
  Dash: [[is('onFoot', true), is('dashing', true), is('crouching', false)], 0.06],
  AirJump: [[...aloft, is('airJumping', true)], 0.05],
  Jump: [[...inAir, above('verticalSpeed', 0)], 0.1],
  Fall: [[...inAir, atMost('verticalSpeed', 0)], 0.3],
  // At once, because the entity's origin goes from the feet to the chest.
  Swim: [[is('onFoot', false)], 0],
};
/** The character stands up out of the water in this many seconds, as WalkerController turns its entity upright. */
const STAND_TIME = 0.3;
const PARAMETERS = [
  ['gait', 'FLOAT', 0],
  ['direction', 'INTEGER', 0],
  ['verticalSpeed', 'FLOAT', 0],
  ['grounded', 'BOOLEAN', true],
  ['crouching', 'BOOLEAN', false],
  ['dashing', 'BOOLEAN', false],
  ['airJumping', 'BOOLEAN', false],
  ['onFoot', 'BOOLEAN', false],
];

/** The graph as the Editor stores one. It has plain states, because the Editor cannot edit a blend tree. */
export function makeStateGraph() {
  const names = ['START', 'ANY', 'END', ...Object.keys(STATES)];
  const states = names.map((name, id) => ({
    name,
    id,
    ...(id > 2 && { speed: 1, loop: true }),
    ...(name === 'Idle' && { defaultState: true }),
    nodeType: [3, 4, 5][id] ?? 1,
    posX: id > 2 ? 450 : 50,
    posY: 50 + 80 * (id > 2 ? id - 3 : 3 * id),
  }));
  const between = (from, to, conditions, time) => ({
    from: names.indexOf(from),
    to: names.indexOf(to),
    time,
    exitTime: null,
    interruptionSource: 'NEXT_STATE',
    edgeType: from === 'ANY' ? 3 : 1,
    conditions: { ...conditions },
  });
  const transitions = [
    { ...between('START', 'Idle', [], 0), defaultTransition: true },
    ...Object.entries(STATES).flatMap(([name, [conditions, time]]) => [
      between('ANY', name, conditions, time),
      ...(name === 'Swim' ? [] : [between('Swim', name, conditions, STAND_TIME)]),
    ]),
  ];
  const ids = (list) => [...list.keys()];
  return {
    layers: {
      0: {
        name: 'Base',
        states: ids(states),
        transitions: ids(transitions),
        blendType: 'OVERWRITE',
        weight: 1,
      },
    },
    states: { ...states },
    transitions: { ...transitions },
    parameters: { ...PARAMETERS.map(([name, type, value]) => ({ name, type, value })) },
  };
}
