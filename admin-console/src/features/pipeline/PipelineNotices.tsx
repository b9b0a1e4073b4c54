import type { JobRoleDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { Notice } from '../../ui/Notice';
import { AnswerRemaining } from '../answers/AnswerRemaining';
import { ConfirmStartButton } from '../placements/ConfirmStartButton';
import { useResumes } from '../resumes/useResumes';
import { FilledNotice } from '../roles/FilledNotice';
import { type RolePart, rolePath } from '../roles/paths';

/** What the role is waiting on, unless the view below shows it. */
export function PipelineNotices({ role, view }: { role: JobRoleDto; view: RolePart }) {
  const watched = { enabled: role.progress.shortlisted > 0 };
  const hires = useRecords(
    'matches',
    { filter: { jobRoleId: role.id, awaitsStartDate: true } },
    watched,
  ).data;
  const interviews =
    useRecords('interviews', { filter: { jobRoleId: role.id, status: 'proposed' } }, watched)
      .total ?? 0;
  const resumes = useResumes(null, role.id).total ?? 0;
  const goTo = (part: RolePart, label: string) => (
    <Button size="small" component={Link} to={rolePath(role.id, part)}>
      {label}
    </Button>
  );
  return (
    <>
      <FilledNotice role={role} />
      <AnswerRemaining role={role} />
      {role.progress.isReplacementOwed && (
        <Notice severity="info">
          The next hire is a replacement under the guarantee, with no fee.
        </Notice>
      )}
      {view !== 'shortlist' &&
        hires?.map((match) => (
          <Notice key={match.id} severity="warning" action={<ConfirmStartButton match={match} />}>
            {match.candidate.fullName} is hired, with no start date.
          </Notice>
        ))}
      {view !== 'shortlist' && interviews > 0 && (
        <Notice severity="warning" action={goTo('shortlist', 'See times')}>
          The client has proposed times for {count(interviews, 'interview')}.
        </Notice>
      )}
      {view !== 'add' && resumes > 0 && (
        <Notice severity="info" action={goTo('add', 'Confirm')}>
          {count(resumes, 'resume is', 'resumes are')} waiting to join this pipeline.
        </Notice>
      )}
    </>
  );
}
