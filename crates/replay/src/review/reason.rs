//! Why a choice was costly: something that is true of it and not of the expert's, and that the seat
//! could see.

use doudizhu_rules::{Action, Cards, Kind, Laid, Phase, View, breaks_chain};
use strum::{IntoStaticStr, VariantNames};

/// Of several that hold, the first is given. Their names are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    MissedWin,
    LetLastCardOut,
    OvertookPartner,
    BrokeBomb,
    SpentBomb,
    BrokeChain,
    KeptBomb,
    GaveUpLead,
    SplitGroup,
    Overbid,
    Underbid,
    RashDouble,
    MissedDouble,
}

/// A play or a pass, in its position.
struct Move<'a> {
    view: &'a View,
    laid: Option<Laid>,
    hand: Cards,
    left: Cards,
}

impl Reason {
    pub(super) fn of(view: &View, played: Action, advised: Action) -> Option<Reason> {
        let phase = view.record().phase();
        if phase != Phase::Playing {
            return match (phase, played.declines(), advised.declines()) {
                (Phase::Bidding, false, true) => Some(Reason::Overbid),
                (Phase::Bidding, true, false) => Some(Reason::Underbid),
                (_, false, true) => Some(Reason::RashDouble),
                (_, true, false) => Some(Reason::MissedDouble),
                _ => None,
            };
        }
        let (played, advised) = (Move::of(view, played), Move::of(view, advised));
        let only_played = |fact: fn(&Move) -> bool| fact(&played) && !fact(&advised);
        let passes = played.laid.is_none();
        let reasons = [
            (Reason::MissedWin, advised.wins() && !played.wins()),
            (
                Reason::LetLastCardOut,
                played.ways_out() > advised.ways_out(),
            ),
            (
                Reason::OvertookPartner,
                only_played(|it| it.laid.is_some() && it.is_over_partner()),
            ),
            (Reason::BrokeBomb, only_played(|it| it.breaks_bomb())),
            (Reason::SpentBomb, only_played(|it| it.is_bomb())),
            (Reason::BrokeChain, only_played(|it| it.breaks_chain())),
            (Reason::KeptBomb, passes && advised.is_bomb()),
            (
                Reason::GaveUpLead,
                passes && advised.laid.is_some() && !played.is_over_partner(),
            ),
            (Reason::SplitGroup, only_played(|it| it.splits_group())),
        ];
        reasons
            .into_iter()
            .find_map(|(reason, holds)| holds.then_some(reason))
    }
}

