"""A program that uses what the manual of the second release added. Never change it.

`answers.json` is what it was told at commit 21458ad.
"""

from cardtable import api

# A practice game is not saved, so the commands that read a record are given a frozen one.
PROFILES = {"old": "v6.sqlite"}

COMMANDS = {
    "play --table london --seed promise --others 2 --count": (
        "10+25\nhint\ns\ns\n4\n15x3\nh\nd\ns\ns\ntable\n"
    ),
    "play --table strip --seed x --others 1 --stack 'TH 8H 9S AS 7D 8D TC 6C 3H TD 9C'": (
        "15+20\ny\nn\np\nd\ns\nr\n"
    ),
    "play --min-bet 5 --max-bet 50 --rsa --pen 50 --bankroll 52 --stack 'TH TS 6D TC'": (
        "51\nall\ns\n"
    ),
    "play --bankroll 100 --stack 'AH AS KD 9S'": "10\ny\n",
    "advise 16 T --true-count 2": "",
    "advise A8 6 --table london": "",
    "chart --table london --indices": "",
    "chart --table strip --csv": "",
    "edge --table london": "",
    "indices": "",
    "indices --table strip --csv": "",
    "indices --table downtown": "",
    "simulate --seed promise --rounds 20000 --jobs 1 --ramp '0:10 2:40 4:120' --bankroll 5000": "",
    "simulate --seed promise --rounds 20000 --jobs 1 --table london --spread 1-900 "
    "--standard basic --rounds-an-hour 60": "",
    "ramp --table strip --adopt '0:15 2:60 4:180'": "",
    "ramp --table strip": "",
    "ramp --table strip --drop": "",
    "daily --date 2024-03-25": "deal\nno\nstand\n" * 20,
    "daily --date 25/3/2024": "",
    "ramp --profile old": "",
    "history --profile old --last 30": "",
    "history --profile old --csv": "",
    "stats --profile old": "",
    "stats --profile old --standard hilo": "",
    "ladder --profile old --best": "",
    "ladder --profile old": "d\n25\n20\ns\ngive up\ngive up now\n",
    "rank --file -": (
        "Ann: AS KS QS JS TS vs Bo: 2h 3h 4h 5h 7d\nAnn: 2c 3c 4c 5c 7d vs Bo: 9h 9d 4s 5s Kd\n"
    ),
}

HAND = ("cards", "total", "soft", "bet", "outcome", "spot")
INDEX = ("hand", "up", "play", "otherwise", "index")
COUNT = ("true_count", "rounds", "frequency", "mean", "variance")
SIMULATION = (
    *("rounds", "average_bet_cents", "win_cents", "error_cents", "sd_cents", "hourly_cents"),
    *("n0", "score", "ruin", "ramp", "note"),
)


def read(record, names):
    return {name: getattr(record, name) for name in names}


def table_answers(name):
    table, rounds = api.Table(name, bankroll=5_000_00, seed=42, others=3), []
    for _ in range(40):
        table.bet(15_00, 25_00)
        while table.legal:
            table.play(api.basic_play(table.view))
        rounds.append(table.view.net)
    view = table.view
    return read(view, ("bankroll", "opening_bet", "insurance", "seen")) | {
        "nets": " ".join(map(str, rounds)),
        "hands": [read(hand, HAND) for hand in view.hands],
        "others": [[read(hand, HAND) for hand in hands] for hands in view.others],
    }


def simulation_answers(**question):
    found = api.simulate("vegas", rounds=20_000, seed=42, jobs=1, **question)
    return read(found, SIMULATION) | {"counts": [read(count, COUNT) for count in found.counts]}


def api_answers():
    rules = api.Rules(naturals="european", min_bet=5_00, max_bet=50_00)
    table = api.Table(rules, stack=api.parse_cards("9H KS 7C"))
    table.bet(10_00)
    return {
        "tables": {name: table_answers(name) for name in ("strip", "london")},
        "advice": read(api.advise(table.view), ("best", "values", "reason")),
        "edge": api.house_edge("strip"),
        "indices": [read(play, INDEX) for play in api.indices("vegas")],
        "ramp": simulation_answers(ramp={0: 10_00, 2: 40_00}, bankroll=2_000_00),
        "spread": simulation_answers(spread=(10_00, 120_00), standard="basic", rounds_an_hour=60),
        "shuffle": api.shuffled("AS KS QS JS TS 9S", 42, number=3),
        "face down": api.code_of(api.FACE_DOWN),
        "hand": api.evaluate("As Ks Qs Js Ts").name,
    }
