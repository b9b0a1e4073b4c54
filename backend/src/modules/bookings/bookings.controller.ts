import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Id, Operation } from '../../platform/http/operation.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { Listing, ListOperation } from '../../platform/listing/list-route.js';
import { IS_OVER } from '../calendars/hosts.js';
import { BookingDto, CreateBookingDto, toBookingDto, UpdateBookingDto } from './booking.dto.js';
import { BOOKING_LIST } from './bookings.list.js';
import { BookingsService, OVERLAPS } from './bookings.service.js';

@ApiTags('Booked calls')
@Controller('api/admin/bookings')
export class BookingsController {
  constructor(private readonly bookings: BookingsService) {}

  @Get()
  @Requires('leads.manage')
  @ListOperation('List booked calls', BookingDto, BOOKING_LIST)
  async list(@Listing(BOOKING_LIST) query: ListQuery) {
    return (await this.bookings.list(query)).map(toBookingDto);
  }

  @Get(':id')
  @Requires('leads.manage')
  @Operation('Read a booked call', BookingDto)
  async get(@Id('booking') id: number) {
    return toBookingDto(await this.bookings.get(id));
  }

  @Post()
  @Requires('leads.manage')
  @Operation('Book a call for a lead', BookingDto, {
    status: 201,
    description:
      'At any time when its host has no other call. Both sides get a calendar invitation.',
    errors: { 404: 'That lead does not exist or has been removed.', 409: OVERLAPS },
  })
  async create(@Body() body: CreateBookingDto, @CurrentStaff() staff: StaffActor) {
    return toBookingDto(await this.bookings.create(body, staff));
  }

  @Put(':id')
  @Requires('leads.manage')
  @Operation('Move a call, or give it to a colleague', BookingDto, { errors: { 409: OVERLAPS } })
  async update(
    @Id('booking') id: number,
    @Body() body: UpdateBookingDto,
    @CurrentStaff() staff: StaffActor,
  ) {
    return toBookingDto(await this.bookings.update(id, body, staff));
  }

  @Delete(':id')
  @Requires('leads.manage')
  @Operation('Cancel a call, and tell both sides', BookingDto, { errors: { 409: IS_OVER } })
  async cancel(@Id('booking') id: number, @CurrentStaff() staff: StaffActor) {
    return toBookingDto(await this.bookings.cancel(id, staff));
  }
}
