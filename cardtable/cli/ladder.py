"""`cardtable ladder`: climb the Ladder, give a run up, or list the best runs."""

import json
import sys

import click

from cardtable.cli.display import Display, display_options, profile_option
from cardtable.cli.progress import upgrade_progress
from cardtable.cli.streams import is_terminal
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.common.jobs import do_now
from cardtable.common.money import dollars, signed
from cardtable.line.plain import say
from cardtable.play.ladder.game import FOR_GOOD, Ladder, best_runs, next_run, scoring_runs
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.reports.side_games import best_runs_json, closing_json
from cardtable.store.save import Save


@click.command("ladder")
@click.option("--best", is_flag=True, help="List your runs, the best first.")
@click.option("--give-up", is_flag=True, help="End the run that is under way.")
@click.option("--yes", is_flag=True, help="Give up without being asked again.")
@profile_option
@display_options
def command(*, best: bool, give_up: bool, yes: bool, profile: str, display: Display) -> None:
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
    if best:
        with Save.to_read(profile, upgrade_progress) as save:
            _list_best(save, display.as_json)
        return
    with OrdinaryGame.open(Seating(profile), upgrade_progress) as game:
        if give_up:
            _give_up(next_run(game.save), is_sure=yes, as_json=display.as_json)
        else:
            display.sit_down(game, next_run(game.save))


def _list_best(save: Save, as_json: bool) -> None:
    do_now(scoring_runs(save))
    scores = best_runs(save)
    if as_json:
        print(json.dumps(best_runs_json(scores)))
        return
    if not scores:
        print("No run has ended yet. Climb with: cardtable ladder")
    for place, score in enumerate(scores, 1):
        review = score.review
        skill = f"accuracy {review.accuracy_words}" if review.decisions else "no decisions"
        luck = f"luck {signed(review.account.luck_cents, exact=True)}"
        print(f"{place}. {score.time.astimezone():%Y-%m-%d}: {score.reach.feat}, {skill}, {luck}")


def _give_up(run: Ladder, *, is_sure: bool, as_json: bool) -> None:
    if reason := run.why_not_give_up():
        raise IllegalActionError(reason)
    if not is_sure and not is_terminal(sys.stdin):
        raise InputError(f"{FOR_GOOD} If you are sure, add --yes.")
    question = f"Give up at {run.standing(run.view)}, with {dollars(run.view.bankroll)}?"
    if is_sure or click.confirm(question, err=True):
        run.give_up()
        if as_json:
            print(json.dumps(closing_json(run)))
        else:
            say("\n".join(run.closing_lines()))
