"""Unfolding a word graph into tries of the words that one board might hold.

A trie of all 1.7 million German words would take more memory than a worker can spare. So the words are unfolded a few
first letters at a time, and a branch stops at a pair of letters that never touch on the board.
"""

from collections.abc import Iterator

import numpy as np

from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.boggle.words.packed_list import PackedList
from webapp.solvers.boggle.words.trie import Trie, letter_bits
from webapp.solvers.boggle.words.word_graph import Masks, WordGraph
from webapp.solvers.budget import Budget

WORDS_PER_TRIE = 100_000


def tries_for(tiles: Tiles, words: PackedList, budget: Budget) -> Iterator[Trie]:
    """Tries that between them hold every word on the board, each once and under its number in the whole list."""
    graph = words.graph
    followers, on_board = _followers(tiles, graph)
    edges = graph.edges(graph.start)
    # A small board has few of the possible pairs, so few words survive, and one trie holds them all.
    share = np.bitwise_count(followers).sum() / len(followers) ** 2
    batches = graph.skipped[edges] * share // WORDS_PER_TRIE
    for batch in np.unique(batches):
        if first_letters := int(letter_bits(graph.letter[edges][batches == batch]).sum()) & on_board:
            yield _trie(graph, first_letters, followers, budget)


def _followers(tiles: Tiles, graph: WordGraph) -> tuple[Masks, int]:
    """For each letter, the bits of those that can follow it on the board. Also the bits of those that start a tile."""
    positions = {chr(code): position for position, code in enumerate(graph.alphabet)}
    other = len(positions)
    pairs = np.zeros((other + 1, other + 1), np.bool_)
    faces = [[positions.get(letter, other) for letter in face] for face in tiles.kinds]
    for face in faces:
        if len(face) > 1:
            pairs[face[:-1], face[1:]] = True
    firsts, lasts = (np.array([face[end] for face in faces], np.uint8)[tiles.kind_at] for end in (0, -1))
    for hop in tiles.hops:
        pairs[lasts, np.roll(firsts, -hop)] = True
    return pairs[:other, :other] @ letter_bits(np.arange(other)), sum({1 << face[0] for face in faces})


def _trie(graph: WordGraph, first_letters: int, followers: Masks, budget: Budget) -> Trie:
    levels = []
    for level in graph.levels(first_letters, followers):
        budget.check()
        levels.append((level.states, level.letters, level.masks, level.first_words))
    states, letters, masks, first_words = map(np.concatenate, zip(*levels, strict=True))
    depths = np.arange(len(levels), dtype=np.uint16).repeat([len(level[0]) for level in levels])
    first_child = np.ones(len(states) + 1, np.int32)
    first_child[1:] = np.bitwise_count(masks)
    is_entry = graph.is_word.take(states)
    entries = np.flatnonzero(is_entry)
    return Trie(
        alphabet=graph.alphabet,
        letter=letters,
        mask=masks,
        longest=depths + graph.height.take(states),
        first_child=np.cumsum(first_child, out=first_child),
        is_entry=is_entry,
        entries=entries.astype(np.int32),
        entry_words=first_words.take(entries),
        first_stem=len(states),
        stem_length=len(levels),
    )
