import type { ReviewDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { STAGE } from '@firstday/backend/pipeline';
import { excerpt } from '@firstday/backend/text';
import { Link, Typography } from '@mui/material';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { ScreenSummary } from '../phone-screens/ScreenSummary';
import { PLACEMENT_STATUS } from '../placements/statuses';

const joined = (...parts: (string | null)[]) => parts.filter(Boolean).join(' · ');

export function Dealings({ review }: { review: ReviewDto }) {
  const { placements, otherRoles, earlierApplications } = review;
  const screens = review.screens.filter((one) => one.applicationId !== review.application.id);
  if ([placements, otherRoles, earlierApplications, screens].flat().length === 0) return null;
  return (
    <Panel title="Earlier dealings">
      {placements.map(({ id, jobRoleId, roleTitle, clientName, startDate, status }) => (
        <RelatedLine
          key={id}
          resource="roles"
          id={jobRoleId}
          name={roleTitle}
          detail={joined(
            `Placed with ${clientName}`,
            `Start date ${formatCalendarDate(startDate)}`,
          )}
          end={
            status === 'confirmed' ? (
              <Tag tone="success">Placed</Tag>
            ) : (
              <StatusTag labels={PLACEMENT_STATUS} value={status} />
            )
          }
        />
      ))}
      {otherRoles.map((one) => (
        <RelatedLine
          key={one.id}
          resource="roles"
          id={one.jobRoleId}
          name={one.roleTitle}
          detail={joined(one.clientName, formatDate(one.stageChangedAt), one.rejectionReason)}
          end={<StatusTag labels={STAGE} value={one.stage} />}
        />
      ))}
      {earlierApplications.map(({ createdAt, experience, resumeUrl }, at) => (
        <RelatedLine
          key={at}
          resource="applications"
          id={null}
          name="Also applied for this role"
          detail={joined(formatDate(createdAt), experience && excerpt(experience, 200))}
          end={
            resumeUrl && (
              <Link href={resumeUrl} target="_blank">
                Resume
              </Link>
            )
          }
        />
      ))}
      {screens.length > 0 && (
        <Typography variant="h3" sx={{ mt: 1.5 }}>
          Phone screens
        </Typography>
      )}
      {screens.map((screen) => (
        <ScreenSummary key={screen.applicationId} screen={screen} />
      ))}
    </Panel>
  );
}
