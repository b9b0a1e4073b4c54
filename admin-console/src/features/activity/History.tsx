import type { ActivityDto, SubjectDto } from '@firstday/backend/api';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { StickyNote } from 'lucide-react';
import { useInfiniteGetList } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { keepClick } from '../../ui/list/Table';
import { Panel } from '../../ui/record/RecordPage';
import { LoadFailure, Placeholder } from '../../ui/states';
import { NoteBox } from './NoteBox';
import { Timeline } from './Timeline';

const FILTERS = {
  lead: 'leadId',
  client: 'clientCompanyId',
  job_role: 'jobRoleId',
  candidate: 'candidateId',
  proposal: 'proposalId',
};

function Entries({ type, id, kind }: SubjectDto & { kind?: ActivityDto['kind'] }) {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteGetList<ActivityDto>(
    'activity',
    {
      filter: { [FILTERS[type]]: id, kind },
      sort: { field: 'createdAt', order: 'DESC' },
      pagination: { page: 1, perPage: 25 },
    },
  );
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return <Placeholder />;
  return (
    <>
      <Timeline entries={data.pages.flatMap((page) => page.data)} here={type} />
      {hasNextPage && (
        <Button size="small" sx={{ mt: 2 }} onClick={() => void fetchNextPage()}>
          Show earlier
        </Button>
      )}
    </>
  );
}

export function History({ takesNotes = true, ...subject }: SubjectDto & { takesNotes?: boolean }) {
  return (
    <Panel title="History">
      {takesNotes && <NoteBox />}
      <Entries {...subject} />
    </Panel>
  );
}

/** A record's notes, without leaving the list. */
export function NotesButton({
  label,
  name,
  ...subject
}: SubjectDto & { label: string; name: string }) {
  return (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => (
        <Dialog
          open
          maxWidth="sm"
          onClose={(_, reason) => reason !== 'backdropClick' && close()}
          onClick={keepClick}
        >
          <DialogTitle>Notes on {name}</DialogTitle>
          <DialogContent>
            <NoteBox autoFocus />
            <Entries {...subject} kind="note" />
          </DialogContent>
          <DialogActions sx={{ px: 3, pb: 2 }}>
            <Button onClick={close}>Close</Button>
          </DialogActions>
        </Dialog>
      )}
    >
      <StickyNote /> {label}
    </DialogButton>
  );
}
