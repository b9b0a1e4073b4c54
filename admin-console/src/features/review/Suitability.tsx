import type { ReviewDto } from '@firstday/backend/api';
import { Box, Card, Typography } from '@mui/material';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { AnswerList } from '../adverts/AnswerList';
import { Score } from '../scores/Score';
import { ScoreReasons } from '../scores/ScoreReasons';

/** What they told the agency, and how they measure against the role. */
export function Suitability({ review: { application, scoreOverride } }: { review: ReviewDto }) {
  const { answers, experience, score, isEstimate } = application;
  const isNarrow = useIsNarrow();
  const isSetByStaff = scoreOverride !== null;
  return (
    <>
      {answers.length > 0 && (
        <Panel title="Answers">
          <AnswerList answers={answers} />
        </Panel>
      )}
      {experience && (
        <Panel title="In their words">
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{experience}</Typography>
        </Panel>
      )}
      <Card component="section" aria-label="Score" sx={{ display: 'flex', gap: 1, p: 1.75 }}>
        <Score
          value={scoreOverride ?? score}
          isEstimate={isEstimate && !isSetByStaff}
          isSetByStaff={isSetByStaff}
        />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="h2">Score</Typography>
          <SecondaryText>
            <ScoreReasons
              of={application}
              lead={isSetByStaff ? 'Set by staff. ' : undefined}
              isOpen={!isNarrow}
            />
          </SecondaryText>
        </Box>
      </Card>
    </>
  );
}
