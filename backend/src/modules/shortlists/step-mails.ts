import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { type HiringStep, STEP_MAILS } from '../../core/mail/wording/step-mails.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import type { Fact } from '../../shared/facts.js';
import { firstNameOf } from '../../shared/text.js';
import type { Contact } from '../clients/contacts/contacts.service.js';
import { PortalLinksService } from '../clients/contacts/portal-links.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { InterviewLinks } from './interviews/interview-links.js';
import type { Match } from './match.entity.js';

type Step = keyof typeof STEP_MAILS;

interface Extras {
  by: Actor;
  facts?: Fact[];
  message?: string | null;
  /** Where it is filed, if not under the entry. */
  about?: LabelledSubject;
}

const STEP_MAIL: MailTemplate<HiringStep & { step: Step }> = {
  name: 'hiring-step',
  wording: ({ step }) => STEP_MAILS[step],
};

function valuesOf(step: Step, { candidate, jobRole }: Match, reader: string, extras: Extras) {
  const { facts = [], message = null } = extras;
  const { button, footnote } = STEP_MAILS[step].sample;
  return {
    step,
    button,
    footnote,
    facts,
    message,
    firstName: firstNameOf(reader),
    candidateName: candidate.fullName,
    company: jobRole.clientCompany.companyName,
    role: jobRole.title,
  };
}

/** The short mails that move a shortlist entry on, each with one button. For a locked match. */
@Injectable()
export class StepMails {
  constructor(
    private readonly links: InterviewLinks,
    private readonly mail: MailService,
    private readonly portalLinks: PortalLinksService,
  ) {}

  /** Returns their link, which staff can pass on if they have no address. */
  async toCandidate(tx: EntityManager, step: Step, match: Match, extras: Extras): Promise<string> {
    const url = await this.links.urlOf(tx, match);
    await this.tellCandidate(tx, step, match, extras, url);
    return url;
  }

  /** A mail with no button needs no link, so it can follow the entry's removal. */
  async tellCandidate(tx: EntityManager, step: Step, match: Match, extras: Extras, url = '') {
    const { email: to, fullName } = match.candidate;
    const { by, about = pairSubject(match) } = extras;
    const values = { ...valuesOf(step, match, fullName, extras), url };
    if (to) await this.mail.queue(tx, STEP_MAIL, { to, by, about }, values);
  }

  /** Its button opens the contact's page for this one candidate, with no signing in. */
  async toClient(tx: EntityManager, step: Step, match: Match, contact: Contact, extras: Extras) {
    const url = await this.links.urlOf(tx, match, contact.email);
    const envelope = { to: contact.email, by: extras.by, about: pairSubject(match) };
    await this.mail.queue(tx, STEP_MAIL, envelope, {
      ...valuesOf(step, match, contact.fullName, extras),
      url,
    });
  }

  /** Its button signs them in to the portal. */
  async toPortal(tx: EntityManager, step: Step, match: Match, contact: Contact, extras: Extras) {
    const values = valuesOf(step, match, contact.fullName, extras);
    await this.portalLinks.send(tx, contact, STEP_MAIL, values, {
      about: pairSubject(match),
      by: extras.by,
    });
  }
}
