//! Dou Dizhu's part of the file.
//!
//! A play names only ranks, and takes the first such cards that the deal lists. The deal is
//! written with each rank's cards in the order of their play, so the suits come back unchanged.

mod cards;
mod deal;

use doudizhu_rules::{Action, Bid, Cards, Hand, Phase, Rank, Refusal, Rules, View, Word};
use rules::{Card, Game, Pile, Seat, WrittenCard};

use super::{Cause, Heading, Line, Unreadable, spaced};
use deal::{Draft, Listed};

pub(super) fn write(last: &View) -> String {
    let start = last.start().expect("a replay's hand is over");
    let laid = last.record().turns().iter().filter_map(|turn| turn.laid);
    let played: Vec<_> = laid.flat_map(|laid| laid.cards.iter()).collect();
    let when = |card| played.iter().position(|&it| it == card);
    let in_order = |pile: Pile| {
        let mut cards: Vec<_> = pile.iter().collect();
        cards.sort_by_key(|&card| (Rank::of(card), when(card).unwrap_or(usize::MAX)));
        cards
    };
    let packets = start.hands.iter().copied().chain([start.kitty]);
    let listed: Listed = packets.flat_map(in_order).collect();
    let mut text = deal::write(&start, &listed) + "\n";
    let mut hand = Hand::new(start).expect("a view is of a legal deal");
    for (seat, action) in last.record().actions() {
        // Only a kitty card that goes before the landlord's own of its rank needs its suit.
        let needs_suits = laid_in(action).is_some_and(|cards| {
            let taken = take(&cards::unsuited(cards.into()), &hand, seat, &listed);
            taken.map(faces) != Some(faces(cards))
        });
        let said = words(action, needs_suits);
        // Of two cards that look alike a reader may take the other, so follow what it will do.
        let read = deed(&Vec::from_iter(said.split(' '))).and_then(Result::ok);
        let read = read.and_then(|it| it.action(&hand, seat, &listed).ok());
        (read.and_then(|it| hand.apply(seat, &it).ok())).expect("a view is of legal actions");
        text += &format!("seat {seat} {said}\n");
    }
    text
}

fn faces(cards: Pile) -> Vec<Card> {
    cards.iter().map(Card::in_first_deck).collect()
}

fn laid_in(action: Action) -> Option<Pile> {
    match action {
        Action::IamIsBiggest { cards } | Action::IamIsBiggestAs { cards, .. } => Some(cards),
        Action::Bid(_) | Action::Say(_) | Action::Pass => None,
    }
}

fn words(action: Action, with_suits: bool) -> String {
    let shown = |cards: Pile| match with_suits {
        true => spaced(cards.iter()),
        false => spaced(Cards::from(cards).iter()),
    };
    match action {
        Action::IamIsBiggest { cards } => format!("plays {}", shown(cards)),
        Action::IamIsBiggestAs { cards, reading } => {
            format!("plays {} for {}", shown(cards), spaced(reading.iter()))
        }
        Action::Pass => "passes".into(),
        Action::Bid(Bid::Pass) => "does not bid".into(),
        Action::Bid(bid) => format!("bids {}", bid.points()),
        Action::Say(Word::Call) => "calls".into(),
        Action::Say(Word::NoCall) => "does not call".into(),
        Action::Say(Word::Rob) => "robs".into(),
        Action::Say(Word::NoRob) => "does not rob".into(),
        Action::Say(Word::Double) => "doubles".into(),
        Action::Say(Word::NoDouble) => "does not double".into(),
        Action::Say(Word::Redouble) => "redoubles".into(),
        Action::Say(Word::NoRedouble) => "does not redouble".into(),
        Action::Say(Word::Open) => "plays open".into(),
    }
}

pub(super) fn read(
    rules: Rules,
    heading: &Heading,
    lines: &[&Line],
    end: usize,
) -> Result<View, Unreadable> {
    let (mut draft, mut deeds) = (Draft::new(rules), Vec::new());
    for line in lines {
        if !draft.take(line).map_err(line.blame())? {
            deeds.push((
                line.number,
                super::deed(line, rules.variant.seats(), deed).map_err(line.blame())?,
            ));
        }
    }
    let next = deeds.first().map_or(end, |&(line, _)| line);
    let (mut hand, listed) = draft.finish(next)?;
    for (line, (seat, deed)) in deeds {
        (deed.action(&hand, seat, &listed))
            .and_then(|action| hand.apply(seat, &action))
            .map_err(|refusal| Cause::Illegal(games::Refusal::Doudizhu(refusal)).at(line))?;
    }
    Ok(hand.view(heading.keeper))
}

/// An action as written, before the position says which cards it means.
enum WrittenAction {
    Plain(Action),
    Play(Vec<WrittenCard>, Option<Cards>),
}

fn deed(said: &[&str]) -> Option<Result<WrittenAction, Cause>> {
    let (bids, says) = (Bid::ALL.map(Action::Bid), Word::ALL.map(Action::Say));
    let mut plain = bids.into_iter().chain(says).chain([Action::Pass]);
    match (plain.find(|&it| words(it, false) == said.join(" ")), said) {
        (Some(action), _) => Some(Ok(WrittenAction::Plain(action))),
        (None, ["plays", rest @ ..]) => Some(play(rest)),
        (None, _) => None,
    }
}

fn play(words: &[&str]) -> Result<WrittenAction, Cause> {
    // Not "as", which is the ace of spades.
    let mut parts = words.splitn(2, |&word| word == "for");
    let held = cards::read(parts.next().unwrap_or_default())?;
    Ok(WrittenAction::Play(
        held,
        parts.next().map(reading).transpose()?,
    ))
}

fn reading(words: &[&str]) -> Result<Cards, Cause> {
    let ranks = spaced(cards::read(words)?.iter().map(|card| card.face.letter()));
    let no_play = games::Refusal::Doudizhu(Refusal::NotAPlay);
    ranks.parse().map_err(|_| Cause::Illegal(no_play))
}

impl WrittenAction {
    fn action(self, hand: &Hand, seat: Seat, listed: &Listed) -> Result<Action, Refusal> {
        let phase = hand.view(None).record().phase();
        match self {
            // People say "pass" for every way of declining, so it becomes the decline that a
            // timeout would make.
            WrittenAction::Plain(Action::Pass) if phase != Phase::Playing => {
                Ok(hand.timeout_action(seat).unwrap_or(Action::Pass))
            }
            WrittenAction::Plain(action) => Ok(action),
            WrittenAction::Play(..) if phase != Phase::Playing => Err(Refusal::WrongPhase),
            WrittenAction::Play(..) if !hand.waits_for(seat) => Err(Refusal::NotYourTurn),
            WrittenAction::Play(named, reading) => {
                let cards = take(&named, hand, seat, listed).ok_or(Refusal::NotHeld)?;
                Ok(match reading {
                    Some(reading) => Action::IamIsBiggestAs { cards, reading },
                    None => Action::IamIsBiggest { cards },
                })
            }
        }
    }
}

fn take(named: &[WrittenCard], hand: &Hand, seat: Seat, of: &Listed) -> Option<Pile> {
    let held = hand.view(Some(seat)).hand();
    let held: Vec<Card> = of.iter().copied().filter(|&it| held.has(it)).collect();
    Some(cards::pick(named, &held).ok()?.into_iter().collect())
}
