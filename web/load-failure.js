// The `web` command puts this at the head of each page.
/* global addEventListener, document, location */
addEventListener(
  'error',
  ({ target }) => {
    if (!target.matches?.('script, link[rel=stylesheet]')) return;
    const tell = () => {
      document.body.textContent =
        location.protocol === 'file:'
          ? 'Browsers do not run Brickfall from a file on disk. Put its folder on a web host, or run "npm run web".'
          : `The file ${target.src ?? target.href}, or one that it needs, is missing. Put the whole folder on the web host.`;
    };
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', tell);
    else tell();
  },
  true,
);
