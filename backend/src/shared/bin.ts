/** The kinds of record that can be restored after they are deleted. */
import type { Permission } from './permissions.js';

export const RESTORE_DAYS = 30;

/** More than this many deleted at once are listed as one line, so that they bury no others. */
export const MOST_UNFOLDED = 10;

export const BIN_KINDS = ['lead', 'candidate', 'role'] as const;
export type BinKind = (typeof BIN_KINDS)[number];

export const BIN_PERMISSIONS: Record<BinKind, Permission> = {
  lead: 'leads.manage',
  candidate: 'hiring.manage',
  role: 'hiring.manage',
};
