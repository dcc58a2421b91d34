// Carries one handheld's changes over to saves that another may have changed meanwhile.
import { isReplayKey, LAST_REPLAY_KEY, replayKey, SETTINGS_KEY } from '../../../firmware/formats/keys';
import { addResult, RESULTS_KEPT, setInitials, slotAt, tableOf } from '../../../firmware/formats/results';
import { bytesOf } from '../../../firmware/formats/words';
import { areEqual } from '../bytes';
import type { Saves } from './bank';
import { resultsIn, tableAt, type Result, type Table } from './results';

const isSameGame = (a: Result, b: Result): boolean => a.value === b.value && a.progress === b.progress;
const isAlike = (a: Result, b: Result): boolean => isSameGame(a, b) && a.initials === b.initials;

/** `saves`, in which the results that have been signed anew from `before` to `after` are so too. */
function withInitials(saves: Saves, table: Table, before: Saves, after: Saves): Saves {
  const [earlier, words] = [resultsIn(before, table), tableOf(saves.get(table.key)?.slice(), table.isRace)];
  const signed = resultsIn(after, table).flatMap((result) => {
    const { initials } = result;
    const old = earlier[result.rank - 1];
    const isResigned = old && old.slot === result.slot && isSameGame(old, result) && old.initials !== initials;
    const twin = isResigned && resultsIn(saves, table).findLast((other) => isAlike(other, old));
    return twin ? [{ rank: twin.rank, initials }] : [];
  });
  for (const { rank, initials } of signed) setInitials(words, rank, initials);
  return signed.length ? new Map(saves).set(table.key, bytesOf(words)) : saves;
}

/** Clears a table, except for results that the handheld which cleared it did not know of. */
function removeResults(merged: Saves, table: Table, before: Saves): void {
  const theirs = new Map(merged);
  merged.delete(table.key);
  for (let slot = 0; slot < RESULTS_KEPT; slot++) merged.delete(replayKey(table.key, slot));
  addResults(merged, table, before, theirs);
}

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
    const rank = twins.length ? 0 : addResult(words, isRace, [result.value, result.progress, result.initials]);
    if (!rank) continue;
    merged.set(key, bytesOf(words));
    if (result.replayBytes) merged.set(replayKey(key, slotAt(words, rank)), result.replayBytes);
    else merged.delete(replayKey(key, slotAt(words, rank)));
  }
}

/** `theirs`, with what changed from `before` to `after`. A result goes only when it is cleared, or pushed out by five better ones. */
export function withChanges(theirs: Saves, before: Saves, after: Saves): Saves {
  let merged = new Map(theirs);
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [old, now, other] = [before.get(key), after.get(key), theirs.get(key)];
    if (areEqual(old, now) || (isReplayKey(key) && (key !== LAST_REPLAY_KEY || !now))) continue;
    const table = tableAt(key);
    if (table && !now) {
      removeResults(merged, table, before);
    } else if (table) {
      merged = withInitials(merged, table, before, after);
      addResults(merged, table, withInitials(before, table, before, after), after);
    } else if (key === SETTINGS_KEY && old && now && other) {
      const choiceAt = (at: number): number => (now[at] === old[at] ? (other[at] ?? now[at]) : now[at]);
      merged.set(
        key,
        Uint8Array.from({ length: Math.max(now.length, other.length) }, (_, at) => choiceAt(at)),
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
