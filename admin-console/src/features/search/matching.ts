import type { LucideIcon } from 'lucide-react';
import type { Command } from '../../ui/commands';

export interface ListedCommand extends Command {
  group: string;
  Icon: LucideIcon;
  /** Other words that find it. */
  also?: string;
  /** It acts on the open record. These are listed first. */
  isOnRecord?: boolean;
}

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s:,]+/)
    .filter(Boolean);

const startsOneOf = (words: string[], part: string) => words.some((word) => word.startsWith(part));

/**
 * The commands in which each typed word starts a word. Those on the record lead only if a verb of
 * theirs is typed, so that `proposal` and Enter goes to Proposals and creates none.
 */
export function matching(commands: ListedCommand[], typed: string): ListedCommand[] {
  const wanted = wordsOf(typed);
  const hasVerb = ({ label }: Command) => label.toLowerCase().startsWith(wanted[0] ?? '');
  const found = commands.filter((command) => {
    const words = wordsOf(`${command.label} ${command.also ?? ''}`);
    if (command.namesSomeone && !hasVerb(command)) return false;
    // Or looking up Don would offer "Change status to Call done".
    const [action = ''] = command.label.split(' to ');
    if (command.isOnRecord && !startsOneOf(wordsOf(action), wanted[0] ?? '')) return false;
    return wanted.every((part) => startsOneOf(words, part));
  });
  const onRecord = found.filter(({ isOnRecord }) => isOnRecord);
  if (onRecord.some(hasVerb)) return found;
  const group = onRecord[0]?.group;
  return found.toSorted((a, b) => Number(a.group === group) - Number(b.group === group));
}
