import { type BinKind, RESTORE_DAYS } from '@firstday/backend/bin';

/** The resource of each kind of record that can be restored. */
export const RESOURCE_OF = { lead: 'leads', candidate: 'candidates', role: 'roles' } as const;

const KINDS: BinKind[] = ['lead', 'candidate', 'role'];

export const binKindOf = (resource: string | undefined) =>
  KINDS.find((kind) => RESOURCE_OF[kind] === resource);

/** For a dialog that asks before deleting. */
export const mayRestore = (them: string) =>
  `You can restore ${them} from Recently deleted for ${RESTORE_DAYS} days.`;
