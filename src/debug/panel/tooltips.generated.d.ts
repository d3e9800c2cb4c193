/** By script name, and then by a name such as "distance", "follow" or "follow.lag". */
export const tooltips: Record<string, Record<string, string | undefined> | undefined>;
export const sliderRanges: Record<string, Record<string, [number, number] | undefined> | undefined>;
