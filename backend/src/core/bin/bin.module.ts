import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DeletedLink, DeletedRecord, DeletedRow } from './bin.entities.js';
import { Bin } from './bin.service.js';

@Global()
@Module({
  imports: [TypeOrmModule.forFeature([DeletedRecord, DeletedRow, DeletedLink])],
  providers: [Bin],
  exports: [Bin],
})
export class BinModule {}
