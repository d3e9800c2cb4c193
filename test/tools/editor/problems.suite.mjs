import { describeBrowser } from '../../browser/support.mjs';
import { fathom, makeFolder } from '../cli/support.mjs';
import { box, Level, script } from './levels.mjs';
import { projectWith, selectedNames, setValue } from './projects.mjs';
import { open } from './tabs.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';

function faultyLevel() {
  const level = new Level().addPlayer('fathomWalkerController', { limits: { minPitch: 30, maxPitch: -20 } });
  level.entities.Camera.components.camera.projection = 1;
  Object.assign(level.entities.Player.components, {
    collision: box(0.3, 0.3, 0.3),
    rigidbody: { enabled: true, type: 'dynamic' },
  });
  const zone = (attributes) => script('fathomZoomZone', attributes);
  level.add('Shapeless', { script: zone() });
  level.add('Too strong', { collision: box(2, 2, 2), script: zone({ strength: 7 }) });
  level.add('Solid', {
    position: [0, 9, 0],
    collision: box(2, 2, 2),
    rigidbody: { enabled: true, type: 'static' },
    script: zone(),
  });
  level.add('Trigger', { scale: [2, 1, 3], collision: box(2, 2, 2) });
  level.add('Shot', { script: script('fathomCameraShot', { trigger: 'Trigger', lookAt: 'Deleted' }) });
  level.add('Tunnel', {
    collision: box(2, 2, 9),
    script: script('fathomCameraTunnel', { waypoints: ['Floor', null, 'Player'] }),
  });
  return level;
}

describeBrowser('Problems', () => {
  test('lists what fathom check does, and each button mends its mistake in one step of the history', async () => {
    const project = projectWith(faultyLevel().entities);
    const tab = await open({ project });
    const rows = tab.section('Problems').locator('.fathom-problem');
    const build = makeFolder({
      'config.json': JSON.stringify({ assets: {}, scenes: [{ name: 'Level', url: 'level.json' }] }),
      'level.json': JSON.stringify(project),
    });
    const { findings } = JSON.parse((await fathom(['check', build, '--json'])).stdout);
    await rows.first().waitFor();
    expect(await rows.locator('.fathom-note').allInnerTexts()).toEqual(
      findings.map((it) => `${it.attribute} ${it.problem}. ${it.fix}.`),
    );
    expect((await rows.locator('.pcui-button').allInnerTexts()).sort()).toEqual([
      'Add a box',
      'Clear it',
      'Make it kinematic',
      'Remove it',
      'Remove the slot',
      'Resize the box',
      'Swap them',
      'Use 1',
      'Use Perspective',
    ]);
    await rows.filter({ hasText: 'scale of' }).locator('.fathom-note').click();
    expect(await selectedNames(tab)).toEqual(['Trigger']);

    await rows.locator('.pcui-button').evaluateAll((buttons) => buttons.forEach((it) => it.click()));
    await tab.section('Problems').getByText('None in this scene').waitFor();
    const { Trigger, Camera } = (await tab.save()).entities;
    expect(Trigger.components.collision.halfExtents).toEqual([4, 2, 6]);
    expect(Camera.components.script.scripts.fathomOrbitCamera.attributes.limits).toEqual({
      minPitch: -20,
      maxPitch: 30,
    });
    for (let i = 0; i < findings.length; i++) await tab.undo();
    expect((await tab.save()).entities).toEqual(project.entities);
  });

  test("follows edits, shows names as text, and knows when a script's file will not load", async () => {
    const level = new Level().addPlayer();
    level.add('Hint', {
      collision: box(2, 2, 2),
      script: script('fathomCameraHint', { focus: 'Floor' }),
    }).name = MARKUP;
    const project = projectWith(level.entities);
    project.assets.find((it) => it.name === 'fathom-camera-hint.mjs').preload = false;
    const tab = await open({ project });
    const section = tab.section('Problems');
    await section.getByText('Preload it').click();
    await section.getByText('None in this scene').waitFor();
    await setValue(tab, 'Hint', 'components.script.scripts.fathomCameraHint.attributes.focus', null);
    await section.getByText('focus is empty').click();
    expect(await section.innerText()).toContain(`PROBLEMS (1)\n${MARKUP} · CameraHint`);
    expect([await selectedNames(tab), await section.locator('img, .pcui-button').count()]).toEqual([
      [MARKUP],
      0,
    ]);
  });
});
