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
const UNMAILED: Record<AlertDto['mailing'], string | null> = {
  written: null,
  awaits_summary: 'In the next summary',
  awaits_digest: 'In the next digest',
  none: 'Console only',
};

export function AlertLine({ alert, dismissal }: { alert: AlertDto; dismissal: Dismissal }) {
  const { id, alertType, subject, invoiceId, path, isDismissed } = alert;
  // One that closed while it awaited a summary was not for the console only.
  const unmailed =
    isDismissed && alert.mailing === 'none' ? 'Not emailed' : UNMAILED[alert.mailing];
  const parts = [
    ALERT_NAMES[alertType],
    alert.assignedToName && `For ${alert.assignedToName}`,
    alert.email,
    <TimeAgo at={alert.createdAt} />,
    unmailed,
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
        {alert.isSent ? (
          <Tag tone="info">Sent</Tag>
        ) : (
          <Tag tone={unmailed ? undefined : 'warning'}>Pending</Tag>
        )}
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
