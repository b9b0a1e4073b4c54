import type { SubjectDto } from '@firstday/backend/api';
import { RecordLink } from './RecordLink';
import { useCan } from './useCan';

export const SUBJECTS = {
  lead: ['leads', 'lead'],
  client: ['clients', 'client'],
  job_role: ['roles', 'role'],
  candidate: ['candidates', 'candidate'],
  proposal: ['proposals', 'proposal'],
} as const;

export function SubjectLink({ subject, label }: { subject: SubjectDto; label?: string | null }) {
  const [resource, noun] = SUBJECTS[subject.type];
  const canOpen = useCan('show', resource);
  return (
    <RecordLink resource={resource} id={subject.id}>
      {label ?? `${canOpen ? 'View' : 'A'} ${noun}`}
    </RecordLink>
  );
}
