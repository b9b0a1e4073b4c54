import type { JobRoleDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Box, Divider, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/http';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';

const Entry = (props: { name: string; aside?: string; children?: ReactNode }) => (
  <Box>
    <Row sx={{ justifyContent: 'space-between', mb: props.children ? 0.5 : 0 }}>
      <Typography sx={{ fontWeight: 500, overflowWrap: 'anywhere' }}>{props.name}</Typography>
      {props.aside && <SecondaryText>{props.aside}</SecondaryText>}
    </Row>
    <Stack spacing={0.5}>{props.children}</Stack>
  </Box>
);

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
  return (
    <Panel title="Sources">
      <Stack spacing={1.5}>
        <SecondaryText>
          {isAdvertised
            ? 'Use each link where it says, and whoever applies is counted there.'
            : 'While the advert is on the site, it has a link for each job board and for referrals.'}
        </SecondaryText>
        {sources
          .filter(({ url, applicants }) => url !== null || applicants > 0)
          .map(({ source, url, applicants }) => (
            <Entry key={source} name={sourceLabel(source)} aside={count(applicants, 'applicant')}>
              {url && <LinkToCopy url={url} label={`${sourceLabel(source)} link`} />}
            </Entry>
          ))}
        <Divider />
        <Entry name="Applications by email">
          {mailAddress && <LinkToCopy url={mailAddress} label="Role’s address" noun="Address" />}
          <SecondaryText>
            {mailAddress
              ? 'Give this address to a job board, or forward a resume to it.'
              : 'This role gets an address once an admin connects the shared mailbox in Settings.'}
          </SecondaryText>
        </Entry>
        <Entry name="Indeed feed">
          <LinkToCopy url={feedUrl} label="Indeed feed" />
          <SecondaryText>It lists every advert on the site, so Indeed needs it once.</SecondaryText>
        </Entry>
      </Stack>
    </Panel>
  );
}
