// What the command packs into the report's page, and the page unpacks.
import type { Report } from '../../audit/report.ts';
import type { Judged } from './wording.ts';

export type PageData = Omit<Report, 'geometry' | 'findings'> & { readonly findings: Judged[] };

/** The ids of the elements that hold them, each gzipped and in Base64. */
export const PACKS = { report: 'report', positions: 'positions', indices: 'indices' } as const;
