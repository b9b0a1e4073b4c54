import { ACTIVITY_LIST } from '../../core/activity/activity.list.js';
import { OUTBOX_LIST } from '../../core/mail/outbox.service.js';
import { ALERT_LIST } from '../../modules/alerts/alerts.service.js';
import { APPLICATION_LIST } from '../../modules/applications/application-list.js';
import { BOOKING_LIST } from '../../modules/bookings/bookings.list.js';
import { CANDIDATE_LIST } from '../../modules/candidates/candidates.service.js';
import { CLIENT_LIST } from '../../modules/clients/clients.list.js';
import { INVOICE_LIST } from '../../modules/invoices/invoices.list.js';
import { JOB_ROLE_LIST } from '../../modules/jobs/jobs.service.js';
import { LEAD_LIST } from '../../modules/leads/leads.list.js';
import { PLACEMENT_LIST } from '../../modules/placements/placement-reader.js';
import { PROPOSAL_LIST } from '../../modules/proposals/proposals.list.js';
import type { ListSpec } from '../../platform/listing/list-spec.js';
import type { ListName } from '../../shared/lists.js';
import type { Permission } from '../../shared/permissions.js';

export const LIST_SPECS: Record<ListName, { spec: ListSpec; permission: Permission }> = {
  leads: { spec: LEAD_LIST, permission: 'leads.manage' },
  clients: { spec: CLIENT_LIST, permission: 'clients.manage' },
  roles: { spec: JOB_ROLE_LIST, permission: 'hiring.manage' },
  candidates: { spec: CANDIDATE_LIST, permission: 'hiring.manage' },
  applications: { spec: APPLICATION_LIST, permission: 'hiring.manage' },
  proposals: { spec: PROPOSAL_LIST, permission: 'proposals.manage' },
  bookings: { spec: BOOKING_LIST, permission: 'leads.manage' },
  placements: { spec: PLACEMENT_LIST, permission: 'placements.manage' },
  invoices: { spec: INVOICE_LIST, permission: 'invoices.manage' },
  alerts: { spec: ALERT_LIST, permission: 'console.use' },
  outbox: { spec: OUTBOX_LIST, permission: 'console.use' },
  activity: { spec: ACTIVITY_LIST, permission: 'console.use' },
};
