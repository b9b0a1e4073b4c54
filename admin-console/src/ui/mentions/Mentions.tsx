import { findMentions, handleOf, MENTION_START } from '@firstday/backend/mentions';
import { count, plainWords } from '@firstday/backend/text';
import { Box } from '@mui/material';
import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  type TextareaHTMLAttributes,
  useId,
  useState,
} from 'react';
import { useProfile } from '../lookups';
import { visuallyHidden } from '../surfaces';
import { ColleagueList } from './ColleagueList';
import { MentionProblems } from './MentionProblems';
import { useColleagues } from './useColleagues';

const MOST_OFFERED = 6;

interface MentionsProps {
  text: string;
  /** Of the record that the note is on, if that is not the one on screen. */
  resource?: string;
  /** Renders the field, and gives its `textarea` these props. */
  children: (props: TextareaHTMLAttributes<HTMLTextAreaElement>) => ReactNode;
}

/** Offers colleagues as `@` is typed in a note, and says which names reach nobody. */
export function Mentions({ text, resource, children }: MentionsProps) {
  const listId = useId();
  const team = useColleagues(resource);
  const me = useProfile().data?.id ?? null;
  const [caret, setCaret] = useState<{ field: HTMLTextAreaElement; at: number }>();
  const [closedAt, setClosedAt] = useState<number>();
  const [place, setPlace] = useState(0);

  const before = text.slice(0, caret?.at ?? 0);
  const start = [...before.matchAll(MENTION_START)].at(-1)?.index;
  const typed = before.slice((start ?? 0) + 1);
  const isTyping = start !== undefined && start !== closedAt && /^(\p{L}[^\n]*)?$/u.test(typed);
  // A space after a whole name ends it, so that Enter is then a new line.
  const words = plainWords(typed) + (/[^\p{L}\p{M}\p{N}]$/u.test(typed) ? ' ' : '');
  const matching = isTyping
    ? team.filter(
        ({ id, name, canOpen }) =>
          canOpen &&
          id !== me &&
          ` ${plainWords(name)}`.includes(` ${words}`) &&
          !/[,.:;!?]\s*$/.test(typed),
      )
    : [];
  const offered = matching.slice(0, MOST_OFFERED);
  const active = offered[place] ?? offered[0];

  function follow({ currentTarget: field }: SyntheticEvent<HTMLTextAreaElement>) {
    if (field.selectionEnd !== caret?.at) setPlace(0);
    if (closedAt !== undefined && field.value[closedAt] !== '@') setClosedAt(undefined);
    setCaret({ field, at: field.selectionEnd });
  }

  function pick(colleague: (typeof team)[number]) {
    if (!caret || start === undefined) return;
    const { field, at } = caret;
    const end = text[at] === ' ' ? at + 1 : at;
    field.setRangeText(`@${handleOf(colleague, team)} `, start, end, 'end');
    // So that whatever holds the text takes it as typed.
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey, nativeEvent } = event;
    if (!active || ctrlKey || metaKey || shiftKey || nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[key];
    if (step !== undefined) setPlace((offered.indexOf(active) + step) % offered.length);
    else if (key === 'Enter' || key === 'Tab') pick(active);
    else if (key === 'Escape') setClosedAt(start);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const finished = findMentions(text, team, me).filter(({ at }) => !active || at !== start);
  return (
    <div>
      {children({
        'aria-autocomplete': 'list',
        'aria-controls': active && listId,
        'aria-activedescendant': active && `${listId}-${active.id}`,
        onSelect: follow,
        onInput: follow,
        onBlur: () => setCaret(undefined),
        onKeyDown,
      })}
      {active && caret && (
        <ColleagueList
          id={listId}
          anchor={caret.field.parentElement ?? caret.field}
          colleagues={offered}
          active={active}
          onPick={pick}
        />
      )}
      <div aria-live="polite">
        {active && (
          <Box sx={visuallyHidden}>
            {count(offered.length, 'colleague')} to mention. Enter chooses, and Escape closes.
          </Box>
        )}
        {team.length > 0 && <MentionProblems mentions={finished} />}
      </div>
    </div>
  );
}
