import { type DynamicModule, Global, Logger, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MINUTE } from '../../shared/dates.js';
import { messageOf } from '../config/startup-error.js';
import { ChangeMarker, Commits } from './change-marker.js';
import { APPLICATION_NAME } from './connect.js';
import { Connection } from './connection.js';
import { migrate } from './migrate.js';
import { PostgresNaming } from './naming.js';
import { Secret, SecretsService } from './secrets.js';

@Global()
@Module({
  imports: [TypeOrmModule.forFeature([Secret])],
  providers: [SecretsService, ChangeMarker],
  exports: [SecretsService, ChangeMarker],
})
export class DatabaseModule {
  static forUrl(url: string, timeout: number): DynamicModule {
    const commits = new Commits();
    const connection = TypeOrmModule.forRootAsync({
      useFactory: () => ({
        type: 'postgres',
        url,
        autoLoadEntities: true,
        applicationName: APPLICATION_NAME,
        namingStrategy: new PostgresNaming(),
        installExtensions: false,
        extra: {
          Client: Connection,
          onConnect: (connection: Connection) => connection.configure(),
          onChange: () => commits.emit('change'),
          // A database that has gone silent, not just refused, must also end in a 503.
          keepAlive: true,
          keepAliveInitialDelayMillis: 10_000,
          query_timeout: timeout,
          // Longer than someone pauses. A new connection must read the catalogue and plan everything again.
          idleTimeoutMillis: 10 * MINUTE,
        },
        connectTimeoutMS: Math.min(timeout, 10_000),
        toRetry: () => false,
        poolErrorHandler: (error: unknown) => {
          new Logger('Database').warn(`A connection was lost: ${messageOf(error)}`);
        },
      }),
      dataSourceFactory: async (options) => {
        await migrate(url, timeout * 4);
        return new DataSource(options as DataSourceOptions).initialize();
      },
    });
    return {
      module: DatabaseModule,
      imports: [connection],
      providers: [{ provide: Commits, useValue: commits }],
    };
  }
}
