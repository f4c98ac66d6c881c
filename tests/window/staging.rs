//! Puts a window in the middle of a chosen Mahjong hand, by way of a saved match.

use games::Action as AnyAction;
use mahjong_rules::{Action, Hand, Rules, Tile, Tiles, View};
use room::{Saved, SavedInFormat1};
use rules::{Deal, Game, Seat, Seed};
use serde_json::{Value, json};
use store::{Home, Profile, SavedMatches};

use crate::desktop::{Desktop, Launch};

const ME: Seat = Seat::FIRST;

/// How a hand is played up to the moment that a test wants. Nobody wins before it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// The player builds a hand and declares. The others discard what they draw.
    Winning,
    /// The others supply the player's pengs, and the player makes no gang.
    Hoarding,
    /// Everybody makes all the pengs and gangs they can, and the player declares.
    Greedy,
    /// Everybody discards what they draw.
    Idle,
}

pub(crate) struct Position {
    deal: Deal,
    actions: Vec<(Seat, AnyAction)>,
    pub(crate) view: View,
}

/// The tile that has least to do with the rest of `hand`.
pub(crate) fn loneliest(hand: Tiles) -> Tile {
    let company = |tile: &Tile| -> usize {
        let near = |other: Tile| match other.rank().abs_diff(tile.rank()) {
            _ if other.suit() != tile.suit() => 0,
            0 => 3,
            _ if tile.is_honour() => 0,
            1 => 2,
            apart => usize::from(apart == 2),
        };
        hand.iter().map(near).sum()
    };
    hand.kinds().min_by_key(company).unwrap()
}

fn choose(style: Style, hand: &Hand, seat: Seat) -> Action {
    let view = hand.view(Some(seat));
    let wanted = |action: &Action| match (style, action) {
        (_, Action::Pass) | (Style::Greedy, Action::Gang(_) | Action::Peng) => true,
        (Style::Winning | Style::Greedy, Action::Ting(_)) | (Style::Hoarding, Action::Peng) => {
            seat == ME
        }
        _ => false,
    };
    if let Some(action) = view.forced().or(view.actions().into_iter().find(wanted)) {
        return action;
    }
    let (side, mine) = (view.side().unwrap(), hand.view(Some(ME)).hand());
    let supply = view.hand().kinds().find(|&tile| mine.count(tile) >= 2);
    let chosen = match style {
        _ if side.is_declared() => side.drawn(),
        Style::Idle => side.drawn(),
        _ if seat == ME => None,
        Style::Winning => side.drawn(),
        Style::Hoarding | Style::Greedy => supply,
    };
    Action::Discard(chosen.unwrap_or_else(|| loneliest(view.hand())))
}

impl Position {
    /// The first moment of the first numbered deal at which the player's view fits.
    pub(crate) fn find(
        rules: Rules,
        seats: u8,
        style: Style,
        fits: impl Fn(&View) -> bool,
    ) -> Position {
        let in_deal = |number| {
            let (seed, opener, redeals) = (Seed::numbered(number), ME, 0);
            let deal = Deal {
                seed,
                seats,
                opener,
                redeals,
            };
            let (mut hand, mut actions) = (Hand::deal(&rules, &deal), Vec::new());
            loop {
                let view = hand.view(Some(ME));
                if fits(&view) {
                    return Some(Position {
                        deal,
                        actions,
                        view,
                    });
                }
                let seat = Seat::all(seats.into()).find(|&seat| hand.waits_for(seat))?;
                let action = choose(style, &hand, seat);
                hand.apply(seat, &action).unwrap();
                actions.push((seat, action.into()));
            }
        };
        (0..5000).find_map(in_deal).expect("no deal comes to that")
    }

    /// By way of format 1, the only one in which a file can name its deal.
    fn saved_in_place_of(&self, own: &Saved) -> Saved {
        let sample = include_str!("../../crates/store/tests/samples/match-1-mahjong.log");
        let (_checksum, line) = sample.lines().last().unwrap().split_once(' ').unwrap();
        let mut old: Value = serde_json::from_str(line).unwrap();
        let table = &mut old["snapshot"]["table"];
        (table["id"], table["setup"]) = (json!(own.table()), json!(own.setup()));
        table["match_rules"] = json!(own.setup().rules);
        (table["hand_no"], table["scored"], table["scores"]) = (json!(1), json!(0), json!([]));
        let chairs = table["chairs"].as_array_mut().unwrap();
        chairs.truncate(self.deal.seats.into());
        let member = &mut chairs[0]["sitter"]["Member"];
        (member["key"], member["person"]) =
            (json!(own)["snapshot"]["viewer"].take(), json!(own.person()));
        old["snapshot"]["game"] = json!(games::View::from(self.view.clone()));
        old["secrets"] = json!({"origin": {"Dealt": self.deal}, "actions": self.actions});
        old["audit"] = json!({"match_no": 1, "abandoned": 0});
        old["listened"] = json!(null);
        let old: SavedInFormat1 = serde_json::from_value(old).unwrap();
        old.migrate().filter(Saved::is_sound).unwrap()
    }
}

impl Desktop {
    /// Swaps the hand of the match that this window is playing alone, and goes on from there.
    pub(crate) fn stage(&mut self, launch: &Launch, position: &Position) {
        self.game.kill().unwrap();
        self.game.wait().unwrap();
        let profile = Profile::take(&Home::at(self.home.path())).unwrap();
        let mut file = SavedMatches::of(&profile);
        let saved = position.saved_in_place_of(&file.open().matches[0].saved);
        file.save(&saved, false).unwrap();
        drop(profile);
        self.restart(launch);
        self.click("continue");
    }
}
