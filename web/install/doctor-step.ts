// The doctor's verdict, with its details below.
import { examine, reportOf } from '../../tools/board/doctor';
import type { Connection } from '../../tools/board/host';
import { printable } from '../../tools/stored/text';
import { create, element, setText } from '../dom';
import { withLinks } from '../links';
import { fetchFirmware } from '../programs';

export function hideFindings(): void {
  element('findings').hidden = true;
}

export async function showFindings(connection: Connection): Promise<void> {
  hideFindings();
  const findings = await examine(connection, fetchFirmware);
  findings.details.unshift(`Computer: the install page, in ${navigator.userAgent}`);
  const lines = reportOf(findings).map(printable);
  const verdict = lines.slice(0, lines.indexOf(''));
  element('verdict').replaceChildren(...verdict.map((line) => create('p', ...withLinks(line))));
  setText('details', printable(findings.details.join('\n')));
  setText('copy', 'Copy');
  element('copy').onclick = () =>
    navigator.clipboard.writeText(lines.join('\n')).then(
      () => setText('copy', 'Copied'),
      () => setText('copy', 'The browser refused: select the text and copy it'),
    );
  element('findings').hidden = false;
}
