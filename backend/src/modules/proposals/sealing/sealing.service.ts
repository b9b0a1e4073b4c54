import { Injectable, ServiceUnavailableException } from '@nestjs/common';
import { Timeout } from '@nestjs/schedule';
import { EntityManager, In, IsNull, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { BrandService } from '../../../core/settings/brand/brand.service.js';
import { Scheduled } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Retry, retryDelay, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { messageOf } from '../../../platform/config/startup-error.js';
import { inTransaction, lostRace } from '../../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../../platform/files/files.service.js';
import { formatDate } from '../../../shared/dates.js';
import { renderSealedPdf } from '../document/sealed-pdf.js';
import { ProposalSeal } from '../entities/proposal-seal.entity.js';
import { ProposalNotices } from '../proposal-notices.js';
import { ProposalReader } from '../proposal-reader.js';
import { numberOf, proposalSubject } from '../proposal-rules.js';
import { type IdentityFor, SealKeeper } from './seal-keeper.js';
import { Timeline } from './timeline.js';

export const NOT_SEALED_YET =
  'The signature is recorded, but its sealed PDF is delayed. It will be emailed as soon as it is ready.';

const SEAL_PROPOSAL = defineTask({
  name: 'proposal.seal',
  label: 'Sealing signed proposals',
  lane: 'sealing',
  alertType: 'seal_failed',
  describe: (id) => ({ text: `Sealing ${numberOf({ id })}`, about: { type: 'proposal', id } }),
});

/** Makes each signed proposal's PDF, once. It is outside signing, so a failure loses nothing. */
@Injectable()
export class SealingService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly config: Config,
    private readonly files: FilesService,
    private readonly keeper: SealKeeper,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
    private readonly tasks: TaskQueue,
    private readonly timeline: Timeline,
  ) {}

  async queue(tx: EntityManager, proposalId: number): Promise<void> {
    await tx.insert(ProposalSeal, { proposalId, nextAttemptAt: this.clock.now() });
    await this.tasks.add(tx, SEAL_PROPOSAL, [{ id: proposalId }]);
  }

  /** On a first start this generates the key, so that the first signer does not wait for it. */
  @Timeout('SealingService.loadKey', 0)
  async loadKey(): Promise<void> {
    await this.keeper.load();
  }

  /** Signatures that came with an upgrade or a restore have no task yet. */
  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const unsealed = await this.db.findBy(ProposalSeal, { fileId: IsNull() });
    await this.tasks.add(
      this.db,
      SEAL_PROPOSAL,
      unsealed.map(({ proposalId }) => ({ id: proposalId })),
    );
  }

  @OnTask(SEAL_PROPOSAL)
  async sealIfDue({ id: proposalId }: Task): Promise<Retry | undefined> {
    const identityFor = await this.keeper.load();
    await inTransaction(this.db, (tx) => this.seal(tx, proposalId, identityFor));
    const unsealed = await this.db.findOneBy(ProposalSeal, { proposalId, fileId: IsNull() });
    return unsealed ? { retryAt: unsealed.nextAttemptAt, error: unsealed.lastError } : undefined;
  }

  @OnEvent('tasks.retried')
  async makeDue(tx: EntityManager, { data }: DomainEvent<'tasks.retried'>): Promise<void> {
    if (data.type !== SEAL_PROPOSAL) return;
    const unsealed = { proposalId: In(data.ids), fileId: IsNull() };
    await tx.update(ProposalSeal, unsealed, { nextAttemptAt: this.clock.now() });
  }

  /** A download straight after signing does not wait for the task. */
  async sealedFile(proposalId: number): Promise<NamedBytes> {
    const fileId = async () => (await this.db.findOneByOrFail(ProposalSeal, { proposalId })).fileId;
    if (!(await fileId())) {
      const identityFor = await this.keeper.load();
      await inTransaction(this.db, (tx) => this.seal(tx, proposalId, identityFor));
    }
    const id = await fileId();
    if (!id) throw new ServiceUnavailableException(NOT_SEALED_YET);
    return this.files.get(id);
  }

  /** Tries it, if it is still due. The row's lock makes it once only. */
  private async seal(tx: EntityManager, proposalId: number, identityFor: IdentityFor) {
    await this.reader.holdParents(tx, { id: proposalId });
    await tx.query('SELECT FROM proposals WHERE id = $1 FOR KEY SHARE', [proposalId]);
    const seal = await tx.findOne(ProposalSeal, {
      where: { proposalId, fileId: IsNull(), nextAttemptAt: LessThanOrEqual(this.clock.now()) },
      lock: { mode: 'for_no_key_update' },
    });
    if (!seal) return;
    await inTransaction(tx, (attempt) => this.make(attempt, seal, identityFor)).catch(
      (error: unknown) => {
        if (lostRace(error)) throw error;
        return this.postpone(tx, seal, messageOf(error));
      },
    );
  }

  private async make(tx: EntityManager, { proposalId }: ProposalSeal, identityFor: IdentityFor) {
    const sealedAt = this.clock.now();
    const proposal = await this.reader.readSigned(tx, proposalId);
    const identity = identityFor(proposal.document.agency.name);
    if (identity.expiresAt <= sealedAt) {
      const date = formatDate(identity.expiresAt, proposal.document.agency.timeZone);
      throw new Error(`The sealing certificate expired on ${date}. Replace SEAL_P12_FILE.`);
    }
    const file = await renderSealedPdf(
      proposal,
      {
        identity,
        sealedAt,
        timeline: await this.timeline.of(tx, proposal),
        verifyUrl: `${this.config.publicUrl}/verify`,
      },
      await this.brand.forPrint(tx),
    );
    const fileId = await this.files.add(tx, file);
    await tx.update(ProposalSeal, proposalId, { fileId, sealedAt, lastError: null });
    await this.notices.mailAgreement(tx, proposal, fileId);
    const subject = { type: 'proposal', id: proposalId } as const;
    await this.events.publish(tx, { type: 'proposal.sealed', subject, actor: SYSTEM });
  }

  private async postpone(tx: EntityManager, seal: ProposalSeal, lastError: string) {
    const attempts = seal.attempts + 1;
    const nextAttemptAt = this.clock.in(retryDelay(attempts));
    await tx.update(ProposalSeal, seal.proposalId, { attempts, nextAttemptAt, lastError });
    if (attempts > 1) return;
    const proposal = await this.reader.find({ id: seal.proposalId }, tx);
    await this.events.publish(tx, {
      type: 'proposal.seal_failed',
      subject: proposalSubject(proposal),
      actor: SYSTEM,
      data: { proposal, reason: lastError },
    });
  }
}