impl Move<'_> {
    fn of(view: &View, action: Action) -> Move<'_> {
        let (Action::IamIsBiggest { cards } | Action::IamIsBiggestAs { cards, .. }) = action else {
            let hand = view.hand().into();
            return Move {
                view,
                laid: None,
                hand,
                left: hand,
            };
        };
        let readings = view.record().readings(cards).unwrap_or_default();
        let laid = readings
            .iter()
            .find(|it| it.action() == action)
            .or(readings.first())
            .copied();
        Move {
            view,
            laid,
            hand: view.hand().into(),
            left: (view.hand() - cards).into(),
        }
    }

    fn is_ally(&self, other: rules::Seat) -> bool {
        let landlord = self.view.record().landlord();
        (Some(other) == landlord) == (self.view.seat() == landlord)
    }

    fn wins(&self) -> bool {
        let played = self.hand.len() - self.left.len();
        (self.view.seat()).is_some_and(|seat| played >= self.view.record().needs(seat))
    }

    /// How many unseen cards would let an opponent who has one card go out on what now stands.
    fn ways_out(&self) -> usize {
        let (record, Some(seat)) = (self.view.record(), self.view.seat()) else {
            return 0;
        };
        let standing = self.laid.map(|it| it.play).or(record.to_beat());
        let owner = if self.laid.is_some() {
            Some(seat)
        } else {
            record.biggest()
        };
        let next = (1..record.seats()).map(|turns| seat.after(turns, record.seats()));
        let mut answering = next.take_while(|&other| Some(other) != owner);
        let is_threatened = answering.any(|other| !self.is_ally(other) && record.count(other) == 1);
        let single =
            standing.filter(|it| it.kind() == Kind::Single && is_threatened && !self.wins());
        single.map_or(0, |it| {
            self.view
                .unseen()
                .iter()
                .filter(|&rank| rank > it.low())
                .count()
        })
    }

    fn is_over_partner(&self) -> bool {
        let record = self.view.record();
        record
            .to_beat()
            .and(record.biggest())
            .is_some_and(|owner| self.is_ally(owner))
    }

    fn is_bomb(&self) -> bool {
        self.laid.is_some_and(|it| it.play.kind().is_explosive())
    }

    fn breaks_bomb(&self) -> bool {
        let variant = self.view.record().variant();
        !self.is_bomb() && variant.bombs(self.left) < variant.bombs(self.hand)
    }

    fn breaks_chain(&self) -> bool {
        self.laid.is_some_and(|it| it.play.length() == 1) && breaks_chain(self.hand, self.left)
    }

    fn splits_group(&self) -> bool {
        let is_loose = self.laid.is_some_and(|it| it.play.length() == 1);
        is_loose && !((self.hand - self.left).ranks_with(1) & self.left.ranks_with(1)).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use doudizhu_rules::{Bid, Hand, Rules, StartPosition};
    use rules::{Game, Pile, Seat};

    use super::*;

    /// Seat 0 is landlord. `script` leads to the position, with `-` for a pass.
    fn reason(script: &str, played: &str, advised: &str) -> Option<Reason> {
        let mut left = Pile::DECK;
        let piles = ["333344556789TJQKA", "456667778899TTJJ2", "A2B"].map(|text| {
            let pile = text.parse::<Cards>().unwrap().pick_from(left).unwrap();
            left = left - pile;
            pile
        });
        let start = StartPosition {
            rules: Rules::CLASSIC,
            hands: vec![piles[0], piles[1], left],
            kitty: piles[2],
            first_bidder: Seat::FIRST,
            last_chance: false,
            wild: None,
        };
        let mut hand = Hand::new(start).unwrap();
        hand.apply(Seat::FIRST, &Action::Bid(Bid::Three)).unwrap();
        let view = |hand: &Hand| hand.view(hand.view(None).record().turn());
        let action = |hand: &Hand, text: &str| match text.parse::<Cards>().unwrap() {
            Cards::NONE => Action::Pass,
            cards => Action::IamIsBiggest {
                cards: cards.pick_from(view(hand).hand()).unwrap(),
            },
        };
        for text in script.split_whitespace() {
            hand.apply(view(&hand).seat().unwrap(), &action(&hand, text))
                .unwrap();
        }
        Reason::of(&view(&hand), action(&hand, played), action(&hand, advised))
    }

    #[test]
    fn a_reason_is_true_of_the_move_and_not_of_the_advice() {
        let one_card_left = "456789TJQKA - - 3333 - - 4 - - 5 - - A - - 2 -";
        for (script, played, advised, expected) in [
            ("", "3", "44", Some(Reason::BrokeBomb)),
            ("", "3333", "44", Some(Reason::SpentBomb)),
            ("", "J", "2", Some(Reason::BrokeChain)),
            ("", "A", "2", Some(Reason::SplitGroup)),
            ("", "B", "2", None),
            ("4 5", "R", "-", Some(Reason::OvertookPartner)),
            ("4 5", "-", "R", None),
            ("4", "-", "2", Some(Reason::GaveUpLead)),
            ("4 2 R", "-", "3333", Some(Reason::KeptBomb)),
            (
                "456789TJQKA - - 4 - - 5 - - A - - 2 - - B - -",
                "3",
                "3333",
                Some(Reason::MissedWin),
            ),
            (one_card_left, "-", "R", Some(Reason::GaveUpLead)),
            (
                &format!("{one_card_left} R -  - "),
                "4",
                "QQQ",
                Some(Reason::LetLastCardOut),
            ),
        ] {
            assert_eq!(
                reason(script, played, advised),
                expected,
                "{script}: {played}, {advised}"
            );
        }
    }
}
