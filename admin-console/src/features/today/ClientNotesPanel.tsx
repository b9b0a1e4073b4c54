import type { TodayDto } from '@firstday/backend/api';
import { Stack } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { ClientNotes } from '../shortlists/ClientNotes';
import { ReplyButtons } from '../shortlists/ReplyButtons';
import { TotalTag } from './TotalTag';

export function ClientNotesPanel({
  today: { clientNotes, clientNotesTotal },
}: {
  today: TodayDto;
}) {
  if (clientNotesTotal === 0) return null;
  return (
    <Panel title="Notes from clients" action={<TotalTag of={clientNotesTotal} />}>
      {clientNotes.map((match) => (
        <RecordContextProvider key={match.id} value={match}>
          <RelatedLine
            resource="roles"
            id={match.jobRoleId}
            name={`${match.candidate.fullName} for ${match.roleTitle}`}
            detail={match.clientName}
            end={<ReplyButtons match={match} />}
          >
            <Stack spacing={0.75} sx={{ width: '100%' }}>
              <ClientNotes notes={match.notes.slice(-2)} />
            </Stack>
          </RelatedLine>
        </RecordContextProvider>
      ))}
    </Panel>
  );
}
