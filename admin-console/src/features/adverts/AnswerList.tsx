import { formatAnswer } from '@firstday/backend/questions';
import { Box, Typography } from '@mui/material';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';

interface Answer {
  questionId: string;
  question: string;
  answer: string;
  isMissed: boolean;
  topic?: string | null;
}

/** An applicant's answers, each under the question as it was asked. With none, it shows nothing. */
export function AnswerList({ answers }: { answers: Answer[] }) {
  if (answers.length === 0) return null;
  return (
    <Typography component="dl" variant="body2" sx={{ display: 'grid', gap: 1.25, m: 0 }}>
      {answers.map(({ questionId, question, answer, isMissed, topic }) => (
        <Box key={questionId} sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Box component="dt" sx={{ color: 'text.secondary' }}>
            {question}
          </Box>
          <Box component="dd" sx={{ m: 0, fontWeight: 500, whiteSpace: 'pre-line' }}>
            <Row>
              <span>{formatAnswer(answer, topic)}</span>
              {isMissed && <Tag tone="danger">Misses a must-have</Tag>}
            </Row>
          </Box>
        </Box>
      ))}
    </Typography>
  );
}
