"""What the daily shoe and the Ladder add to line mode's objects, and the list of best runs."""

from collections.abc import Iterable

from cardtable.play.daily.game import DailyShoe
from cardtable.play.ladder.game import Ladder
from cardtable.play.ladder.rungs import rung_of
from cardtable.play.ladder.score import RunScore
from cardtable.play.side import SideGame


def standing_json(game: SideGame) -> dict[str, object]:
    """For every object."""
    if not isinstance(game, Ladder):
        return {}
    rung = rung_of(game.view.rules)
    return {
        "table": {
            "number": rung.number,
            "name": rung.name,
            "min_bet_cents": rung.rules.min_bet,
            "max_bet_cents": rung.rules.max_bet,
            "goal_cents": rung.goal,
            "floor_cents": rung.floor,
        }
    }


def closing_json(game: SideGame, *, ascii_only: bool = True) -> dict[str, object]:
    """For the last object of a game that is over."""
    if isinstance(game, Ladder):
        return {"result": _run_json(game.score_now())}
    if not isinstance(game, DailyShoe):
        return {}
    score = game.score_now()
    return {
        "daily": {
            "date": game.name,
            "decisions": score.decisions,
            "right": score.right,
            "mistakes_cents": score.cost,
            "streak": game.streak(),
            "share": "\n".join(game.share_lines(ascii_only=ascii_only)),
        }
    }


def best_runs_json(scores: Iterable[RunScore]) -> dict[str, object]:
    return {"runs": [{"time": score.time.isoformat(), **_run_json(score)} for score in scores]}


def _run_json(score: RunScore) -> dict[str, object]:
    reach, review, account = score.reach, score.review, score.review.account
    return {
        "ending": reach.ending,
        "rounds": reach.rounds,
        "peak_cents": reach.peak,
        "highest_table": reach.table,
        "net_cents": account.net_cents,
        "expected_cents": account.expected_cents,
        "mistakes_cents": account.mistakes_cents,
        "luck_cents": account.luck_cents,
        "betting_cents": account.betting_cents,
        "plays_cents": account.plays_cents,
        "decisions": review.decisions,
        "luck_deviations": account.deviations,
        "mistakes": review.mistakes,
        "accuracy": review.accuracy,
    }
