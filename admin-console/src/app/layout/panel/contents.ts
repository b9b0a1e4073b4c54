import type { ComponentType } from 'react';
import { applications } from '../../../features/applications';
import { bookings } from '../../../features/bookings';
import { candidates } from '../../../features/candidates';
import { clients } from '../../../features/clients';
import { invoices } from '../../../features/invoices';
import { leads } from '../../../features/leads';
import { placements } from '../../../features/placements';
import { proposals } from '../../../features/proposals';
import { roles } from '../../../features/roles';
import type { PanelResource } from '../../../ui/panel/usePanel';

/** The panel shows a record's own page, which fits itself to it. */
export const CONTENTS: Record<PanelResource, { title: string; Show: ComponentType }> = {
  leads: { title: 'Lead Details', Show: leads.show },
  clients: { title: 'Client Details', Show: clients.show },
  roles: { title: 'Job Role Details', Show: roles.show },
  candidates: { title: 'Candidate Details', Show: candidates.show },
  applications: { title: 'Applicant Details', Show: applications.show },
  proposals: { title: 'Proposal Details', Show: proposals.show },
  invoices: { title: 'Invoice Details', Show: invoices.show },
  bookings: { title: 'Call Details', Show: bookings.show },
  placements: { title: 'Placement Details', Show: placements.show },
};
