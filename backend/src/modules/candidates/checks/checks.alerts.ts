import { formatCalendarDate } from '../../../shared/dates.js';
import type { AlertRules } from '../../alerts/alert-rules.js';
import type { NewAlert } from '../../alerts/alerts.service.js';
import type { Referee } from './references/referee.entity.js';

/** With the referee's address, so that their erasure takes it. It has none of their answers. */
const referenceAlert = ({ fullName, email, askedBy }: Referee, news: string): NewAlert => ({
  alertType: 'reference_answered',
  message: `${fullName} ${news}`,
  email,
  owner: askedBy,
});

export const CHECK_ALERTS: AlertRules = {
  'right_to_work.expiring': ({ data: { fullName, expiresOn, today, owner } }) => ({
    alertType: 'right_to_work_expiring',
    message: `${fullName}’s right to work ${expiresOn < today ? 'expired' : 'expires'} on ${formatCalendarDate(expiresOn)}. Check it again.`,
    owner,
  }),
  'right_to_work.checked': ({ data }) =>
    data.check.isLatest ? { closes: ['right_to_work_expiring'] } : undefined,
  'right_to_work.check_deleted': ({ data }) =>
    data.check.isLatest ? { closes: ['right_to_work_expiring'] } : undefined,
  'reference.given': ({ data: { referee, candidateName } }) =>
    referee.takenBy === null
      ? referenceAlert(referee, `gave a reference for ${candidateName}`)
      : undefined,
  'reference.declined': ({ data: { referee, candidateName } }) =>
    referenceAlert(referee, `declined to give a reference for ${candidateName}`),
};
