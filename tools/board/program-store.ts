import { FLASH_MAPS } from '../../hardware/flash';
import type { ProgramStore } from './program-store-parts';
import { ProgramInPage } from './program-in-page';
import { ProgramInStorage } from './program-in-storage';
import type { Connection } from './host';

export function programStoreOf(connection: Connection): ProgramStore {
  return FLASH_MAPS[connection.board].hasProgramPage ? new ProgramInPage(connection) : new ProgramInStorage(connection);
}
