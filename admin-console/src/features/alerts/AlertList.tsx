import type { AlertDto } from '@firstday/backend/api';
import { MINUTE } from '@firstday/backend/dates';
import { Button } from '@mui/material';
import { Bell } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { RecordLink } from '../../ui/RecordLink';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { SubjectLink } from '../../ui/SubjectLink';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';

const TYPES: Record<AlertDto['alertType'], string> = {
  manual: 'From staff',
  mention: 'Mention',
  new_lead: 'New lead',
  lead_unanswered: 'Unanswered lead',
  spam_wave: 'Spam wave',
  follow_up_due: 'Follow-up due',
  proposal_signed: 'Proposal signed',
  proposal_viewed: 'Proposal read',
  proposal_declined: 'Proposal declined',
  proposal_requested: 'New proposal wanted',
  advert_held: 'Advert held back',
  application_not_added: 'Application not added',
  new_application: 'New application',
  applicant_withdrew: 'Applicant withdrew',
  client_action: 'From the portal',
  interview_requested: 'Interview requested',
  hiring_news: 'Interview or offer',
  brief_confirmed: 'Brief confirmed',
  help_requested: 'Help wanted',
  call_booked: 'Call',
  calendar_failed: 'Calendar',
  check_in_due: 'Check-in due',
  runners_up: 'Runners-up',
  testimonial: 'Testimonial',
  invoice_held: 'Invoice held',
  invoice_overdue: 'Invoice overdue',
  mail_failed: 'Email not delivered',
  message_failed: 'Email not delivered',
  mail_blocked: 'Mail is blocked',
  mailbox_failed: 'Mailbox stopped',
  shared_mailbox_failed: 'Shared mailbox stopped',
  sequence_held: 'Sequence held',
  bank_changed: 'Bank details changed',
  api_key_revoked: 'API key revoked',
  webhook_failed: 'Webhook failing',
  seal_failed: 'Sealing failed',
  backup_failed: 'Backup failed',
  low_storage: 'Storage is low',
  reference_answered: 'Referee answered',
  right_to_work_expiring: 'Right to work',
  task_failed: 'Task failed',
  left_unfinished: 'Left unfinished',
};

function AlertLine({ alert }: { alert: AlertDto }) {
  const edit = useRecordEdit(alert, {
    failure: 'Failed to update alert',
    success: ({ isDismissed }) => (isDismissed ? 'Alert moved to Dismissed' : 'Alert restored'),
  });
  const detail = (
    <>
      {TYPES[alert.alertType]} · {alert.email && `${alert.email} · `}
      <TimeAgo at={alert.createdAt} />
      {alert.subject && (
        <>
          {' '}
          · <SubjectLink subject={alert.subject} />
        </>
      )}
      {alert.invoiceId !== null && (
        <>
          {' '}
          ·{' '}
          <RecordLink resource="invoices" id={alert.invoiceId}>
            View invoice
          </RecordLink>
        </>
      )}
    </>
  );
  return (
    <FeedLine title={alert.message} detail={detail}>
      {alert.isSent ? <Tag tone="info">Sent</Tag> : <Tag tone="warning">Pending</Tag>}
      {alert.alertType === 'manual' && (
        <Button component={Link} to={`/alerts/${alert.id}`} size="small" variant="text">
          Edit
        </Button>
      )}
      <Button
        size="small"
        disabled={edit.isPending}
        onClick={() => edit.mutate({ isDismissed: !alert.isDismissed })}
      >
        {alert.isDismissed ? 'Restore' : 'Dismiss'}
      </Button>
      {alert.isDismissed && (
        <DeleteButton id={alert.id} noun="Alert" name="this alert" isSmall>
          <p>The record that it is about stays.</p>
        </DeleteButton>
      )}
    </FeedLine>
  );
}

export function AlertList() {
  const pending = useRecords(
    'alerts',
    { filter: { isSent: false, isDismissed: false }, pagination: { page: 1, perPage: 1 } },
    { refetchInterval: MINUTE / 6 },
  ).total;
  return (
    <ListPage
      resource="alerts"
      title="System Alerts & Notifications"
      subtitle={`Pending: ${pending?.toLocaleString('en-AU') ?? '–'}. An alert is Pending until the mail server accepts its email.`}
      baseFilter={{ isDismissed: false }}
      addLabel="Alert all staff"
      filters={
        <>
          <SearchFilter placeholder="Search alerts" />
          <ToggleFilter source="isDismissed" label="Dismissed" />
        </>
      }
      empty={{
        Icon: Bell,
        title: 'No alerts at this time',
        text: 'New and unanswered enquiries, follow-ups and signatures are announced here and by email.',
      }}
      refetchInterval={MINUTE / 6}
      feed={(alerts) => (
        <Feed>
          {alerts.map((alert) => (
            <AlertLine key={alert.id} alert={alert} />
          ))}
        </Feed>
      )}
    />
  );
}
