import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

export class Events1798236000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE activity ADD event text');
    for (const table of ['activity', 'alerts', 'mail_messages']) {
      await runner.query(`
        ALTER TABLE ${table} ADD invoice_id integer REFERENCES invoices(id) ON DELETE CASCADE;
        CREATE INDEX ON ${table} (invoice_id) WHERE invoice_id IS NOT NULL;`);
    }
    // Earlier rows name their invoice only by the number in their text.
    for (const [table, text, which] of [
      ['activity', 'summary', `kind = 'invoice'`],
      ['alerts', 'message', `alert_type = 'invoice_overdue'`],
      [
        'mail_messages',
        'subject_line',
        `template IN ('invoice', 'invoice-reminder', 'invoice-void')`,
      ],
    ] as const) {
      await runner.query(`
        UPDATE ${table} row SET invoice_id = invoice.id FROM invoices invoice
        WHERE ${which} AND row.client_company_id = invoice.client_company_id
          AND substring(${text} FROM 'INV-0*([0-9]+)') = invoice.number::text`);
    }
    await runner.query(`
      UPDATE activity SET invoice_id = mail.invoice_id FROM mail_messages mail
      WHERE mail.id = activity.mail_id AND mail.invoice_id IS NOT NULL;
      UPDATE mail_messages mail SET invoice_id = alert.invoice_id FROM alerts alert
      WHERE alert.id = mail.alert_id AND alert.invoice_id IS NOT NULL;`);
  }
}
