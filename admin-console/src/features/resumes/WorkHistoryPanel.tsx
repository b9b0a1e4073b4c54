import type { CandidateDto, PastJobDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Skills } from '../candidates/Skills';
import { useResumes } from './useResumes';

const MONTH = new Intl.DateTimeFormat('en-AU', {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const dateOf = (date: string) => (/^\d{4}-\d\d$/.test(date) ? MONTH.format(new Date(date)) : date);

const datesOf = ({ from, to }: PastJobDto) =>
  from && [...new Set([dateOf(from), to ? dateOf(to) : 'now'])].join(' – ');

/** What was read from their main resume. */
export function WorkHistoryPanel({ candidate }: { candidate: CandidateDto }) {
  const { data = [] } = useResumes(candidate.id);
  const main = data.find(({ id }) => id === candidate.resumeId);
  const { workHistory = [], licences = [] } = main?.suggestions ?? {};
  if (workHistory.length + licences.length === 0) return null;
  return (
    <Panel title={workHistory.length > 0 ? 'Work history' : 'Licences'}>
      <SecondaryText>Read from their main resume, and not checked.</SecondaryText>
      <Box component="ul" sx={{ m: 0, mt: 1, p: 0, listStyle: 'none' }}>
        {workHistory.map((job, at) => (
          <Box component="li" key={at} sx={{ py: 1, borderTop: hairline }}>
            <Row sx={{ justifyContent: 'space-between', rowGap: 0 }}>
              <Typography variant="body2" sx={{ fontWeight: 600 }}>
                {job.title ?? job.employer}
              </Typography>
              <SecondaryText>{datesOf(job)}</SecondaryText>
            </Row>
            {job.title && <SecondaryText>{job.employer}</SecondaryText>}
          </Box>
        ))}
      </Box>
      {licences.length > 0 && (
        <Box sx={{ pt: 1.25, borderTop: hairline }}>
          <Facts facts={[['Licences', <Skills key="licences" skills={licences} />]]} />
        </Box>
      )}
    </Panel>
  );
}
