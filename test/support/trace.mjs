// Scaffolding for a redesign. With TRACES set to a folder, every frame of every test is compared with the one
// recorded there by a run with RECORD=1: cameras, characters and a sample of each school.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { AppBase } from 'playcanvas';

const { TRACES, RECORD } = process.env;
const TOLERANCE = 1e-6;

function sample(app, numbers) {
  const pose = (entity) =>
    numbers.push(...entity.getPosition().toArray(), ...entity.forward.toArray(), ...entity.up.toArray());
  for (const {
    entity,
    fathomDiverController,
    fathomWalkerController,
    fathomFishSchool,
    fathomOrbitCamera,
  } of app.systems.script._components.items) {
    if (fathomDiverController || fathomWalkerController || fathomOrbitCamera) pose(entity);
    if (fathomOrbitCamera)
      numbers.push(entity.camera?.fov ?? 0, entity.camera?.nearClip ?? 0, fathomOrbitCamera.cuts);
    for (const fish of fathomFishSchool ? [0, 1, 7] : [])
      numbers.push(...fathomFishSchool.getPosition(fish).toArray());
  }
}

if (TRACES) {
  const { update } = AppBase.prototype;
  const seen = new Map();
  let numbers = [];
  AppBase.prototype.update = function (dt) {
    update.call(this, dt);
    if (this.systems?.script) sample(this, numbers);
  };
  afterEach(() => {
    const name = expect.getState().currentTestName;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const now = Float64Array.from(numbers);
    numbers = [];
    if (now.length === 0) return;
    const file = `${TRACES}/${createHash('sha1')
      .update(`${name}${seen.get(name)}`)
      .digest('hex')}`;
    if (RECORD) return writeFileSync(file, now);
    if (!existsSync(file)) return appendFileSync(`${TRACES}.log`, `unrecorded\t${name}\n`);
    const then = new Float64Array(new Uint8Array(readFileSync(file)).buffer);
    const first = now.findIndex((it, i) => !Object.is(it, then[i]) && !(Math.abs(it - then[i]) <= TOLERANCE));
    const worst = now.reduce((most, it, i) => Math.max(most, Math.abs(it - then[i]) || 0), 0);
    appendFileSync(`${TRACES}.log`, `${worst}\t${now.length}\t${name}\n`);
    if (first >= 0 || now.length !== then.length)
      throw new Error(
        `The trace differs from number ${first} of ${now.length} (${then.length}): ${now[first]} for ${then[first]}. The worst is ${worst}.`,
      );
  });
}
