import { HELD, IS_ABOUT_PERSON, PART_OF_SUBJECT } from '../../core/records/personal-data.js';
import type { RecordDefinition } from '../../core/records/record-definition.js';

/** The record that was sent is their own. */
const IS_THEIRS = `${IS_ABOUT_PERSON} OR row.data->>'email' = ANY(:ownEmails)`;

/** It is someone else's, or a business's, and has their details in it. */
const HAS_THEM = `ARRAY[row.data->>'contactEmail', row.data->>'billingEmail',
    row.data#>>'{clientCompany,email}'] && CAST(:ownEmails AS text[])
  OR row.invoice_id IN (SELECT invoices.id FROM invoices JOIN placements ON placements.id = placement_id
    WHERE placements.candidate_id = ANY(:candidateIds))`;

export const WEBHOOK_RECORDS: RecordDefinition[] = [
  {
    table: 'webhooks',
    noun: 'webhook',
    personalData: {
      columns: {
        url: 'generated',
        events: 'generated',
        description: 'text',
        secret: 'generated',
        old_secret: 'generated',
        last_error: 'generated',
      },
      titleColumn: 'description',
    },
  },
  {
    table: 'webhook_deliveries',
    noun: 'webhook delivery',
    personalData: {
      columns: {
        message_id: 'generated',
        type: 'generated',
        status: 'generated',
        data: 'text',
        attempts: 'text',
      },
      partOf: PART_OF_SUBJECT,
      own: {
        where: `${IS_THEIRS} OR ${HAS_THEM}`,
        async download({ tx, ids, person }) {
          const rows = await tx
            .createQueryBuilder()
            .select(['row.type AS type', 'row.created_at AS "createdAt"', 'row.status AS status'])
            .addSelect('(SELECT url FROM webhooks WHERE id = row.webhook_id)', 'url')
            .addSelect(`CASE WHEN ${IS_THEIRS} THEN row.data END`, 'data')
            .from('webhook_deliveries', 'row')
            .where(HELD, { ...person, ids })
            .orderBy('row.id')
            .getRawMany<{ url: string }>();
          const webhookDeliveries = rows.map(({ url, ...row }) => ({
            ...row,
            sentTo: new URL(url).host,
          }));
          return rows.length > 0 ? { webhookDeliveries } : {};
        },
      },
    },
  },
];
