//! Mahjong's part of the file. It names every tile that left the wall, as the hand's end does.

use mahjong_rules::{BadHand, DEALT, Deed, Rules, Step, Tile, Tiles, View};
use rules::Seat;

use super::script::{Script, Wording};
use super::{Cause, Heading, Line, Unreadable};

const WORDING: Wording<Tiles, Deed> = Wording {
    opener: "banker",
    hand: |text| text.parse().map_err(Cause::bad_cards),
    deed,
};

pub(super) fn write(view: &View) -> String {
    let hand = |seat| Some((seat, view.dealt(seat)?.to_string()));
    let hands = Seat::all(view.seats()).filter_map(hand);
    let deeds = (view.steps().iter()).map(|step| (step.seat, words(step.deed)));
    WORDING.write(hands, view.banker(), deeds)
}

fn words(deed: Deed) -> String {
    let verb = match deed {
        Deed::Draw(_) => "draws",
        Deed::Discard(_) => "discards",
        Deed::Ting(_) => "declares with",
        Deed::Peng(_) => "pengs",
        Deed::Gang(_) => "gangs",
        Deed::AddedGang(_) => "adds",
        Deed::ConcealedGang(_) => "conceals four",
        Deed::Hu(_) => "wins on",
        Deed::WallEmpty => "finds the wall empty",
    };
    (deed.tile()).map_or(verb.to_owned(), |tile| format!("{verb} {tile}"))
}

fn deed(words: &[&str]) -> Option<Result<Deed, Cause>> {
    let (deed, tile): (fn(Tile) -> Deed, _) = match words {
        ["draws", tile @ ..] => (|tile| Deed::Draw(Some(tile)), tile),
        ["discards", tile @ ..] => (Deed::Discard, tile),
        ["declares", "with", tile @ ..] => (|tile| Deed::Ting(Some(tile)), tile),
        ["pengs", tile @ ..] => (Deed::Peng, tile),
        ["gangs", tile @ ..] => (Deed::Gang, tile),
        ["adds", tile @ ..] => (Deed::AddedGang, tile),
        ["conceals", "four", tile @ ..] => (|tile| Deed::ConcealedGang(Some(tile)), tile),
        ["wins", "on", tile @ ..] => (Deed::Hu, tile),
        ["finds", "the", "wall", "empty"] => return Some(Ok(Deed::WallEmpty)),
        _ => return None,
    };
    Some(tile.concat().parse().map(deed).map_err(Cause::bad_cards))
}

pub(super) fn read(
    rules: Rules,
    heading: &Heading,
    lines: &[&Line],
    end: usize,
) -> Result<View, Unreadable> {
    let seats = heading.players.len();
    let script = WORDING.read(seats, lines, end)?;
    let dealt = (Seat::all(seats).zip(&script.hands))
        .map(|(seat, hand)| Ok(hand.ok_or_else(|| script.missing_hand(seat))?.0))
        .collect::<Result<Vec<_>, _>>()?;
    let steps = script.deeds.iter().map(|&(seat, deed)| Step { seat, deed });
    let steps: Vec<_> = steps.collect();
    let view = View::from_parts(rules, script.opener, &dealt, &steps, heading.keeper);
    view.map_err(|bad| blame(bad, &script, end))
}

fn blame(bad: BadHand, script: &Script<Tiles, Deed>, end: usize) -> Unreadable {
    match bad {
        BadHand::Illegal { step, refusal } => {
            Cause::Illegal(refusal.into()).at(script.line_of_deed(step))
        }
        BadHand::Fifth { step, tile } => Cause::DealtTwice(tile.to_string()).at(match step {
            Some(step) => script.line_of_deed(step),
            None => script.line_of_hand(|_, hand| hand.has(tile)),
        }),
        BadHand::HandSize(seat, found) => {
            let line = script.line_of_hand(|holder, _| holder == seat);
            let wanted = DEALT;
            Cause::CardCount { found, wanted }.at(line)
        }
        BadHand::Seats(_) | BadHand::NoSuchSeat(_) | BadHand::Secrecy | BadHand::Answer => {
            Cause::BadDeal(bad.to_string()).at(end)
        }
    }
}
