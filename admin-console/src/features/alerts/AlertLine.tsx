import type { AlertDto } from '@firstday/backend/api';
import { Button, Link as TextLink } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import { Link } from 'react-router-dom';
import { FeedLine } from '../../ui/list/FeedLine';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { RecordLink } from '../../ui/RecordLink';
import { SubjectLink } from '../../ui/SubjectLink';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { ALERT_NAMES } from './alert-names';
import { AlertFacts } from './AlertFacts';
import type { Dismissal } from './useDismissal';

/** Why an alert is Pending, where that is no fault. */
const WAITS: Partial<Record<AlertDto['mailing'], string>> = {
  awaits_summary: 'In the next summary',
  awaits_digest: 'In the next digest',
};

function MailTag({ alert: { isSent, mailing, isDismissed } }: { alert: AlertDto }) {
  if (isSent) return <Tag tone="info">Sent</Tag>;
  // One that closed while it awaited a summary was not for the console only.
  if (mailing === 'none') return <Tag>{isDismissed ? 'Not emailed' : 'Console only'}</Tag>;
  return <Tag tone={WAITS[mailing] ? undefined : 'warning'}>Pending</Tag>;
}

export function AlertLine({ alert, dismissal }: { alert: AlertDto; dismissal: Dismissal }) {
  const { id, alertType, subject, invoiceId, path, isDismissed } = alert;
  const parts = [
    ALERT_NAMES[alertType],
    alert.assignedToName && `For ${alert.assignedToName}`,
    alert.email,
    <TimeAgo at={alert.createdAt} />,
    WAITS[alert.mailing],
    subject && <SubjectLink subject={subject} />,
    invoiceId !== null && (
      <RecordLink resource="invoices" id={invoiceId}>
        View invoice
      </RecordLink>
    ),
    path && (
      <TextLink component={Link} to={path.replace(/^\/admin/, '')}>
        Open
      </TextLink>
    ),
  ];
  const detail = parts.filter(Boolean).map((part, at) => (
    <span key={at}>
      {at > 0 && ' · '}
      {part}
    </span>
  ));
  return (
    <RecordContextProvider value={alert}>
      <FeedLine
        start={<SelectRecord name={alert.message} />}
        title={alert.message}
        detail={detail}
        below={<AlertFacts alert={alert} />}
      >
        <MailTag alert={alert} />
        {alertType === 'manual' && (
          <Button component={Link} to={`/alerts/${id}`} size="small" variant="text">
            Edit
          </Button>
        )}
        <Button size="small" onClick={() => dismissal.set([id], !isDismissed)}>
          {isDismissed ? 'Restore' : 'Dismiss'}
        </Button>
        {isDismissed && (
          <DeleteButton id={id} noun="Alert" name="this alert" isSmall>
            <p>The record that it is about stays.</p>
          </DeleteButton>
        )}
      </FeedLine>
    </RecordContextProvider>
  );
}
