import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import { TURN_DOWN_MAILS, type TurnDownKind } from '../../core/mail/wording/turn-down-mails.js';
import { wordsOf } from '../../core/mail/wording/wording.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { present } from '../../platform/http/dto.js';
import { Application } from '../applications/application.entity.js';
import { withPair } from '../jobs/pairing.js';
import { PlannedAnswerDto, type TurnDownPreviewDto } from './answer.dto.js';
import { AnswersService, settledAs } from './answers.service.js';
import { plansFor, valuesFor } from './turn-down-mail.js';

/** Says what turning people down would do, and does none of it. */
@Injectable()
export class PreviewService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly answers: AnswersService,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  async preview(ids: number[]): Promise<TurnDownPreviewDto> {
    const agency = await this.settings.get('business');
    const applications = await withPair(this.db, Application)
      .where({ id: In(ids), isCurrent: true })
      .orderBy('row.id')
      .getMany();
    const plans = (await plansFor(this.db, applications, this.clock.now())).map((one) => ({
      ...one,
      plan: settledAs(one.application) ?? (one.isStillAnswered ? 'answered' : one.plan),
      hasReason: one.application.rejectionReason !== null,
    }));
    const mails = (Object.keys(TURN_DOWN_MAILS) as TurnDownKind[]).flatMap((kind) => {
      const first = plans.find(({ plan }) => plan === kind)?.application;
      if (!first) return [];
      const wording = TURN_DOWN_MAILS[kind];
      const { subject, opening, closing } = wordsOf(wording, valuesFor(first, kind, ''), agency);
      const text = `${opening}\n\n${closing}`.trim();
      return { kind, slug: wording.id, subjectLine: subject, text };
    });
    return {
      sendAt: await this.answers.nextMorning(),
      isMailHeld: (await this.mail.delivery()) === 'held',
      people: plans.map(({ application, ...plan }) =>
        present(PlannedAnswerDto, { ...application, ...plan }),
      ),
      mails,
    };
  }
}
