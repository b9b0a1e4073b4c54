/** The words of a proposal that are not in Settings. Each version keeps its own copy of them. */

export const DIFFERENTIATORS = [
  {
    heading: 'Pay only when you hire',
    text: 'No retainer and no upfront cost. The fee falls due on the day your new hire starts.',
  },
  {
    heading: 'Targeted sourcing',
    text: 'We approach people who already do this work in your area, not only those reading job ads.',
  },
  {
    heading: 'Fast turnaround',
    text: 'Screened, interview-ready candidates within 3-5 business days of launch.',
  },
  {
    heading: 'Transparent flat-fee pricing',
    text: 'One fee for each hire, whatever the salary. No percentage and no extras.',
  },
];

export const PROCESS = [
  {
    heading: 'Role analysis',
    text: 'We agree on what the job must achieve, and who does it well.',
  },
  {
    heading: 'Multi-channel sourcing',
    text: 'We write and run the campaign, search our own pool and approach people directly.',
  },
  {
    heading: 'Screening',
    text: 'We speak to each candidate about their results, pay and notice before you meet them.',
  },
  {
    heading: 'Interview coordination',
    text: 'We book interviews into your calendar and keep every candidate informed.',
  },
  {
    heading: '{{guaranteeName}} placement guarantee',
    text: 'If the hire does not work out, we replace them as set out in the terms.',
  },
];

export const NEXT_STEPS = [
  {
    heading: 'Accept this proposal',
    text: 'Sign by typing your name. There is nothing to pay today.',
  },
  {
    heading: 'Confirm the brief',
    text: 'We call you to settle the details, then launch your campaign.',
  },
  {
    heading: 'Meet your shortlist',
    text: 'Interview the people we book in, and choose your hire.',
  },
];

export const agreementFor = (clientName: string, agencyName: string) =>
  `By typing my name and pressing “Accept Proposal & Sign”, I agree to this proposal and its terms ` +
  `and conditions with ${agencyName}, confirm that I may do so for ${clientName}, and consent to ` +
  `signing electronically.`;
