// 5×5 misère on boardgame.io, with its in-memory store. It has the rules of its own because it is
// the yardstick: the benchmark checks its results against ours.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const CELLS = [...Array(25).keys()];
const LINES = CELLS.flatMap((cell) => {
  const [column, row] = [cell % 5, Math.floor(cell / 5)];
  const steps = [
    column < 2 && 1,
    row < 2 && 5,
    column < 2 && row < 2 && 6,
    column > 2 && row < 2 && 4,
  ];
  return steps.filter(Boolean).map((step) => [0, 1, 2, 3].map((n) => cell + n * step));
});

const misere = {
  name: "misere",
  disableUndo: true,
  setup: () => ({ cells: CELLS.map(() => null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G: { cells } }) {
    const line = LINES.find((it) => cells[it[0]] && it.every((n) => cells[n] === cells[it[0]]));
    if (line) return { winner: cells[line[0]] === "0" ? "guest" : "host" };
    if (!cells.includes(null)) return { winner: null };
  },
};

const server = Server({ games: [misere], origins: [] });
const listener = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listener(port, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
