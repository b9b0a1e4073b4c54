import { LIMITS } from '@firstday/backend/limits';
import { Stack } from '@mui/material';
import { useState } from 'react';
import { messageOf } from '../../../api/http';
import { DropBox } from '../../../ui/DropBox';
import { Notice } from '../../../ui/Notice';
import { SecondaryText } from '../../../ui/SecondaryText';
import { ZipOffer } from '../../resume-archives/ZipOffer';
import { choose, type Chosen } from './useImport';
import { useImported } from './useImported';

const NEEDS = {
  leads: 'Each lead needs a name and an email address.',
  clients: 'Each client needs a company or contact name, and an email address.',
  candidates: 'Each candidate needs a name. They are matched by email address, or else by phone.',
  roles:
    'Each role needs a title, and its client’s name or email address. A client that is not here yet is added if the row has both. No role is advertised.',
};

const PEOPLE_FROM = 'Google Contacts, Outlook, LinkedIn, HubSpot and Meta lead ads';

export function DropZone({ onChoose }: { onChoose: (chosen: Chosen) => void }) {
  const { resource } = useImported();
  const [problem, setProblem] = useState<string>();
  return (
    <Stack spacing={2} sx={{ maxWidth: 800 }}>
      <DropBox
        title="Drop a spreadsheet here, or choose it"
        limits={`CSV, TSV, XLSX, XLS or ODS, up to ${LIMITS.importMegabytes} MB and ${LIMITS.importRows.toLocaleString('en-AU')} rows`}
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        onChoose={([file]) => {
          if (file) choose(file).then(onChoose, (error: unknown) => setProblem(messageOf(error)));
        }}
      />
      {problem && <Notice severity="error">{problem}</Notice>}
      <SecondaryText>
        Your own list works as it is, and so do exports from{' '}
        {resource === 'roles' ? 'an applicant tracker' : PEOPLE_FROM}. {NEEDS[resource]} You will
        see what would happen before anything changes.
      </SecondaryText>
      {resource === 'candidates' && <ZipOffer />}
    </Stack>
  );
}
