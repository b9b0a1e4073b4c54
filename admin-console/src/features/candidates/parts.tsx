import type { CandidateDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { Row } from '../../ui/Row';
import { CANDIDATE_STATUS } from '../../ui/statuses';
import { Tag } from '../../ui/Tag';
import { InterviewsToCancel } from '../shortlists/cancellations';

interface CandidateProps {
  candidate: CandidateDto;
}

export function CandidateStatus({ candidate }: CandidateProps) {
  const edit = useRecordEdit(candidate, {
    failure: 'Failed to update candidate status',
    success: ({ fullName, status }) => `${fullName} is now ${status}`,
  });
  return (
    <StatusSelect
      looks={CANDIDATE_STATUS}
      value={candidate.status}
      of={candidate.fullName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}

export const ResumeTag = ({ candidate }: CandidateProps) =>
  candidate.resumeUrl ? <Tag tone="success">Available</Tag> : <Tag>Missing</Tag>;

export function Skills({ skills, atMost = Infinity }: { skills: string[]; atMost?: number }) {
  return (
    <Row sx={{ gap: 0.5 }}>
      {skills.slice(0, atMost).map((skill) => (
        <Tag key={skill}>{skill}</Tag>
      ))}
      {skills.length > atMost && `+${skills.length - atMost} more`}
    </Row>
  );
}

export const DELETES = 'Their resumes, applications, shortlist places, notes and history go too.';

export const DeleteCandidate = ({ candidate, isSmall }: CandidateProps & { isSmall?: boolean }) => (
  <DeleteButton id={candidate.id} noun="Candidate" name={candidate.fullName} isSmall={isSmall}>
    <p>{DELETES} This cannot be undone.</p>
    <InterviewsToCancel of={{ candidateId: candidate.id }} />
  </DeleteButton>
);
