import type { ActivityDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { CAMPAIGN_LABELS, labelOf } from '@firstday/backend/enquiry-options';
import { Box, Stack, Typography } from '@mui/material';
import {
  ArrowRightLeft,
  CalendarCheck,
  CalendarClock,
  DoorOpen,
  Eye,
  FileDown,
  FileText,
  FileUp,
  Handshake,
  Inbox,
  ListChecks,
  ListOrdered,
  type LucideIcon,
  Mail,
  MailX,
  Merge,
  Pencil,
  PhoneCall,
  Plus,
  ReceiptText,
  ShieldCheck,
  Signature,
  StickyNote,
  Trash2,
  Undo2,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { MentionProblems } from '../../ui/mentions/MentionProblems';
import { RecordLink } from '../../ui/RecordLink';
import { Facts } from '../../ui/record/Facts';
import { SecondaryText } from '../../ui/SecondaryText';
import { SubjectLink } from '../../ui/SubjectLink';
import { hairline } from '../../ui/surfaces';
import { TimeAgo } from '../../ui/TimeAgo';
import { DeliveryTrouble } from '../outbox/DeliveryTrouble';
import { NoteText } from './NoteText';

const ICONS: Record<ActivityDto['kind'], LucideIcon> = {
  created: Plus,
  edited: Pencil,
  deleted: Trash2,
  restored: Undo2,
  status: ArrowRightLeft,
  assigned: UserRound,
  note: StickyNote,
  submission: Inbox,
  mail: Mail,
  call: PhoneCall,
  follow_up: CalendarClock,
  viewed: Eye,
  signed: Signature,
  imported: FileUp,
  exported: FileDown,
  merged: Merge,
  resume: FileText,
  check: ShieldCheck,
  shortlist: ListChecks,
  interview: CalendarCheck,
  portal: DoorOpen,
  booking: CalendarCheck,
  placement: Handshake,
  sequence: ListOrdered,
  invoice: ReceiptText,
};

interface TimelineProps {
  entries: ActivityDto[];
  /** Entries about this kind of record need no link, as it is the one on screen. */
  here?: string;
  isBrief?: boolean;
}

/** A role can have hundreds of applications, which would bury the rest of its history. */
const Fold = ({ isFolded, children }: { isFolded: boolean; children: ReactNode }) =>
  isFolded ? (
    <details>
      <Typography component="summary" variant="body2" sx={{ py: 0.375, cursor: 'pointer' }}>
        What they sent
      </Typography>
      {children}
    </details>
  ) : (
    children
  );

export function Timeline({ entries, here, isBrief }: TimelineProps) {
  return (
    <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {entries.map(
        ({
          id,
          kind,
          summary,
          body,
          facts,
          mentions,
          actorName,
          createdAt,
          subject,
          subjectLabel,
          invoiceId,
          conversationId,
          mail,
        }) => {
          const hasFailed = mail?.status === 'failed' || mail?.isRefused;
          const Icon = hasFailed ? MailX : ICONS[kind];
          const hasFacts = !isBrief && facts.length > 0;
          return (
            <Box
              component="li"
              key={id}
              sx={{
                position: 'relative',
                ml: 1.75,
                pl: 3.25,
                pb: 2,
                borderLeft: hairline,
                ':last-child': { pb: 0, borderColor: 'transparent' },
              }}
            >
              <Box
                sx={{
                  position: 'absolute',
                  left: -14.5,
                  display: 'flex',
                  p: 0.75,
                  borderRadius: '50%',
                  ...(kind === 'signed'
                    ? { bgcolor: 'primary.main', color: 'white' }
                    : { bgcolor: colours.sand, color: 'text.secondary' }),
                  ...(hasFailed && { bgcolor: tones.danger.fill, color: tones.danger.ink }),
                }}
              >
                <Icon />
              </Box>
              <Typography sx={{ fontWeight: 500 }}>{summary}</Typography>
              <SecondaryText>
                {actorName} · <TimeAgo at={createdAt} />
                {subject && subject.type !== here && here !== 'invoice' && (
                  <>
                    {' '}
                    · <SubjectLink subject={subject} label={subjectLabel} />
                  </>
                )}
                {invoiceId !== null && here !== 'invoice' && (
                  <>
                    {' '}
                    ·{' '}
                    <RecordLink resource="invoices" id={invoiceId}>
                      View invoice
                    </RecordLink>
                  </>
                )}
                {conversationId !== null && (
                  <>
                    {' '}
                    ·{' '}
                    <RecordLink resource="inbox" id={conversationId}>
                      {body ?? '(No subject)'}
                    </RecordLink>
                  </>
                )}
              </SecondaryText>
              {mail && <DeliveryTrouble mail={mail} />}
              {(body || hasFacts) && conversationId === null && (
                <Fold isFolded={kind === 'submission' && here === 'job_role'}>
                  <Stack
                    spacing={1.5}
                    sx={{
                      mt: 1,
                      p: 1.5,
                      borderRadius: 1,
                      bgcolor: kind === 'note' ? colours.accentSoft : colours.paper,
                    }}
                  >
                    {body && (
                      <Typography sx={{ whiteSpace: 'pre-wrap' }}>
                        <NoteText text={body} mentions={mentions} />
                      </Typography>
                    )}
                    {hasFacts && (
                      <Facts
                        facts={facts.map(({ label, value }) => [
                          labelOf(CAMPAIGN_LABELS, label),
                          value,
                        ])}
                      />
                    )}
                  </Stack>
                </Fold>
              )}
              <MentionProblems mentions={mentions} />
            </Box>
          );
        },
      )}
    </Box>
  );
}
