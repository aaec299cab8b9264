"""A program that uses only what the manual of the first release lists. Never change it.

`answers.json` is what it was told, and `settings.toml` what the options wrote, at commit da0d31f.
"""

from cardtable import api

COMMANDS = {
    "play --seed promise --bankroll 500 --count": "10\nhint\nn\ns\n25\nd\ns\n12.50\nr\ns\n",
    "play --table downtown --seed x --stack '8H AS 8D 6C 3H TD 9C'": (
        "10\ny\np\nd\ns\nbankroll 40\n"
    ),
    "advise T6 T": "",
    "advise 88 A --h17 --decks 2 --seen '2 3 4 5'": "",
    "chart --table single-deck": "",
    "edge --table classic": "",
    "deck": "",
    "deal --seed promise": "",
    "rank 'AS KS QS JS TS' '7H 7D 7C 2S 2D'": "",
    "holdem --seed promise": "",
    "equity AsKs QhQd --board 2c3s4s": "",
}


def table_answers(name):
    table, rounds = api.Table(api.TABLES[name], bankroll=5_000_00, seed="promise"), []
    for _ in range(120):
        table.bet(15_00)
        while table.legal:
            table.play(api.basic_play(table.view))
        rounds.append(table.view.net)
    view = table.view
    hands = [[hand.cards, hand.total, hand.soft, hand.bet, hand.outcome] for hand in view.hands]
    shoe = [view.undealt, view.shuffled, view.seen, view.unseen]
    money = [view.bankroll, view.opening_bet, view.insurance, " ".join(map(str, rounds))]
    return [view.phase, view.dealer, hands, *shoe, *money]


def api_answers():
    rules = api.Rules(decks=2, h17=True, payout="6:5", double="9-11", das=False, max_hands=2)
    table = api.Table(rules, seed="promise", stack="9H KS 7C 8D")
    table.bet(10_00)
    advice, cards = api.advise(table.view), api.shuffled(api.new_deck(2, jokers=True), "promise")
    best = api.evaluate(api.parse_cards("As Ks Qs Js 9s 9d 9c"))
    chances = api.equity([api.parse_cards("AsKs"), api.parse_cards("QhQd")], (2, 3, 4))
    return {
        "tables": {n: table_answers(n) for n in ("vegas", "classic", "downtown", "single-deck")},
        "advice": [advice.best, advice.values, advice.hit_busts, advice.dealer_busts],
        "edge": api.house_edge(rules),
        "shuffle": " ".join(map(api.code_of, cards)),
        "deal": api.deal(cards[:9], 2, 4),
        "hand": [best.name, best.category, best.best],
        "equity": [chances.boards, [[c.wins, c.ties, c.equity] for c in chances.chances]],
    }
