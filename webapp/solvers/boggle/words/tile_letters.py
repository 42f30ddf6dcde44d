"""A board's faces in the alphabet of a trie."""

import numpy as np
from numpy.typing import NDArray

from webapp.solvers.boggle.letters import BLOCKED
from webapp.solvers.boggle.tiles import Tiles
from webapp.solvers.boggle.words.trie import ROOT, Nodes, Trie, letter_bits
from webapp.solvers.boggle.words.word_list import code_points
from webapp.solvers.budget import Budget

Cells = NDArray[np.int32]

FACES_PER_CHUNK = 10_000


class TileLetters:
    def __init__(self, tiles: Tiles, trie: Trie, budget: Budget) -> None:
        self._trie = trie
        self._kind_at = tiles.kind_at
        faces = list(tiles.kinds)
        # Letters beyond a stem's length never reach the trie.
        width = min(tiles.face_lengths[-1], trie.stem_length)
        self._lengths = np.fromiter(map(len, faces), np.int32, len(faces)).clip(max=width)
        self._letters = np.zeros((len(faces), width), trie.letter.dtype)
        usable = np.zeros(len(faces), np.bool_)
        for start in range(0, len(faces), FACES_PER_CHUNK):
            budget.check()
            chunk = slice(start, start + FACES_PER_CHUNK)
            # Padding with a face's own first letter leaves it as usable as it was.
            codes = code_points("".join([face[:width].ljust(width, face[0]) for face in faces[chunk]]))
            letters = trie.alphabet.searchsorted(codes).clip(max=len(trie.alphabet) - 1)
            known = (trie.alphabet[letters] == codes) & (codes != ord(BLOCKED))
            self._letters[chunk] = letters.reshape(-1, width)
            usable[chunk] = known.reshape(-1, width).all(axis=1)
        self._first_letter = self._letters[:, 0][self._kind_at]
        # For each cell, the mask bit of its first letter, or 0 if it is in no word; and the same for its neighbours.
        self.bit = letter_bits(self._first_letter) * usable[self._kind_at]
        self.bits_around = np.empty((len(self.bit), len(tiles.hops)), np.uint32)
        for direction, hop in enumerate(tiles.hops):
            self.bits_around[:, direction] = np.roll(self.bit, -hop)
        self.any_bit_around = np.bitwise_or.reduce(self.bits_around, axis=1)

    def follow(self, nodes: Nodes, cells: Cells) -> Nodes:
        """Where the whole face of each cell leads from its node: ROOT if off the trie, a stem if into or past one."""
        trie = self._trie
        nodes = trie.children(nodes, self._first_letter.take(cells))
        if self._letters.shape[1] > 1:
            kinds = self._kind_at.take(cells)
            lengths = self._lengths.take(kinds)
            for position in range(1, self._letters.shape[1]):
                going = np.flatnonzero((lengths > position) & (nodes != ROOT) & (nodes < trie.first_stem))
                if not len(going):
                    break
                nodes[going] = trie.children(nodes[going], self._letters[kinds[going], position])
        return nodes
