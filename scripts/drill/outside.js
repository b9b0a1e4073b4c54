import { MailAccount } from '../../backend/test/support/mail-account.js';
import { Receiver } from '../../backend/test/support/receiver.js';
import { StripeStandIn } from '../../backend/test/support/stripe.js';
import { XeroStandIn } from '../../backend/test/support/xero/stand-in.js';
import { OWNER } from '../lib/product.js';
import { Line } from './line.js';
import { Mailbox } from './mailbox.js';

const lineTo = (port) => new Line(Number(port)).mend();
const portOf = ({ url }) => new URL(url).port;

/** Starts a stand-in for each outside service, and a line to each that faults can act on. */
export async function startOutside(clock) {
  const mailbox = new Mailbox();
  await mailbox.open();
  const account = await new MailAccount(OWNER.email).start();
  // As Google and Microsoft do. Firstday then reads its own message, and must not store it again.
  mailbox.onSubmitted = (source) => account.put(source, { folder: 'Sent', at: clock.now() });
  account.onCommand = (_command, socket) => {
    account.commands = '';
    account.sockets.forEach(
      (one) => one !== socket && one.destroyed && account.sockets.delete(one),
    );
  };
  const stripe = Object.assign(await new StripeStandIn().start(), { now: clock.now });
  // The drill's invoices come far faster than an agency's.
  const xero = Object.assign(await new XeroStandIn(clock).start(), { callsPerMinute: 5_000 });
  const receiver = await new Receiver().start();
  const lines = {
    smtp: await lineTo(mailbox.port),
    imap: await lineTo(account.servers.imapPort),
    stripe: await lineTo(portOf(stripe)),
    xero: await lineTo(portOf(xero)),
    receiver: await lineTo(portOf(receiver)),
  };
  return { mailbox, account, stripe, xero, receiver, lines };
}
