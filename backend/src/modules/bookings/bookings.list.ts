import type { EntityManager } from 'typeorm';
import { callOwnerIn } from '../../core/staff/owners.js';
import { withParents } from '../../platform/listing/joins.js';
import {
  atOrAfter,
  atOrBefore,
  byChoice,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { CALL_KINDS } from '../../shared/calls.js';
import { BOOKING_STATUSES } from './booking.dto.js';
import { Booking } from './booking.entity.js';

export const BOOKING_STATUS = `CASE WHEN row.cancelled_at IS NULL THEN 'booked' ELSE 'cancelled' END`;

export const CALLER_NAME = 'coalesce(row.full_name, lead.full_name)';
export const CALLER_COMPANY = 'coalesce(row.company_name, lead.company_name)';

export const BOOKING_LIST: ListSpec = {
  name: 'bookings',
  sort: [
    'startsAt',
    // Those to come, soonest first, and then the rest, latest first.
    [
      'next',
      `CASE WHEN row.ends_at > now() AND row.cancelled_at IS NULL THEN date_part('epoch', row.starts_at) ELSE 1e11 - date_part('epoch', row.starts_at) END`,
    ],
  ],
  filters: {
    leadId: byInteger('row.lead_id'),
    clientCompanyId: byInteger('lead.client_company_id'),
    hostId: byInteger('row.host_id'),
    assignedTo: byInteger(callOwnerIn('row')),
    kind: byChoice('row.kind', CALL_KINDS),
    status: byChoice(BOOKING_STATUS, BOOKING_STATUSES),
    startsSince: atOrAfter('row.starts_at'),
    startsUntil: atOrBefore('row.starts_at'),
  },
  search: { text: [CALLER_NAME, CALLER_COMPANY, 'row.email'], phones: ['row.phone'] },
};

export const withLead = (tx: EntityManager) =>
  withParents(tx.createQueryBuilder(Booking, 'row'), { lead: 'row.lead' });
