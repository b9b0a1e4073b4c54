import type { LucideIcon } from 'lucide-react';
import type { Command } from '../../ui/commands';

export interface ListedCommand extends Command {
  group: string;
  Icon: LucideIcon;
  /** Other words that find it. */
  also?: string;
}

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s:,]+/)
    .filter(Boolean);

/** The commands in which each typed word starts a word. A group stays together. */
export function matching<T extends Pick<ListedCommand, 'label' | 'also' | 'namesSomeone'>>(
  commands: T[],
  typed: string,
): T[] {
  const wanted = wordsOf(typed);
  return commands.filter(({ label, also = '', namesSomeone }) => {
    const words = wordsOf(`${label} ${also}`);
    if (namesSomeone && !words[0]?.startsWith(wanted[0] ?? '')) return false;
    return wanted.every((part) => words.some((word) => word.startsWith(part)));
  });
}
