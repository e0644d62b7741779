// A boardgame.io server for a toy game: four players take turns to write a word into a 3 KB state.
const { Server } = require("boardgame.io/server");

const SHEETS = 29;

const toy = {
  name: "toy",
  setup: () => ({
    moves: 0,
    sheets: Array.from({ length: SHEETS }, (_, id) => ({
      id,
      row: id % 11,
      col: id % 7,
      direction: "across",
      sum: 9,
      cracked: false,
      word: "PARLOUR",
      marks: "B.L..BL",
    })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    guess({ G }, word) {
      G.sheets[G.moves++ % SHEETS].word = word;
    },
  },
};

Server({ games: [toy], origins: false, apiOrigins: false }).run({
  port: { host: "127.0.0.1", port: Number(process.argv[2]) },
});
