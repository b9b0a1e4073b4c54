import type { LeadDto } from '@firstday/backend/api';
import { NotesButton } from '../activity/NotesButton';
import { DeleteLead } from './DeleteLead';
import { RemindButton } from './RemindButton';

export function LeadActions({ lead }: { lead: LeadDto }) {
  return (
    <>
      <NotesButton type="lead" id={lead.id} name={lead.fullName} label="Notes" />
      <RemindButton lead={lead} size="small" variant="text" />
      <DeleteLead lead={lead} isSmall />
    </>
  );
}
