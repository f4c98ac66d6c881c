//! Which of the player's cards are selected. It lasts through the others' turns.

use bevy::prelude::*;
use doudizhu::{Action, Cards, Kind, Play, View, hints};
use room::Intent;
use rules::Pile;

use super::view_of;
use crate::gui::Step;
use crate::gui::command::{Command, Pick};
use crate::gui::link::Link;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_systems(Update, select.in_set(Step::React));
}

#[derive(Resource, Default)]
pub(crate) struct Selection {
    pub(super) cards: Pile,
    deal_no: u32,
}

fn select(mut selection: ResMut<Selection>, mut commands: MessageReader<Command>, link: Res<Link>) {
    let Some((table, view)) = link.table().and_then(|it| Some((it, view_of(it)?))) else {
        commands.clear();
        return *selection = default();
    };
    let (deal_no, mut cards) = (table.view.deal_no, selection.cards);
    if selection.deal_no != deal_no {
        cards = Pile::EMPTY;
    }
    for command in commands.read() {
        cards = match command {
            Command::Pick(pick) => picked(cards, *pick, view.hand(), to_beat(view)),
            Command::Ask(Intent::Act(games::Action::Doudizhu(Action::Pass))) => Pile::EMPTY,
            _ => cards,
        };
    }
    *selection = Selection {
        cards: cards & view.hand(),
        deal_no,
    };
}

fn to_beat(view: &View) -> Option<Play> {
    view.record().to_beat()
}

fn picked(selected: Pile, pick: Pick, hand: Pile, over: Option<Play>) -> Pile {
    match pick {
        Pick::Clear => Pile::EMPTY,
        Pick::Toggle(swept) if selected.is_empty() => chain_within(swept, over).unwrap_or(swept),
        Pick::Toggle(swept) => (selected - swept) | (swept - selected),
        Pick::OneMoreOf(cards) => match (cards - selected).iter().next() {
            Some(card) => selected | card.into(),
            None => selected - cards,
        },
        Pick::Hint => {
            let hints = hints(hand.into(), over);
            let shown = hints
                .iter()
                .position(|hint| hint.cards() == selected.into());
            let next = shown
                .and_then(|shown| hints.get(shown + 1))
                .or(hints.first());
            next.and_then(|hint| hint.cards().pick_from(hand))
                .unwrap_or(selected)
        }
    }
}

/// A sweep from one end of a chain to the other means the chain, without the spare cards in it.
fn chain_within(swept: Pile, over: Option<Play>) -> Option<Pile> {
    let cards = Cards::from(swept);
    if Play::of(cards).is_some() {
        return None;
    }
    let chain = |width| {
        let ranks = cards
            .ranks_with(1)
            .flat_map(|rank| std::iter::repeat_n(rank, width));
        let play = Play::of(Some(ranks.collect()).filter(|&it| cards.contains(it))?)?;
        matches!(play.kind(), Kind::Straight | Kind::PairChain).then_some(play)
    };
    let chains = [2, 1].map(chain).into_iter().flatten();
    let best = chains.min_by_key(|chain| over.is_some_and(|over| !chain.beats(over)))?;
    best.cards().pick_from(swept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pile(text: &str) -> Pile {
        text.parse::<Cards>()
            .unwrap()
            .pick_from(Pile::DECK)
            .unwrap()
    }

    fn after(picks: &[Pick], hand: &str, over: &str) -> String {
        let over = Play::of(over.parse().unwrap());
        let step = |selected, &pick| picked(selected, pick, pile(hand), over);
        Cards::from(picks.iter().fold(Pile::EMPTY, step)).to_string()
    }

    #[test]
    fn a_sweep_finds_the_chain_and_otherwise_takes_all() {
        let swept = |cards, over| after(&[Pick::Toggle(pile(cards))], cards, over);
        assert_eq!(swept("3445667", ""), "34567");
        assert_eq!(swept("3344455", ""), "334455");
        assert_eq!(swept("44556677788", "34567"), "45678");
        assert_eq!(swept("33344455", ""), "33344455");
        assert_eq!(swept("34468", ""), "34468");
    }

    #[test]
    fn hints_go_round() {
        let hinted = |times| after(&vec![Pick::Hint; times], "399K", "5");
        assert_eq!([1, 2, 3].map(hinted), ["K", "9", "K"]);
    }

    #[test]
    fn a_ranks_key_adds_a_card_each_time_and_then_drops_them() {
        let typed = |times| after(&vec![Pick::OneMoreOf(pile("99")); times], "399K", "");
        assert_eq!([1, 2, 3].map(typed), ["9", "99", ""]);
    }
}
