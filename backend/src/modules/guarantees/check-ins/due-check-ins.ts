import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Staff } from '../../../core/staff/staff.entity.js';
import { Clock } from '../../../platform/clock.js';
import { present } from '../../../platform/http/dto.js';
import { calendarDate } from '../../../shared/dates.js';
import { levelsWith } from '../../../shared/permissions.js';
import { ownerOfRole } from '../../jobs/owner.js';
import { withHire } from '../../placements/placement-reader.js';
import { hasGuarantee, hireNameOf, type Placement } from '../../placements/placement.entity.js';
import { CheckInDto, type DueCheckInDto, type PersonToRingDto } from './check-in.dto.js';
import { CheckIn } from './check-in.entity.js';
import { roundOn } from './rounds.js';

type Person = Pick<PersonToRingDto, 'side' | 'id' | 'name' | 'phone'>;

/** Hundreds can be running, and each is read with three other records. */
const NEEDED = Object.entries({
  row: 'id startDate guaranteeEndsOn guaranteeDays',
  role: 'id title assignedTo',
  client: 'id companyName contactName phone assignedTo',
  candidate: 'id fullName phone',
}).flatMap(([alias, names]) => names.split(' ').map((name) => `${alias}.${name}`));

/** A hire who has been erased cannot be rung. */
export function peopleOf({ jobRole: { clientCompany: client }, candidate }: Placement): Person[] {
  const { id, phone, contactName, companyName } = client;
  const people: Person[] = [{ side: 'client', id, name: contactName || companyName, phone }];
  if (candidate)
    people.push({
      side: 'hire',
      id: candidate.id,
      name: candidate.fullName,
      phone: candidate.phone,
    });
  return people;
}

const wasReached = ({ outcome }: CheckIn) => outcome !== 'no_answer';
const shown = (checkIn?: CheckIn) => (checkIn ? present(CheckInDto, checkIn) : null);

/** Nothing is stored ahead, so what is due follows a new start date, a new owner or a claim by itself. */
@Injectable()
export class DueCheckIns {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  /** The guarantee that ends soonest comes first. A finished round stays for the day, to be undone. */
  async find(tx = this.db, placementId?: number): Promise<DueCheckInDto[]> {
    const business = await this.settings.get('business', tx);
    const dayOf = (time: Date) => calendarDate(time, business.timeZone);
    const today = dayOf(this.clock.now());
    const running = await withHire(tx)
      .select(NEEDED)
      .where(placementId ? { id: placementId } : {})
      .andWhere(`row.guarantee_ends_on >= :today AND row.start_date <= :today`, { today })
      .andWhere(hasGuarantee('row'))
      .orderBy('row.guaranteeEndsOn')
      .addOrderBy('row.id')
      .getMany();
    if (running.length === 0) return [];

    const calendar = await BusinessCalendar.of(business);
    const team = await tx.findBy(Staff, { isActive: true, role: In(levelsWith('hiring.manage')) });
    const logged = await tx.find(CheckIn, {
      where: { placementId: In(running.map(({ id }) => id)) },
      order: { id: 'DESC' },
    });
    return running.flatMap((placement) => {
      const { id, jobRole, guaranteeEndsOn } = placement;
      const round = roundOn(today, placement, calendar);
      if (!round) return [];
      const calls = logged.filter((one) => one.placementId === id);
      const people = peopleOf(placement).map((person) => {
        const theirs = calls.filter(({ side }) => side === person.side);
        const inRound = theirs.filter(({ createdAt }) => dayOf(createdAt) >= round.dueOn);
        const reached = inRound.find(wasReached);
        return {
          ...person,
          isDone: reached !== undefined,
          latest: shown(reached ?? inRound[0]),
          earlier: shown(theirs.find((one) => wasReached(one) && !inRound.includes(one))),
        };
      });
      const isDone = people.every((person) => person.isDone);
      if (isDone && !calls.some(({ createdAt }) => dayOf(createdAt) === today)) return [];
      const owner = team.find((one) => one.id === ownerOfRole(jobRole));
      return {
        ...round,
        placementId: id,
        hireName: hireNameOf(placement),
        jobRoleId: jobRole.id,
        roleTitle: jobRole.title,
        clientName: jobRole.clientCompany.companyName,
        guaranteeEndsOn,
        ownerId: owner?.id ?? null,
        ownerName: owner?.name ?? null,
        isDone,
        people,
      };
    });
  }
}
