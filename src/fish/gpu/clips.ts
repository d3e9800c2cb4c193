// Which clip plays each of a model's parts, and which cannot be played.
import { Asset, type AnimTrack } from 'playcanvas';
import type { ModelSettings } from '../attributes.ts';

/** Idle, cruise, dash, sick, left and right. Without one, the model keeps its rest pose. */
export type Clips = readonly (AnimTrack | undefined)[];

export const CLIP_NAMES = ['idle', 'cruise', 'dash', 'sick', 'bendLeft', 'bendRight'] as const;
const FISH_PATTERNS = [/idle/i, /cruise|swim/i, /dash|fast/i, /sick/i, /left/i, /right/i];
/** A bird's idle clip has it standing. */
const BIRD_PATTERNS = [/glid|soar/i, /cruise|fly|flap/i, ...FISH_PATTERNS.slice(2)];

/**
 * @param plays whether a clip would show on the model; if `looped`, whether it would keep the model moving
 * @returns also the names of the clips that were wanted and left out
 */
export function chooseClips(
  asset: Asset,
  options: ModelSettings,
  bird: boolean,
  plays: (clip: AnimTrack, looped: boolean) => boolean,
): { clips: Clips; unplayed: string[] } {
  const { animations = [] } = asset.resource as { animations?: Asset[] };
  const tracks = animations.map((it) => it.resource as AnimTrack);
  const patterns = bird ? BIRD_PATTERNS : FISH_PATTERNS;
  const unplayed = new Set<string>();
  const playable = (clip: AnimTrack | undefined, looped: boolean): AnimTrack | undefined =>
    !clip || plays(clip, looped) ? clip : void unplayed.add(clip.name);
  // "Swim fast" and "swim left" are not the cruise.
  const roleOf = ({ name }: AnimTrack): number =>
    [5, 4, 3, 2, 0, 1].find((role) => patterns[role].test(name)) ?? -1;
  const [idle, cruise, dash, sick, left, right] = CLIP_NAMES.map((name, role) => {
    const given = options[name] instanceof Asset ? options[name] : null;
    const track = given?.resource as AnimTrack | undefined;
    if (given && !track?.curves) unplayed.add(given.name);
    return playable(track?.curves ? track : tracks.find((it) => roleOf(it) === role), role === 1);
  });
  const others = [...tracks.filter((it) => roleOf(it) < 0), dash, idle];
  const usual = cruise ?? others.find((it) => it && plays(it, true));
  // With nothing to cruise by, the shader's stroke takes over, and it is worth saying why.
  if (!usual) for (const clip of others) playable(clip, true);
  // A bird with no clip for it glides in its rest pose.
  const clips = [bird ? idle : (idle ?? usual), usual, dash ?? usual, sick, left, right];
  return { clips, unplayed: [...unplayed] };
}
