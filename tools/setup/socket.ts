// Asks about the link socket, which cannot be found by trying: that would take a second handheld.
import { NO_LINK, type LinkPins, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { freeLinks } from '../config/pin-rules';
import type { Steps } from './step';

/** The ESP32 has a pair for any two pins. Others can be named in the file. */
const MOST_OFFERS = 4;

const nameOf = ({ linkTx, linkRx }: LinkPins): string => `${linkTx}-${linkRx}`;

export function* askForSocket(known: Config, pins: Pins): Steps<LinkPins> {
  const { linkTx, linkRx } = known.pins;
  const isKnown = (pair: LinkPins): number => Number(nameOf(pair) === nameOf(known.pins));
  const offers = freeLinks(known.board, { ...pins, linkTx, linkRx })
    .sort((a, b) => isKnown(b) - isKnown(a))
    .slice(0, MOST_OFFERS);
  if (!offers.length) return NO_LINK;
  const yes = Object.fromEntries(
    offers.map((pair) => [nameOf(pair), `Yes, with TX on ${pair.linkTx} and RX on ${pair.linkRx}`]),
  );
  const answer = yield {
    id: 'socket pins',
    text: 'Is there a link socket, for playing against a second handheld?',
    answers: linkTx ? { ...yes, no: 'No' } : { no: 'No', ...yes },
  };
  return offers.find((pair) => nameOf(pair) === answer) ?? NO_LINK;
}
