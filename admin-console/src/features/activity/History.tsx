import { Panel } from '../../ui/record/Panel';
import { HistoryEntries, type HistorySubject } from './HistoryEntries';
import { NoteBox } from './NoteBox';

export function History({
  takesNotes = true,
  ...subject
}: HistorySubject & { takesNotes?: boolean }) {
  return (
    <Panel title="History">
      {takesNotes && <NoteBox />}
      <HistoryEntries {...subject} />
    </Panel>
  );
}
