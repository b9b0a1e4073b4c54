/** Email as connected mailboxes would have brought it in, since the demo reaches no mail server. */
import type { INestApplication } from '@nestjs/common';
import MailComposer from 'nodemailer/lib/mail-composer';
import { EntityManager } from 'typeorm';
import { AgencyAddresses } from '../../modules/conversations/known-addresses.js';
import { MessageReceiver } from '../../modules/conversations/receiving/message-receiver.js';
import { readMessage } from '../../modules/conversations/receiving/read-message.js';
import type { MovableClock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { HOUR } from '../../shared/dates.js';
import { emailOf, TEAM } from './people.js';

interface Thread {
  name: string;
  company?: string;
  /** An index into `TEAM`. With none, it came to the shared mailbox. */
  member?: number;
  subject: string;
  messages: [
    from: 'us' | 'them' | 'away',
    hoursAgo: number,
    text: string,
    file?: [name: string, text: string],
  ][];
}

// prettier-ignore
const THREADS: Thread[] = [
  { name: 'Priya Nair', company: 'Sunward Solar', member: 0, subject: 'The brief for your solar consultants', messages: [
    ['us', 700, 'Hi Priya,\n\nThanks for signing. Before the advert goes up: is a car supplied, or is there an allowance?'],
    ['them', 697, 'A ute and a fuel card, after the first month. Please say so in the ad, as it always comes up.'],
    ['us', 696, 'Will do. You should see the first people within the week.'],
  ] },
  { name: 'Wei Zhang', company: 'Kestrel Security Systems', member: 2, subject: 'Your two inside sales roles', messages: [
    ['us', 50, 'Hi Wei,\n\nGood to talk today. Send the position description when you have a minute, and I will put a proposal together.'],
    ['them', 5, 'Hi Anika,\n\nHere it is. One question from our finance manager: if we hire both at once, is the fee still per person?\n\nThanks,\nWei',
      ['Inside sales role.txt', 'Inside Sales Representative\n\nFollows up quotes for alarm and camera systems, by phone.\n']],
  ] },
  { name: 'Ravi Menon', company: 'Paperbark Accounting', member: 2, subject: 'Your hiring enquiry', messages: [
    ['us', 45, 'Hi Ravi,\n\nSorry I missed you. We fill reception and admin roles all the time. When is a good time for a 15-minute call?'],
    ['them', 27, 'Mornings are best. Do you cover Geelong? Our second office is in Pakington Street.'],
    ['us', 26, 'We do, and we have people there already. Would 9:30 tomorrow suit?'],
    ['them', 1.5, 'Could we make it 10? I have the school run.\n\nRavi'],
  ] },
  { name: 'Kylie Dawson', company: 'Coastal Pool & Spa', member: 0, subject: 'Customer service for the summer', messages: [
    ['us', 30, 'Hi Kylie,\n\nHere if you need us once the roster is settled. Most people book us a month ahead.'],
    ['away', 29.99, 'I am on leave until Monday. For anything urgent, please ring the shop.'],
  ] },
  { name: 'Isla Robertson', member: 0, subject: 'A solar role in Geelong', messages: [
    ['us', 28, 'Hi Isla,\n\nA client in Geelong wants someone who has sold in the home. Would you travel that far?'],
    ['them', 19, 'Yes, I am moving to Torquay in March anyway. I would need to give two weeks’ notice.'],
  ] },
  { name: 'Tessa Moran', company: 'Bayside Shutters', subject: 'Do you find installers as well?', messages: [
    ['them', 2.5, 'Hello,\n\nPriya at Sunward gave me your name. We need a salesperson first, and perhaps an installer after Easter. What do you charge?\n\nTessa Moran\nBayside Shutters'],
  ] },
  { name: 'Owen Pryce', subject: 'Looking for sales work', messages: [
    ['them', 9, 'Hi there,\n\nI have sold roofing for four years, and would like to move into solar. Is there anything going near Ballarat?\n\nOwen'],
  ] },
];

export async function playConversations(app: INestApplication, clock: MovableClock): Promise<void> {
  const db = app.get(EntityManager);
  const own = await app.get(AgencyAddresses).all(db);
  for (const [number, { name, company, member, subject, messages }] of THREADS.entries()) {
    const staff = TEAM[member ?? -1];
    const us = {
      name: staff ? `${staff.firstName} ${staff.lastName}` : '',
      address: staff?.email ?? 'hello@example.com',
    };
    const them = { name, address: emailOf(name, company) };
    const idOf = (at: number) => `<demo-${number}-${at}@example.com>`;
    for (const [at, [writer, hoursAgo, words, file]] of messages.entries()) {
      clock.set(new Date(Date.now() - hoursAgo * HOUR));
      const [from, to] = writer === 'us' ? [us, them] : [them, us];
      const earlier = writer === 'away' ? undefined : messages[at - 1]?.[2];
      const source = await new MailComposer({
        from,
        to,
        date: clock.now(),
        subject: at === 0 ? subject : `${writer === 'away' ? 'Automatic reply' : 'Re'}: ${subject}`,
        messageId: idOf(at),
        references: messages.slice(0, at).map((_, before) => idOf(before)),
        text: earlier
          ? `${words}\n\nOn an earlier day, ${to.name} wrote:\n${earlier.replace(/^/gm, '> ')}`
          : words,
        attachments: file && [{ filename: file[0], content: file[1] }],
      })
        .compile()
        .build();
      const incoming = await readMessage(source, app.get(Config).publicUrl);
      const origin = { own, staffId: own.get(us.address), arrivedAt: clock.now(), isPast: false };
      await inTransaction(db, (tx) =>
        app.get(MessageReceiver).receive(tx, incoming, { ...origin, keepsStrangers: ['in'] }),
      );
    }
  }
}
