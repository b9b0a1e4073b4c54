import type { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../../core/settings/business.defaults.js';
import { type BusinessSettings, ClauseDto } from '../../../core/settings/business.dto.js';
import { ContractValuesDto } from '../../../core/settings/contract.dto.js';
import { ResponseField } from '../../../platform/http/dto.js';
import { fillClauses } from '../../../shared/contract-fields.js';
import type { ContractValues } from '../../../shared/contract-terms.js';
import { valuesToFreeze } from '../../../shared/contract-wording.js';
import { addDays, calendarDate } from '../../../shared/dates.js';
import { splitGst } from '../../../shared/money.js';
import { formatAbn } from '../../../shared/parties.js';
import { Client } from '../../clients/client.entity.js';
import type { Proposal } from '../entities/proposal.entity.js';
import { agreementFor, DIFFERENTIATORS, NEXT_STEPS, PROCESS } from './proposal-copy.js';

export class AgencyPartyDto {
  @ResponseField('Firstday Hiring') name: string;
  @ResponseField('51 824 753 556', { nullable: true }) abn: string | null;
  @ResponseField('hello@example.com') email: string;
  @ResponseField('(03) 5550 0100') phone: string;
  @ResponseField('1 Example Street, Melbourne VIC 3000') address: string;
  @ResponseField('Australia/Melbourne') timeZone: string;
}

/** All that a client reads. The page, the mail and the PDF are each drawn from this alone. */
export class ProposalDocumentDto {
  @ResponseField(AgencyPartyDto) agency: AgencyPartyDto;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('Sunward Holdings Pty Ltd', { optional: true }) clientLegalName?: string;
  @ResponseField('51 824 753 556', { optional: true }) clientAbn?: string;
  @ResponseField('Jo Citizen', { nullable: true }) contactPerson: string | null;
  @ResponseField('jo@example.com', { nullable: true }) contactEmail: string | null;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(3500_00, { description: 'For each hire, GST inclusive.' }) feeCents: number;
  @ResponseField(3181_82) netCents: number;
  @ResponseField(318_18) gstCents: number;
  @ResponseField('2027-01-22', { format: 'date' }) campaignStart: string;
  @ResponseField([ClauseDto]) differentiators: ClauseDto[];
  @ResponseField([ClauseDto]) process: ClauseDto[];
  @ResponseField([ClauseDto]) nextSteps: ClauseDto[];
  @ResponseField([ClauseDto]) terms: ClauseDto[];
  @ResponseField(ContractValuesDto, {
    optional: true,
    description: 'What `terms` were filled from. Older versions have none.',
  })
  values?: ContractValuesDto;
  @ResponseField('By typing my name…', { description: 'What signing means.' }) agreement: string;
}

/** The fields of a proposal that are part of its document, so that editing one makes a version. */
export const DOCUMENT_FIELDS = [
  'clientName',
  'contactPerson',
  'contactEmail',
  'roleTitle',
  'feeCents',
] as const;

type DocumentFields = Pick<Proposal, (typeof DOCUMENT_FIELDS)[number]> & {
  client?: Pick<Client, 'legalName' | 'abn'> | null;
};

/** A week after sending, or the first business day after that. */
async function campaignStartFor(sentAt: Date, business: BusinessSettings): Promise<string> {
  const calendar = await BusinessCalendar.of(business);
  return calendar.addBusinessDays(addDays(calendarDate(sentAt, business.timeZone), 6), 1);
}

/** Says which of the agency's details in a document are still the examples that it began with. */
export function exampleWarningOf({ agency }: ProposalDocumentDto): string | undefined {
  const examples = (['address', 'phone', 'email'] as const).filter(
    (field) => agency[field] === DEFAULT_BUSINESS[field],
  );
  if (examples.length === 0) return undefined;
  const list = new Intl.ListFormat('en-AU').format(examples);
  return `This proposal gives the example ${list} for ${agency.name}.`;
}

/** Adds the client's record, which has its legal name and ABN. */
export async function withClient(
  tx: EntityManager,
  fields: DocumentFields & { clientCompanyId?: number | null },
): Promise<DocumentFields> {
  const { clientCompanyId: id } = fields;
  return { ...fields, client: id ? await tx.findOneBy(Client, { id }) : null };
}

/** `kept` are values that an earlier version settled. */
export async function draftDocument(
  { client, clientName, contactPerson, contactEmail, roleTitle, feeCents }: DocumentFields,
  business: BusinessSettings,
  sentAt: Date,
  kept: Partial<ContractValues> = {},
): Promise<ProposalDocumentDto> {
  const { tradingName, abn, email, phone, address, timeZone, proposalTerms } = business;
  const values = { ...valuesToFreeze(proposalTerms, business), ...kept };
  return {
    agency: { name: tradingName, abn: abn && formatAbn(abn), email, phone, address, timeZone },
    clientName,
    ...(client?.legalName && { clientLegalName: client.legalName }),
    ...(client?.abn && { clientAbn: formatAbn(client.abn) }),
    contactPerson,
    contactEmail,
    roleTitle,
    feeCents,
    ...splitGst(feeCents),
    campaignStart: await campaignStartFor(sentAt, business),
    differentiators: DIFFERENTIATORS,
    process: fillClauses(PROCESS, values),
    nextSteps: NEXT_STEPS,
    terms: fillClauses(proposalTerms, values),
    values,
    agreement: agreementFor(client?.legalName ?? clientName, tradingName),
  };
}
