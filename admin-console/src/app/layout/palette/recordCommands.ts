import { useLayoutEffect, useReducer } from 'react';
import { type Command, offeredCommands } from '../../../ui/commands';

/** The buttons beside the record's title, and any other control that names itself a command. */
const CONTROLS = [
  '[data-record] [data-command]',
  '[data-record] [data-actions] :is(a, button):not(:disabled, [aria-disabled=true])',
];

/** For buttons whose one word says too little away from their icon. */
const WORDING = new Map([
  ['Email', 'Write an email'],
  ['Write', 'Write an email'],
  ['Log call', 'Log a call'],
  ['Notes', 'Add a note'],
  ['Edit', 'Edit in the full form'],
  ['PDF', 'Open the PDF'],
]);

function commandOf(control: HTMLElement): Command {
  const words = control.dataset.command ?? control.ariaLabel ?? control.textContent.trim();
  const box = control.querySelector('textarea');
  return {
    label: WORDING.get(words) ?? words,
    // As in "Delete Jo Citizen".
    namesSomeone: control.ariaLabel !== null,
    run: () => (box ? box.focus() : control.click()),
  };
}

/** Read from the record's own page, so that they are only what it offers this person now. */
export function useRecordCommands(): Command[] {
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  // Its lower panels can be drawn after Ctrl-K has opened.
  useLayoutEffect(() => {
    const observer = new MutationObserver(readAgain);
    for (const record of document.querySelectorAll('[data-record]'))
      observer.observe(record, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  const controls = CONTROLS.flatMap((selector) => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ]);
  const all = [...controls.map(commandOf), ...offeredCommands()];
  return all.filter(({ label }, at) => all.findIndex((one) => one.label === label) === at);
}
