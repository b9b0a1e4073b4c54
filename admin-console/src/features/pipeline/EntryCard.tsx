import type { PipelineEntryDto } from '@firstday/backend/api';
import { sourceLabel } from '@firstday/backend/pipeline';
import { Box } from '@mui/material';
import { SelectRecord } from '../../ui/list/SelectRecord';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Score } from '../scores/Score';
import { EntryFlags, EntryLatest, EntryName, TimeInStage } from './EntryParts';
import { StageSelect } from './moving/StageSelect';

/** One person on the board, or in the table as a phone shows it. */
export function EntryCard({ entry, openBy }: { entry: PipelineEntryDto; openBy: string[] }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 0.5 }}>
      <Row sx={{ flexWrap: 'nowrap', gap: 0.5 }}>
        <SelectRecord name={entry.fullName} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <EntryName entry={entry} />
          <SecondaryText>{sourceLabel(entry.source)}</SecondaryText>
        </Box>
        <Score value={entry.score} isEstimate={entry.isEstimate} isSmall />
      </Row>
      <EntryFlags entry={entry} openBy={openBy} />
      <EntryLatest entry={entry} />
      <Row sx={{ justifyContent: 'space-between', gap: 0.5, mt: 0.25 }}>
        <StageSelect entry={entry} />
        <SecondaryText>
          <TimeInStage entry={entry} isBrief />
        </SecondaryText>
      </Row>
    </Box>
  );
}
