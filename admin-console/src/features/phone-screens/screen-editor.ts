/** Saves a phone screen as it is typed. It lives outside React, so that it carries on after its panel has gone. */
import { api, messageOf, statusOf } from '../../api/http';
import { drafts } from '../../ui/form/drafts';

export interface Edit {
  value: string;
  /** The one that it was typed over or, once saved, the one that it made. */
  revision: number;
  sequence: number;
  /** Only `waiting` and `failed` are sent. The last two wait for the person. */
  state: 'saved' | 'waiting' | 'failed' | 'conflict' | 'refused';
  problem?: string;
}

interface Draft {
  writer: string;
  sequence: number;
  edits: Record<string, Edit>;
}

const PAUSE = 500;
const RETRY_AFTER = 4_000;

const editors = new Map<number, ScreenEditor>();

export class ScreenEditor {
  private onTrouble?: (edit: Edit) => void;
  private draft: Draft;
  private readonly listeners = new Set<() => void>();
  private timer?: number;
  private sending: Promise<unknown> = Promise.resolve();

  static of(applicationId: number): ScreenEditor {
    const held = editors.get(applicationId);
    const editor = held && !held.isAbandoned() ? held : new ScreenEditor(applicationId);
    editors.set(applicationId, editor);
    return editor;
  }

  private constructor(private readonly id: number) {
    const kept = drafts.read(this.name());
    const writer = Math.random().toString(36).slice(2);
    this.draft = kept ? (JSON.parse(kept) as Draft) : { writer, sequence: 0, edits: {} };
    if (kept) this.sendIn(0);
  }

  readonly edits = () => this.draft.edits;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The handler is called when a field that was going well is not saved. */
  whenTroubled(handler: (edit: Edit) => void): void {
    this.onTrouble = handler;
  }

  isOnScreen = () => this.listeners.size > 0;

  unsaved = () => Object.entries(this.edits()).filter(([, { state }]) => state !== 'saved');

  type(field: string, value: string, revision: number): void {
    const { state, problem } = this.edits()[field] ?? {};
    const sequence = ++this.draft.sequence;
    // More typing settles neither a conflict nor a lost connection.
    const stays = state === 'conflict' || state === 'failed';
    this.set(field, { value, revision, sequence, state: stays ? state : 'waiting', problem });
    this.sendIn(PAUSE);
  }

  /** Ends a conflict, with the colleague's revision and the value that is to stand. */
  settle(field: string, value: string, revision: number): void {
    this.set(field, { value, revision, sequence: ++this.draft.sequence, state: 'waiting' });
    this.sendIn(0);
  }

  async flush(): Promise<void> {
    await (this.sending = this.sending.then(() => this.sendAll()));
  }

  /** `keepalive` lets the requests outlast the tab. */
  sendAll(keepalive = false) {
    const due = this.unsaved().filter(([, { state }]) => state === 'waiting' || state === 'failed');
    if (this.isAbandoned()) return undefined;
    return Promise.all(due.map(([field, edit]) => this.send(field, edit, keepalive)));
  }

  private async send(field: string, { value, revision, sequence }: Edit, keepalive: boolean) {
    const latest = () => this.edits()[field] as Edit;
    try {
      const saved = await api.put('/api/admin/applications/{id}/phone-screen/entry', {
        path: { id: this.id },
        body: { field, value, revision, sequence, writer: this.draft.writer },
        keepalive,
      });
      if (latest().state === 'saved') return;
      const state = latest().sequence === sequence ? 'saved' : 'waiting';
      this.set(field, { ...latest(), revision: saved.revision, state });
    } catch (error) {
      const status = statusOf(error) ?? 0;
      if (latest().state === 'saved') return;
      const isRefused = [400, 403, 404].includes(status);
      const state = status === 409 ? 'conflict' : isRefused ? 'refused' : 'failed';
      const isNews = state !== latest().state;
      this.set(field, { ...latest(), state, problem: messageOf(error) });
      if (isNews) this.onTrouble?.(latest());
      // The application has been deleted or erased, so nothing of it is kept.
      if (status === 404) drafts.write(this.name(), '');
      // After a session has ended, the draft waits for its author to open this screen again.
      if (status === 401 || status === 404) editors.delete(this.id);
      else if (state === 'failed') this.sendIn(RETRY_AFTER);
    }
  }

  private sendIn(delay: number) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.flush(), delay);
  }

  private set(field: string, edit: Edit) {
    this.draft = { ...this.draft, edits: { ...this.edits(), [field]: edit } };
    const unsaved = this.unsaved();
    const kept = { ...this.draft, edits: Object.fromEntries(unsaved) };
    drafts.write(this.name(), unsaved.length > 0 ? JSON.stringify(kept) : '');
    for (const listener of this.listeners) listener();
  }

  /** Its author has signed out. */
  private isAbandoned = () => this.unsaved().length > 0 && !drafts.read(this.name());

  private name() {
    return `phone screen ${this.id}`;
  }
}

// A phone gives no other notice before it discards a tab.
document.addEventListener('visibilitychange', () => {
  if (document.hidden) for (const editor of editors.values()) void editor.sendAll(true);
});

addEventListener('beforeunload', (event) => {
  if ([...editors.values()].some((editor) => editor.unsaved().length > 0)) event.preventDefault();
});
