import type { QueryRunner } from 'typeorm';
import { addSearchedColumn } from '../search-text.js';
import { ForwardMigration } from './forward-migration.js';

export class ContractTerms1798372800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE client_companies ADD legal_name text, ADD abn text, ADD purchase_order text;
      ALTER TABLE placements ADD payment_time jsonb NOT NULL DEFAULT '{"unit": "hours", "amount": 24}',
        ADD guarantee_days integer NOT NULL DEFAULT 10`);
    for (const column of ['legal_name', 'abn:phone', 'purchase_order'])
      await addSearchedColumn(runner, 'client_companies', column);
  }
}
