import { Panel } from '../../ui/record/Panel';
import { HistoryEntries, type HistorySubject } from './HistoryEntries';
import { NoteBox } from './NoteBox';

export function History({
  takesNotes = true,
  atFirst,
  ...subject
}: HistorySubject & { takesNotes?: boolean; atFirst?: number }) {
  return (
    <Panel title="History">
      {takesNotes && (
        <div data-command="Add a note">
          <NoteBox />
        </div>
      )}
      <HistoryEntries {...subject} atFirst={atFirst} />
    </Panel>
  );
}
