import { ConflictException, Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isSameAddress } from '../../../platform/email-address.js';
import { type Contact, ContactsService } from '../../clients/contacts/contacts.service.js';
import type { JobRole } from '../../jobs/job-role.entity.js';
import { InterviewPlan } from '../booking/interview-plan.entity.js';

export const NOBODY_TO_INVITE =
  'None of this client’s contacts has access. On the client’s page, restore one’s or add another.';

/** Who at the client holds an interview. An invitation names the candidate, so it is a contact with access. */
@Injectable()
export class Interviewers {
  constructor(private readonly contacts: ContactsService) {}

  /** The contact with that address, or else the first. */
  async find(tx: EntityManager, role: JobRole, email?: string): Promise<Contact | undefined> {
    const admitted = await this.contacts.admitted({ clientCompanyId: role.clientCompanyId }, tx);
    return admitted.find((one) => email && isSameAddress(one.email, email)) ?? admitted[0];
  }

  async get(tx: EntityManager, role: JobRole, email?: string): Promise<Contact> {
    const host = await this.find(tx, role, email);
    if (!host) throw new ConflictException(NOBODY_TO_INVITE);
    return host;
  }

  /** The contact with that address and no other. */
  async only(tx: EntityManager, role: JobRole, email: string): Promise<Contact | undefined> {
    const host = await this.find(tx, role, email);
    return host && isSameAddress(host.email, email) ? host : undefined;
  }

  /** The role's interviewer, who is asked for times and told of offers. */
  async ofRole(tx: EntityManager, role: JobRole): Promise<Contact | undefined> {
    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: role.id });
    return this.find(tx, role, plan?.interviewerEmail);
  }
}
