import { FLASH_MAPS } from '../../hardware/flash';
import type { Home } from './home-parts';
import { HomeInPage } from './home-in-page';
import { HomeInStorage } from './home-in-storage';
import type { Connection } from './host';

export function homeOf(connection: Connection): Home {
  return FLASH_MAPS[connection.board].hasProgramPage ? new HomeInPage(connection) : new HomeInStorage(connection);
}
