import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { Resume } from '../candidates/resumes/resume.entity.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { lockRole } from '../jobs/role-locks.js';
import { assertHiring } from '../jobs/role-rules.js';
import { StagesService } from './pipeline/stages.service.js';

const UPLOADED = { source: 'upload', stage: 'new' } as const;

/** Resumes that staff add to a role. Each remembers its role until someone confirms whose it is. */
@Injectable()
export class DroppedResumesService {
  constructor(
    private readonly db: EntityManager,
    private readonly resumes: ResumesService,
    private readonly stages: StagesService,
  ) {}

  /** A file that a candidate already has puts them in the pipeline at once. */
  receive(jobRoleId: number, file: NamedBytes, actor: Actor): Promise<Resume> {
    return inTransaction(this.db, async (tx) => {
      const { id } = await this.resumes.receive(file, tx);
      assertHiring(await lockRole(tx, jobRoleId));
      const { candidateId, waitsFor } = await this.resumes.lock(tx, id);
      if (candidateId)
        await this.stages.add(tx, { candidateId, jobRoleId, resumeId: id, ...UPLOADED }, actor);
      else if (waitsFor && waitsFor.id !== jobRoleId)
        throw new ConflictException(
          `It is waiting to be confirmed for ${waitsFor.title}. Confirm it there, then add it here.`,
        );
      else await tx.update(Resume, id, { jobRoleId });
      return this.resumes.get(id, tx);
    });
  }

  @OnEvent('resume.confirmed_for_role')
  async join(tx: EntityManager, { data, actor }: DomainEvent<'resume.confirmed_for_role'>) {
    await this.stages.add(tx, { ...data, ...UPLOADED }, actor);
  }

  /** They stay in the resume inbox, for the pool. */
  @OnEvent('role.ended')
  async release(tx: EntityManager, { data }: DomainEvent<'role.ended'>) {
    await tx.update(Resume, { jobRoleId: data.role.id }, { jobRoleId: null });
  }
}
