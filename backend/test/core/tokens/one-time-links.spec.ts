import { MailDispatcher } from '../../../src/core/mail/mail-dispatcher.js';
import { MINUTE } from '../../../src/shared/dates.js';
import { OWNER, useAgency } from '../../support/agency.js';
import { addMatch, addSearch, share, signInToPortal } from '../../support/hiring.js';
import { addCandidate, addClient, historyOf, newEmail, tokenIn } from '../../support/records.js';

const agency = useAgency();
const setActive = ({ id }, isActive) => agency.staff.put(`/api/admin/staff/${id}`, { isActive });
const signIn = async (text, caller = agency.visitor()) =>
  (await caller.post('/api/portal/sign-in', { token: tokenIn(text) })).status;
const portalStatus = async (caller) => (await caller.get('/api/portal')).status;

async function portalLink(caller, { id, email }) {
  return (await caller.post(`/api/admin/client-companies/${id}/portal-link`, { email })).body.url;
}

describe('a link that is mailed twice after a crash', () => {
  /** Leaves the message as a process that died just after handing it over would have. */
  async function sendAndCrash() {
    const client = await addClient(agency);
    await portalLink(agency.staff, client);
    await agency.deliverMail();
    await agency.db.query(
      `UPDATE mail_messages SET status = 'sending', sent_at = NULL, next_attempt_at = $2 WHERE recipient = $1`,
      [client.email, agency.clock.in(2 * MINUTE)],
    );
    await agency.app.get(MailDispatcher).queueDue();
    await agency.wait(2 * MINUTE);
    return client;
  }

  test.each([0, 1])('works from copy %i, and then from neither', async (first) => {
    const { email } = await sendAndCrash();
    await agency.deliverMail();
    const copies = agency.mailbox.to(email).map(({ text }) => text);
    expect(copies).toHaveLength(2);
    expect(await signIn(copies[first])).toBe(200);
    expect([await signIn(copies[0]), await signIn(copies[1])]).toEqual([403, 403]);
  });

  test('counts as sent if it is used before the second attempt', async () => {
    const { id, email } = await sendAndCrash();
    await signIn(agency.mailbox.to(email)[0].text);
    await agency.deliverMail();
    expect(await historyOf(agency, { clientCompanyId: id, kind: 'mail' })).toMatchObject([
      { summary: `Emailed ${email}`, mail: { status: 'sent' } },
    ]);
  });
});

describe('deactivating a member', () => {
  test('ends their portal links and the sessions that those opened, for good', async () => {
    const mia = await agency.addStaff('Mia', 'Tran');
    const { client, role } = await addSearch(agency);
    await addMatch(agency, role, await addCandidate(agency));
    const shared = (await share({ staff: mia.caller }, role)).body.links[0].url;
    const copied = await portalLink(mia.caller, client);
    const [opened, colleagues] = [agency.visitor(), await signInToPortal(agency, client)];
    await signIn(await portalLink(mia.caller, client), opened);
    const ownersLink = await portalLink(agency.staff, client);
    expect(await portalStatus(opened)).toBe(200);

    for (const isActive of [false, true]) {
      await setActive(mia, isActive);
      expect([await signIn(copied), await signIn(shared)]).toEqual([403, 403]);
      expect([await portalStatus(opened), await portalStatus(colleagues)]).toEqual([401, 200]);
    }
    expect(await signIn(ownersLink)).toBe(200);
  });

  test('ends their invitations and their calendar feed, for good', async () => {
    const oliver = await agency.addStaff('Oliver', 'Hughes');
    const email = newEmail();
    const invitation = (await oliver.caller.post('/api/admin/invitations', { email })).body.url;
    const feed = new URL((await oliver.caller.post('/api/admin/calendar-feed')).body.url).pathname;
    await setActive(oliver, false);
    await setActive(oliver, true);
    const joining = { email, password: OWNER.password, token: tokenIn(invitation) };
    expect((await agency.visitor().post('/api/admin/register', joining)).status).toBe(403);
    expect((await agency.stranger.get(feed)).status).toBe(404);
  });
});
