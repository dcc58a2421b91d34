const SECTIONS = { Play: 'index.html', Build: 'build.html', Install: 'install.html', Docs: 'docs.html' };

/** The links at the top of every page. */
export function navigation(toRoot: string, current: string): string {
  const links = Object.entries(SECTIONS).map(
    ([name, path]) => `<a href="${toRoot}${path}"${name === current ? ' aria-current="page"' : ''}>${name}</a>`,
  );
  return `<nav aria-label="Site">${links.join('')}</nav>`;
}
