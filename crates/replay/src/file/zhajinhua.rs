//! Zha Jin Hua's part of the file. It lists only the hands that its keeper was shown.

use rules::Seat;
use zhajinhua_rules::{BadView, Deed, Parts, Rules, Three, View};

use super::script::{Script, Wording};
use super::{Cause, Heading, Line, Unreadable, seat_named, spaced};

const WORDING: Wording<Three, Deed> = Wording {
    opener: "dealer",
    hand: |text| text.parse().map_err(Cause::bad_cards),
    deed,
};

pub(super) fn write(view: &View) -> String {
    let hand = |seat| Some((seat, spaced(view.hand_of(seat)?.cards())));
    let hands = Seat::all(view.seats()).filter_map(hand);
    let deeds = (view.steps().iter()).map(|step| (step.seat, words(step.deed)));
    WORDING.write(hands, view.record().dealer(), deeds)
}

fn words(deed: Deed) -> String {
    match deed {
        Deed::Look => "looks".into(),
        Deed::Fold => "folds".into(),
        Deed::Call => "calls".into(),
        Deed::Raise(stake) => format!("raises to {stake}"),
        Deed::Compare { with, won: true } => format!("compares with seat {with} and wins"),
        Deed::Compare { with, won: false } => format!("compares with seat {with} and loses"),
    }
}

fn deed(words: &[&str]) -> Option<Result<Deed, Cause>> {
    Some(match *words {
        ["looks"] => Ok(Deed::Look),
        ["folds"] => Ok(Deed::Fold),
        ["calls"] => Ok(Deed::Call),
        ["raises", "to", stake] => Ok(Deed::Raise(stake.parse().ok()?)),
        [
            "compares",
            "with",
            "seat",
            seat,
            "and",
            end @ ("wins" | "loses"),
        ] => {
            let won = end == "wins";
            seat_named(seat, Seat::MAX).map(|with| Deed::Compare { with, won })
        }
        _ => return None,
    })
}

pub(super) fn read(
    rules: Rules,
    heading: &Heading,
    lines: &[&Line],
    end: usize,
) -> Result<View, Unreadable> {
    let script = WORDING.read(heading.players.len(), lines, end)?;
    let view = View::finished(Parts {
        rules,
        dealer: script.opener,
        viewer: heading.keeper,
        hands: script.hands.iter().map(|it| Some(it.as_ref()?.0)).collect(),
        deeds: script.deeds.clone(),
    });
    view.map_err(|bad| blame(bad, &script, end))
}

fn blame(bad: BadView, script: &Script<Three, Deed>, end: usize) -> Unreadable {
    match bad {
        BadView::Refused { step, refusal } => {
            Cause::Illegal(games::Refusal::Zhajinhua(refusal)).at(script.line_of_deed(step))
        }
        BadView::WrongWinner { step } => Cause::WrongWinner.at(script.line_of_deed(step)),
        BadView::Twice(card) => {
            let line = script.line_of_hand(|_, hand| hand.pile().has(card));
            Cause::DealtTwice(card.to_string()).at(line)
        }
        BadView::Shown(seat) => Cause::NotShown.at(script.line_of_hand(|holder, _| holder == seat)),
        BadView::Missing(seat) => script.missing_hand(seat),
        BadView::Unfinished => Cause::Unfinished.at(end),
        BadView::Seats(_) | BadView::Absent(_) => Cause::BadDeal(bad.to_string()).at(end),
    }
}
