import { type DynamicModule, Module } from '@nestjs/common';
import type { RecordDefinition } from './record-definition.js';

/** The definition of every table, for the tools that work on all of them. */
export class RecordRegistry {
  constructor(readonly all: RecordDefinition[]) {}
}

@Module({})
export class RecordsModule {
  static of(records: RecordDefinition[]): DynamicModule {
    return {
      module: RecordsModule,
      global: true,
      providers: [{ provide: RecordRegistry, useValue: new RecordRegistry(records) }],
      exports: [RecordRegistry],
    };
  }
}
