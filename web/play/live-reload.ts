// Under `npm run web`: brings each saved change of the firmware into the page.
// The page itself imports some of the firmware's modules, such as the table of modes. When one of those changes, the
// whole page is loaded again, so that it never holds an older copy than the handheld runs. What was going on is kept.
import { input } from '../dom';
import { fetchPlayable } from '../programs';
import { FIRMWARE_CHANGED } from '../protocol';
import { BuildStatus } from './build-status';
import type { Machine, MachineState } from './machine';

/** It is kept with the tab's history, which works even where storage is blocked. */
export function stateBeforeReload(): (MachineState & { isWorkbenchOpen: boolean }) | undefined {
  return history.state?.beforeReload;
}

export function setUpLiveReload(machine: Machine, isWorkbenchOpen: () => boolean): BuildStatus {
  const buildStatus = new BuildStatus(machine);
  let isPageStale = false;
  /** This outlasts a build that fails. */
  let wanted: MachineState | undefined;

  async function onChange({ isInPage }: { isInPage: boolean }): Promise<void> {
    isPageStale ||= isInPage;
    buildStatus.clear();
    if (machine.session || !wanted) wanted = machine.state;
    // A page that cannot load could not show what is wrong as well as this one can.
    const builds = (): Promise<boolean> => fetchPlayable(machine.config).then(Boolean, () => false);
    if (isPageStale && (await builds())) {
      history.replaceState({ beforeReload: { ...wanted, isWorkbenchOpen: isWorkbenchOpen() } }, '');
      return location.reload();
    }
    if (input('power').checked) await machine.restore(wanted);
    if (!machine.buildError) await buildStatus.ask();
  }

  import.meta.hot!.on(FIRMWARE_CHANGED, onChange);
  if (stateBeforeReload()) void buildStatus.ask();
  history.replaceState(null, '');
  return buildStatus;
}
