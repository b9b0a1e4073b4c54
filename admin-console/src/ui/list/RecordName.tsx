import type { SearchPassageDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { RecordLink } from '../RecordLink';
import { SecondaryText } from '../SecondaryText';
import { Matched, Passages } from './Passages';
import { SelectRecord } from './SelectRecord';
import { useSearchText } from './useSearchText';

interface Props {
  name: string;
  detail?: ReactNode;
  hasPassages?: boolean;
}

export const useFound = () =>
  useRecordContext<{ id: number; passages?: SearchPassageDto[]; tags?: string[] }>();

/** The name of the record in context, as a link to it, over a quieter line and where a search matched. */
export function RecordName({ name, detail, hasPassages = true }: Props) {
  const resource = useResourceContext() ?? '';
  const { id = 0, passages } = useFound() ?? {};
  const q = useSearchText();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', minWidth: 0 }}>
      <SelectRecord name={name} />
      <Box sx={{ minWidth: 0 }}>
        <span onClick={(event) => event.stopPropagation()}>
          <RecordLink resource={resource} id={id} opensPanel>
            <Matched text={name} q={q} />
          </RecordLink>
        </span>
        <SecondaryText>
          {typeof detail === 'string' ? <Matched text={detail} q={q} /> : detail}
        </SecondaryText>
        {hasPassages && <Passages of={passages} />}
      </Box>
    </Box>
  );
}
