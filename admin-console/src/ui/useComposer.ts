import type { About } from '@firstday/backend/about';
import type { DraftDto } from '@firstday/backend/api';
import { createContext, use } from 'react';

/** What an email is written from: a record, or a conversation that it answers. */
export type Target = About | { type: 'conversation'; id: number };

export interface Opening {
  target: Target;
  /** In place of the record's main address. */
  to?: string;
  /** In place of the writer's latest for the target. */
  draftId?: number;
  /** What a new message starts as. A draft comes first. */
  content?: Pick<DraftDto, 'subject' | 'html'>;
}

/** A draft whose few seconds for undoing have yet to pass. */
export interface Leaving {
  draft: DraftDto;
  isHeld: boolean;
}

export const ComposerContext = createContext<{
  open: (opening: Opening) => void;
  leaving: Leaving[];
}>({ open: () => undefined, leaving: [] });

export const useComposer = () => use(ComposerContext);
