// The repository's Markdown as pages of the site.
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import { readdirSync, readFileSync } from 'node:fs';
import { pageOfDoc } from '../../web/protocol';
import { packagePath } from '../paths';
import { navigation } from './navigation';

export const docPaths = (): string[] => [
  ...['README.md', 'wiring.md', 'CHANGELOG.md'],
  ...readdirSync(packagePath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** As GitHub makes them, so that one link works there and here. */
const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = new MarkdownIt({ html: true }).use(anchors, { slugify, tabIndex: false });
markdown.normalizeLink = (address) => (/^\w+:/.test(address) ? address : address.replace(/[^#]*\.md/, pageOfDoc));

function page(title: string, toRoot: string, section: string, content: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.utils.escapeHtml(title)}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(readFileSync(packagePath('web', 'icon.svg'), 'utf8'))}">
<style>${['base.css', 'docs.css'].map((name) => readFileSync(packagePath('web', name), 'utf8')).join('')}</style>
</head>
<body>
${navigation(toRoot, section)}
<article>
${content}</article>
</body>
</html>
`;
}

/** A comment such as `<!-- downloads: pcb -->` becomes links to the site's files in that folder. */
export function docPage(path: string, sitePaths: string[]): string {
  const toRoot = path.includes('/') ? '../' : './';
  const linksTo = (folder: string): string =>
    sitePaths
      .filter((each) => each.startsWith(`${folder}/`))
      .map((each) => `<a href="${toRoot}${each}" download>${each.split('/').at(-1)}</a>`)
      .join(' ');
  const text = readFileSync(packagePath(path), 'utf8').replace(
    /<!-- downloads: (\S+) -->/g,
    (_, folder: string) =>
      `<p class="downloads">Download the ${folder.startsWith('pcb') ? 'circuit board' : 'case'}: ${linksTo(folder)}</p>`,
  );
  const content = markdown.render(text).replace(/<table>[^]*?<\/table>/g, '<div class="table" tabindex="0">$&</div>');
  return page(/^# (.*)/.exec(text)![1], toRoot, path === 'wiring.md' ? 'Build' : 'Docs', content);
}

/** Most web hosts show a site's 404.html for an address that does not exist. */
export function notFoundPage(root: string): string {
  return page(
    'No such page',
    root,
    '',
    '<h1>No such page</h1>\n<p>Nothing is at this address. The links above lead back.</p>\n',
  );
}
