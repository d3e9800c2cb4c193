// Makes an audit's change in the open scene, as one step of the Editor's history.
import { Mat4, Quat, Vec3 } from 'playcanvas';
import type { Change, NewVolume } from '../../audit/report.ts';
import { api, type EditorEntity } from '../api.ts';
import { attributePath, edit, type Change as Edit } from '../edit.ts';
import type { Kit } from '../kit.ts';
import { withDefaults } from '../values.ts';

const stored = ({ x, y, z }: Vec3): number[] => [x, y, z].map((it) => Number(it.toFixed(4)) + 0);

/** The engine's own angles write a turn past 90 degrees as two flips. */
function anglesOf(rotation: Quat): Vec3 {
  const { x, y, z, w } = rotation;
  if (Math.hypot(x, z) > 1e-6) return rotation.getEulerAngles();
  return new Vec3(0, (Math.atan2(2 * y * w, w * w - y * y) * 180) / Math.PI, 0);
}

function addVolume(kit: Kit, volume: NewVolume, id: string): void {
  const { entities, schema } = api();
  const root = entities.root?.viewportEntity;
  if (!root) return;
  const { name, halfExtents, script, waypoints = [] } = volume;
  const [position, rotation] = [new Vec3(volume.position), new Quat().setFromEulerAngles(0, volume.yaw, 0)];
  const toRoot = root.getWorldTransform().clone().invert();
  const toVolume = new Mat4().setTRS(position, rotation, Vec3.ONE).invert();
  const children = waypoints.map((it, index) => ({
    name: `Waypoint ${index + 1}`,
    resource_id: crypto.randomUUID(),
    position: stored(toVolume.transformPoint(new Vec3(it))),
  }));
  const listed = children.length > 0 ? { waypoints: children.map((it) => it.resource_id) } : {};
  const attributes = withDefaults(Object.values(kit.schemas[script] ?? {}), {
    ...volume.attributes,
    ...listed,
  });
  const component = (type: string, data: object): object => ({
    ...schema.components.getDefaultData(type),
    ...data,
  });
  entities.create({
    name,
    resource_id: id,
    position: stored(toRoot.transformPoint(position)),
    rotation: stored(anglesOf(root.getRotation().clone().invert().mul(rotation))),
    scale: stored(Vec3.ONE.clone().div(root.getLocalScale())),
    components: {
      collision: component('collision', { type: 'box', halfExtents }),
      script: component('script', { order: [script], scripts: { [script]: { enabled: true, attributes } } }),
    },
    children,
  });
}

const tagsOf = (item: EditorEntity): string[] => item.get('tags') as string[];

/** One change on offer. It looks at the scene each time, so it follows undo, redo and edits by hand. */
export class Proposal {
  private readonly volumeId = crypto.randomUUID();

  constructor(private readonly change: Change) {}

  get isApplied(): boolean {
    if (this.change.volume) return !!api().entities.get(this.volumeId);
    return this.edits()?.length === 0;
  }

  /** Why it cannot be applied, if that is so. */
  get obstacle(): string | undefined {
    const { volume } = this.change;
    if (!volume) return this.edits() ? undefined : 'What it changes is gone from the scene.';
    if (api().assets.getAssetForScript(volume.script)) return undefined;
    return "It needs Fathom's scripts. Press the button under Install.";
  }

  apply(kit: Kit): void {
    const { volume, kind } = this.change;
    if (this.isApplied || this.obstacle) return;
    if (volume) addVolume(kit, volume, this.volumeId);
    else edit(`Fathom: apply ${kind}`, this.edits() ?? []);
  }

  /** Those that are still to make. Null if there is nothing left to make them on. */
  private edits(): Edit[] | null {
    const { tag, setting } = this.change;
    const { entities } = api();
    if (tag) {
      const items = tag.entities.flatMap(({ id }) => entities.get(id) ?? []);
      const bare = items.filter((it) => !tagsOf(it).includes(tag.name));
      if (items.length === 0) return null;
      return bare.map((item) => ({ item, path: 'tags', value: [...tagsOf(item), tag.name] }));
    }
    const item = setting && entities.get(setting.entity.id);
    if (!item?.has(`components.script.scripts.${setting?.script}`) || !setting) return null;
    const path = attributePath(setting.script, setting.attribute);
    return item.get(path) === setting.value ? [] : [{ item, path, value: setting.value }];
  }
}
