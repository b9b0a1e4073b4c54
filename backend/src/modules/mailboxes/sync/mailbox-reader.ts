import { Injectable } from '@nestjs/common';
import type { ImapFlow } from 'imapflow';
import { EntityManager } from 'typeorm';
import type { Mailbox } from '../../../core/mailboxes/mailbox.entity.js';
import { Clock } from '../../../platform/clock.js';
import { insertRow } from '../../../platform/database/prepared.js';
import { sha256 } from '../../../platform/hashing.js';
import { DAY } from '../../../shared/dates.js';
import { AgencyAddresses } from '../../conversations/known-addresses.js';
import { type Folder, foldersToRead } from './folders.js';
import { MailboxFolder } from './mailbox-folder.entity.js';
import { MessageFetcher, type Source } from './message-fetcher.js';

export const PAST_DAYS = 90;

const BATCH = 100;

/** Reading stops after this long and starts again, so that new mail and other mailboxes get their turn. */
const TURN = 15_000;

interface Turn {
  imap: ImapFlow;
  mailbox: Mailbox;
  endsAt: number;
}

type Opened = { folder: Folder; place: MailboxFolder };

/** Folders are only ever opened with EXAMINE, so the server itself refuses any change. */
const examine = (imap: ImapFlow, { path }: Folder) => imap.mailboxOpen(path, { readOnly: true });

async function search(
  imap: ImapFlow,
  query: { uid?: string; since?: Date },
  from: number,
  end = Infinity,
) {
  // Some servers refuse a range of UIDs in an empty folder.
  if (imap.mailbox && imap.mailbox.exists === 0) return [];
  const uids = await imap.search(query, { uid: true });
  if (!uids) throw new Error('The server did not answer a search');
  // `5:*` includes the last message, even if its UID is below 5.
  return uids.filter((uid) => uid >= from && uid < end).sort((a, b) => a - b);
}

/** A folder that is read afresh holds new mail too, and old mail that is moved gets a new UID. */
function isOldFor({ syncedAt, createdAt }: Mailbox, arrivedAt: Date, isInPast: boolean) {
  if (isInPast && !(arrivedAt > createdAt)) return true;
  return arrivedAt.getTime() < (syncedAt ?? createdAt).getTime() - DAY;
}

