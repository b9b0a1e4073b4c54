import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ColumnsController } from './columns.controller.js';
import { ChosenColumns, SavedView } from './lists.entities.js';
import { SavedViewsController } from './saved-views.controller.js';
import { SavedViewsService } from './saved-views.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([SavedView, ChosenColumns])],
  controllers: [SavedViewsController, ColumnsController],
  providers: [SavedViewsService],
})
export class ListsModule {}
