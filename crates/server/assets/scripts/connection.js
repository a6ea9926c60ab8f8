// Keeps a page in step with the server: by socket where one opens, and by polling until it does.

const POLL_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** The server sends something every 20 s. */
const SILENCE_MS = 45_000;

/**
 * @param {string} path The socket's.
 * @param {(html: string) => void} receive
 * @param {() => Promise<void>} poll Fetches the present state, or rejects.
 */
export function connect(path, receive, poll) {
  const offline = document.getElementById("offline");
  const url = new URL(path, location.href.replace(/^http/, "ws"));
  /** @type {WebSocket | undefined} */
  let socket;
  let [live, polling, failures, timer] = [false, false, 0, 0];

  /** @param {boolean} reached */
  function report(reached) {
    if (offline) offline.hidden = reached;
  }

  /** @param {number} delay */
  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function open() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    live = false;
    reopenIn(LONGEST_RETRY_MS);
    try {
      socket = new WebSocket(url);
    } catch {
      return;
    }
    socket.onmessage = ({ data }) => {
      [live, failures] = [true, 0];
      reopenIn(SILENCE_MS);
      report(true);
      if (data) receive(data);
    };
    socket.onclose = () => {
      live = false;
      // Spread out, since after a restart every page comes back at once.
      reopenIn(Math.min(LONGEST_RETRY_MS, 500 * 2 ** failures++) * (0.5 + Math.random() / 2));
      catchUp();
    };
  }

  async function catchUp() {
    if (polling) return;
    polling = true;
    await poll().then(
      () => report(true),
      () => report(live),
    );
    polling = false;
  }

  // A socket that has slept may look open and be dead.
  function wake() {
    if (document.hidden) return;
    open();
    catchUp();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", open);
  addEventListener("pageshow", (event) => event.persisted && wake());
  setInterval(() => live || catchUp(), POLL_MS);
  open();
  return { report };
}
