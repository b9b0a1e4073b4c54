import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { OneTimeToken } from '../../core/tokens/one-time-token.entity.js';
import { toApplicationDto } from '../../modules/applications/application.dto.js';
import { Application } from '../../modules/applications/application.entity.js';
import { Resume } from '../../modules/candidates/resumes/resume.entity.js';
import { PortalContact, PortalSession } from '../../modules/clients/contacts/contact.entities.js';
import { withPair } from '../../modules/jobs/pairing.js';
import { Cancellations } from '../../modules/shortlists/interviews/cancellations.js';
import { toInterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { Interview } from '../../modules/shortlists/interviews/interview.entity.js';
import { withMatch } from '../../modules/shortlists/interviews/interviews.list.js';
import { toMatchDto } from '../../modules/shortlists/match.dto.js';
import { Match, MatchNote } from '../../modules/shortlists/match.entity.js';
import { RankingService } from '../../modules/shortlists/ranking.service.js';
import { ERASED } from './mentions.js';
import { idsOf, type Person } from './person.js';

/** What is held on a person as an applicant, on shortlists and in the portal. */
@Injectable()
export class HiringData {
  constructor(
    private readonly cancellations: Cancellations,
    private readonly ranking: RankingService,
  ) {}

  async count(tx: EntityManager, { about }: Person) {
    return {
      applications: await tx.countBy(Application, about.ofCandidate),
      resumes: await tx.countBy(Resume, about.resumes),
      matches: await tx.countBy(Match, about.ofCandidate),
      interviews: await tx.countBy(Interview, { match: about.ofCandidate }),
    };
  }

  async read(tx: EntityManager, { about, portalContacts }: Person) {
    const matches = await withPair(tx, Match).where(about.ofCandidate).getMany();
    const resumes = await tx.find(Resume, {
      select: { id: true, createdAt: true, name: true, mediaType: true, bytes: true },
      where: about.resumes,
    });
    return {
      applications: (await withPair(tx, Application).where(about.ofCandidate).getMany()).map(
        // Whoever shares their address is another person.
        (application) => ({ ...toApplicationDto(application), addressHolder: null }),
      ),
      resumes: resumes.map(({ bytes, ...resume }) => ({
        ...resume,
        base64: bytes.toString('base64'),
      })),
      matches: (await this.ranking.score(matches, tx)).map((match) => ({
        ...toMatchDto(match),
        candidate: undefined,
        notes: undefined,
      })),
      interviews: (await withMatch(tx).where(about.interviews).getMany()).map((interview) => ({
        ...toInterviewTimesDto(interview),
        roleTitle: interview.match.jobRole.title,
        message: interview.message,
      })),
      clientNotes: await tx.find(MatchNote, {
        select: { id: true, createdAt: true, author: true, content: true },
        where: about.clientNotes,
      }),
      portalAccess: portalContacts,
    };
  }

  /** The rest goes with their candidate record. What they wrote for a client stays, without their name. */
  async erase(
    tx: EntityManager,
    { about, candidates, emails }: Person,
    actor: Actor,
  ): Promise<void> {
    await this.cancellations.forErasedCandidates(tx, idsOf(candidates), actor);
    const email = In(emails);
    await tx.delete(Resume, { id: In(idsOf(await tx.findBy(Resume, about.resumes))) });
    await tx.update(MatchNote, { authorEmail: email }, { author: ERASED, authorEmail: '' });
    await tx.update(Interview, { contactEmail: email }, { contactName: ERASED, contactEmail: '' });
    await tx.update(OneTimeToken, { purpose: 'portal', email }, { email: null, isSpent: true });
    await tx.delete(PortalSession, { email });
    await tx.delete(PortalContact, { email });
  }
}
