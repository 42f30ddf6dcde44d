"""What there is to show once a game is over."""

from dataclasses import dataclass

from webapp.problems.boggle.game_state import GameJob, own_paper
from webapp.problems.boggle.lexicon import BoardWords, Ruling
from webapp.problems.boggle.standings import Standing, standings_of
from webapp.wordlists.obscenities import is_obscene

MOST_MISSED_SHOWN, MOST_MISSED_DRAWN = 1500, 2


@dataclass(frozen=True)
class GameResult:
    on_board: BoardWords
    # Everyone who has played, if that is more than this player.
    standings: list[Standing]
    # This player's place in them. None for someone who has only looked on.
    own: Standing | None
    # Under their headings.
    missed: dict[str, list[Ruling]]
    missed_count: int
    left_out: int
    # By name, the timer of each player who changed it.
    changed_timers: dict[str, int | None]

    @property
    def best_missed(self) -> list[Ruling]:
        """Of the words that people know, if there are any."""
        return next(filter(None, self.missed.values()), [])[:MOST_MISSED_DRAWN]


def result_of(job: GameJob) -> GameResult:
    fields, lexicon, paper = job.fields, job.answer.lexicon, own_paper(job)
    on_board = lexicon.words_on_board()
    standings = standings_of(lexicon, [*fields.players, *filter(None, [paper])]) if fields.players else []
    found = {fields.plain(ruling.word) for player in standings for ruling in player.rulings}
    found.update(map(fields.plain, fields.found))
    missed = [word for word in on_board.words if fields.plain(word) not in found]
    decent = [word for word in missed if not is_obscene(word, fields.dictionary)]

    who = "nobody found" if standings else "you missed"
    common, rest = f"Common words {who}", f"{'Other words' if lexicon.is_english else 'Words'} {who}"
    shown: dict[str, list[Ruling]] = {common: [], rest: []}
    for word in sorted(decent, key=lexicon.is_common, reverse=True)[:MOST_MISSED_SHOWN]:
        ruling = Ruling(word, "scored", None, on_board.paths[fields.plain(word)])
        shown[common if lexicon.is_common(word) else rest].append(ruling)
    own = standings[-1] if standings and paper else None
    timers = {each.name: each.seconds for each in [*fields.players, paper] if each and each.has_changed_timer}
    return GameResult(on_board, standings, own, shown, len(missed), len(missed) - len(decent), timers)
