"""The program in which a busy server's computer players think."""

from parlour.games.registry import GAMES
from parlour.node.thinking.process import answer_questions

if __name__ == "__main__":
    answer_questions(GAMES)
