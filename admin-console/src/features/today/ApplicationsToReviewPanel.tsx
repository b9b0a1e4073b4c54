import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { TimeAgo } from '../../ui/TimeAgo';
import { ApplicationActions } from '../applications/ApplicationActions';
import { ApplicationNotes } from '../applications/ApplicationNotes';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

export function ApplicationsToReviewPanel({
  today: { toReview, toReviewTotal },
}: {
  today: TodayDto;
}) {
  if (toReviewTotal === 0) return null;
  return (
    <Panel title="Applicants to review" action={<TotalTag of={toReviewTotal} />}>
      {toReview.map((one) => (
        <RelatedLine
          key={one.id}
          resource="candidates"
          id={one.candidateId}
          name={one.fullName}
          detail={
            <>
              {one.roleTitle} at {one.clientName} · <TimeAgo at={one.submittedAt} />
              <ApplicationNotes application={one} />
            </>
          }
          end={<ApplicationActions application={one} />}
        />
      ))}
      <SeeAllLink
        shown={toReview}
        total={toReviewTotal}
        resource="applications"
        filter={{ review: 'to_review' }}
        sort="createdAt"
      />
    </Panel>
  );
}
