/** Small pieces of text that many screens show in the same way. */
import type { SubjectDto } from '@firstday/backend/api';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { ago } from './format';
import { formatDateTime } from './time';

export function Quiet({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" color="textSecondary" component="div">
      {children}
    </Typography>
  );
}

export function When({ at }: { at: string }) {
  return (
    <Box component="time" dateTime={at} title={formatDateTime(at)} sx={{ whiteSpace: 'nowrap' }}>
      {ago(at)}
    </Box>
  );
}

export function RecordLink({
  resource,
  id,
  children,
}: {
  resource: string;
  id: number;
  children: ReactNode;
}) {
  return (
    <Link component={RouterLink} to={`/${resource}/${id}/show`} sx={{ fontWeight: 600 }}>
      {children}
    </Link>
  );
}

export const SUBJECTS = {
  lead: ['leads', 'lead'],
  client: ['clients', 'client'],
  job_role: ['roles', 'role'],
  candidate: ['candidates', 'candidate'],
  proposal: ['proposals', 'proposal'],
} as const;

export function SubjectLink({ subject, label }: { subject: SubjectDto; label?: string | null }) {
  const [resource, noun] = SUBJECTS[subject.type];
  return (
    <RecordLink resource={resource} id={subject.id}>
      {label ?? `View ${noun}`}
    </RecordLink>
  );
}

// Encoded, as `?` and `&` are legal in an address and would add headers to the message.
export const EmailLink = ({ email }: { email: string }) => (
  <Link href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</Link>
);

export const PhoneLink = ({ phone }: { phone: string }) => (
  <Link
    href={`tel:${phone.replace(/[^\d+]/g, '')}`}
    sx={{ display: 'inline-block', maxWidth: '100%' }}
  >
    {phone}
  </Link>
);

export function ContactLinks({ email, phone }: { email: string | null; phone: string | null }) {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 2,
        '& a': { minWidth: 0, lineHeight: '24px' },
      }}
    >
      {email && <EmailLink email={email} />}
      {phone && <PhoneLink phone={phone} />}
    </Box>
  );
}
