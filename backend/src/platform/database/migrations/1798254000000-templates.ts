import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from './forward-migration.js';

const bodyOf = (paragraphs: string[]) =>
  paragraphs.map((text) => (text.startsWith('<ul>') ? text : `<p>${text}</p>`)).join('');

const list = (...items: string[]) =>
  `<ul>${items.map((item) => `<li><p>${item}</p></li>`).join('')}</ul>`;

const email = (name: string, suits: string[], subject: string, ...paragraphs: string[]) => [
  name,
  'email',
  subject,
  bodyOf(paragraphs),
  suits,
];

const text = (name: string, suits: string[], body: string) => [name, 'text', '', body, suits];

const HI = 'Hi {{firstName}},';
const APPLICANTS = ['candidate', 'application'];

/** Added here and never again, so that one which staff delete stays deleted. An email gets its writer's signature. */
const SHIPPED = [
  email(
    'Answer an enquiry',
    ['lead'],
    'Your enquiry with {{agencyName}}',
    HI,
    'Thanks for getting in touch. We’d be glad to help you hire.',
    'The quickest way to start is a short call about the role and who would suit it. You can <a href="{{bookingLink}}">pick a time here</a>, or reply with one that works for you.',
  ),
  email(
    'Explain the fee',
    ['lead', 'client'],
    'How our fee works',
    HI,
    'Our fee is a flat {{fee}} for each hire, including GST, whatever the salary. There’s nothing to pay upfront, and we only invoice you on the day they start.',
    'If you’d like to talk it through, <a href="{{bookingLink}}">pick a time for a call</a>.',
  ),
  email(
    'Missed you on the phone',
    ['lead', 'client'],
    'Sorry I missed you',
    HI,
    'I tried to call you about your hiring, but we missed each other.',
    'You can reach me on {{agencyPhone}}, or <a href="{{bookingLink}}">pick a time</a> and I’ll call you then.',
  ),
  email(
    'After the call',
    ['lead', 'client'],
    'Thanks for your time today',
    HI,
    'Thanks for talking me through what you’re looking for. Here’s what happens next:',
    list(
      'I’ll send you a short proposal, which you can sign online.',
      'Once it’s signed, we start the search.',
      'You get a shortlist, and choose who to meet.',
    ),
    'If anything else comes to mind, just reply to this email.',
  ),
  email(
    'Not hiring just yet',
    ['lead'],
    'Here when you’re ready',
    HI,
    'Thanks for letting me know that now isn’t the time. When you’re ready to hire, reply to this email or call {{agencyPhone}}, and we’ll pick up where we left off.',
  ),
  email(
    'Chase a proposal',
    ['proposal'],
    'Your proposal for the {{role}} role',
    HI,
    'Have you had a chance to look at our proposal for the {{role}} role? You can <a href="{{proposalLink}}">read and sign it here</a>, and we’ll get started as soon as you do.',
    'If something in it doesn’t suit, tell me and we’ll sort it out.',
  ),
  email(
    'Ask for shortlist feedback',
    ['client'],
    'Your thoughts on the {{role}} shortlist',
    HI,
    'What did you think of the shortlist for the {{role}} role? Good candidates don’t stay available for long, so let me know who you’d like to meet and I’ll line it up.',
    'If nobody is quite right, that helps too. Tell me what’s missing and we’ll adjust the search.',
  ),
  email(
    'Check in after a start',
    ['client'],
    'How is your new starter going?',
    HI,
    'How is your new starter settling in? If anything isn’t as you expected, please tell me early, so that we can help.',
  ),
  email(
    'Ask for a time to talk',
    APPLICANTS,
    'A chat about the {{role}} role',
    HI,
    'I’d like to talk with you about the {{role}} role. It should take about 15 minutes.',
    'Could you reply with two or three times that suit you over the next few days, and the best number to call?',
  ),
  email(
    'Ask for a resume',
    APPLICANTS,
    'Your resume for the {{role}} role',
    HI,
    'Could you reply with your latest resume, so that I can consider you for the {{role}} role? A PDF or Word file is fine.',
  ),
  email(
    'Ask for referees',
    APPLICANTS,
    'Referees for the {{role}} role',
    HI,
    'The next step for the {{role}} role is a reference check. Could you send me the names and phone numbers of two people you’ve reported to?',
    'Please check with them first that they’re happy to hear from me.',
  ),
  email(
    'Not proceeding',
    APPLICANTS,
    'An update on the {{role}} role',
    HI,
    'Thank you for the time you’ve put into the {{role}} role. I’m sorry to say that we won’t be taking things further on this occasion.',
    'I know that’s not the news you were hoping for. You’re very welcome to apply for any of our other roles.',
  ),
  email(
    'Nudge about an invoice',
    ['invoice'],
    'Invoice {{invoiceNumber}} from {{agencyName}}',
    'Hello,',
    'We haven’t yet seen payment of invoice {{invoiceNumber}} for {{invoiceTotal}}, due on {{invoiceDue}}. Could you let me know when to expect it?',
    'If you’ve just paid, thank you, and please ignore this. If something is holding it up, tell me and I’ll help.',
  ),
  email(
    'Answer an invoice query',
    ['invoice'],
    'About invoice {{invoiceNumber}}',
    'Hello,',
    'Thanks for your question. Invoice {{invoiceNumber}} is our placement fee for the {{role}} role. The total is {{invoiceTotal}} including GST, and its due date is {{invoiceDue}}.',
    'Our bank details are on the invoice. Please use {{invoiceNumber}} as the reference.',
  ),
  text(
    'Missed you on the phone',
    ['lead', 'client'],
    'Hi {{firstName}}, it’s {{myFirstName}} from {{agencyName}}. Sorry I missed you. Call me back when it suits, or pick a time here: {{bookingLink}}',
  ),
  text(
    'Chase a proposal',
    ['proposal'],
    'Hi {{firstName}}, it’s {{myFirstName}} from {{agencyName}}. Any questions about the {{role}} proposal? You can read and sign it here: {{proposalLink}}',
  ),
  text(
    'Ask for a time to talk',
    APPLICANTS,
    'Hi {{firstName}}, it’s {{myFirstName}} from {{agencyName}}, about the {{role}} role. When is a good time for a 15-minute chat?',
  ),
  text(
    'Nudge about an invoice',
    ['invoice'],
    'Hello, it’s {{myFirstName}} from {{agencyName}}, about invoice {{invoiceNumber}} for {{invoiceTotal}}. Could you let me know when to expect payment? Thanks.',
  ),
];

export class Templates1798254000000 extends ForwardMigration {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE templates (
        id integer GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
        created_at timestamptz(3) NOT NULL,
        updated_at timestamptz(3) NOT NULL,
        name text NOT NULL,
        channel text NOT NULL CONSTRAINT templates_channel_2eb52a_check CHECK (channel IN ('email', 'text')),
        subject text NOT NULL DEFAULT '',
        body text NOT NULL,
        suits text[] NOT NULL DEFAULT '{}'
      )`);
    for (const template of SHIPPED) {
      await runner.query(
        `INSERT INTO templates (name, channel, subject, body, suits, created_at, updated_at)
         VALUES ($1, $2, $3, $4, $5, now(), now())`,
        template,
      );
    }
  }
}
