import { bytesOfBase64 } from '../../tools/stored/bytes';
import { checkReplaySize, formatReplay, parseReplay, type Replay } from '../../tools/stored/replay/file';
import { checkedGame, startMsOf } from '../../tools/stored/replay/game';
import { decodeReplay } from '../../tools/stored/replay/bytes';
import { download, element, input, setAlert, setText } from '../dom';
import type { Machine } from './machine';
import { REPLAY_MARK } from '../protocol';

const SEEK_KEYS: Record<string, number> = { ArrowLeft: -5000, ArrowRight: 5000 };

function minutesAndSeconds(ms: number): string {
  return `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

function save(machine: Machine): void {
  let game;
  try {
    game = machine.lastGame;
    setAlert('replay-error', game ? '' : 'There is no game to save yet. Play one first.');
  } catch (error) {
    setAlert('replay-error', `The stored replay cannot be played here (${(error as Error).message})`);
  }
  if (game) download('brickfall-replay.json', formatReplay(game));
}

async function open(machine: Machine, file: File): Promise<void> {
  try {
    checkReplaySize(file.size);
    const replay = parseReplay(new Uint8Array(await file.arrayBuffer()));
    setAlert('replay-error', '');
    input('power').checked = true;
    await machine.start(replay);
  } catch (error) {
    setAlert('replay-error', `${file.name}: ${(error as Error).message}`);
  }
}

/** Returns the replay that the install page has put in this page's address, if there is one. */
export function replayInAddress(): Replay | undefined {
  if (!location.hash.startsWith(REPLAY_MARK)) return undefined;
  try {
    return checkedGame(decodeReplay(bytesOfBase64(location.hash.slice(REPLAY_MARK.length))));
  } catch (error) {
    return void setAlert(
      'replay-error',
      `The replay in the address cannot be played here (${(error as Error).message})`,
    );
  }
}

function playOrPause(machine: Machine): void {
  const isAtEnd = machine.playback?.isAtEnd;
  machine.frozen = !machine.frozen && !isAtEnd;
  if (isAtEnd) machine.seek(0);
}

function onKey(machine: Machine, event: KeyboardEvent): void {
  const { playback, seekingTo } = machine;
  const target = event.target as Element;
  if (!playback || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in SEEK_KEYS && !target.matches('select'))
    machine.seek((seekingTo ?? playback.ms) + SEEK_KEYS[event.key]);
  else if (event.key === ' ' && target.matches('body, #seek')) playOrPause(machine);
  else return;
  event.preventDefault();
}

/** Returns a function that updates the panel. Call it every frame. */
export function setUpReplays(machine: Machine): () => void {
  const picker = input('replay-file');
  element('save-replay').onclick = () => save(machine);
  element('open-replay').onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files!;
    // The button loses the focus, so that Space pauses the replay and does not press it again.
    element('open-replay').blur();
    if (file) void open(machine, file).then(() => (picker.value = ''));
  };
  input('seek').oninput = () => machine.seek(input('seek').valueAsNumber);
  input('speed').onchange = () => (machine.speed = Number(input('speed').value));
  element('replay-pause').onclick = () => playOrPause(machine);
  addEventListener('keydown', (event) => onKey(machine, event));
  element('save-shown').onclick = () => download('brickfall-replay.json', formatReplay(machine.replay!));
  element('close-replay').onclick = () => {
    setAlert('replay-error', '');
    input('power').checked = true;
    void machine.start();
  };

  return () => {
    const { replay, playback, seekingTo } = machine;
    element('replay').hidden = !replay;
    // Replays of format 1 can be opened, but are no longer written.
    element('save-shown').hidden = replay?.version === 1;
    setAlert('mismatch', playback?.mismatch ? `This differs: ${playback.mismatch}.` : '');
    if (!playback) return;
    element('partial').hidden = playback.replay.version === 1 || !startMsOf(playback.replay);
    input('seek').max = `${playback.durationMs}`;
    input('seek').valueAsNumber = seekingTo ?? playback.ms;
    setText('position', `${minutesAndSeconds(playback.ms)} of ${minutesAndSeconds(playback.durationMs)}`);
    setText('replay-pause', playback.isAtEnd ? 'Again' : machine.frozen ? 'Play' : 'Pause');
  };
}
