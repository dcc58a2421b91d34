// Carries one handheld's changes over to saves that another may have changed meanwhile.
import { LAST_REPLAY_KEY, replayKey, SETTINGS_KEY } from '../../firmware/formats/keys';
import { addResult, bytesOfTable, slotAt, tableOf } from '../../firmware/formats/results';
import { areEqual } from '../bytes';
import { isReplayKey, type Saves } from './bank';
import { resultsIn, tableAt, type Result, type Table } from './results';

const isAlike = (a: Result, b: Result): boolean =>
  a.value === b.value && a.progress === b.progress && a.initials === b.initials;

function addResults(merged: Saves, table: Table, before: Saves, after: Saves): void {
  const { key, isRace } = table;
  const known = [resultsIn(before, table), resultsIn(merged, table)];
  const words = tableOf(merged.get(key)?.slice(), isRace);
  for (const result of resultsIn(after, table)) {
    // Each known result accounts for one only, so that two games with the same score both count.
    const twins = known.flatMap((results) => {
      const at = results.findIndex((other) => isAlike(other, result));
      return at < 0 ? [] : results.splice(at, 1);
    });
    const rank = twins.length ? 0 : addResult(words, isRace, result.value, result.progress, result.initials);
    if (!rank) continue;
    merged.set(key, bytesOfTable(words));
    if (result.tape) merged.set(replayKey(key, slotAt(words, rank)), result.tape);
    else merged.delete(replayKey(key, slotAt(words, rank)));
  }
}

/** `theirs`, with what changed from `before` to `after`. A result is only ever pushed out by five better ones. */
export function withChanges(theirs: Saves, before: Saves, after: Saves): Saves {
  const merged = new Map(theirs);
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [old, now, other] = [before.get(key), after.get(key), theirs.get(key)];
    if (areEqual(old, now) || (isReplayKey(key) && (key !== LAST_REPLAY_KEY || !now))) continue;
    const table = tableAt(key);
    if (table) {
      addResults(merged, table, before, after);
    } else if (key === SETTINGS_KEY && old && now && now.length === other?.length) {
      merged.set(
        key,
        now.map((choice, at) => (choice === old[at] ? other[at] : choice)),
      );
    } else if (now) {
      merged.set(key, now);
    } else if (areEqual(old, other)) {
      merged.delete(key);
    }
  }
  return merged;
}

/** `saves`, with all that only `older` has. */
export function withLost(saves: Saves, older: Saves): Saves {
  const lost = [...older].filter(([key]) => !saves.has(key));
  const merged = new Map([...saves, ...lost.filter(([key]) => !isReplayKey(key) || key === LAST_REPLAY_KEY)]);
  for (const key of older.keys()) {
    const table = tableAt(key);
    if (!table) continue;
    if (!saves.has(key)) merged.delete(key);
    addResults(merged, table, new Map(), older);
  }
  return merged;
}
