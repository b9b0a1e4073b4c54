import { In } from 'typeorm';
import * as column from '../records/export-columns.js';
import { PART_OF_SUBJECT, IS_ABOUT_PERSON } from '../records/personal-data.js';
import type { ExportedRecord } from '../records/record-definition.js';
import { toActivityDto } from './activity.dto.js';
import { Activity } from './activity.entity.js';
import { summaryOf } from './summary.js';

export const ACTIVITY_RECORD: ExportedRecord = {
  table: 'activity',
  noun: 'history entry',
  export: {
    name: 'activity',
    columns: [
      column.ID,
      column.CREATED,
      column.text('Who', 'row.actor_name'),
      column.text('About', 'row.subject_label'),
      column.words('Kind', 'row.kind'),
      column.text('What', `(${summaryOf('row')})`),
      column.text('Text', 'row.body'),
      column.text(
        'Details',
        `(SELECT string_agg(concat(fact->>'label', ': ', fact->>'value'), chr(10)) FROM jsonb_array_elements(row.facts) fact)`,
      ),
    ],
  },
  personalData: {
    columns: {
      summary: 'text',
      body: 'text',
      facts: 'text',
      mentions: 'text',
      subject_label: 'text',
      actor_name: 'text',
      kind: 'generated',
      event: 'generated',
      status: 'generated',
      actor_type: 'generated',
    },

    staffColumns: ['actor_name'],
    partOf: PART_OF_SUBJECT,
    own: {
      where: IS_ABOUT_PERSON,
      summary: 'historyEntries',
      download: async ({ tx, ids }) => ({
        history: (await tx.find(Activity, { where: { id: In(ids) }, order: { id: 'ASC' } })).map(
          toActivityDto,
        ),
      }),
    },
    // A client's history stays, but not the testimonial that this contact wrote in it.
    clear: [
      {
        where: `row.client_company_id = ANY(:clientIds) AND row.event = 'testimonial.written'
          AND row.actor_name = ANY(:names)`,
        set: { body: null, facts: '[]' },
      },
    ],
  },
};
