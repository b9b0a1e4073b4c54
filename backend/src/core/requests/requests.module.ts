import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { RequestKey } from './request-key.entity.js';

@Module({ imports: [TypeOrmModule.forFeature([RequestKey])] })
export class RequestsModule {}
