import { change, copy, count, lose, NOW } from '../sql.js';
import { Flow } from './flow.js';

const MAILS = `mail_messages WHERE lead_id = enrolments.lead_id AND template = 'message'`;
const REPLY_READ = `(SELECT min(created_at) FROM activity WHERE lead_id = enrolments.lead_id AND event = 'message.received')`;
const stepsDone = (kind) =>
  count(`sequence_steps WHERE id = ANY(done_step_ids) AND kind = '${kind}'`);

/** A sequence of an email, a follow-up and a later email, which a reply or staff may stop. */
export class Sequences extends Flow {
  async setUp() {
    const email = async (waitDays, subject) => {
      const template = {
        name: subject,
        channel: 'email',
        subject,
        body: '<p>Hi {{firstName}}</p>',
      };
      const { id } = await this.traffic.post('admin/templates', template);
      return { kind: 'email', waitDays, templateId: id };
    };
    const followUp = { kind: 'follow_up', waitDays: 0, description: 'Call them' };
    const steps = [await email(0, 'Step one'), followUp, await email(1, 'Step three')];
    const sequence = { name: 'Drill', audience: 'lead', isActive: true, steps };
    this.id = (await this.traffic.post('admin/sequences', sequence)).id;
  }

  async story(n, turn) {
    const { traffic } = this;
    const lead = await this.enquire(n);
    await traffic.post(`admin/sequences/${this.id}/start`, { ids: [lead.id] });
    traffic.expect('enrolments', { lead_id: lead.id });
    if (turn % 3 === 0) return;
    const [{ id }] = await traffic.list('admin/sequences/enrolments', { leadId: lead.id });
    if (turn % 3 === 2) {
      await traffic.post(`admin/sequences/enrolments/${id}/stop`, {});
      return traffic.expect('enrolments', { id, end_reason: 'by_hand' });
    }
    this.receive(lead, { Subject: `Not now ${n}` });
    this.replied.push({ id });
  }

  replied = [];
  evidence = () => ({ 'replied (id integer)': this.replied });

  counts = {
    'sequence started': 'enrolments',
    'sequence finished': `enrolments WHERE end_reason = 'finished'`,
    'sequence stopped by a reply': `enrolments WHERE end_reason = 'replied'`,
  };

  rules = {
    'Each step that is done made one email or follow-up': [
      `SELECT id FROM enrolments WHERE ${stepsDone('email')} <> ${count(MAILS)}
        OR ${stepsDone('follow_up')} <> ${count('follow_ups WHERE lead_id = enrolments.lead_id')}`,
      copy('mail_messages', `subject_line = 'Step one' AND template = 'message'`),
      lose('follow_ups', `description = 'Call them'`),
    ],
    'Steps were done in order, and none is overdue': [
      `SELECT id, done_step_ids, next_step_at, hold_reason FROM enrolments,
        LATERAL (SELECT array_agg(id ORDER BY place) AS steps FROM sequence_steps WHERE sequence_id = enrolments.sequence_id) sequence
        WHERE done_step_ids <> steps[1:cardinality(done_step_ids)] OR (end_reason = 'finished' AND done_step_ids <> steps)
          OR (ended_at IS NULL AND coalesce(next_step_at < ${NOW} - interval '30 seconds', true))`,
      change('enrolments', 'done_step_ids = done_step_ids[2:]', `end_reason = 'finished'`),
      change('enrolments', `ended_at = null, next_step_at = created_at`),
    ],
    // A reply that is read late may find its sequence finished.
    'A reply ended its sequence, and no step came after an end': [
      `SELECT id FROM enrolments WHERE (id IN (SELECT id FROM drill.replied) AND ended_at IS NULL)
        OR EXISTS (SELECT FROM ${MAILS} AND created_at > least(ended_at, ${REPLY_READ} + interval '1 minute'))`,
      change('enrolments', 'ended_at = null', `end_reason = 'replied'`),
      change(
        'enrolments',
        `ended_at = created_at - interval '1 second'`,
        `end_reason = 'finished'`,
      ),
    ],
  };
}
