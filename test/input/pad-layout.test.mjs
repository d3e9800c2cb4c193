import { PadLayout } from '../../src/input/pad-layout.ts';

/** As browsers report them: the counts of axes and buttons, the right stick's axes, and the triggers' if they are axes. */
const PADS = {
  'a plain pad': [4, 12, [2, 3]],
  'a pad whose triggers share an axis': [5, 10, [3, 4]],
  'a DirectInput pad on Linux': [6, 12, [2, 3]],
  'a DirectInput pad on Windows': [10, 12, [2, 5]],
  'an Xbox pad on Linux': [8, 11, [3, 4], [2, 5]],
  'a DualShock 3 on Linux': [6, 17, [3, 4], [2, 5]],
  'a DualShock 4 on Windows': [10, 14, [2, 5], [3, 4]],
  'a DualSense on Linux': [8, 15, [2, 5], [3, 4]],
  'a pad with its triggers last': [8, 15, [2, 3], [4, 5]],
  'an OnLive pad on Windows': [10, 15, [3, 4], [2, 5]],
};

/** `hold` keeps some axes at new values for a time, and returns the right stick and the triggers. */
function plug([axisCount, buttonCount], first = {}, hz = 60) {
  const axes = Object.assign(Array(axisCount).fill(0), first);
  const layout = new PadLayout({ id: 'pad', axes, buttons: { length: buttonCount } });
  return function hold(values, seconds = 1 / hz) {
    Object.assign(axes, values);
    let sorted;
    for (let frame = 0; frame < seconds * hz; frame++) sorted = layout.read(axes, { realDt: 1 / hz });
    return [...sorted.slice(2)];
  };
}
const all = (axes, value) => Object.fromEntries(axes.map((axis) => [axis, value]));

describe.each(Object.entries(PADS))('%s', (_, pad) => {
  const [, , [x, y], triggers = []] = pad;

  test('has its right stick at once, for as long as it is held, and triggers that do not look', () => {
    const hold = plug(pad, all(triggers, -1));
    expect(hold({})).toEqual([0, 0, 0, 0]);
    expect(hold({ [x]: 0.5, [y]: -0.25 })).toEqual([0.5, -0.25, 0, 0]);
    expect(hold({ [x]: 0, [y]: 0 }, 3)).toEqual([0, 0, 0, 0]);
    expect(hold({ [x]: -1 }, 20)).toEqual([-1, 0, 0, 0]);
    if (triggers.length > 0) {
      expect(hold({ [x]: 0, [triggers[0]]: 0, [triggers[1]]: 1 }, 2)).toEqual([0, 0, 0.5, 1]);
    }
  });

  test.each([30, 144])('is found at %i Hz when triggers read 0 until they are pulled', (hz) => {
    const hold = plug(pad, {}, hz);
    expect(hold({}, 10)).toEqual([0, 0, 0, 0]);
    hold({ [x]: 0.4, [y]: 0.3 }, 0.2);
    hold({ [x]: 0, [y]: 0 }, 1.5);
    expect(hold(all(triggers, 0.8), 0.2).slice(0, 2)).toEqual([0, 0]);
    expect(hold(all(triggers, -1))).toEqual([0, 0, 0, 0]);
    expect(hold({ [x]: 0.5, [y]: -0.25 })).toEqual([0.5, -0.25, 0, 0]);
  });

  test('recovers from a stick that was held as it was plugged in', () => {
    const hold = plug(pad, { ...all(triggers, -1), [x]: -1 });
    hold({}, 0.5);
    expect(hold({ [x]: 0 }, 0.5)).toEqual([0, 0, 0, 0]);
    expect(hold({ [x]: -1 })).toEqual([-1, 0, 0, 0]);
  });
});

test('a D-pad on two axes is neither a stick nor a trigger', () => {
  const hold = plug(PADS['a DirectInput pad on Linux']);
  expect(hold({ 4: -1, 5: -1 }, 2)).toEqual([0, 0, 0, 0]);
  expect(hold({ 4: 0, 5: 1 })).toEqual([0, 0, 0, 0]);
});

test('a pad with two axes has no right stick', () => {
  expect(plug([2, 8])({ 0: 1 })).toEqual([0, 0, 0, 0]);
});
