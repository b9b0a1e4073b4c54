import type { LabelledSubject } from '../../core/records/subject.js';
import type { Edit } from '../../platform/database/editing.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import type { AlertType } from './alert.entity.js';
import type { NewAlert } from './alerts.service.js';

/** The alert rules that leads and clients share. */
interface FollowedUp {
  email: string;
  phone: string | null;
  notes: string | null;
  assignedTo: number | null;
  followUpOn: string | null;
  followUpOwner: number | null;
}

export const followUpAlert = ({
  subject,
  data: { record, occasion },
}: {
  subject?: LabelledSubject;
  data: { record: FollowedUp; occasion: string };
}): NewAlert & { occasion: string } => ({
  alertType: 'follow_up_due',
  occasion,
  message: `Follow up with ${subject?.label ?? record.email}`,
  email: record.email,
  owner: record.followUpOwner ?? record.assignedTo,
  facts: labelled({
    Due: record.followUpOn && formatCalendarDate(record.followUpOn),
    Phone: record.phone,
    'Latest note': record.notes,
  }),
});

export const closeIfReplanned = ({
  data,
}: {
  data: Edit<FollowedUp>;
}): { closes: AlertType[] } | undefined =>
  data.changes.followUpOn === undefined ? undefined : { closes: ['follow_up_due'] };
