import type { PlannedAnswerDto, TurnDownPreviewDto } from '@firstday/backend/api';
import { DAY } from '@firstday/backend/dates';
import { Box, Card, Link, Tab, Tabs, Typography } from '@mui/material';
import { useState } from 'react';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useCan } from '../../ui/useCan';

const NAMED = 5;
const LONG_AGO_DAYS = 90;

const KINDS = { applied: 'Applied', contacted: 'In touch', interviewed: 'Interviewed' };

function namesOf(people: PlannedAnswerDto[]) {
  const names = people.slice(0, NAMED).map(({ fullName }) => fullName);
  const rest = people.length - names.length;
  return names.join(', ') + (rest > 0 ? ` and ${rest.toLocaleString('en-AU')} more` : '');
}

/** Everyone for whom this does something other than the usual. */
export function Consequences({
  preview: { people, mails, isMailHeld, sendAt },
  isTold,
}: {
  preview: TurnDownPreviewDto;
  isTold: boolean;
}) {
  const planned = (...plans: PlannedAnswerDto['plan'][]) =>
    people.filter(({ plan }) => plans.includes(plan));
  const affected = people.filter(({ plan }) => plan !== 'hired' && plan !== 'withdrawn');
  const longAgo = Date.parse(sendAt) - LONG_AGO_DAYS * DAY;
  const groups = Object.entries({
    'Has an offer': people.filter(({ stage }) => stage === 'offer'),
    'Their interview is cancelled, and they and the client are told that at once': affected.filter(
      (one) => one.hasInterviewAhead,
    ),
    'Their phone screen is cancelled, and they are told that at once': affected.filter(
      (one) => one.hasScreenAhead,
    ),
    ...(!isTold && {
      'No email address, so tell them yourself': planned('no_address'),
      'Email to them bounces, so tell them yourself': planned('bounced'),
      'No email, as they did not apply and were never contacted': planned('not_contacted'),
      'No email, as they had a start date': planned('was_placed'),
      'Their email is already in the Outbox': planned('in_outbox'),
      [`Applied over ${LONG_AGO_DAYS} days ago, so may not expect an email`]: planned(
        ...mails.map(({ kind }) => kind),
      ).filter(({ appliedAt }) => appliedAt && Date.parse(appliedAt) < longAgo),
    }),
    'Already answered, so no second email': planned('answered'),
    'Hired or withdrawn, so left as they are': planned('hired', 'withdrawn'),
  }).filter(([, some]) => some.length > 0);
  const isHeld = isMailHeld && !isTold && mails.length > 0;
  if (groups.length === 0 && !isHeld) return null;
  return (
    <Notice severity="warning">
      <Box sx={{ display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}>
        {isHeld && <div>No mail server is set up, so the email will wait in the Outbox.</div>}
        {groups.map(([words, some]) => (
          <div key={words}>
            {words}: <strong>{namesOf(some)}</strong>
          </div>
        ))}
      </Box>
    </Notice>
  );
}

export function MailPreview({ preview: { people, mails } }: { preview: TurnDownPreviewDto }) {
  const [chosen, setChosen] = useState<string>();
  const mayReword = useCan('list', 'settings');
  const mail = mails.find(({ kind }) => kind === chosen) ?? mails[0];
  if (!mail) return null;
  const readersOf = (kind: string) => people.filter(({ plan }) => plan === kind);
  return (
    <Card component="section" aria-label="The email">
      {mails.length > 1 && (
        <Tabs
          value={mail.kind}
          onChange={(_, kind: string) => setChosen(kind)}
          variant="scrollable"
          aria-label="Who gets which words"
          sx={{ borderBottom: hairline }}
        >
          {mails.map(({ kind }) => (
            <Tab key={kind} value={kind} label={`${KINDS[kind]} (${readersOf(kind).length})`} />
          ))}
        </Tabs>
      )}
      <Box sx={{ display: 'grid', gap: 0.75, p: 2, overflowWrap: 'anywhere' }}>
        <SecondaryText>To {namesOf(readersOf(mail.kind))}</SecondaryText>
        <Typography sx={{ fontWeight: 600 }}>{mail.subjectLine}</Typography>
        {mail.text.split(/\n\s*\n/).map((paragraph, at) => (
          <Typography key={at} variant="body2" sx={{ whiteSpace: 'pre-wrap' }}>
            {paragraph}
          </Typography>
        ))}
        <SecondaryText>
          It ends with a link to their own page.{' '}
          {mayReword ? (
            <Link href={`/admin/templates/automatic/${mail.slug}`} target="_blank">
              Reword it in a new tab
            </Link>
          ) : (
            'An admin can reword it in Settings.'
          )}
        </SecondaryText>
      </Box>
    </Card>
  );
}
