import { ConflictException, ForbiddenException, Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import type { StaffActor } from '../../core/access/actor.js';
import { assertCan } from '../../core/access/requires.js';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import { parseListQuery } from '../../platform/listing/list-query.js';
import { LIMITS } from '../../shared/limits.js';
import { LISTS } from '../../shared/lists.js';
import { can } from '../../shared/permissions.js';
import { hasTag, joinTags, withoutTags } from '../../shared/tags.js';
import { LIST_SPECS } from './list-specs.js';
import {
  type CreateSavedViewDto,
  type SavedViewDto,
  toSavedViewDto,
  type UpdateSavedViewDto,
} from './lists.dto.js';
import { SavedView } from './lists.entities.js';
import { filterFor, filterToStore } from './mine.js';

export const NAME_TAKEN = 'You already have a view of this list with that name';
export const NOT_YOURS = 'Only whoever saved this view, or an admin, can change it.';

const listsOf = ({ level }: StaffActor) =>
  LISTS.filter((list) => can(level, LIST_SPECS[list].permission));

const mayEdit = (view: SavedView, staff: StaffActor) =>
  view.staffId === staff.id || can(staff.level, 'team.manage');

const presentTo = (staff: StaffActor, view: SavedView) =>
  toSavedViewDto({ ...view, filter: filterFor(staff.id, view.filter) }, mayEdit(view, staff));

/** Refuses what the list itself would, so that a saved view always opens. */
function assertOpens({ list, filter, sortField, sortOrder, staffId }: SavedView) {
  parseListQuery(LIST_SPECS[list].spec, {
    filter: JSON.stringify(filterFor(staffId, filter)),
    sort: sortField ? JSON.stringify([sortField, sortOrder ?? 'ASC']) : undefined,
  });
}

@Injectable()
export class SavedViewsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async list(staff: StaffActor): Promise<SavedViewDto[]> {
    const list = In(listsOf(staff));
    const views = await this.db.find(SavedView, {
      where: [
        { list, staffId: staff.id },
        { list, isShared: true },
      ],
      order: { id: 'ASC' },
    });
    return views.map((view) => presentTo(staff, view));
  }

  create(input: CreateSavedViewDto, staff: StaffActor): Promise<SavedViewDto> {
    assertCan(staff, LIST_SPECS[input.list].permission);
    return inTransaction(this.db, async (tx) => {
      const view = tx.create(SavedView, {
        ...input,
        filter: filterToStore(staff.id, input.filter ?? {}),
        staffId: staff.id,
        ...stamps(this.clock.now()),
      });
      assertOpens(view);
      const others = await this.assertNameIsFree(tx, view);
      if (others.length >= LIMITS.savedViews) {
        throw new ConflictException(
          `You can keep at most ${LIMITS.savedViews} views of a list. Delete one first.`,
        );
      }
      const { id } = await tx.save(view);
      return presentTo(staff, await findRow(tx, SavedView, id, 'view'));
    });
  }

  update(
    id: number,
    { updatedAt, ...input }: UpdateSavedViewDto,
    staff: StaffActor,
  ): Promise<SavedViewDto> {
    return inTransaction(this.db, async (tx) => {
      const view = await this.lock(tx, id, staff);
      assertFresh(view, updatedAt);
      const filter = input.filter
        ? filterToStore(staff.id, input.filter, view.filter)
        : view.filter;
      const changes = changesTo(view, { ...input, filter });
      const after = { ...view, ...changes };
      assertOpens(after);
      if (changes.name) await this.assertNameIsFree(tx, after);
      await saveChanges(tx, view, changes, this.clock.now());
      return presentTo(staff, view);
    });
  }

  remove(id: number, staff: StaffActor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      await this.lock(tx, id, staff);
      await tx.delete(SavedView, id);
      return { id };
    });
  }

  /** A deleted tag stays in a view, which then shows nothing, and not everything. */
  @OnEvent('tag.renamed')
  async followTag(tx: EntityManager, { data }: DomainEvent<'tag.renamed'>): Promise<void> {
    const views = await tx.find(SavedView, {
      where: { list: In([`${data.noun}s`]) },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    for (const view of views) {
      const given: unknown[] = 'tags' in view.filter ? [view.filter.tags].flat() : [];
      const named = given.filter((tag) => typeof tag === 'string');
      if (!hasTag(named, data.name)) continue;
      const tags = joinTags(withoutTags(named, [data.name]), [data.newName]);
      await saveChanges(tx, view, { filter: { ...view.filter, tags } }, this.clock.now());
    }
  }

  /** One that the person cannot see is not found. */
  private async lock(tx: EntityManager, id: number, staff: StaffActor): Promise<SavedView> {
    const view = await lockRow(tx, SavedView, id, 'view');
    const isSeen =
      (view.isShared || view.staffId === staff.id) && listsOf(staff).includes(view.list);
    if (!isSeen) throw notFound('view');
    if (!mayEdit(view, staff)) throw new ForbiddenException(NOT_YOURS);
    return view;
  }

  /** Returns its owner's other views of the list. The lock on the owner decides a race. */
  private async assertNameIsFree(tx: EntityManager, { id, staffId, list, name }: SavedView) {
    await lockIds(tx, 'staff', [staffId]);
    const others = (await tx.findBy(SavedView, { staffId, list })).filter((one) => one.id !== id);
    if (others.some((one) => one.name.toLowerCase() === name.toLowerCase()))
      throw new FieldErrors({ name: NAME_TAKEN }, 409);
    return others;
  }
}
