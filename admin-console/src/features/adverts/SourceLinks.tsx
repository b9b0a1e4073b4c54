import type { JobRoleDto, SourceDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Box, Link, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/http';
import { CopyButton } from '../../ui/CopyButton';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';

const Entry = ({ name, children }: { name: string; children: ReactNode }) => (
  <Stack spacing={0.5}>
    <Typography variant="h3">{name}</Typography>
    {children}
  </Stack>
);

function Source({ source, url, applicants }: SourceDto) {
  const name = sourceLabel(source);
  return (
    <Box
      component="li"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44, borderBottom: hairline }}
    >
      <Typography sx={{ flex: 1, minWidth: 0, fontWeight: 500, overflowWrap: 'anywhere' }}>
        {url ? (
          <Link href={url} target="_blank">
            {name}
          </Link>
        ) : (
          name
        )}
      </Typography>
      {url && (
        <CopyButton
          size="small"
          text={url}
          noun={`${name} link`}
          aria-label={`Copy link for ${name}`}
        >
          Copy link
        </CopyButton>
      )}
      <Box sx={{ minWidth: 72, textAlign: 'right' }}>
        <SecondaryText>{count(applicants, 'person', 'people')}</SecondaryText>
      </Box>
    </Box>
  );
}

function mailAdvice({ status }: JobRoleDto, address: string | null) {
  if (!address)
    return 'This role gets an address once an admin connects the shared mailbox in Settings.';
  return status === 'active' || status === 'paused'
    ? 'Give this address to a job board, or forward a resume to it, one person to a message.'
    : 'The role has ended, so mail to this address waits in the Inbox.';
}

export function SourceLinks({ role }: { role: JobRoleDto }) {
  const { data, error, refetch } = useQuery({
    queryKey: ['roles', 'getOne', role.id, 'sources'],
    queryFn: () => api.get('/api/admin/job-roles/{id}/sources', { path: { id: role.id } }),
  });
  if (!data)
    return (
      <Panel title="Sources">
        {error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />}
      </Panel>
    );

  const { sources, mailAddress, feedUrl, isAdvertised } = data;
  const listed = sources.filter(({ url, applicants }) => url !== null || applicants > 0);
  return (
    <Panel title="Sources">
      <Stack spacing={1.5}>
        <SecondaryText>
          {isAdvertised
            ? 'Post each link where it belongs, and whoever applies by it is counted there.'
            : 'While the advert is on the site, it has a link for each job board and for referrals.'}
        </SecondaryText>
        {listed.length > 0 && (
          <Box component="ul" sx={{ p: 0, listStyle: 'none', borderTop: hairline }}>
            {listed.map((one) => (
              <Source key={one.source} {...one} />
            ))}
          </Box>
        )}
        <Entry name="Applications by email">
          {mailAddress && <LinkToCopy url={mailAddress} label="Role’s address" noun="Address" />}
          <SecondaryText>{mailAdvice(role, mailAddress)}</SecondaryText>
        </Entry>
        <Entry name="Indeed feed">
          <LinkToCopy url={feedUrl} label="Indeed feed" />
          <SecondaryText>It lists every advert on the site, so Indeed needs it once.</SecondaryText>
        </Entry>
      </Stack>
    </Panel>
  );
}
