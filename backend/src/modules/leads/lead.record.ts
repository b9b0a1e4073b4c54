import { In } from 'typeorm';
import {
  FULL_NAME,
  EMAIL,
  PHONE,
  COMPANY,
  ASSIGNED_TO,
  FOLLOW_UP_ON,
  NOTES,
  CREATED_AT,
  IMPORT_HELPERS,
  UNSUBSCRIBED,
} from '../../core/records/common-fields.js';
import * as column from '../../core/records/export-columns.js';
import { searched, field, wordsFor } from '../../core/records/field.js';
import { either, earliest } from '../../core/records/merging.js';
import { partOf } from '../../core/records/personal-data.js';
import { defineKind, type RecordDefinition } from '../../core/records/record-definition.js';
import { TAGS } from '../../core/tags/tags.js';
import { prepareToRemove } from './lead-locks.js';
import { urgencyOf } from './lead-rules.js';
import { toLeadDto } from './lead.dto.js';
import { Lead, LEAD_STATUSES, LEAD_SOURCES } from './lead.entity.js';
import { unsubscribedAtOf } from './marketing/mail-preference.entity.js';
import { Submission } from './submission.entity.js';

export const LEAD_RECORD = defineKind({
  entity: Lead,
  table: 'leads',
  noun: 'lead',
  path: 'api/leads',
  permission: 'leads.manage',
  subjectColumn: 'lead_id',
  nameField: 'fullName',
  clientId: 'row.client_company_id',
  fields: [
    searched(FULL_NAME),
    searched(EMAIL),
    searched(PHONE),
    searched(COMPANY),
    field('status', 'Status', 'choice', 'lead status, stage', {
      choices: LEAD_STATUSES,
      words: wordsFor({
        new: 'intake, open',
        dnq: 'not qualified, unqualified, disqualified',
        closed: 'lost',
      }),
    }),
    field('source', 'Source type', 'choice', '', {
      choices: LEAD_SOURCES,
      words: wordsFor({ ad: 'paid', contact: 'organic' }),
    }),
    field(
      'leadSource',
      'Lead source',
      'text',
      'campaign name, campaign, original source, original traffic source, form name, form',
    ),
    field('urgencyScore', 'Urgency', 'urgency', 'priority'),
    field('hiringTimeline', 'Hiring timeline', 'text', 'timeline, timeframe'),
    ASSIGNED_TO,
    FOLLOW_UP_ON,
    searched(NOTES),
    CREATED_AT,
    searched(TAGS),
  ],
  import: {
    helpers: [...IMPORT_HELPERS, UNSUBSCRIBED],
    defaults: ({ hiringTimeline }) => ({
      status: 'new',
      source: 'contact',
      leadSource: 'Import',
      urgencyScore: urgencyOf(hiringTimeline as string | undefined),
    }),
  },
  alsoExported: [
    column.time('Consented to marketing', 'row.consented_at'),
    column.time('Unsubscribed', unsubscribedAtOf('row')),
    column.time('First contacted', 'row.contacted_at'),
    column.time('Became a client', 'row.converted_at'),
  ],
  merge: {
    rules: {
      // Consent was given for one address, and does not pass to another.
      consentedAt: { follows: 'email' },
      consentSource: { follows: 'email' },
      followUpOwner: { follows: 'followUpOn' },
      campaign: { follows: 'leadSource' },
      clientCompanyId: either,
      isBooked: either,
      bookingEmail: either,
      reminderSent: either,
      awaitingReplySince: earliest,
      firstAskedAt: earliest,
      firstRepliedAt: earliest,
      firstRepliedBy: either,
      contactedAt: earliest,
      bookedAt: earliest,
      callCompletedAt: earliest,
      convertedAt: earliest,
      setAsideAt: () => null,
      senderHash: () => null,
    },
    prepare: prepareToRemove,
    finish(values, both) {
      const status = both.some((lead) => lead.status === 'client') ? 'client' : values.status;
      // Taking the other lead's status is a change of status, which stops the reply clock. Going back to New does not.
      const waiting = both.filter((lead) => lead.status === status || status === 'new');
      const repliedAt = earliest(...both.map((lead) => lead.firstRepliedAt));
      return {
        status,
        firstRepliedBy: both.find((lead) => lead.firstRepliedAt === repliedAt)?.firstRepliedBy,
        awaitingReplySince: earliest(...waiting.map((lead) => lead.awaitingReplySince)),
      };
    },
  },
  personalData: {
    columns: {
      campaign: 'text',
      consent_source: 'generated',
      booking_email: 'address',
      sender_hash: 'generated',
    },
    own: {
      where: 'row.id = ANY(:leadIds)',
      summary: 'leads',
      download: async ({ tx, ids }) => ({
        leads: (await tx.findBy(Lead, { id: In(ids) })).map(toLeadDto),
      }),
    },
  },
});

export const SUBMISSION_RECORD: RecordDefinition = {
  table: 'submissions',
  noun: 'form',
  personalData: {
    columns: { kind: 'generated', form: 'generated', answers: 'text', campaign: 'text' },
    partOf: partOf({ lead: 'row.lead_id' }),
    own: {
      where: 'row.lead_id = ANY(:leadIds)',
      summary: 'submissions',
      download: async ({ tx, ids }) => ({
        submissions: await tx.find(Submission, { where: { id: In(ids) }, order: { id: 'ASC' } }),
      }),
    },
  },
};

export const WAVE_RECORD: RecordDefinition = {
  table: 'spam_waves',
  noun: 'spam wave',
  personalData: { columns: {} },
};

/** It outlives an erasure, so that an unsubscribe does. */
export const MAIL_PREFERENCE_RECORD: RecordDefinition = {
  table: 'mail_preferences',
  noun: 'mail preference',
  personalData: {
    columns: { email_hash: 'generated', clean_hash: 'generated', token: 'generated' },
  },
};
