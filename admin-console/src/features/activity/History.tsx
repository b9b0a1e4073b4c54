import type { SubjectDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { HistoryEntries } from './HistoryEntries';
import { NoteBox } from './NoteBox';

export function History({ takesNotes = true, ...subject }: SubjectDto & { takesNotes?: boolean }) {
  return (
    <Panel title="History">
      {takesNotes && <NoteBox />}
      <HistoryEntries {...subject} />
    </Panel>
  );
}
