// The `web` command puts this at the head of each page, as a page's own code cannot say that it has failed to load.
// When it serves the pages, `SERVED` has the addresses at which to ask about the firmware.
/* global addEventListener, document, location, SERVED */
{
  const POLL_MS = 400;
  const tell = (text) => {
    const show = () => (document.body.innerText = text);
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', show);
    else show();
  };
  const changeCount = async () => (await fetch(SERVED.changes)).text();
  const countAtLoad = SERVED && changeCount();

  /** The page imports parts of the firmware, so a slip there stops it too. It tries again at the next change. */
  const awaitMending = async (message) => {
    tell(message);
    setInterval(async () => (await changeCount()) === (await countAtLoad) || location.reload(), POLL_MS);
    for (const path of SERVED.builds) {
      const response = await fetch(path);
      if (!response.ok) return tell(`The firmware could not be built.\n${await response.text()}`);
    }
  };

  const onError = ({ target, message }) => {
    const missing =
      location.protocol === 'file:'
        ? 'Browsers do not run Brickfall from a file on disk. Put its folder on a web host, or run "npm run web".'
        : `The file ${target.src ?? target.href}, or one that it needs, is missing. Put the whole folder on the web host.`;
    if (!message && !target.matches?.('script, link[rel=stylesheet]')) return;
    if (SERVED) void awaitMending(message ?? missing);
    else tell(message ?? missing);
  };

  // Once the page has loaded, its modules have run, and later errors are its own to show.
  let hasLoaded = false;
  addEventListener('load', () => (hasLoaded = true));
  addEventListener('error', (event) => hasLoaded || onError(event), true);
}
