import type { SubjectDto } from '@firstday/backend/api';
import { RecordLink } from './RecordLink';

export const SUBJECTS = {
  lead: ['leads', 'lead'],
  client: ['clients', 'client'],
  job_role: ['roles', 'role'],
  candidate: ['candidates', 'candidate'],
  proposal: ['proposals', 'proposal'],
} as const;

export function SubjectLink({ subject, label }: { subject: SubjectDto; label?: string | null }) {
  const [resource, noun] = SUBJECTS[subject.type];
  return (
    <RecordLink resource={resource} id={subject.id}>
      {label ?? `View ${noun}`}
    </RecordLink>
  );
}
