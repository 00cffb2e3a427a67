// The saves in local storage, and which tab may write to which.

const FILE = "wickbound/";
/** Under this prefix an item's value is the tab that has claimed the name. */
const CLAIM = "wickbound-claim/";
/** How long other tabs have to show that they are open. */
const ROLL_CALL_MS = 1500;

/** The names that a save is written under. */
const SAVE = /^(save|tester)(\.copy-\d+)?(?<backup>\.backup)?\.json(?<draft>\.tmp)?$/;

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");
let askedToPersist = false;
let unsaved = false;
addEventListener("beforeunload", (event) => {
  // Has the browser ask before the tab closes.
  if (unsaved) event.preventDefault();
});

/**
 * With storage blocked, there is nothing to read or remove; the first write tells the player.
 * @template T
 * @param {() => T} action
 */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} name */
export const read = (name) => unlessBlocked(() => localStorage.getItem(FILE + name));

/** @param {string} name */
export const remove = (name) => unlessBlocked(() => localStorage.removeItem(FILE + name));

/**
 * Stores a text, or gives the browser's reason for refusing.
 * @type {(name: string, text: string) => string | undefined}
 */
export function write(name, text) {
  const save = SAVE.exec(name)?.groups;
  try {
    localStorage.setItem(FILE + name, text);
  } catch (refusal) {
    if (save) unsaved = true;
    return refusal instanceof Error ? refusal.name : String(refusal);
  }
  if (!save || save.backup || save.draft) return;
  unsaved = false;
  // Firefox puts the question to the player, so it waits until there is something to lose.
  if (!askedToPersist && (navigator.userActivation?.hasBeenActive ?? true)) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => undefined);
  }
}

/** @param {string} name */
export function claim(name) {
  if (unlessBlocked(() => localStorage.getItem(CLAIM + name))) return false;
  unlessBlocked(() => localStorage.setItem(CLAIM + name, thisTab));
  return true;
}

/** @returns {[key: string, tab: string][]} */
const claims = () =>
  unlessBlocked(() => Object.entries(localStorage).filter(([key]) => key.startsWith(CLAIM))) ?? [];

/** @param {(key: string, tab: string) => boolean} which */
function dropClaims(which) {
  for (const [key, tab] of claims()) if (which(key, tab)) localStorage.removeItem(key);
}

/** @param {string} name */
export const unclaim = (name) => dropClaims((key, tab) => key === CLAIM + name && tab === thisTab);

/**
 * Frees the claims of tabs that were killed or frozen, and sees to this tab's own.
 * Web Locks would do neither over plain HTTP, nor for a tab that a phone has put to sleep.
 */
export async function callTheRoll() {
  addEventListener("pagehide", () => dropClaims((_, tab) => tab === thisTab));
  // A page that comes back from the browser's history has given its claims up.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  const silent = new Set(claims().map(([, tab]) => tab));
  const channel = unlessBlocked(() => new BroadcastChannel(CLAIM));
  if (!channel) return;
  await new Promise((over) => {
    channel.onmessage = ({ data }) => {
      if (data === "who") channel.postMessage(thisTab);
      else if (silent.delete(data) && silent.size === 0) over(undefined);
    };
    channel.postMessage("who");
    setTimeout(over, silent.size > 0 ? ROLL_CALL_MS : 0);
  });
  dropClaims((_, tab) => silent.has(tab));
}
