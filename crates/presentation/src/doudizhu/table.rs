//! What lies on the table and what the buttons offer, on any screen.

use doudizhu_rules::{Action, Bid, Laid, Rank, Record, Said, Spare, Turn, Variant, View, Word};
use rules::Seat;

use super::names;
use super::selection::Selection;
use crate::say;
use crate::translations::Translations;

/// The turns that lie on the table: this trick's last of each seat that is not about to act.
pub fn turns_on_table(record: &Record) -> &[Turn] {
    let trick = record.tricks().pop().unwrap_or_default();
    let shown = record.seats() - usize::from(record.turn().is_some());
    &trick[trick.len().saturating_sub(shown)..]
}

/// The latest trick that the others' passes have closed.
pub fn finished_trick(record: &Record) -> Option<&[Turn]> {
    let closed = |trick: &&[Turn]| {
        trick
            .iter()
            .rev()
            .take_while(|turn| turn.laid.is_none())
            .count()
            == record.seats() - 1
    };
    record.tricks().into_iter().rfind(closed)
}

/// What a seat last said, while that still shows: until the first play, or its own next turn. The
/// inner `None` is an answer that is sealed.
pub fn last_word(view: &View, seat: Seat) -> Option<Option<Action>> {
    let record = view.record();
    let shows = record.turns().is_empty() && !record.waits_for(seat);
    let (_, said) = record.said().iter().rfind(|it| shows && it.0 == seat)?;
    Some(match *said {
        Said::Bid(bid) => Some(Action::Bid(bid)),
        Said::Word(word) => Some(Action::Say(word)),
        Said::Sealed => view
            .sealed()
            .filter(|_| view.seat() == Some(seat))
            .map(Action::Say),
    })
}

/// The buttons before play, the decline first: each one's id, its action and whether it is open.
/// Bids that are too low keep their places.
pub fn words_offered(view: &View) -> Vec<(String, Action, bool)> {
    let mut open = view.choices();
    open.retain(|&action| action != Action::Say(Word::Open));
    let shown = match open.first() {
        Some(Action::Bid(_)) => Bid::ALL.map(Action::Bid).into(),
        _ => open.clone(),
    };
    let offer = |action| {
        let id = match action {
            Action::Bid(bid) => format!("bid-{}", bid.points()),
            _ if action.declines() => "decline".to_owned(),
            _ => "accept".to_owned(),
        };
        (id, action, open.contains(&action))
    };
    shown.into_iter().map(offer).collect()
}

/// The Play button's label, which names the selection or says why that cannot go, and the readings
/// that it offers.
pub fn play_offered<'a>(
    texts: &Translations,
    view: &View,
    selection: &'a Selection,
) -> (String, &'a [Laid]) {
    let label = match (selection.readings(), view.record().to_beat()) {
        (Some(&[laid]), _) => say!(texts, "play-kind", kind = names::play(texts, laid)),
        (Some([_, _, ..]), _) => say!(texts, "play-readings"),
        (_, Some(standing)) => names::needed(texts, standing, selection.hints()),
        (None, None) => say!(texts, "play-choose"),
        (Some([]), None) => say!(texts, "refused-not_a_play"),
    };
    (label, selection.readings().unwrap_or_default())
}

/// The bid, and what multiplies it. A peasant sees their own doubling in that.
pub fn stake_figures(view: &View) -> (String, String) {
    let stake = view.record().stake();
    let factors = (view.seat()).map_or_else(|| stake.factors(), |seat| stake.factors_of(seat));
    let times: i64 = factors.iter().skip(1).map(|(_, value)| value).product();
    let bid = match stake.bid.points() {
        0 => "–".to_owned(),
        points => points.to_string(),
    };
    (bid, format!("×{times}"))
}

/// The ranks that the counter shows, high to low.
pub fn counted_ranks(record: &Record) -> impl Iterator<Item = Rank> + use<> {
    let lowest = record.variant().lowest();
    Rank::all().rev().filter(move |&rank| rank >= lowest)
}

/// Whether so many unseen cards of a rank are worth a warning. With two decks there nearly always
/// are enough for a bomb.
pub fn warns_of_bomb(record: &Record, unseen: u8) -> bool {
    unseen == 4 && record.variant() != Variant::Four
}

/// Says that the counter includes the cards that nobody was dealt, if there are any.
pub fn counter_note(texts: &Translations, record: &Record) -> Option<String> {
    let undealt = record.variant().undealt();
    (undealt > 0).then(|| say!(texts, "counter-undealt", count = undealt))
}

/// The figure for the cards that the peasant is spared, where the rules spare any.
pub fn spared_figure(texts: &Translations, record: &Record) -> Option<(String, String)> {
    let spares = record.variant() == Variant::Two && record.rules().spare != Spare::Off;
    spares.then(|| (say!(texts, "spared"), record.spared().to_string()))
}

pub fn counter_label(texts: &Translations, rank: Rank) -> String {
    match rank {
        Rank::SMALL_JOKER => say!(texts, "counter-small-joker"),
        Rank::BIG_JOKER => say!(texts, "counter-big-joker"),
        _ => names::rank(texts, rank),
    }
}

/// For a seat that is one or two cards from winning.
pub fn alarm_key(record: &Record, seat: Seat) -> Option<&'static str> {
    match record.needs(seat) {
        1 | 2 if record.count(seat) > record.needs(seat) => Some("nearly-out"),
        1 => Some("one-left"),
        2 => Some("two-left"),
        _ => None,
    }
}

/// Only the first open hand doubles the stake.
pub fn open_hand_label(texts: &Translations, record: &Record) -> String {
    let name = names::action(texts, Action::Say(Word::Open));
    match record.all_seats().any(|it| record.is_open(it)) {
        true => name,
        false => format!("{name} ×2"),
    }
}

/// What stays beside a seat for the whole hand: what it has done to the stake, and how far it has
/// to go if it is spared some cards.
pub fn badges(texts: &Translations, record: &Record, seat: Seat) -> Vec<String> {
    let badge = |&(speaker, said): &(Seat, Said)| match said {
        Said::Word(word @ (Word::Open | Word::Double | Word::Redouble)) if speaker == seat => {
            Some(names::action(texts, Action::Say(word)))
        }
        _ => None,
    };
    let needs = record.needs(seat);
    let to_go = (1..record.count(seat))
        .contains(&needs)
        .then(|| say!(texts, "needs-more", count = needs));
    record
        .said()
        .iter()
        .filter_map(badge)
        .chain(to_go)
        .collect()
}

pub fn is_partner(view: &View, seat: Seat) -> bool {
    let people = view.record().landlord().zip(view.seat());
    people.is_some_and(|(landlord, own)| ![landlord, own].contains(&seat) && own != landlord)
}

/// Its kind and its ranks, which tell it from another reading of the same cards.
pub fn reading_name(texts: &Translations, laid: Laid) -> String {
    let ranks = Vec::from_iter(
        laid.play
            .body()
            .ranks_with(1)
            .map(|it| names::rank(texts, it)),
    );
    let name = names::play(texts, laid);
    match &ranks[..] {
        [low, .., high] => format!("{name} {low}–{high}"),
        _ => format!("{name} {}", ranks.concat()),
    }
}
