"""N queens, with pinned queens and blocked squares.

Each row needs one queen, so a board comes down to a bitmask for each row: the columns that its queen may still take.
Placing a queen clears bits in the other rows. Two searches count the solutions. The batch search extends thousands of
partial boards at once in NumPy, and suits open boards. The exact cover search always fills the row or column with the
fewest squares left, and suits large, cramped ones. An estimate of their work chooses between them. An empty
board has eight symmetries, so the batch search looks for only about one in eight of its solutions.

Glossary:
    pin        A queen that the board gives, written "Q". A blocked square is "#".
    position   The bitmasks of all the rows.
    open row   A row that still has more than one square to choose from.
    reduced    Said of a position in which every row with only one square has had its queen placed.
    prefix     A partial board, filled from the top. Counting the solutions under each lets a page skip to its offset.
    catalogue  A position's solutions, counted and readable from any offset: stored in full, or as counts by prefix.
    slice      A few prefixes, counted in one request, for a board that takes too long to count at once.
"""
