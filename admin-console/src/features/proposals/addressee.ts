import type {
  BusinessSettingsDto,
  ClientDto,
  CreateProposalDto,
  JobRoleDto,
  LeadDto,
} from '@firstday/backend/api';
import { toDollars } from '@firstday/backend/money';

/** Whom a proposal is written for: a client, perhaps for one of its roles, or else a lead. */
export interface Addressee {
  client?: ClientDto;
  role?: JobRoleDto;
  lead?: LeadDto;
}

export const LEAD_STAYS = 'They stay a lead until they sign.';

export const defaultsFor = (
  business: BusinessSettingsDto,
  { client, role, lead }: Addressee,
): CreateProposalDto => ({
  clientCompanyId: client?.id,
  jobRoleId: role?.id,
  leadId: lead?.id,
  clientName: client?.companyName ?? lead?.companyName ?? lead?.fullName,
  contactPerson: client?.contactName ?? lead?.fullName,
  contactEmail: client?.email ?? lead?.email,
  roleTitle: role?.title ?? client?.roleTitle ?? business.roleTitles[0],
  investmentAmount: toDollars(client?.customPrice ?? business.defaultFeeCents),
  sendsReminders: business.sendsProposalReminders,
});
