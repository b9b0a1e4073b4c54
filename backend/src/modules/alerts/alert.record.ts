import { In } from 'typeorm';
import { IS_THEIR_ALERT } from '../../core/mail/mail-message.record.js';
import * as column from '../../core/records/export-columns.js';
import { PART_OF_SUBJECT } from '../../core/records/personal-data.js';
import type { ExportedRecord, RecordDefinition } from '../../core/records/record-definition.js';
import { sentAtOf, Alert } from './alert.entity.js';

export const ALERT_RECORD: ExportedRecord = {
  table: 'alerts',
  noun: 'alert',
  export: {
    name: 'alerts',
    columns: [
      column.ID,
      column.CREATED,
      column.words('Type', 'row.alert_type'),
      column.text('Message', 'row.message'),
      column.text('About', 'row.email'),
      column.time('Sent', sentAtOf('row')),
      column.text('Dismissed', `CASE WHEN row.is_dismissed THEN 'Yes' ELSE 'No' END`),
    ],
  },
  personalData: {
    columns: {
      message: 'text',
      email: 'address',
      facts: 'text',
      alert_type: 'generated',
      path: 'generated',
      cause: 'generated',
    },

    partOf: PART_OF_SUBJECT,
    own: {
      where: IS_THEIR_ALERT,
      summary: 'alerts',
      download: async ({ tx, ids }) => ({
        alerts: await tx.find(Alert, {
          select: { id: true, createdAt: true, message: true, facts: true },
          where: { id: In(ids) },
          order: { id: 'ASC' },
        }),
      }),
    },
  },
};

export const ALERT_OCCASION_RECORD: RecordDefinition = {
  table: 'alert_occasions',
  noun: 'occasion of an alert',
  personalData: {
    columns: {
      key: 'generated',
    },
  },
};
