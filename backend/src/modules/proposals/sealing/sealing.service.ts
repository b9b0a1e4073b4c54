import {
  type BeforeApplicationShutdown,
  Injectable,
  ServiceUnavailableException,
} from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { retryDelay } from '../../../core/mail/retry-policy.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { messageOf } from '../../../platform/config/startup-error.js';
import { inTransaction, lostRace } from '../../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../../platform/files/files.service.js';
import { Rounds } from '../../../platform/rounds.js';
import { formatDate } from '../../../shared/dates.js';
import { DueWork } from '../../alerts/due-work.js';
import { renderSealedPdf } from '../document/sealed-pdf.js';
import { ProposalSeal } from '../entities/proposal-seal.entity.js';
import { ProposalNotices } from '../proposal-notices.js';
import { ProposalReader } from '../proposal-reader.js';
import { numberOf, proposalSubject } from '../proposal-rules.js';
import { type IdentityFor, SealKeeper } from './seal-keeper.js';
import { Timeline } from './timeline.js';

export const NOT_SEALED_YET =
  'The signature is recorded, but its sealed PDF is delayed. It will be emailed as soon as it is ready.';

/** Makes each signed proposal's PDF, once. It is outside signing, so a failure loses nothing. */
@Injectable()
export class SealingService implements BeforeApplicationShutdown {
  private readonly rounds = new Rounds('Sealing', () => this.drain());

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly config: Config,
    private readonly dueWork: DueWork,
    private readonly files: FilesService,
    private readonly keeper: SealKeeper,
    private readonly notices: ProposalNotices,
    private readonly reader: ProposalReader,
    private readonly timeline: Timeline,
  ) {}

  async queue(tx: EntityManager, proposalId: number): Promise<void> {
    await tx.insert(ProposalSeal, { proposalId, nextAttemptAt: this.clock.now() });
  }

  @Interval(1_000)
  sealDue(): Promise<void> {
    return this.rounds.run();
  }

  beforeApplicationShutdown() {
    return this.rounds.stop();
  }

  /** A download straight after signing does not wait for the next round. */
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

  private async drain() {
    // On a first start, this is what generates the key.
    const identityFor = await this.keeper.load();
    await this.dueWork.forEach(await this.db.findBy(ProposalSeal, this.due()), {
      alertType: 'seal_failed',
      describe: ({ proposalId: id }) => `Sealing ${numberOf({ id })}`,
      about: ({ proposalId: id }) => ({ type: 'proposal', id }),
      act: async (tx, { proposalId }) => {
        if (!this.rounds.isStopping) await this.seal(tx, proposalId, identityFor, 'skip_locked');
      },
    });
  }

  private due() {
    return { fileId: IsNull(), nextAttemptAt: LessThanOrEqual(this.clock.now()) };
  }

  /** Tries it, if it is still due. The row's lock makes it once only. */
  private async seal(
    tx: EntityManager,
    proposalId: number,
    identityFor: IdentityFor,
    onLocked?: 'skip_locked',
  ) {
    await this.reader.holdParents(tx, { id: proposalId });
    await tx.query('SELECT FROM proposals WHERE id = $1 FOR KEY SHARE', [proposalId]);
    const seal = await tx.findOne(ProposalSeal, {
      where: { ...this.due(), proposalId },
      lock: { mode: 'for_no_key_update', onLocked },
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
    const file = await renderSealedPdf(proposal, {
      identity,
      sealedAt,
      timeline: await this.timeline.of(tx, proposal),
      verifyUrl: `${this.config.publicUrl}/verify`,
    });
    const fileId = await this.files.add(tx, file);
    await tx.update(ProposalSeal, proposalId, { fileId, sealedAt, lastError: null });
    await this.notices.mailAgreement(tx, proposal, fileId);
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
