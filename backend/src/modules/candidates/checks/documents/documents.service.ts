import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import type { StaffActor } from '../../../../core/access/actor.js';
import { Activity } from '../../../../core/activity/activity.entity.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { SettingsService } from '../../../../core/settings/settings.service.js';
import { Clock } from '../../../../platform/clock.js';
import { findRow } from '../../../../platform/database/editing.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import type { NamedBytes } from '../../../../platform/files/files.service.js';
import { sha256 } from '../../../../platform/hashing.js';
import { type DocumentKind, IDENTITY_KINDS } from '../../../../shared/checks.js';
import { MINUTE } from '../../../../shared/dates.js';
import { LIMITS } from '../../../../shared/limits.js';
import { candidateSubject } from '../../candidate.entity.js';
import { lockCandidate, lockWithCandidate } from '../candidate-row.js';
import { summaryOfViewing } from '../checks.history.js';
import { type DocumentDto, toDocumentDto } from './document.dto.js';
import { CandidateDocument } from './document.entity.js';

/** A browser may fetch a file several times to show it once. */
const ONE_VIEWING = 10 * MINUTE;

export const TOO_MANY = `A candidate can have up to ${LIMITS.documents} documents. Delete one first.`;

@Injectable()
export class DocumentsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
  ) {}

  async of(candidateId: number): Promise<DocumentDto[]> {
    const all = await this.db.find(CandidateDocument, {
      where: { candidateId },
      order: { id: 'DESC' },
    });
    const { identityDocumentDays } = await this.settings.get('documents');
    return all.map((document) => toDocumentDto(document, identityDocumentDays));
  }

  /** A file that they already have is not stored again, but takes the new kind. */
  add(candidateId: number, kind: DocumentKind, file: NamedBytes, actor: StaffActor) {
    const same = { candidateId, sha256: sha256(file.bytes) };
    return inTransaction(this.db, async (tx): Promise<DocumentDto> => {
      const subject = candidateSubject(await lockCandidate(tx, candidateId));
      const held = await tx.findOneBy(CandidateDocument, same);
      if (!held && (await tx.countBy(CandidateDocument, { candidateId })) >= LIMITS.documents)
        throw new ConflictException(TOO_MANY);
      const document =
        held ?? tx.create(CandidateDocument, { ...file, ...same, size: file.bytes.length });
      if (held?.kind !== kind) {
        document.kind = kind;
        // Or an old file that becomes an identity document could be removed the minute it is added.
        document.createdAt = this.clock.now();
        await tx.save(document);
        const type = held ? 'document.refiled' : 'document.added';
        await this.events.publish(tx, { type, subject, actor, data: { document } });
      }
      const { identityDocumentDays } = await this.settings.get('documents', tx);
      return toDocumentDto(document, identityDocumentDays);
    });
  }

  file(id: number): Promise<NamedBytes & Pick<CandidateDocument, 'kind'>> {
    const select = { id: true, kind: true, name: true, mediaType: true, bytes: true };
    return findRow(this.db, CandidateDocument, id, 'document', { select });
  }

  /** The same, and history says who has seen an identity document. */
  async view(id: number, actor: StaffActor): Promise<NamedBytes> {
    const file = await this.file(id);
    if (!IDENTITY_KINDS.includes(file.kind)) return file;
    await inTransaction(this.db, async (tx) => {
      const [document, candidate] = await lockWithCandidate(tx, CandidateDocument, id, 'document');
      const isRecorded = await tx.existsBy(Activity, {
        candidateId: candidate.id,
        actorId: actor.id,
        summary: summaryOfViewing(document),
        createdAt: MoreThan(this.clock.in(-ONE_VIEWING)),
      });
      if (isRecorded) return;
      const subject = candidateSubject(candidate);
      await this.events.publish(tx, {
        type: 'document.viewed',
        subject,
        actor,
        data: { document },
      });
    });
    return file;
  }

  remove(id: number, actor: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const [document, candidate] = await lockWithCandidate(tx, CandidateDocument, id, 'document');
      await tx.delete(CandidateDocument, id);
      const subject = candidateSubject(candidate);
      await this.events.publish(tx, {
        type: 'document.deleted',
        subject,
        actor,
        data: { document },
      });
      return { id };
    });
  }
}
