import { change, copy, count, lose, NOW } from '../sql.js';
import { Flow } from './flow.js';

const TAKEN = /no longer free/;

const BOOKED = `(SELECT interviews.*, candidate_id, job_role_id, email FROM interviews
  JOIN matches ON matches.id = match_id JOIN candidates ON candidates.id = candidate_id)`;
const mailsTo = (address, where) =>
  count(
    `mail_messages WHERE candidate_id = booked.candidate_id AND recipient = ${address} AND template = 'interview' AND ${where}`,
  );

/** Two candidates race for one of a client's open times. The loser takes another, then moves or cancels. */
export class Interviews extends Flow {
  races = [];
  /** Where each candidate was last told that they stand. */
  told = [];

  async story(n, turn) {
    const { traffic, site } = this;
    const client = await this.convert(await this.enquire(n));
    const vacancy = { clientCompanyId: client.id, title: `Role ${n}`, location: 'Geelong' };
    const role = await traffic.post('admin/job-roles', vacancy);
    traffic.expect('job_roles', { client_company_id: client.id });
    const hours = [18, 19, 20].map((hour) => new Date(`${site.day(3)}T${hour}:00+11:00`));
    await traffic.put(`admin/job-roles/${role.id}/brief`, {
      interviews: {
        interviewerName: client.contactName,
        interviewerEmail: client.email,
        place: '12 Example Road',
        minutes: 60,
        timeZone: 'Australia/Melbourne',
        openHours: hours,
        booksAtOnce: false,
      },
    });
    const rivals = [await this.invite(role, `${n}a`), await this.invite(role, `${n}b`)];

    const book = ({ link }, startsAt, options) =>
      traffic.put(`${link}/time`, { startsAt }, options);
    const answers = await Promise.all(rivals.map((one) => book(one, hours[0], { refused: TAKEN })));
    this.races.push({ job_role_id: role.id, winners: answers.filter(Boolean).length });
    const [winner, loser] = answers[0] ? rivals : rivals.toReversed();
    this.told.push({ match_id: winner.matchId, starts_at: hours[0], changes: 0 });

    await book(loser, hours[1]);
    const [moves, cancels] = [turn % 3 === 1, turn % 3 === 2];
    if (moves) await book(loser, hours[2]);
    if (cancels) await traffic.post(`${loser.link}/cancel`, {});
    const starts_at = cancels ? null : hours[moves ? 2 : 1];
    this.told.push({ match_id: loser.matchId, starts_at, changes: Number(moves || cancels) });
  }

  async invite(role, name) {
    const person = { fullName: `Candidate ${name}`, email: `candidate${name}@example.com` };
    const { candidate, match } = await this.shortlist(role.id, person);
    const presentation = { pitch: 'Worth meeting.', consent: 'phone', shares: true };
    await this.traffic.put(
      `admin/job-roles/${role.id}/presentations/${candidate.id}`,
      presentation,
    );
    const { url } = await this.traffic.post(`admin/matches/${match.id}/invitation`, {});
    return { matchId: match.id, link: `interviews/${url.split('/').at(-1)}` };
  }

  evidence = () => ({
    'races (job_role_id integer, winners integer)': this.races,
    'interviews (match_id integer, starts_at timestamptz, changes integer)': this.told,
  });

  counts = {
    'race for a time': 'drill.races',
    interview: 'interviews',
    'interview reminder': `mail_messages WHERE template = 'interview' AND subject_line LIKE 'Interview reminder%'`,
  };

  rules = {
    'Each race for a time had one winner, and no interviewer is booked twice': [
      `SELECT job_role_id::text FROM drill.races WHERE winners <> 1 UNION ALL SELECT contact_email FROM interviews
        WHERE cancelled_at IS NULL GROUP BY contact_email, starts_at HAVING count(*) > 1`,
      change('drill.races', 'winners = 2'),
      copy('interviews', 'cancelled_at IS NULL'),
    ],
    'Each candidate has the one interview that they were told of': [
      `SELECT told.*, booked.id FROM drill.interviews told LEFT JOIN interviews booked USING (match_id)
        JOIN matches ON matches.id = match_id
        WHERE told.starts_at IS DISTINCT FROM CASE WHEN cancelled_at IS NULL THEN booked.starts_at END
          OR changes IS DISTINCT FROM sequence OR (status = 'interview_scheduled') <> (cancelled_at IS NULL)`,
      lose('interviews'),
      change('interviews', `starts_at = starts_at + interval '1 hour'`, 'cancelled_at IS NULL'),
      change('matches', `status = 'book_interview'`, `status = 'interview_scheduled'`),
    ],
    'Both sides got one invitation for each change, and one reminder when it was due': [
      `SELECT id FROM ${BOOKED} booked, unnest(ARRAY[email, contact_email]) address
        WHERE ${mailsTo('address', `invitation IS NOT NULL AND subject_line NOT LIKE 'Interview reminder%'`)} <> sequence + 1
          OR ${mailsTo('address', `subject_line LIKE 'Interview reminder%'`)} > 1 OR remind_at < ${NOW} - interval '30 seconds'`,
      lose(
        'mail_messages',
        `template = 'interview' AND subject_line NOT LIKE 'Interview reminder%'`,
      ),
      copy('mail_messages', `template = 'interview' AND subject_line LIKE 'Interview reminder%'`),
    ],
  };
}
