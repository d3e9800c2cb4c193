/** What the Editor's parser found of an attribute, beyond its rule. */
export interface Hint {
  readonly description?: string;
  readonly type?: string;
  readonly array?: boolean;
  readonly assetType?: string;
  readonly min?: number;
  readonly max?: number;
}

/** By script name, and then by a name such as "distance", "follow" or "follow.lag". */
export const hints: Record<string, Record<string, Hint | undefined> | undefined>;
