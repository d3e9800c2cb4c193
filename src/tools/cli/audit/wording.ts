// The words that the terminal and the page share.
import type { Finding, Fix, Report } from '../../audit/report.ts';

/** A finding, and whether the baseline has it. */
export type Judged = Finding & { readonly known: boolean };

export const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

export const point = (position: readonly number[]): string => position.map(tenths).join(', ');

export const sentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

export function duration(seconds: number): string {
  if (seconds < 100) return `${tenths(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${tenths(seconds / 3600)} h`;
}

export function sufferedShare({ played, suffered }: Pick<Report, 'played' | 'suffered'>): string {
  const percent = played > 0 ? (100 * suffered) / played : 0;
  return percent > 0 && percent < 0.05 ? 'under 0.1%' : `${tenths(percent)}%`;
}

export function standIns({ madeUp, start }: Pick<Report, 'madeUp' | 'start'>): string {
  const lack = `The scene has no Fathom ${madeUp.join(' or ')}, so the bot used`;
  if (!madeUp.includes('character')) return `${lack} a default one.`;
  const camera = madeUp.includes('camera') ? 'camera' : "the scene's camera";
  return `${lack} a default walker and ${camera}, from ${point(start)}. Give --start to begin elsewhere.`;
}

/** What to enter in the Editor for a fix's volume. */
export function recipe({ volume }: Fix): [string, string][] {
  if (!volume) return [];
  const exact = (values: number[]): string => values.map((it) => Math.round(it * 100) / 100 + 0).join(', ');
  const values = (prefix: string, group: object): [string, string][] =>
    Object.entries(group).flatMap(([name, value]: [string, unknown]): [string, string][] => {
      if (Array.isArray(value)) return [[prefix + name, value.join(', ')]];
      return value && typeof value === 'object'
        ? values(`${prefix}${name}.`, value)
        : [[prefix + name, String(value)]];
    });
  return [
    ['script', volume.script],
    ['position', exact(volume.position)],
    ['rotation', exact([0, volume.yaw, 0])],
    ['half extents', exact(volume.halfExtents)],
    ...values('', volume.attributes),
    ...(volume.waypoints ?? []).map((it, index): [string, string] => [`waypoint ${index + 1}`, exact(it)]),
  ];
}
