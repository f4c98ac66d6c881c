//! The cards that a click or a sweep means, beyond those that it touches.

use doudizhu_rules::{Cards, Kind, Play, Rank, Variant, View};
use rules::{Card, Pile};

/// The first click on a card, against another's play, means the answer that the card is part of:
/// its pair, trio, chain, bomb or rocket. Kickers and wild cards are left to the player.
pub(super) fn answer_with(card: Card, view: &View) -> Option<Pile> {
    let record = view.record();
    let over = record
        .to_beat()
        .filter(|_| record.biggest() != view.seat())?;
    let (rank, hand) = (Rank::of(card), Cards::from(view.hand()));
    let naturals = hand - record.play_rules().wilds(hand);
    let answers = view.hints().into_iter().map(|hint| hint.play);
    // A bomb is not split, unless one card of it is a whole answer.
    let takes_bomb = over.kind() != Kind::Single;
    let best = answers
        .filter(|play| play.body().count(rank) > 0 && naturals.contains(play.body()))
        .min_by_key(|play| {
            let is_part = play.kind() == Kind::Bomb && play.width() < hand.count(rank);
            (
                play.kind().is_explosive() != takes_bomb,
                play.low() != rank,
                is_part,
            )
        })?;
    let others = (best.body() - Cards::of(rank, 1)).pick_from(view.hand() - card.into())?;
    Some(others | card.into())
}

/// A sweep from one end of a chain to the other means the chain, without the spare cards in it.
pub(crate) fn chain_within(variant: Variant, swept: Pile, over: Option<Play>) -> Option<Pile> {
    let cards = Cards::from(swept);
    let chain = |width| {
        let ranks = cards
            .ranks_with(1)
            .flat_map(|rank| std::iter::repeat_n(rank, width));
        let play = variant.play(Some(ranks.collect()).filter(|&it| cards.contains(it))?)?;
        matches!(play.kind(), Kind::Straight | Kind::PairChain).then_some(play)
    };
    let chains = [2, 1].map(chain).into_iter().flatten();
    let best = chains.min_by_key(|chain| over.is_some_and(|over| !chain.beats(over)))?;
    best.cards().pick_from(swept)
}
