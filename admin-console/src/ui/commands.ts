/** What Ctrl-K can do to the record that is open. Each command is one of the record's own controls. */
import { createContext, use, useEffect, useId } from 'react';

export interface Command {
  label: string;
  run: () => unknown;
  /** Found only by its first word, so that looking someone up by name never runs it. */
  namesSomeone?: boolean;
}

/** True within a record's page or panel. */
export const OfOpenRecord = createContext(false);

/** True beside a page's title, where a status is the record's own and not a neighbour's. */
export const InHeading = createContext(false);

const offered = new Map<string, Command[]>();

export const offeredCommands = (): Command[] => [...offered.values()].flat();

/** For a control whose choices are not buttons on the page. It offers nothing in a list. */
export function useCommands(commands: Command[]): void {
  const id = useId();
  const isOpen = use(OfOpenRecord);
  useEffect(() => {
    if (isOpen) offered.set(id, commands);
    return () => void offered.delete(id);
  });
}
