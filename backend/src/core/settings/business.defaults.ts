import { DEFAULT_CONTRACT } from '../../shared/contract-terms.js';
import type { BusinessSettings } from './business.dto.js';

/** The phone number is one that the ACMA reserves for fiction, and the domain is reserved too. */
export const DEFAULT_BUSINESS: BusinessSettings = {
  tradingName: 'Firstday Hiring',
  abn: null,
  phone: '(03) 5550 0100',
  email: 'hello@example.com',
  address: '1 Example Street, Melbourne VIC 3000',
  state: 'VIC',
  timeZone: 'Australia/Melbourne',
  opensAt: '09:00',
  closesAt: '17:00',
  localHolidays: [],
  closedDates: [],
  callsEveryMinutes: 15,
  callNoticeHours: 2,
  callDaysAhead: 14,
  blockedTimes: [],
  defaultFeeCents: 3500_00,
  roleTitles: [
    'Sales Representative',
    'Business Development Manager',
    'Account Manager',
    'Solar Consultant',
    'Customer Success Manager',
    'Office Administrator',
    'Appointment Setter',
  ],
  sendsProposalReminders: true,
  ...DEFAULT_CONTRACT,
  proposalTerms: [
    {
      heading: 'The fee',
      text: 'The fee in this proposal is for each candidate we introduce who starts work with you. It includes GST. There is no upfront cost, and nothing to pay if nobody starts.',
    },
    {
      heading: 'Payment',
      text: 'We issue a tax invoice on the day your hire starts. The invoice is payable within {{paymentTime}} of issue.',
    },
    {
      heading: '{{guaranteeName}} placement guarantee',
      text: 'If your hire leaves or is let go within {{guaranteeWithWeeks}} of starting, we find a replacement at no further fee. The guarantee applies once per role.',
    },
    {
      heading: 'Timing',
      text: 'We launch your campaign within 1 business day of confirming the brief, and aim to present candidates within 3-5 business days of launch.',
    },
    {
      heading: 'Your decision',
      text: 'You choose whom to interview and hire. You are the employer, and are responsible for the offer, pay and conditions, and for confirming work rights and any licence the role needs.',
    },
    {
      heading: 'Candidates’ information',
      text: 'What we share about a candidate is confidential. Use it only to fill this role, and do not pass it to anyone outside your business.',
    },
    {
      heading: 'Validity',
      text: 'This proposal is valid for {{proposalValidity}} from the day we send it.',
    },
  ],
};
