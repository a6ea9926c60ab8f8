// Keeps a live part in step with the server: by socket where one opens, and by polling until then.
//
// The part's attributes control the connection:
// - `data-urgent`: a clock runs, so a silent server is given up within seconds.
// - `data-dormant`: there is nothing to follow, so it polls only when the reader comes back. With
//   an empty `data-live` it never polls, and only its forms change it.
// - `data-may-sleep`: a hidden page leaves its table, so that the reader is notified instead.

const POLL_MS = 1000;
const URGENT_TIMEOUTS_MS = [2000, 2000, 2000, 4000, 8000];
const LONGEST_TIMEOUT_MS = 10_000;
/** Silence for this long means a dead socket. The server sends every 20 s, or 2 s if urgent. */
const SILENCE_MS = 45_000;
const URGENT_SILENCE_MS = 5000;
/** A long message comes in pieces. Each piece begins with `MORE_FOLLOWS` or `LAST_PIECE`. */
const MORE_FOLLOWS = "+";
const LAST_PIECE = "=";
/** A close code, which tells the server that the reader has not seen the latest message. */
const UNSEEN = 4000;

/**
 * Returns how long to wait for the server. An urgent page retries soon, since a load balancer may
 * then pick another server. After a few failures the wait grows, in case the network is only slow.
 * @param {number} failures
 * @param {boolean} isUrgent
 */
export function timeoutAfter(failures, isUrgent) {
  return (isUrgent && URGENT_TIMEOUTS_MS[failures]) || LONGEST_TIMEOUT_MS;
}

/**
 * @typedef {object} Listener
 * @property {(html: string) => void} receive Takes a message from the socket.
 * @property {(timeout: number) => Promise<void>} poll Fetches the current state, or rejects.
 * @property {(isOnline: boolean) => void} setOnline
 * @property {() => void} loseSocket
 */

export class Connection {
  /** Whether the socket has sent anything since it was opened. */
  isLive = false;
  /** @type {WebSocket | undefined} */
  socket;
  socketFailures = 0;
  isPolling = false;
  pollFailures = 0;
  reopenTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.root = root;
    this.url = new URL(root.dataset.live ?? "", location.href.replace(/^http/, "ws"));
    // With `lang`, the links that the socket sends have it too, as the page's own do.
    const field = new URLSearchParams(location.search).has("lang") ? "lang" : "page-lang";
    this.url.search += `${this.url.search ? "&" : ""}${field}=${document.documentElement.lang}`;
    this.listener = listener;

    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.reopen());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    setInterval(() => this.isLive || this.isDormant() || this.poll(), POLL_MS);
    this.reopen();
  }

  isUrgent() {
    return this.root.matches("[data-urgent]") || Boolean(this.root.querySelector("[data-urgent]"));
  }

  isDormant() {
    return "dormant" in this.root.dataset;
  }

  /** @param {string} text */
  send(text) {
    this.socket?.send(text);
  }

  reopen() {
    this.closeSocket();
    const timeout = timeoutAfter(this.socketFailures, this.isUrgent());
    if (shouldSleep() || this.isDormant()) return this.reopenIn(timeout);
    this.socketFailures++;
    this.reopenIn(timeout);
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return;
    }
    let pieces = "";
    this.socket.onmessage = ({ data }) => {
      if (shouldSleep()) return this.closeSocket(UNSEEN);
      const isPiece = data.startsWith(MORE_FOLLOWS) || data.startsWith(LAST_PIECE);
      pieces += isPiece ? data.slice(1) : data;
      if (!data.startsWith(MORE_FOLLOWS)) {
        this.isLive = true;
        this.socketFailures = 0;
        if (pieces) this.listener.receive(pieces);
        pieces = "";
        this.listener.setOnline(true);
      }
      this.reopenIn(this.isUrgent() ? URGENT_SILENCE_MS : SILENCE_MS);
    };
    this.socket.onclose = () => {
      this.closeSocket();
      const delay = Math.min(LONGEST_TIMEOUT_MS, 500 * 2 ** this.socketFailures);
      // The delay is random, since after a restart every page reconnects at once.
      this.reopenIn(delay * (0.5 + Math.random() / 2));
      this.poll();
    };
  }

  /** @param {number} [code] */
  closeSocket(code) {
    this.isLive = false;
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close(code);
    this.socket = undefined;
    this.listener.loseSocket();
  }

  /** @param {number} delay */
  reopenIn(delay) {
    clearTimeout(this.reopenTimer);
    this.reopenTimer = setTimeout(() => this.reopen(), delay);
  }

  async poll() {
    if (this.isPolling || shouldSleep() || !this.root.dataset.live) return;
    this.isPolling = true;
    try {
      await this.listener.poll(timeoutAfter(this.pollFailures, this.isUrgent()));
      this.pollFailures = 0;
    } catch {
      this.pollFailures++;
    }
    this.listener.setOnline(this.pollFailures === 0 || this.isLive);
    this.isPolling = false;
  }

  /** Reconnects if the page is shown, as its socket may be dead. A hidden page may disconnect. */
  wake() {
    if (shouldSleep()) this.closeSocket();
    if (document.hidden) return;
    this.reopen();
    this.poll();
  }
}

function shouldSleep() {
  const mayThisPage = ".notified [data-may-sleep], [data-may-sleep=shared]";
  return document.hidden && Boolean(document.querySelector(mayThisPage));
}
