import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { BusyTimes } from './busy-times.js';
import { LinkedCalendar } from './linked-calendar.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([LinkedCalendar])],
  providers: [BusyTimes],
  exports: [BusyTimes],
})
export class CalendarsModule {}
