// Keeps a page in step with the server: by socket where one opens, and by polling until it does.

const POLL_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** The server sends something every 20 s. */
const SILENCE_MS = 45_000;
/** A close code, which tells the server that the reader has not seen the latest news. */
const UNSEEN = 4000;

/**
 * @typedef {object} Listener
 * @property {(html: string) => void} receive Takes a message from the socket.
 * @property {() => Promise<void>} poll Fetches the present state, or rejects.
 * @property {(reached: boolean) => void} [report] Hears whether the server can be reached.
 * @property {() => void} [lose] Hears that the socket is given up.
 */

export class Connection {
  /** Whether the socket has spoken since it was opened. */
  isLive = false;
  /** @type {WebSocket | undefined} */
  socket;
  isPolling = false;
  failures = 0;
  timer = 0;

  /**
   * @param {string} path The socket's.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.url = new URL(path, location.href.replace(/^http/, "ws"));
    this.url.search += `${this.url.search ? "&" : ""}lang=${document.documentElement.lang}`;
    this.listener = listener;

    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.reopen());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    setInterval(() => this.isLive || this.catchUp(), POLL_MS);
    this.reopen();
  }

  /** @param {string} text */
  send(text) {
    this.socket?.send(text);
  }

  reopen() {
    this.giveUpSocket();
    this.reopenIn(LONGEST_RETRY_MS);
    if (shouldSleep()) return;
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return;
    }
    this.socket.onmessage = ({ data }) => {
      if (shouldSleep()) return this.giveUpSocket(UNSEEN);
      this.isLive = true;
      this.failures = 0;
      this.reopenIn(SILENCE_MS);
      if (data) this.listener.receive(data);
      this.listener.report?.(true);
    };
    this.socket.onclose = () => {
      this.giveUpSocket();
      const delay = Math.min(LONGEST_RETRY_MS, 500 * 2 ** this.failures++);
      // Spread out, since after a restart every page comes back at once.
      this.reopenIn(delay * (0.5 + Math.random() / 2));
      this.catchUp();
    };
  }

  /** @param {number} [code] */
  giveUpSocket(code) {
    this.isLive = false;
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close(code);
    this.socket = undefined;
    this.listener.lose?.();
  }

  /** @param {number} delay */
  reopenIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reopen(), delay);
  }

  async catchUp() {
    if (this.isPolling || shouldSleep()) return;
    this.isPolling = true;
    const answered = await this.listener.poll().then(
      () => true,
      () => false,
    );
    this.listener.report?.(answered || this.isLive);
    this.isPolling = false;
  }

  /** A socket that has slept may look open and be dead. */
  wake() {
    if (shouldSleep()) this.giveUpSocket();
    if (document.hidden) return;
    this.reopen();
    this.catchUp();
  }
}

/** A hidden page leaves its table, so that this browser or the seat's other device is notified. */
function shouldSleep() {
  const may = ".notified [data-may-sleep], [data-may-sleep=shared]";
  return document.hidden && Boolean(document.querySelector(may));
}
