"""Finished rounds as JSON and CSV, a page at a time, and the object that `stats` prints."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import asdict

from cardtable.blackjack.events import Decided
from cardtable.blackjack.words import table_name
from cardtable.cards.notation import codes_of
from cardtable.coach.count import count_of
from cardtable.reports.table import hands_json
from cardtable.review.grader import Grader
from cardtable.review.summary import Review
from cardtable.store.rounds import SavedRound, Totals

HABITS_LISTED = 5
CSV_COLUMNS = (
    *("number", "time", "table", "dealer", "hands", "outcomes"),
    *("bet_cents", "insurance_cents", "net_cents", "bankroll_cents"),
    *("spots", "spot_bets_cents", "hand_spots", "other_players", "sitting"),
    *("shoe", "true_count", "plays", "mistakes_cents"),
    *("side_bet_cents", "side_net_cents"),
)


def round_json(saved: SavedRound) -> dict[str, object]:
    return _figures(saved) | {
        "dealer": codes_of(saved.final.dealer_shown),
        **hands_json(saved.final),
        "sitting": saved.sitting,
    }


def csv_rows(
    grader: Grader, numbers: range, on_graded: Callable[[int], None]
) -> Iterator[dict[str, object]]:
    """Rounds that have no grade yet are graded on the way."""
    shoe = grader.rounds.shoes_before(numbers.start)
    has_watched = grader.rounds.watched(numbers).shoes
    for page in grader.rounds.pages(numbers):
        costs: dict[int, float] = defaultdict(float)
        graded = grader.graded_now(range(page[0].number, page[-1].number + 1), on_graded)
        for mistake in graded.mistakes:
            costs[mistake.round_number] += mistake.cost
        for saved in page:
            shoe += not any(saved.opening.seen)
            if has_watched:
                shoe += grader.rounds.watched(range(saved.number, saved.number + 1)).shoes
            yield _csv_row(saved) | {"shoe": shoe, "mistakes_cents": round(costs[saved.number])}


def stats_json(totals: Totals, review: Review) -> dict[str, object]:
    return {
        "rounds": totals.rounds,
        "won": totals.won,
        "lost": totals.lost,
        "pushed": totals.pushed,
        "naturals": totals.naturals,
        "best_run": totals.best_run,
        "worst_run": totals.worst_run,
        "buy_ins_cents": totals.buy_ins,
        "cash_outs_cents": totals.cash_outs,
        "wagered_cents": totals.wagered,
        "net_cents": totals.net,
        "expected_cents": review.account.expected_cents,
        "table_cents": review.account.table_cents,
        "betting_cents": review.account.betting_cents,
        "plays_cents": review.account.plays_cents,
        "side_bets_cents": review.account.side_bets_cents,
        "mistakes_cents": review.account.mistakes_cents,
        "luck_cents": review.account.luck_cents,
        "luck_deviations": review.account.deviations,
        "standard": review.standard,
        "decisions": review.decisions,
        "mistakes": review.mistakes,
        "accuracy": review.accuracy,
        "bets_graded": review.bets.made,
        "bets_off_ramp": review.bets.wrong,
        "habits": [
            {
                "situation": asdict(habit.situation),
                "played": habit.played,
                "better": habit.better,
                "times": habit.times,
                "cost_cents": round(habit.cost),
            }
            for habit in review.habits[:HABITS_LISTED]
        ],
    }


def _figures(saved: SavedRound) -> dict[str, object]:
    final = saved.final
    return {
        "number": saved.number,
        "time": saved.time.isoformat(),
        "table": table_name(final.rules),
        "bet_cents": final.opening_bet,
        "insurance_cents": final.insurance,
        "net_cents": final.net,
        "bankroll_cents": final.bankroll,
    }


def _csv_row(saved: SavedRound) -> dict[str, object]:
    final = saved.final
    return _figures(saved) | {
        "dealer": " ".join(codes_of(final.dealer_shown)),
        "hands": " / ".join(" ".join(codes_of(hand.cards)) for hand in final.hands),
        "outcomes": " / ".join(str(hand.outcome) for hand in final.hands),
        "spots": len(final.bets),
        # Not parted by slashes, which a spreadsheet would read as a date.
        "spot_bets_cents": "+".join(map(str, final.bets)),
        "hand_spots": " ".join(str(hand.spot) for hand in final.hands),
        "other_players": len(final.others),
        "sitting": saved.sitting,
        "true_count": math.floor(count_of(saved.opening).true),
        "plays": " ".join(event.play for event in saved.events if isinstance(event, Decided)),
        "side_bet_cents": sum(side.bet for side in final.side_bets),
        "side_net_cents": final.side_net,
    }
