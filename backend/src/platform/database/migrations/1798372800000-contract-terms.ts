import type { QueryRunner } from 'typeorm';
import {
  type Clause,
  type ContractValues,
  DEFAULT_CONTRACT,
} from '../../../shared/contract-terms.js';
import { readValues, withPlaceholders } from '../../../shared/contract-wording.js';
import {
  LANDING_FIELDS,
  type LandingCopy,
  takesPlaceholders,
} from '../../../shared/landing-copy.js';
import { LIMITS } from '../../../shared/limits.js';
import { addSearchedColumn } from '../search-text.js';
import { ForwardMigration } from './forward-migration.js';

async function readPage<Page>(runner: QueryRunner, name: string): Promise<Partial<Page>> {
  const sql = 'SELECT value FROM settings WHERE name = $1';
  const [row] = (await runner.query(sql, [name])) as { value: Page }[];
  return row?.value ?? {};
}

const addToPage = (runner: QueryRunner, name: string, changes: object) =>
  runner.query('UPDATE settings SET value = value || $2 WHERE name = $1', [
    name,
    JSON.stringify(changes),
  ]);

const fitting = (max: number, text: string, otherwise: string) =>
  text.length <= max ? text : otherwise;

/** Settings take the figures of the owner's own terms, and stored words come to quote them. */
async function adoptWording(runner: QueryRunner) {
  const { proposalTerms: terms } = await readPage<{ proposalTerms: Clause[] }>(runner, 'business');
  const read = readValues(terms ?? []);
  const values: ContractValues = { ...DEFAULT_CONTRACT, ...read };
  const proposalTerms = terms?.map(({ heading, text }) => ({
    heading: fitting(LIMITS.shortText, withPlaceholders(heading, values), heading),
    text: fitting(LIMITS.longText, withPlaceholders(text, values, { heading }), text),
  }));
  await addToPage(runner, 'business', { ...read, proposalTerms });

  const copy = await readPage<LandingCopy>(runner, 'landing');
  const lines = LANDING_FIELDS.filter(takesPlaceholders).map(({ name, max, about }) => {
    const text = copy[name];
    return [name, text && fitting(max, withPlaceholders(text, values, { about }), text)] as const;
  });
  await addToPage(runner, 'landing', Object.fromEntries(lines));
}

/** A guarantee's last day has been told to the client, so only the payment time is taken. */
async function adoptSignedPaymentTimes(runner: QueryRunner) {
  const signed = (await runner.query(
    `SELECT frozen_document::jsonb -> 'terms' AS terms, array_agg(proposal_id) AS ids
     FROM proposal_signatures GROUP BY 1`,
  )) as { terms: Clause[] | null; ids: number[] }[];
  for (const { terms, ids } of signed) {
    const { paymentTime } = readValues(terms ?? []);
    if (paymentTime)
      await runner.query('UPDATE placements SET payment_time = $2 WHERE proposal_id = ANY($1)', [
        ids,
        JSON.stringify(paymentTime),
      ]);
  }
}

export class ContractTerms1798372800000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE client_companies ADD legal_name text, ADD abn text, ADD purchase_order text;
      ALTER TABLE placements ADD payment_time jsonb NOT NULL DEFAULT '{"unit": "hours", "amount": 24}',
        ADD guarantee_days integer NOT NULL DEFAULT 10`);
    for (const column of ['legal_name', 'abn:phone', 'purchase_order'])
      await addSearchedColumn(runner, 'client_companies', column);
    await adoptWording(runner);
    await adoptSignedPaymentTimes(runner);
  }
}
