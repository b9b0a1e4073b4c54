import { colours } from '@firstday/backend/brand';
import { LIMITS } from '@firstday/backend/limits';
import { Box, Stack, Typography } from '@mui/material';
import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { messageOf } from '../../api/http';
import { Notice } from '../../ui/states';
import { Quiet } from '../../ui/text';
import { usePeople } from '../usePeople';
import { choose, type Chosen } from './useImport';

const NEEDS = {
  leads: 'Each lead needs a name and an email address.',
  clients: 'Each client needs a company or contact name, and an email address.',
  candidates: 'Each candidate needs a name. They are matched by email address, or else by phone.',
};

export function DropZone({ onChoose }: { onChoose: (chosen: Chosen) => void }) {
  const { resource } = usePeople();
  const [problem, setProblem] = useState<string>();
  return (
    <Stack spacing={2} sx={{ maxWidth: 800 }}>
      <Box
        component="label"
        sx={{
          position: 'relative',
          display: 'grid',
          justifyItems: 'center',
          gap: 0.5,
          px: 3,
          py: 7,
          border: `2px dashed ${colours.lineStrong}`,
          borderRadius: 1.5,
          bgcolor: 'background.paper',
          textAlign: 'center',
          ':hover, :focus-within': { borderColor: 'primary.main', bgcolor: colours.primarySoft },
          // It covers the whole box, so the browser itself takes a dropped file.
          input: { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
        }}
      >
        <FileUp style={{ width: 30, height: 30, color: colours.primaryBright }} />
        <Typography component="span" sx={{ fontWeight: 600 }}>
          Drop a spreadsheet here, or choose it
        </Typography>
        <Typography component="span" variant="body2" color="textSecondary">
          CSV, TSV or XLSX, up to {LIMITS.importMegabytes} MB and{' '}
          {LIMITS.importRows.toLocaleString('en-AU')} rows
        </Typography>
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target: { files } }) => {
            if (files?.[0])
              choose(files[0]).then(onChoose, (error: unknown) => setProblem(messageOf(error)));
          }}
        />
      </Box>
      {problem && <Notice severity="error">{problem}</Notice>}
      <Quiet>
        Your own list works as it is, and so do exports from Google Contacts, Outlook, LinkedIn,
        HubSpot and Meta lead ads. {NEEDS[resource]} You will see what would happen before anything
        changes.
      </Quiet>
    </Stack>
  );
}
