import { createHash } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { change, copy, differing, lose } from '../sql.js';
import { Flow } from './flow.js';

/** For each event, the id of its record each time that it happened. */
const CAUSES = {
  'lead.created': 'id FROM leads',
  'proposal.signed': 'proposal_id FROM proposal_signatures',
  'interview.confirmed': 'id FROM interviews',
  'invoice.issued': 'id FROM invoices',
  'invoice.paid': `invoice_id FROM activity WHERE event = 'invoice.paid'`,
};

/** One receiver is sent the events of the other flows. */
export class Webhooks extends Flow {
  async setUp() {
    const hook = { url: `${this.site.lines.receiver.url}/hook`, events: Object.keys(CAUSES) };
    this.signer = new Webhook((await this.traffic.post('admin/webhooks', hook)).secret);
  }

  evidence() {
    const rows = this.site.receiver.requests.map(({ headers, body }) => {
      const { type, data } = JSON.parse(body);
      const [id, sentAt] = [headers['webhook-id'], new Date(headers['webhook-timestamp'] * 1_000)];
      const is_signed = headers['webhook-signature'] === this.signer.sign(id, sentAt, body);
      const hash = createHash('sha256').update(body).digest('hex');
      return { id, type, record_id: data.id, hash, is_signed };
    });
    return { 'hooks (id text, type text, record_id integer, hash text, is_signed boolean)': rows };
  }

  counts = { 'webhook received': 'drill.hooks' };

  rules = {
    'Each event reached the receiver under one id, and none came of an action that was undone': [
      differing(
        Object.entries(CAUSES)
          .map(([type, ids]) => `SELECT '${type}' AS type, ${ids}`)
          .join(' UNION ALL '),
        'SELECT type, record_id FROM drill.hooks GROUP BY id, type, record_id',
      ),
      `DELETE FROM drill.hooks WHERE id = (SELECT min(id) FROM drill.hooks)`,
      `INSERT INTO drill.hooks SELECT 'msg_another', type, record_id FROM drill.hooks LIMIT 1`,
      lose('proposal_signatures'),
    ],
    'Each was signed, and a repeat had the same body': [
      'SELECT id FROM drill.hooks GROUP BY id HAVING count(DISTINCT hash) > 1 OR NOT bool_and(is_signed)',
      change('drill.hooks', 'is_signed = false'),
      `INSERT INTO drill.hooks SELECT id, type, record_id, 'another', true FROM drill.hooks LIMIT 1`,
    ],
    'The log shows each event as delivered, once': [
      differing(
        'SELECT message_id, status FROM webhook_deliveries',
        `SELECT DISTINCT id, 'delivered' FROM drill.hooks`,
      ),
      change('webhook_deliveries', `status = 'pending'`),
      copy('webhook_deliveries'),
    ],
  };
}
