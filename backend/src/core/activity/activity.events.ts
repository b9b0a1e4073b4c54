declare module '../events/event.js' {
  interface EventData {
    /** Staff's note is in history, however it came. `mentionedIds` are the colleagues to notify. */
    'note.written': { body: string; mentionedIds: number[] };
  }
}

export {};
