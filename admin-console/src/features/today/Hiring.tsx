import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/RecordPage';
import { Line } from '../../ui/record/Related';
import { When } from '../../ui/text';
import { ApplicationNotes } from '../applications/ApplicationNotes';
import { ApplicationActions } from '../applications/parts';
import { InterviewActions, InterviewTimes } from '../shortlists/interviews';
import { Rest, Total } from './parts';

export function ToConfirm({ today: { toConfirm, toConfirmTotal } }: { today: TodayDto }) {
  if (toConfirmTotal === 0) return null;
  return (
    <Panel title="Interviews to confirm" action={<Total of={toConfirmTotal} />}>
      {toConfirm.map((one) => (
        <Line
          key={one.id}
          resource="roles"
          id={one.jobRoleId}
          name={`${one.candidateName} for ${one.roleTitle} at ${one.clientName}`}
          detail={<InterviewTimes interview={one} />}
          end={<InterviewActions interview={one} />}
        />
      ))}
    </Panel>
  );
}

export function ToReview({ today: { toReview, toReviewTotal } }: { today: TodayDto }) {
  if (toReviewTotal === 0) return null;
  return (
    <Panel title="Applicants to review" action={<Total of={toReviewTotal} />}>
      {toReview.map((one) => (
        <Line
          key={one.id}
          resource="candidates"
          id={one.candidateId}
          name={one.fullName}
          detail={
            <>
              {one.roleTitle} at {one.clientName} · <When at={one.submittedAt} />
              <ApplicationNotes application={one} />
            </>
          }
          end={<ApplicationActions application={one} />}
        />
      ))}
      <Rest
        shown={toReview}
        total={toReviewTotal}
        resource="applications"
        filter={{ review: 'to_review' }}
        sort="createdAt"
      />
    </Panel>
  );
}
