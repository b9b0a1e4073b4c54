import type { MatchNoteDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import { SecondaryText } from '../../ui/SecondaryText';
import { TimeAgo } from '../../ui/TimeAgo';

export const INSET = { px: 1.5, py: 1, borderRadius: 1 };

export const ClientNotes = ({ notes }: { notes: MatchNoteDto[] }) =>
  notes.map(({ id, content, author, timestamp, isFromAgency }) => (
    <Box
      key={id}
      sx={{
        ...INSET,
        bgcolor: isFromAgency ? colours.sand : colours.accentSoft,
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
      }}
    >
      {content}
      <SecondaryText>
        {author}, {isFromAgency ? 'to the client' : 'in the portal'} · <TimeAgo at={timestamp} />
      </SecondaryText>
    </Box>
  ));
