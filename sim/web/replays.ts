import { checkReplaySize, formatReplay, parseReplay } from '../replay';
import { element, input, setAlert, setText } from './dom';
import type { Machine } from './machine';

function minutesAndSeconds(ms: number): string {
  return `${Math.floor(ms / 60000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

function save(machine: Machine): void {
  const { recording } = machine;
  if (!recording) return;
  const href = URL.createObjectURL(new Blob([formatReplay(recording)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'brickfall-replay.json' }).click();
  URL.revokeObjectURL(href);
}

async function open(machine: Machine, file: File): Promise<void> {
  try {
    checkReplaySize(file.size);
    const replay = parseReplay(new Uint8Array(await file.arrayBuffer()));
    setAlert('replay-error', '');
    machine.pauseAndSave();
    machine.frozen = false;
    input('power').checked = true;
    input('seek').max = `${replay.durationMs}`;
    await machine.start(replay);
  } catch (error) {
    setAlert('replay-error', `${file.name}: ${(error as Error).message}`);
  }
}

/** Returns what keeps the panel up to date. */
export function setUpReplays(machine: Machine): () => void {
  const picker = input('replay-file');
  element('save-replay').onclick = () => save(machine);
  element('open-replay').onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files!;
    if (file) void open(machine, file).then(() => (picker.value = ''));
  };
  input('seek').oninput = () => machine.seek(input('seek').valueAsNumber);
  input('speed').onchange = () => (machine.speed = Number(input('speed').value));
  element('replay-pause').onclick = () => (machine.frozen = !machine.frozen);
  element('close-replay').onclick = () => {
    machine.frozen = false;
    input('power').checked = true;
    void machine.start();
  };

  return () => {
    const { replay, session, seekingTo } = machine;
    element('replay').hidden = !replay;
    if (!replay || !session) return;
    input('seek').valueAsNumber = seekingTo ?? session.ms;
    setText('position', `${minutesAndSeconds(session.ms)} of ${minutesAndSeconds(replay.durationMs)}`);
    setText('replay-pause', machine.frozen ? 'Play' : 'Pause');
  };
}
