import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import { toBookingDto } from '../../modules/bookings/booking.dto.js';
import { Booking } from '../../modules/bookings/booking.entity.js';
import { withLead } from '../../modules/bookings/bookings.list.js';
import { toInvoiceDto } from '../../modules/invoices/invoice.dto.js';
import { Invoice } from '../../modules/invoices/invoice.entity.js';
import { toHireDto } from '../../modules/placements/placement.dto.js';
import { Placement } from '../../modules/placements/placement.entity.js';
import { Clock } from '../../platform/clock.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { idsOf, type Person } from './person.js';

/** A person's booked calls and placements, and the invoices that name them. */
@Injectable()
export class PlacementData {
  constructor(private readonly clock: Clock) {}

  async count(tx: EntityManager, person: Person) {
    return {
      bookings: await tx.countBy(Booking, person.about.bookings),
      placements: person.placements.length,
      invoices: (await this.invoicesOf(tx, person)).map(({ number }) => invoiceNumberOf(number)),
    };
  }

  async read(tx: EntityManager, person: Person) {
    return {
      bookings: (await withLead(tx).where(person.about.bookings).getMany()).map(toBookingDto),
      placements: person.placements.map((placement) => ({
        ...toHireDto(placement),
        roleTitle: placement.jobRole.title,
        clientName: placement.jobRole.clientCompany.companyName,
        claimReason: placement.claimReason,
      })),
      invoices: (await this.invoicesOf(tx, person)).map((invoice) => {
        const { number, issuedOn, clientName, description } = toInvoiceDto(
          invoice,
          this.clock.now(),
        );
        return { number, issuedOn, clientName, description };
      }),
    };
  }

  /** A placement stays without them, as its invoice and its role's guarantee hang on it. */
  async erase(tx: EntityManager, { about }: Person): Promise<void> {
    await tx.update(Placement, about.ofCandidate, { candidateId: null, claimReason: null });
    await tx.createQueryBuilder().delete().from(Booking).where(about.bookings).execute();
  }

  private invoicesOf(tx: EntityManager, { placements, emails }: Person) {
    return tx
      .createQueryBuilder(Invoice, 'row')
      .where({ placementId: In(idsOf(placements)) })
      .orWhere(`row.document #>> '{buyer,email}' = ANY(:emails)`, { emails })
      .orderBy('row.number')
      .getMany();
  }
}
