// A boardgame.io server for a toy game: four players take turns to write a word into a 3 KB state.
const { open } = require("node:fs/promises");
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


/** Its own store in memory, which also flushes each move to a log. Moves that wait share a flush. */
async function durably(memory) {
  const log = await open("moves.log", "a");
  let lines = [];
  let flushed = Promise.resolve();
  const flush = async () => {
    await log.write(lines.splice(0).join(""));
    await log.datasync();
  };
  const ASYNC = 1;
  return Object.assign(Object.create(memory), {
    type: () => ASYNC,
    async setState(id, state, deltalog) {
      if (lines.push(`${JSON.stringify({ id, state, deltalog })}\n`) === 1) {
        flushed = flushed.then(flush);
      }
      await flushed;
      memory.setState(id, state, deltalog);
    },
  });
}

async function serve(port, storage) {
  const options = { games: [toy], origins: false, apiOrigins: false };
  const db = storage === "durable" ? await durably(Server(options).db) : undefined;
  await Server({ ...options, db }).run({ port: { host: "127.0.0.1", port: Number(port) } });
}

serve(...process.argv.slice(2));
