import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { instanceToPlain } from 'class-transformer';
import { EntityManager } from 'typeorm';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { fillClauses, fillContract, termsFieldProblemIn } from '../../shared/contract-fields.js';
import type { Clause, ContractValues } from '../../shared/contract-terms.js';
import type { Actor } from '../access/actor.js';
import { DEFAULT_BUSINESS } from './business.defaults.js';
import type {
  BusinessSettings,
  BusinessSettingsDto,
  UpdateBusinessSettingsDto,
} from './business.dto.js';
import { Setting } from './setting.entity.js';
import { SettingsService } from './settings.service.js';

const textsOf = (clauses: Clause[]) => clauses.flatMap(({ heading, text }) => [heading, text]);

/** A heading or text that comes back as it was read keeps its placeholders. */
function unfilled(terms: Clause[], stored: BusinessSettings, sent: ContractValues): Clause[] {
  if (isDeepStrictEqual(instanceToPlain(terms), fillClauses(stored.proposalTerms, stored)))
    return stored.proposalTerms;
  const known = textsOf([...DEFAULT_BUSINESS.proposalTerms, ...stored.proposalTerms]);
  const sources = new Map(
    [sent, stored].flatMap((values) => known.map((text) => [fillContract(text, values), text])),
  );
  const sourceOf = (text: string) => sources.get(text) ?? text;
  return terms.map(({ heading, text }) => ({ heading: sourceOf(heading), text: sourceOf(text) }));
}

/** Text that is already stored may stay as it is. */
function assertKnownFields(wording: Clause[], stored: Clause[]) {
  const known = textsOf(stored);
  wording.forEach((clause, at) => {
    for (const part of ['heading', 'text'] as const) {
      const problem = !known.includes(clause[part]) && termsFieldProblemIn(clause[part]);
      if (problem) throw new FieldErrors({ [`proposalWording.${at}.${part}`]: problem });
    }
  });
}

/**
 * The business page as the API has it. The stored terms, with their placeholders, are its
 * `proposalWording`. Its `proposalTerms` are filled in, as programs have always read them.
 */
@Injectable()
export class BusinessPageService {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
  ) {}

  async read(tx = this.db): Promise<BusinessSettingsDto> {
    const page = await this.settings.get('business', tx);
    const { proposalTerms: wording } = page;
    return { ...page, proposalTerms: fillClauses(wording, page), proposalWording: wording };
  }

  /** A caller may send both forms of the terms back, so the one that it changed counts. */
  update({ proposalTerms, proposalWording, ...input }: UpdateBusinessSettingsDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      await tx.findOne(Setting, {
        where: { name: 'business' },
        lock: { mode: 'pessimistic_write' },
      });
      const stored = await this.settings.get('business', tx);
      const sent = {
        paymentTime: input.paymentTime ?? stored.paymentTime,
        guaranteeDays: input.guaranteeDays ?? stored.guaranteeDays,
        proposalValidityDays: input.proposalValidityDays ?? stored.proposalValidityDays,
      };
      const isReworded =
        proposalWording &&
        !isDeepStrictEqual(instanceToPlain(proposalWording), stored.proposalTerms);
      if (isReworded) assertKnownFields(proposalWording, stored.proposalTerms);
      const wording = isReworded
        ? proposalWording
        : proposalTerms && unfilled(proposalTerms, stored, sent);
      await this.settings.update('business', { ...input, proposalTerms: wording }, actor, tx);
      return this.read(tx);
    });
  }
}
