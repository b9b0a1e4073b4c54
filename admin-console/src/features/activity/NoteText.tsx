import type { MentionDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { MENTION_START } from '@firstday/backend/mentions';
import { escapeRegExp } from '@firstday/backend/text';
import { Box } from '@mui/material';

/** A note, with the colleagues that it mentions picked out. */
export function NoteText({ text, mentions }: { text: string; mentions: MentionDto[] }) {
  if (mentions.length === 0) return text;
  const names = mentions
    .map((one) => escapeRegExp(one.text.slice(1)))
    .sort((a, b) => b.length - a.length);
  const parts = text.split(new RegExp(`(${MENTION_START.source}(?:${names.join('|')}))`, 'u'));
  return parts.map((part, at) =>
    at % 2 === 1 && mentions.some((one) => one.text === part && one.staffId !== null) ? (
      <Box
        key={at}
        component="mark"
        sx={{
          px: 0.5,
          borderRadius: 0.5,
          bgcolor: colours.primarySoft,
          color: 'primary.main',
          fontWeight: 600,
          boxDecorationBreak: 'clone',
        }}
      >
        {part}
      </Box>
    ) : (
      part
    ),
  );
}
