import type { WordsDto } from '@firstday/backend/api';
import { Box, Card, Tab, Tabs, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { keepOnlyLogo } from '../../ui/keepOnlyLogo';
import { LoadFailure } from '../../ui/LoadFailure';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useDebounced } from '../../ui/useDebounced';

/** A sample's links and pictures lead nowhere. */
function inert(html: string) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  keepOnlyLogo(page);
  for (const link of page.querySelectorAll('a')) link.inert = true;
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** The real mail, in the words that are in the form. */
export function AutomaticMailPreview({ slug }: { slug: string }) {
  const [format, setFormat] = useState<'html' | 'text'>('html');
  const { subject, heading, opening, closing } = useWatch<WordsDto>();
  const orDots = (text?: string) => text?.trim() || '…';
  const words = useDebounced(
    JSON.stringify({
      subject: orDots(subject),
      heading: orDots(heading),
      opening: orDots(opening),
      closing: closing ?? '',
    }),
  );
  const { data, error, refetch } = useQuery({
    queryKey: ['automatic-mail-preview', slug, words],
    queryFn: () =>
      api.post('/api/admin/automatic-mail/{slug}/preview', {
        path: { slug },
        body: JSON.parse(words) as WordsDto,
      }),
    placeholderData: keepPreviousData,
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  return (
    <Card component="section" aria-label="Preview">
      <Box sx={{ px: 2, pt: 1.5 }}>
        <SecondaryText>Preview, with sample details</SecondaryText>
        <Typography sx={{ fontWeight: 600, minHeight: '1lh' }}>{data?.subjectLine}</Typography>
      </Box>
      <Tabs
        value={format}
        onChange={(_, chosen: typeof format) => setFormat(chosen)}
        aria-label="Format"
        sx={{ borderBottom: hairline }}
      >
        <Tab value="html" label="As it looks" />
        <Tab value="text" label="Plain text" />
      </Tabs>
      {format === 'html' ? (
        <Box
          component="iframe"
          title="The email"
          sandbox=""
          srcDoc={inert(data?.html ?? '')}
          sx={{ display: 'block', width: '100%', height: 760, border: 0 }}
        />
      ) : (
        <Typography sx={{ p: 2, whiteSpace: 'pre-wrap' }}>{data?.text}</Typography>
      )}
    </Card>
  );
}
