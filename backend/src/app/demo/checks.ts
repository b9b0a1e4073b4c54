import { buffer } from 'node:stream/consumers';
import type { INestApplication } from '@nestjs/common';
import PDFDocument from 'pdfkit';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { Candidate } from '../../modules/candidates/candidate.entity.js';
import { DocumentsService } from '../../modules/candidates/checks/documents/documents.service.js';
import { RefereesService } from '../../modules/candidates/checks/references/referees.service.js';
import { RightToWorkService } from '../../modules/candidates/checks/right-to-work/right-to-work.service.js';
import type { MovableClock } from '../../platform/clock.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { addDays, DAY } from '../../shared/dates.js';
import { emailOf, phoneOf } from './people.js';

const REFERENCE = {
  workedTogether: 'Sam reported to me for three years, as a consultant and then as team leader.',
  strengths:
    'Customers trust Sam, who will say when a battery is not worth it. About a third of Sam’s sales came from referrals.',
  improvements: 'Paperwork can lag in a busy week.',
  wouldRehire: 'yes',
} as const;

const referee = (fullName: string, organisation: string, index: number) =>
  ({
    fullName,
    organisation,
    relationship: 'manager',
    email: emailOf(fullName, organisation),
    phone: phoneOf(index),
  }) as const;

async function certificateOf(fullName: string): Promise<NamedBytes> {
  const pdf = new PDFDocument({ size: 'A4', layout: 'landscape', lang: 'en-AU' });
  pdf.rect(36, 36, pdf.page.width - 72, pdf.page.height - 72).stroke();
  pdf.font('Times-Roman').moveDown(8);
  for (const [size, line] of [
    [32, 'Certificate of Completion'],
    [24, fullName],
    [16, 'Battery Storage for Sales Consultants'],
    [11, 'A fictional document, made for the demo'],
  ] as const)
    pdf.fontSize(size).text(line, { align: 'center' }).moveDown();
  pdf.end();
  const name = 'Battery storage course.pdf';
  return { name, mediaType: 'application/pdf', bytes: await buffer(pdf) };
}

/** Checks two of the people whom the busy role's client is meeting. */
export async function playChecks(
  app: INestApplication,
  clock: MovableClock,
  staff: StaffActor,
): Promise<void> {
  const db = app.get(EntityManager);
  const [rightToWork, referees] = [app.get(RightToWorkService), app.get(RefereesService)];
  const sam = await db.findOneByOrFail(Candidate, { fullName: 'Sam Okafor' });
  const isla = await db.findOneByOrFail(Candidate, { fullName: 'Isla Robertson' });

  clock.set(new Date(Date.now() - 2 * DAY));
  await rightToWork.record(sam.id, { result: 'unrestricted', method: 'original' }, staff);
  const expiresOn = addDays(await rightToWork.today(), 500);
  await rightToWork.record(isla.id, { result: 'unrestricted', method: 'vevo', expiresOn }, staff);
  const certificate = await certificateOf(sam.fullName);
  await app.get(DocumentsService).add(sam.id, 'certificate', certificate, staff);

  const helen = referee('Helen Varga', 'Bellarine Solar', 24);
  await referees.takeNew(sam.id, { ...helen, reference: REFERENCE }, staff);
  await referees.ask(sam.id, referee('Craig Doyle', 'Surfcoast Energy', 25), staff);
  await referees.ask(isla.id, referee('Anita Rao', 'Yarra Renewables', 26), staff);
}
