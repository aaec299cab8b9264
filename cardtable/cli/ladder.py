"""`cardtable ladder`: climb the Ladder, give a run up, or list the best runs."""

import json
import sys

import click

from cardtable.cli.sitting_down import Display, display_options, profile_option
from cardtable.cli.streams import is_terminal
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.common.money import dollars, signed
from cardtable.game.live import Game, Seating
from cardtable.game.side import ladder
from cardtable.line.plain import say
from cardtable.store.database import Database


@click.command("ladder")
@click.option("--best", is_flag=True, help="List your runs, the best first.")
@click.option("--give-up", is_flag=True, help="End the run that is under way.")
@click.option("--yes", is_flag=True, help="Give up without being asked again.")
@profile_option
@display_options
def command(*, best: bool, give_up: bool, yes: bool, profile: str | None, display: Display) -> None:
    """Climb five tables on one bankroll, with no rebuy.

    It carries on the run that is under way, or starts a new one.

    \b
    Examples:
      cardtable ladder
      cardtable ladder --best
    """
    if best and give_up:
        raise InputError("Choose either --best or --give-up.")
    if yes and not give_up:
        raise InputError("--yes goes with --give-up.")
    with Game.open(Seating(profile), to_look=best) as game:
        database = game.record.database
        if best:
            _list_best(database, display.as_json)
        elif give_up:
            _give_up(ladder.open_game(database), is_sure=yes, as_json=display.as_json)
        else:
            display.sit_down(game, ladder.open_game(database))


def _list_best(database: Database, as_json: bool) -> None:
    ladder.score_ended_runs(database)
    runs = ladder.best_runs(database)
    if as_json:
        listed = [{"time": run.time.isoformat(), **ladder.run_json(run.score)} for run in runs]
        print(json.dumps({"runs": listed}))
        return
    if not runs:
        print("No run has ended yet. Climb with: cardtable ladder")
    for place, (_, time, score) in enumerate(runs, 1):
        review = score.review
        skill = f"accuracy {review.accuracy_words}" if review.decisions else "no decisions"
        luck = f"luck {signed(review.account.luck_cents, exact=True)}"
        print(f"{place}. {time.astimezone():%Y-%m-%d}: {score.feat}, {skill}, {luck}")


def _give_up(run: ladder.Ladder, *, is_sure: bool, as_json: bool) -> None:
    if reason := run.why_not_give_up():
        raise IllegalActionError(reason)
    if not is_sure and not is_terminal(sys.stdin):
        raise InputError(f"{ladder.FOR_GOOD} If you are sure, add --yes.")
    question = f"Give up at {run.standing(run.view)}, with {dollars(run.view.bankroll)}?"
    if is_sure or click.confirm(question, err=True):
        run.give_up()
        if as_json:
            print(json.dumps(run.closing_json()))
        else:
            say("\n".join(run.closing_lines()))