/** Walks a mailbox's folders from where it last stopped. Reading a message twice does no harm. */
@Injectable()
export class MailboxReader {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly addresses: AgencyAddresses,
    private readonly fetcher: MessageFetcher,
  ) {}

  /** Returns whether it has caught up. */
  async read(imap: ImapFlow, mailbox: Mailbox): Promise<boolean> {
    const listed = await imap.list({ statusQuery: { uidNext: true, uidValidity: true } });
    const places = await this.db.findBy(MailboxFolder, { mailboxId: mailbox.id });
    const folders: Opened[] = [];
    for (const folder of foldersToRead(listed)) {
      const known = places.find(({ pathHash }) => pathHash === sha256(folder.path));
      const place = await this.placeIn(imap, mailbox, folder, known);
      if (place) folders.push({ folder, place });
    }
    const gone = places.filter(
      ({ pathHash }) => !folders.some(({ place }) => place.pathHash === pathHash),
    );
    if (gone.length > 0)
      await this.db.delete(
        MailboxFolder,
        gone.map(({ id }) => id),
      );

    const turn = { imap, mailbox, endsAt: performance.now() + TURN };
    for (const opened of folders) if (!(await this.readNew(turn, opened))) return false;
    for (const opened of folders) if (!(await this.readPast(turn, opened))) return false;
    return true;
  }

  private async placeIn(imap: ImapFlow, mailbox: Mailbox, folder: Folder, known?: MailboxFolder) {
    if (known?.uidValidity === Number(folder.status?.uidValidity)) return known;
    const opened = await examine(imap, folder).catch((error: unknown) => {
      // Such as a colleague's folder that is listed, but may not be read.
      if (folder.role !== 'other' || !imap.usable) throw error;
    });
    if (!opened) return undefined;
    const uidValidity = Number(opened.uidValidity);
    if (known?.uidValidity === uidValidity) return known;

    // From the last sync, so that a long outage leaves no gap.
    const pastSince = new Date((mailbox.syncedAt ?? this.clock.now()).getTime() - PAST_DAYS * DAY);
    const uids = await search(imap, { since: pastSince }, 1);
    const nextUid = Math.max(opened.uidNext || 1, (uids.at(-1) ?? 0) + 1);
    const key = { mailboxId: mailbox.id, pathHash: sha256(folder.path) };
    if (known) await this.db.delete(MailboxFolder, known.id);
    const past = {
      pastSince,
      pastNextUid: uids[0] ?? nextUid,
      pastEndUid: nextUid,
      pastTotal: uids.length,
    };
    const row = { ...key, ...past, uidValidity, nextUid, createdAt: this.clock.now() };
    await insertRow(this.db, MailboxFolder, row, 'ON CONFLICT DO NOTHING');
    return this.db.findOneBy(MailboxFolder, key);
  }

  private async readNew(turn: Turn, opened: Opened) {
    const { folder, place } = opened;
    const uidNext = folder.status?.uidNext;
    if (uidNext && uidNext <= place.nextUid) return true;
    if (!(await this.open(turn, opened))) return false;
    const uids = await search(turn.imap, { uid: `${place.nextUid}:*` }, place.nextUid);
    const save = (next: number) =>
      this.db.query('UPDATE mailbox_folders SET next_uid = greatest(next_uid, $2) WHERE id = $1', [
        place.id,
        next,
      ]);
    if (!(await this.readEach(turn, folder, uids, false, save))) return false;
    // Mail that came and went would otherwise have the folder opened every time.
    if (uidNext) await save(uidNext);
    return true;
  }

  private async readPast(turn: Turn, opened: Opened) {
    const { id, pastSince: since, pastNextUid: from, pastEndUid: end, pastTotal } = opened.place;
    if (from >= end) return true;
    if (!(await this.open(turn, opened))) return false;
    const uids = await search(turn.imap, { uid: `${from}:${end - 1}`, since }, from, end);
    const save = (next: number) =>
      this.db.query(
        'UPDATE mailbox_folders SET past_next_uid = $2, past_read = $3 WHERE id = $1 AND past_next_uid < $2',
        [id, next, Math.max(pastTotal - uids.filter((uid) => uid >= next).length, 0)],
      );
    if (!(await this.readEach(turn, opened.folder, uids, true, save))) return false;
    await save(end);
    return true;
  }

  /** False if its UIDs have changed since it was listed. The next turn starts it afresh. */
  private async open({ imap }: Turn, { folder, place }: Opened) {
    return Number((await examine(imap, folder)).uidValidity) === place.uidValidity;
  }

  private async readEach(
    { imap, mailbox, endsAt }: Turn,
    { role }: Folder,
    uids: number[],
    isPast: boolean,
    save: (next: number) => Promise<unknown>,
  ) {
    const isShared = mailbox.staffId === null;
    for (let at = 0; at < uids.length; at += BATCH) {
      const own = await this.addresses.all(this.db);
      // It has been disconnected.
      if (own.get(mailbox.address) === undefined) return false;
      const source: Omit<Source, 'isPast'> = {
        imap,
        own,
        mailboxId: mailbox.id,
        staffId: mailbox.staffId,
        isInSent: role === 'sent',
        keepsStrangers: isShared && role !== 'other' ? [role === 'sent' ? 'out' : 'in'] : [],
      };
      const batch = uids.slice(at, at + BATCH);
      for (const message of await this.fetcher.headersOf(imap, batch)) {
        const isOld = isOldFor(mailbox, new Date(message.internalDate ?? NaN), isPast);
        await this.fetcher.take(message, { ...source, isPast: isOld });
        if (performance.now() < endsAt) continue;
        await save(message.uid + 1);
        return false;
      }
      if (!imap.usable) throw new Error('The connection was lost');
      await save(Math.max(...batch) + 1);
    }
    return true;
  }
}
