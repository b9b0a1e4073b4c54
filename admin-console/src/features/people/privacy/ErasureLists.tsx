import type { ErasureReviewDto, HoldingsDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { Notice } from '../../../ui/Notice';
import { useBackupLife } from '../../backups/useBackups';
import { numberOf } from '../../proposals/format';

interface ListProps {
  held: HoldingsDto;
  review: ErasureReviewDto;
}

const MOST_NAMED = 5;
const and = new Intl.ListFormat('en-AU');

const fewOf = (titles: string[]) =>
  titles.length > MOST_NAMED + 1
    ? [...titles.slice(0, MOST_NAMED), `${titles.length - MOST_NAMED} others`]
    : titles;

const some = (titles: string[]) => and.format(fewOf(titles));

function Lines({ lines }: { lines: (string | false)[] }) {
  return (
    <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
      {lines.map((line, at) => line && <li key={at}>{line}</li>)}
    </Box>
  );
}

/** Apart from the rest of what stays, as staff may have to act on it. */
export function FilesThatStay({ titles }: { titles: string[] }) {
  if (titles.length === 0) return null;
  return (
    <Notice severity="warning">
      Resume files that mention them are not edited, so delete any that must go. Unconfirmed ones
      are in Add resumes.
      <Lines lines={fewOf(titles)} />
    </Notice>
  );
}

export function WhatGoes({ held, review, isContact }: ListProps & { isContact: boolean }) {
  const going = [
    isContact && 'Their access to the portal',
    held.leads > 0 && 'Their lead',
    held.candidates > 0 && 'Their candidate record',
    held.submissions > 0 && count(held.submissions, 'form submission'),
    held.applications > 0 && count(held.applications, 'application'),
    held.resumes > 0 && count(held.resumes, 'resume'),
    held.documents > 0 && count(held.documents, 'document'),
    held.rightToWorkChecks > 0 && count(held.rightToWorkChecks, 'right-to-work check'),
    held.references > 0 && `${count(held.references, 'reference')}, asked for or given`,
    held.matches > 0 && count(held.matches, 'place on a shortlist', 'places on shortlists'),
    held.interviews > 0 &&
      `${count(held.interviews, 'interview')} (any that is still to come is cancelled, and only the client is told)`,
    held.bookings > 0 &&
      `${count(held.bookings, 'booked call')} (any that is still to come is cancelled, and only staff are told)`,
    held.placements > 0 && `Their name on ${count(held.placements, 'placement')}`,
    held.historyEntries > 0 &&
      count(held.historyEntries, 'note or history entry', 'notes and history entries'),
    held.alerts > 0 && count(held.alerts, 'alert'),
    held.messages > 0 && count(held.messages, 'stored email'),
    held.conversationMessages > 0 &&
      `${count(held.conversationMessages, 'email')} in conversations (other people’s that were only copied to them stay, without their address)`,
    held.unsignedProposals > 0 && count(held.unsignedProposals, 'unsigned proposal'),
    held.clients.length > 0 && `Their contact details at ${and.format(held.clients)}`,
    review.contactErasedFrom.length > 0 &&
      `Their email address and phone number in ${some(review.contactErasedFrom)}`,
  ];
  return <Lines lines={going} />;
}

export function WhatStays({ held, review, keptNames }: ListProps & { keptNames: number }) {
  const backupLife = useBackupLife();
  const kept = new Set([
    ...held.signedAgreements.map((one) => `Proposal ${numberOf(one)} for ${one.clientName}`),
    ...held.invoices.map((number) => `Invoice ${number}`),
    ...review.keptIn,
  ]);
  const staying = [
    `Signed agreements and invoices are business records, and stay as they are. ${
      kept.size > 0 ? `Here that is ${some([...kept])}.` : 'None names this person.'
    }`,
    keptNames > 0 && `Their full name stays in the ${count(keptNames, 'record')} not ticked above.`,
    review.agencyDetails.length > 0 &&
      `Your agency or a staff account also uses ${and.format(review.agencyDetails)}, and keeps it.`,
    held.conversationMessages > 0 &&
      'Your mailboxes keep their own copies. Firstday does not bring them in again.',
    'A first name or nickname alone is not looked for in other records.',
    'An unsubscribe is still remembered, without the email address itself.',
    'No list of erased people is kept, so importing a spreadsheet or zip that has them adds them again.',
    `Backups hold their data ${backupLife}. Copies and exports that you keep are not changed.`,
  ];
  return <Lines lines={staying} />;
}
