import type { WordsDto } from '@firstday/backend/api';
import { Box, Card, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { MailFormats } from '../../ui/MailFormats';
import { SecondaryText } from '../../ui/SecondaryText';
import { useDebounced } from '../../ui/useDebounced';

/** The real mail, in the words that are in the form. */
export function AutomaticMailPreview({ slug }: { slug: string }) {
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
      <MailFormats isSample title="The email" html={data?.html} text={data?.text} />
    </Card>
  );
}
