// The `web` command puts this at the head of each page. When it serves them, it also gives the path of the plain bundle.
/* global addEventListener, document, location, PLAIN_PATH */
{
  const tell = (text) => {
    const show = () => (document.body.innerText = text);
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', show);
    else show();
  };

  /** The page imports parts of the firmware, so a slip there stops it too. It comes back once that is mended. */
  const awaitFirmware = async (otherwise) => {
    const response = await fetch(PLAIN_PATH);
    if (response.ok) return otherwise();
    tell(`The firmware could not be built.\n${await response.text()}`);
    setTimeout(awaitFirmware, 400, () => location.reload());
  };

  addEventListener(
    'error',
    ({ target, filename }) => {
      if (PLAIN_PATH && filename?.includes('/firmware/')) return void awaitFirmware(() => {});
      if (!target.matches?.('script, link[rel=stylesheet]')) return;
      const missing = () =>
        tell(
          location.protocol === 'file:'
            ? 'Browsers do not run Brickfall from a file on disk. Put its folder on a web host, or run "npm run web".'
            : `The file ${target.src ?? target.href}, or one that it needs, is missing. Put the whole folder on the web host.`,
        );
      if (PLAIN_PATH) awaitFirmware(missing);
      else missing();
    },
    true,
  );
}
