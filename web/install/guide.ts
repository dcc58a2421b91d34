// The steps that put Espruino on a board.
import { BOARD_NAMES, BOARDS, type BoardName } from '../../hardware/boards';
import { DEFAULT_BOARD } from '../../hardware/config';
import { ESPRUINO_GUIDES } from '../../hardware/espruino-guides';
import { create, element } from '../dom';

function fill(board: BoardName): void {
  const { steps, link } = ESPRUINO_GUIDES[board];
  element<HTMLSelectElement>('guide-board').value = board;
  element('guide-steps').replaceChildren(...steps.map((step) => create('li', step)));
  element<HTMLAnchorElement>('guide-link').href = link;
}

/** `onOpen` is called when the user opens it. */
export function setUpGuide(onOpen: () => void): void {
  const guide = element<HTMLDetailsElement>('guide');
  guide.querySelector('summary')!.onclick = () => void (guide.open || onOpen());
  const select = element<HTMLSelectElement>('guide-board');
  select.append(...BOARD_NAMES.map((board) => new Option(BOARDS[board].title, board)));
  select.onchange = () => fill(select.value as BoardName);
  fill(DEFAULT_BOARD);
}

export function showGuide(board: BoardName, isOpen = true): void {
  element<HTMLDetailsElement>('guide').open = isOpen;
  fill(board);
}
