import type { MentionDto } from '@firstday/backend/api';
import { tones } from '@firstday/backend/brand';
import { mentionProblems } from '@firstday/backend/mentions';
import { Typography } from '@mui/material';

export const MentionProblems = ({ mentions }: { mentions: MentionDto[] }) =>
  mentionProblems(mentions).map((problem) => (
    <Typography key={problem} variant="body2" sx={{ mt: 0.5, color: tones.warning.ink }}>
      {problem}
    </Typography>
  ));
