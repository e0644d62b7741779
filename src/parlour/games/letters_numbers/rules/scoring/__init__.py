"""How a round's answers are judged, with juniors' allowances and appeals."""
