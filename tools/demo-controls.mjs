const DEVICES = ['Keyboard and mouse', 'Gamepad', 'Touch'];
/** What a level lists: a label, a script, the fields of its controls, and any other script that the level must hold. */
const ACTIONS = [
  ['Swim', 'fathomDiverController', ['swim']],
  ['Steer', 'fathomDiverController', ['steerLeft', 'steerRight']],
  ['Up, down', 'fathomDiverController', ['pitchUp', 'pitchDown']],
  ['Boost', 'fathomDiverController', ['boost']],
  ['Flip', 'fathomDiverController', ['flip']],
  ['Grab', 'fathomDiverController', ['grab']],
  ['Move', 'fathomWalkerController', ['forward', 'left', 'back', 'right']],
  ['Sprint', 'fathomWalkerController', ['sprint']],
  ['Jump', 'fathomWalkerController', ['jump']],
  ['Crouch', 'fathomWalkerController', ['crouch']],
  ['Dash', 'fathomWalkerController', ['dash']],
  ['Look', 'fathomOrbitCamera', ['mouseLook', 'touchLook', 'lookUp', 'lookLeft', 'lookDown', 'lookRight']],
  ['Zoom', 'fathomOrbitCamera', ['wheelZoom', 'touchLook', 'stepIn', 'stepOut']],
  ['Reset view', 'fathomOrbitCamera', ['reset']],
  ['Lock on', 'fathomOrbitCamera', ['lockOn'], 'fathomLockOnTarget'],
  ['First person', 'fathomOrbitCamera', ['firstPerson'], 'fathomWalkerController'],
  ['Free camera', 'fathomOrbitCamera', ['freeCamera']],
  ['Debug view', 'fathomDebugOverlay', ['toggle']],
  ['Pick a slider', 'fathomDebugOverlay', ['previous', 'next']],
  ['Move it', 'fathomDebugOverlay', ['less', 'more']],
];
const MOUSE_LOOK = { drag: 'Drag', leftDrag: 'Left drag', rightDrag: 'Right drag', lock: 'Click, move' };

/** A control's device, as an index into DEVICES, and its name for a player. */
function describe(control, label) {
  if (control.startsWith('TouchStick')) return [2, 'Stick'];
  if (control.startsWith('Touch')) return [2, label];
  if (/^(Left|Right)Stick/.test(control)) return [1, control.replace(/Stick.*/, ' stick')];
  if (/^Pad(Up|Down|Left|Right)$/.test(control)) return [1, 'D-pad'];
  if (control.startsWith('Pad')) return [1, control.slice('Pad'.length)];
  if (control === 'Backquote') return [0, '` (backquote)'];
  return [0, control.replace(/^(Key|Digit|Arrow)/, '')];
}

function controlsOf(field, values, label) {
  const value = values[field];
  if (value === undefined) throw new Error(`The demo lists the control "${field}", which no longer exists.`);
  if (field === 'mouseLook') return [[0, MOUSE_LOOK[value]]];
  if (field === 'wheelZoom') return [[0, value > 0 && 'Wheel']];
  if (field === 'touchLook') return [[2, value && (label === 'Zoom' ? 'Pinch' : 'Drag')]];
  if (value === 'None') return [];
  return value.split(' ').map((control) => describe(control, label));
}

function row(label, fields, values) {
  const cells = DEVICES.map((_, device) => {
    const names = fields.map((it) => controlsOf(it, values, label).find(([on]) => on === device)?.[1]);
    return `<td>${[...new Set(names.filter(Boolean))].join(', ')}</td>`;
  });
  if (cells.every((it) => it === '<td></td>')) return [];
  return `<tr><th>${label}</th>${cells.join('')}</tr>`;
}

/** An HTML table of a level's controls, with the first binding on each device. */
export function controlsTable(level, { entities }, scripts) {
  const enabled = Object.values(entities).filter((it) => it.enabled);
  // Reversed, so that the player's script counts, and not that of a bystander further down.
  const held = Object.assign({}, ...enabled.map((it) => it.components.script?.scripts).reverse());
  const rows = ACTIONS.flatMap(([label, script, fields, companion = script]) => {
    if (!held[script] || !held[companion]) return [];
    const { schema } = scripts.find(({ name }) => name === script).attributes.controls;
    const defaults = Object.fromEntries(schema.map((field) => [field.name, field.default]));
    return row(label, fields, { ...defaults, ...held[script].attributes.controls });
  });
  if (held.gun) {
    rows.push('<tr><th>Aim, in the gallery</th><td>Right button, F</td><td>LT</td><td>Aim</td></tr>');
    rows.push('<tr><th>Fire</th><td>Click, G</td><td>RT</td><td>Fire</td></tr>');
  }
  if (held.cameraSwap) rows.push('<tr><th>Swap camera</th><td>C</td><td>X</td><td>Camera</td></tr>');
  const head = `<tr><td></td>${DEVICES.map((it) => `<th>${it}</th>`).join('')}</tr>`;
  const next = '<tr><th>Level</th><td>1, 2, 3</td><td>Start</td><td>Menu</td></tr>';
  return `<table data-level="${level}" hidden>${head}${rows.join('')}${next}</table>`;
}
