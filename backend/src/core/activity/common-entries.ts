/** What history says when any kind of record is added, edited, noted on or deleted. */
import type { Edit } from '../../platform/database/editing.js';
import { fieldWords } from '../../shared/field-labels.js';
import { withoutTags } from '../../shared/tags.js';
import { sentenceCase } from '../../shared/text.js';
import type { LabelledSubject } from '../records/subject.js';
import type { HistoryContext, HistoryEntry } from './history.js';

/** The fields that get an entry of their own. Any others are named together in one. */
interface Tracked {
  status?: string;
  assignedTo?: number | null;
  notes?: string | null;
  tags?: string[];
}

const and = new Intl.ListFormat('en-AU');

/** `['phone', 'defaultFeeCents']` as `phone and default fee`. */
export const listFields = (fields: string[]): string => and.format(fields.map(fieldWords));

export const statusEntry = ({ data }: { data: { from: string; to: string } }): HistoryEntry => ({
  kind: 'status',
  status: data.to,
  summary: `Changed the status from ${sentenceCase(data.from)} to ${sentenceCase(data.to)}`,
});

export const noteEntry = ({ data }: { data: { body: string } }): HistoryEntry => ({
  kind: 'note',
  summary: 'Added a note',
  body: data.body,
  note: data.body,
});

export const deletionEntry = ({ subject }: { subject?: LabelledSubject }): HistoryEntry => ({
  kind: 'deleted',
  summary: `Deleted the ${subject?.type.replace('_', ' ') ?? 'record'} ${subject?.label ?? ''}`,
  isUnfiled: true,
});

const tagEntries = (before: string[], after: string[]): HistoryEntry[] =>
  Object.entries({ Added: withoutTags(after, before), Removed: withoutTags(before, after) })
    .filter(([, tags]) => tags.length > 0)
    .map(([verb, tags]) => ({
      kind: 'edited',
      summary: `${verb} the ${tags.length > 1 ? 'tags' : 'tag'} ${and.format(tags)}`,
    }));

export async function creationEntries(
  summary: string,
  { status, notes, assignedTo, tags }: Tracked,
  context: HistoryContext,
): Promise<HistoryEntry[]> {
  const changes = { notes, tags, assignedTo: assignedTo ?? undefined };
  const others = await editEntries({ data: { before: {}, changes } }, context);
  return [{ kind: 'created', summary, status }, ...others];
}

export async function editEntries(
  { data: { before, changes } }: { data: Edit<Tracked> },
  { staffName }: HistoryContext,
): Promise<HistoryEntry[]> {
  const { status, assignedTo, notes, tags, ...rest } = changes;
  // These change a follow-up, which writes its own entry.
  const others = Object.keys(rest).filter(
    (name) => !['followUpOn', 'followUpOwner'].includes(name),
  );
  const entries: HistoryEntry[] = [];
  if (others.length > 0) {
    entries.push({ kind: 'edited', summary: `Changed ${listFields(others)}` });
  }
  if (status && before.status)
    entries.push(statusEntry({ data: { from: before.status, to: status } }));
  if (assignedTo !== undefined) {
    const name = assignedTo === null ? 'nobody' : await staffName(assignedTo);
    entries.push({ kind: 'assigned', summary: `Assigned to ${name}` });
  }
  if (tags) entries.push(...tagEntries(before.tags ?? [], tags));
  if (notes) entries.push(noteEntry({ data: { body: notes } }));
  return entries;
}
