import { formatCalendarDate } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { CHECK_IN_ROUND } from '../../shared/guarantees.js';
import { count } from '../../shared/text.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { AlertType } from '../alerts/alert.entity.js';

const closed = (): { closes: AlertType[] } => ({ closes: ['check_in_due'] });

export const GUARANTEE_ALERTS: AlertRules = {
  'check_in.due': ({ data: { due, occasion } }) => ({
    alertType: 'check_in_due',
    occasion,
    message: `${CHECK_IN_ROUND[due.round]}: how is ${due.hireName} going at ${due.clientName}?`,
    facts: labelled({
      ...Object.fromEntries(
        due.people.map(({ side, name, phone }) => [
          side === 'hire' ? 'Hire' : 'Client',
          phone ? `${name}, ${phone}` : name,
        ]),
      ),
      'Guarantee’s last day': formatCalendarDate(due.guaranteeEndsOn),
    }),
  }),
  'check_in.logged': ({ data }) => (data.isRoundDone ? closed() : undefined),
  'placement.changed': ({ data }) => (data.isStartChanged ? closed() : undefined),
  'placement.withdrawn': closed,
  'placement.deleted': closed,
  // A claim uses up the guarantee of the role's other hires too.
  'placement.claimed': ({ data: { placement } }) => ({
    closesWhere: { alertType: 'check_in_due', jobRoleId: placement.jobRoleId },
  }),
  'runner_up.all_brought_back': ({ data: { jobRole, people } }) => ({
    alertType: 'runners_up',
    message: `${jobRole.title} at ${jobRole.clientCompany.companyName} is open again after a claim, with ${count(people.length, 'runner-up', 'runners-up')} to ring`,
  }),
};
