"""Boggle: a guess, all words, a paper game and a game to play."""
