import type { MatchDto } from '@firstday/backend/api';
import { Children } from 'react';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';

/** What the client can see of a shortlist entry, and who it is waiting on. */
export function MatchStanding({ match }: { match: MatchDto }) {
  const { presentation, sharedAt, showsRecord, invitedAt, askedForTimesAt, rejectionReason } =
    match;
  const isNameOnly = sharedAt !== null && presentation !== 'ready' && !showsRecord;
  const lines = [
    isNameOnly && <Tag tone="warning">The client sees only their name</Tag>,
    presentation === 'awaits_consent' && (
      <Tag tone="warning">Written, with no consent recorded</Tag>
    ),
    askedForTimesAt ? (
      <Tag tone="warning">Needs more times from the client</Tag>
    ) : (
      invitedAt && (
        <SecondaryText>
          Invited to book <TimeAgo at={invitedAt} />
        </SecondaryText>
      )
    ),
    rejectionReason && <SecondaryText>The client said: {rejectionReason}</SecondaryText>,
  ];
  return (
    lines.some(Boolean) && <Row sx={{ overflowWrap: 'anywhere' }}>{Children.toArray(lines)}</Row>
  );
}
