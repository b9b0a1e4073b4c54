import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { RecordLink } from '../RecordLink';
import { SecondaryText } from '../SecondaryText';
import { SelectRecord } from './SelectRecord';

/** The name of the record in context, as a link to it, over a quieter line. */
export function RecordName({ name, detail }: { name: string; detail?: ReactNode }) {
  const resource = useResourceContext() ?? '';
  const id = useRecordContext<{ id: number }>()?.id ?? 0;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', minWidth: 0 }}>
      <SelectRecord name={name} />
      <Box sx={{ minWidth: 0 }}>
        <span onClick={(event) => event.stopPropagation()}>
          <RecordLink resource={resource} id={id}>
            {name}
          </RecordLink>
        </span>
        <SecondaryText>{detail}</SecondaryText>
      </Box>
    </Box>
  );
}
