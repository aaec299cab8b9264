"""Blackjack by plain recursion, one card at a time. It shares no arithmetic with the engine.

Cards are values from 1 to 10, and a shoe is the ten counts of unseen cards.
"""

from functools import cache

BUST, NATURAL = 22, 23


def score(cards):
    hard = sum(cards)
    soft = 1 in cards and hard <= 11
    return hard + 10 * soft, soft


def less(shoe, *cards):
    return tuple(count - cards.count(value) for value, count in enumerate(shoe, start=1))


def plus(hand, card):
    return tuple(sorted((*hand, card)))


class Oracle:
    def __init__(self, rules, up):
        self.rules, self.up = rules, up
        self.barred = {1: 10, 10: 1}.get(up) if rules.peeks else None
        self.stand, self.hit, self._dealer = map(cache, (self.stand, self.hit, self._dealer))

    def holes(self, shoe):
        allowed = {value: n for value, n in enumerate(shoe, 1) if n and value != self.barred}
        cards = sum(allowed.values())
        return {value: n / cards for value, n in allowed.items()}

    def draws(self, shoe):
        """The next card is any unseen card but the hole card."""
        if self.rules.naturals == "european":
            return [(value, p, less(shoe, value)) for value, p in self.holes(shoe).items()]
        holes, cards = self.holes(shoe), sum(shoe) - 1
        left = ((value, n - holes.get(value, 0)) for value, n in enumerate(shoe, start=1))
        return [(value, n / cards, less(shoe, value)) for value, n in left if n > 1e-12]

    def dealer(self, shoe):
        finals = dict.fromkeys(range(17, NATURAL + 1), 0.0)
        for hole, chance in self.holes(shoe).items():
            if self.rules.naturals == "european" and {hole, self.up} == {1, 10}:
                finals[NATURAL] += chance
                continue
            ace = 1 in (hole, self.up)
            for total, onward in self._dealer(less(shoe, hole), self.up + hole, ace).items():
                finals[total] += chance * onward
        return finals

    def _dealer(self, shoe, hard, ace):
        soft = ace and hard <= 11
        total = hard + 10 * soft
        if total > 17 or (total == 17 and not (soft and self.rules.h17)):
            return {min(total, BUST): 1.0}
        finals, cards = dict.fromkeys(range(17, BUST + 1), 0.0), sum(shoe)
        for index, count in enumerate(shoe):
            if count:
                rest = (*shoe[:index], count - 1, *shoe[index + 1 :])
                for final, onward in self._dealer(rest, hard + index + 1, ace or not index).items():
                    finals[final] += count / cards * onward
        return finals

    def stand(self, shoe, hand):
        total, _ = score(hand)
        if total > 21:
            return -1.0
        return sum(
            chance * (1 if final == BUST or final < total else -(final > total))
            for final, chance in self.dealer(shoe).items()
        )

    def hit(self, shoe, hand):
        return sum(p * self.best(rest, plus(hand, card)) for card, p, rest in self.draws(shoe))

    def best(self, shoe, hand):
        stand = self.stand(shoe, hand)
        return stand if score(hand)[0] >= 21 else max(stand, self.hit(shoe, hand))

    def double(self, shoe, hand):
        return 2 * sum(p * self.stand(rest, plus(hand, card)) for card, p, rest in self.draws(shoe))

    def split_play(self, shoe, pair, hand):
        """CDP1: the best play with only both pair cards and the hand's own cards gone."""
        if pair == 1 or score(hand)[0] >= 21:
            return "stand"
        plays = ["stand", "hit"]
        if len(hand) == 2 and self.rules.das and self.rules.double.allows(*score(hand)):
            plays.append("double")
        own = list(hand)
        own.remove(pair)
        return max(plays, key=lambda play: getattr(self, play)(less(shoe, *own), hand))

    def split(self, shoe, pair, most_hands):
        """Resplitting whenever there are fewer than `most_hands`."""

        @cache
        def played(now, hand):
            play = self.split_play(shoe, pair, hand)
            if play != "hit":
                return getattr(self, play)(now, hand)
            return sum(p * played(rest, plus(hand, card)) for card, p, rest in self.draws(now))

        @cache
        def onward(now, waiting, hands):
            value = 0.0
            for card, chance, rest in self.draws(now) if waiting else ():
                if card == pair and hands < most_hands:
                    value += chance * onward(rest, waiting + 1, hands + 1)
                else:
                    this_hand = played(rest, plus((pair,), card))
                    value += chance * (this_hand + onward(rest, waiting - 1, hands))
            return value

        return onward(shoe, 2, 2)
