import type { INestApplication } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { CreditNotesService } from '../../modules/invoices/credit-notes/credit-notes.service.js';
import { Invoice } from '../../modules/invoices/invoice.entity.js';
import { InvoicesService } from '../../modules/invoices/invoices.service.js';
import { OneOffsService } from '../../modules/invoices/one-offs.service.js';
import { PaymentsService } from '../../modules/invoices/payments/payments.service.js';
import { calendarDate } from '../../shared/dates.js';

/** An invoice for advertising, which is corrected, credited in part and paid in part. */
export async function playOneOff(app: INestApplication, bookkeeper: StaffActor): Promise<void> {
  const { clientCompanyId } = await app
    .get(EntityManager)
    .findOneOrFail(Invoice, { where: {}, order: { id: 'ASC' } });
  const oneOffs = app.get(OneOffsService);
  const charge = {
    clientCompanyId,
    description: 'Featured listings on two trade job boards',
    amountCents: 880_00,
  };
  const replacesId = await oneOffs.issue(charge, bookkeeper);
  await app.get(InvoicesService).void(replacesId, 'It needs their purchase order.', bookkeeper);
  const id = await oneOffs.issue({ ...charge, replacesId, purchaseOrder: 'PO-2291' }, bookkeeper);
  const credit = { amountCents: 110_00, reason: 'One listing ran a week short' };
  await app.get(CreditNotesService).issue(id, credit, bookkeeper);
  const paidOn = calendarDate(new Date(), DEFAULT_BUSINESS.timeZone);
  const payment = { amountCents: 440_00, paidOn, reference: 'EFT 20931' };
  await app.get(PaymentsService).record(id, 'payment', payment, bookkeeper);
}
