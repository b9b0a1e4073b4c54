import type {
  CandidateDto,
  ClientDto,
  JobRoleDto,
  LeadDto,
  MailMessageDto,
  ProposalDto,
} from '@firstday/backend/api';
import type { StatusLabels } from './choices';

export const LEAD_STATUS: StatusLabels<LeadDto['status']> = {
  new: ['New', 'warning'],
  contacted: ['Contacted', 'info'],
  booked: ['Booked', 'progress'],
  call_done: ['Call done', 'progress'],
  client: ['Client', 'success'],
  not_ready: ['Not ready', 'neutral'],
  closed: ['Closed', 'neutral'],
  dnq: ['DNQ', 'danger'],
};

export const LEAD_SOURCE: StatusLabels<LeadDto['source']> = {
  ad: ['Ad', 'neutral'],
  contact: ['Contact', 'neutral'],
  guide: ['Guide', 'neutral'],
  referral: ['Referral', 'neutral'],
};

export const CLIENT_STATUS: StatusLabels<ClientDto['status']> = {
  active: ['Active', 'success'],
  pending: ['Pending', 'warning'],
  inactive: ['Inactive', 'neutral'],
};

export const ROLE_STATUS: StatusLabels<JobRoleDto['status']> = {
  active: ['Active', 'success'],
  paused: ['Paused', 'warning'],
  complete: ['Complete', 'info'],
  closed: ['Closed', 'neutral'],
};

export const CANDIDATE_STATUS: StatusLabels<CandidateDto['status']> = {
  available: ['Available', 'success'],
  interviewing: ['Interviewing', 'progress'],
  placed: ['Placed', 'info'],
  unavailable: ['Unavailable', 'neutral'],
};

export const PROPOSAL_STATUS: StatusLabels<ProposalDto['status']> = {
  draft: ['Draft', 'neutral'],
  sent: ['Sent', 'info'],
  signed: ['Signed', 'success'],
  expired: ['Expired', 'warning'],
  declined: ['Declined', 'danger'],
};

export const MAIL_STATUS: StatusLabels<MailMessageDto['status']> = {
  held: ['Held', 'warning'],
  queued: ['Queued', 'progress'],
  sending: ['Sending', 'progress'],
  sent: ['Sent', 'info'],
  failed: ['Failed', 'danger'],
};

export const URGENCY: StatusLabels<number> = {
  3: ['High', 'danger'],
  2: ['Medium', 'warning'],
  1: ['Low', 'neutral'],
};

export const URGENCY_CHOICES = [3, 2, 1].map((id) => ({ id, name: URGENCY[id]?.[0] ?? '' }));
