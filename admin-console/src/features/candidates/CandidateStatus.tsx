import type { CandidateDto } from '@firstday/backend/api';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { CANDIDATE_STATUS } from '../../ui/statuses';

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
      labels={CANDIDATE_STATUS}
      value={candidate.status}
      of={candidate.fullName}
      isBusy={edit.isPending}
      onChange={(status) => edit.mutate({ status })}
    />
  );
}
