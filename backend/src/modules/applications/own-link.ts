/** The link to a candidate's own page, which only ever goes to them by mail. */
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';

export const isLinkToken = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

/** The same each time for an application. */
export async function ownLinkOf(tx: EntityManager, publicUrl: string, id: number): Promise<string> {
  const [[{ token }]] = await tx.query<[[{ token: string }]]>(
    'UPDATE applications SET link_token = coalesce(link_token, $2) WHERE id = $1 RETURNING link_token AS token',
    [id, randomBytes(32).toString('hex')],
  );
  return `${publicUrl}/application/${token}`;
}
